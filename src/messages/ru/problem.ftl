problem-too-large = размер теста в байтах не должен превышать { $most }
problem-blank-line = пустая строка
problem-trailing-space = пробел в конце строки
problem-extra-space = лишний пробел
problem-carriage-return = возврат каретки (CR); строки должны заканчиваться одним переводом строки (LF)
problem-bom = метка порядка байтов (BOM); сохраните тест в UTF-8 без неё
problem-stray-sign = лишний символ `{ $sign }`
problem-not-ascii = байт { $byte } — не печатный символ ASCII
problem-no-line-feed = после последней строки нет перевода строки
problem-plain-number = число без знака и ведущих нулей
problem-hand = строка из десяти карт
problem-card = карта вида `7S`, `10C`, `QD` или `AH`
problem-leader = номер игрока, который ходит первым
problem-after-leader = номера игрока, который ходит первым
problem-side = номер хода P
problem-move = ход `X Y`
problem-move-column = столбец хода жюри
problem-move-row = строка хода жюри
problem-after-moves = последнего хода жюри
problem-pattern = шаблон без пробелов
problem-pattern-length = шаблон длиной не больше { $most }
problem-net-count = число развёрток
problem-net = развёртка из шести граней
problem-wolf = клетка Волка `X Y`
problem-hare = клетка Зайца `X Y`
problem-limit = число ходов K
problem-row = строка из десяти клеток
problem-after-rows = десятой строки лабиринта

problem-game = P = { $side }: вы играете за { $mark }
problem-jury = жюри
problem-you = вы

problem-group-examples = примеры
problem-group-random = случайные
problem-group-who-leads = чей ход
problem-group-order-of-play = порядок ходов
problem-group-first-lead = первый ход
problem-group-one-card-apart = разница в карту
problem-group-rare-plays = редкие приёмы
problem-group-costly = долгий перебор
problem-group-crosses = P=1
problem-group-noughts = P=2
problem-group-tiny = короткие
problem-group-near-misses = почти верные
problem-group-longest = самые длинные
problem-group-extremes = крайние случаи
problem-group-every-turn = все повороты
problem-group-mirror-images = отражения
problem-group-swapped-faces = обмен граней
problem-group-close-quarters = вплотную
problem-group-just-in-time = ходов впритык
problem-group-first-move = первый ход
problem-group-escapes = Заяц убегает
problem-group-long-chases = долгие погони
problem-group-shortcuts = против упрощений
