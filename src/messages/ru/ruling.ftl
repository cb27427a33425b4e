ruling-on-line = строка { $line }: { $why }
ruling-both = { $first }; { $why }
ruling-bad-input = ошибка в самом тесте: { $why }
ruling-unreadable = не удалось прочитать вывод программы: { $why }
ruling-long-line = строка слишком длинная
ruling-bom = вывод начинается с метки порядка байтов (BOM); её выводить не нужно
ruling-code-page = текст выведен в кодировке { $page }; выводите его в UTF-8 и исходный файл тоже сохраните в UTF-8
ruling-not-utf8 = текст выведен не в UTF-8; выводите его в UTF-8 и исходный файл тоже сохраните в UTF-8
ruling-output-ends = ожидается { $what }, а вывод закончился
ruling-unexpected = ожидается { $expected }, а выведено { $found }
ruling-misspelt = { $why }: { $at }-й символ — { $found }, а нужен { $wanted }
ruling-the-end = конец вывода
ruling-line-like = строка вида `{ $line }`
ruling-a-cell = клетка `X Y`
ruling-no-such-cell = клетки { $cell } нет: X и Y — числа от { $least } до { $most }

ruling-lapse-bom = метка порядка байтов (BOM)
ruling-lapse-code-page = кодировка { $page }
ruling-lapse-yo = «ё» вместо «е»
ruling-lapse-case = регистр букв
ruling-lapse-number-sign = «№» вместо «N»
ruling-lapse-prompt = приглашение к вводу
ruling-lapse-pause = последний `input()` или пауза
ruling-lapse-file-name = заглавные буквы в имени input.txt

ruling-smile = `;)` или `;(`
ruling-stands = мизер не ловится ни при какой игре соперников
ruling-caught = мизер ловленый: соперники могут заставить игрока 1 взять взятку

ruling-move = { $turn }-й ход
ruling-move-loses = { $turn }-й ход, `{ $cell }`, проигрывает; ход `{ $best }` давал ничью
ruling-cell-taken = { $turn }-й ход, `{ $x } { $y }`, сделан в клетку, где уже стоит { $owner }: столбец { $x }, строка { $y }

ruling-an-answer = ответ
ruling-brackets-alone = строка из одних скобок или `{ $phrase }`
ruling-completes = восстановить можно: например, { $word }
ruling-not-a-completion = выражение { $word } не подходит: { $why }
ruling-printed-twice = выражение { $word } выведено дважды
ruling-completion-missing = пропущено выражение { $word }

ruling-dice-count = число кубиков
ruling-dice-miscount = различных кубиков { $right }, а не { $count }
ruling-dice-lines = по строке на каждый кубик (всего { $count })
ruling-dice-numbers = кубики нужно нумеровать от 1 до { $count } без повторов
ruling-net-twice = развёртка { $net } указана дважды
ruling-no-such-net = развёртки с номером { $net } нет
ruling-mirror-images = развёртки { $first } и { $other } — зеркальные отражения, а не один кубик
ruling-different-dice = развёртки { $first } и { $other } — разные кубики
ruling-same-die = развёртка { $other } — тот же кубик, что и развёртка { $first }

ruling-yes-or-no = `YES` или `NO` в отдельной строке
ruling-first-move = первый ход Волка
ruling-can-catch = Волк может поймать Зайца не позже { $moves }-го хода
ruling-too-late = Волк ловит Зайца в лучшем случае на { $moves }-м ходу, а K = { $limit }
ruling-never-caught = Зайца не поймать
ruling-odd-distance = с нечётного расстояния Зайца не поймать: поимкой считается только ход самого Волка
ruling-hare-stuck = Зайцу некуда ходить, и игра заканчивается в его пользу
ruling-after-step = после хода `{ $cell }` { $why }
ruling-no-such-step = Волк не может пойти из `{ $from }` в `{ $to }`; сначала указывают столбец, потом строку
