contest-limits = Ограничение времени: { $seconds } с. Ограничение памяти: { $megabytes } МБ.
contest-example = { $count ->
    [1] Пример
   *[other] Пример { $number }
}
contest-sample = Пример
contest-input = Входные данные
contest-output = Выходные данные
contest-reads = Программа читает
contest-prints = Программа выводит
contest-last-board = Поле в конце

contest-package-written = Пакет записан в папку { $path }
contest-folder-in-use = в папке уже есть файлы; укажите новую или пустую
contest-folder-name = `verifyproblem` не примет имя папки `{ $name }`: в нём допустимы только a-z и 0-9, например `{ $problem }`. Переименуйте папку.
contest-no-such-license = в формате пакета нет лицензии { $license }; есть такие: { $known }
contest-owner-needed = для лицензии `{ $license }` нужен правообладатель: добавьте --rights-owner
contest-owner-forbidden = у задачи в общественном достоянии нет правообладателя: уберите --rights-owner

contest-seed = seed { $seed }
contest-cannot-write = не удалось записать { $path }: { $why }
contest-too-large = файл { $path } больше { $megabytes } МБ
contest-not-appes = после файла отчёта ожидается `-appes`, а здесь `{ $found }`
contest-stdin-twice = `-` можно указать только вместо одного из файлов
contest-bad-answer = ошибка в ответе жюри { $path }: { $why }
contest-forgiven = прощено: { $lapses }
contest-not-interactive = задача { $problem } не интерактивная; для неё есть `jury check`
contest-stdin-has-moves = тест должен быть в файле: стандартный ввод занят ходами программы
contest-no-move = хода нет уже { $seconds } с; после каждого хода переводите строку и сбрасывайте буфер вывода

help-jury-statement =
    Вывести условие задачи для раздачи ученикам

    В нём есть ограничения, примеры и источник, но нет подсказок к решению. Это Markdown, который
    читается и как обычный текст. Чтобы и в файл оно записалось по-русски, добавьте --lang ru.
    .examples =
        lomber jury statement dice
        lomber jury statement pursuit --lang ru --html > pursuit.html
    .problem = Задача: misere, tictactoe, brackets, dice или pursuit
    .html = Вывести веб-страницу, чтобы напечатать её из браузера

help-jury-bundle =
    Вывести решение lomber одним файлом на Rust, готовым к отправке

    Файл меньше 64 КБ, использует только `std` и собирается в Rust 1.75 и новее.
    .examples =
        lomber jury bundle misere > misere.rs
        lomber jury test misere --source misere.rs
    .problem = Задача: misere, tictactoe, brackets, dice или pursuit

help-jury-package =
    Записать пакет задачи для DOMjudge, Kattis или ejudge

    В пакете есть условия на русском и английском, тесты, валидаторы и верное решение. Формат —
    ICPC/Kattis (legacy); для сборки нужен только `rustc`.
    .examples =
        lomber jury package dice dice
        lomber jury package pursuit wolf --seed 2718 --time 3 --memory 256
        lomber jury package dice problems/dice --ejudge
        verifyproblem dice -p config validators data submissions
    .problem = Задача: misere, tictactoe, brackets, dice или pursuit
    .dir = Новая или пустая папка; problemtools требует имя из строчных латинских букв и цифр
    .seed = Число, по которому строятся случайные тесты (ученикам его знать не нужно); по умолчанию 1374
    .time = Ограничение времени для DOMjudge и ejudge, в целых секундах; по умолчанию 1
    .memory = Ограничение памяти; по умолчанию 16, для Java и Python этого мало
    .license = Лицензия: unknown (по умолчанию), public-domain, cc0, cc-by, cc-by-sa, educational или permission
    .rights-owner = Правообладатель; нужен для всех лицензий, кроме unknown и public-domain
    .ejudge = Записать вместо этого папку задачи для ejudge; её чекер вызывает lomber

help-jury-gen = Вывести случайный корректный тест; при одном seed он одинаков на любом компьютере
    .examples =
        lomber jury gen pursuit 7
        oj generate-input 'lomber jury gen dice'
    .problem = Задача: misere, tictactoe, brackets, dice или pursuit
    .seed = Число, по которому строится тест; без него выбирается новое и выводится в stderr
    .seed-flag = То же число в виде флага, как у других команд

help-jury-validate =
    Проверить, что тест соблюдает ограничения и формат условия с точностью до байта

    Принимает аргументы валидатора testlib. Код возврата: 0, если тест корректен, и 3, если нет.
    .examples =
        lomber jury validate dice test/1.in
        lomber jury gen misere 7 | lomber jury validate misere
    .problem = Задача: misere, tictactoe, brackets, dice или pursuit
    .ejudge = Возвращать 6 вместо 3, как принято в ejudge
    .testset = Принимается для совместимости с testlib и ни на что не влияет
    .group = Принимается для совместимости с testlib и ни на что не влияет

help-jury-check =
    Проверить вывод программы; засчитывается любой верный ответ

    Принимает аргументы чекера testlib. Код возврата: 0 — ответ верен, 1 — неверный ответ,
    2 — неверный формат вывода, 3 — ошибка в тесте, в ответе жюри или в аргументах.
    .examples =
        python3 brackets.py < 1.in | lomber jury check brackets 1.in -
        lomber jury check dice 1.in 1.out 1.ans report.xml -appes
        oj test -c ./dice --judge-command 'lomber jury check dice'
    .problem = Задача: misere, tictactoe, brackets, dice или pursuit
    .input = Тест
    .output = Вывод программы; `-` — стандартный ввод
    .answer = Ответ жюри. Чекеру он не нужен: он лишь убеждается, что и этот ответ верен
    .report = Файл, куда записать объяснение вердикта
    .appes = Записать этот отчёт в XML
    .lenient = Прощать школьные привычки: приглашение к вводу, регистр букв, «ё», «№», Windows-1251 и CP866
    .ejudge = Коды возврата ejudge: 5 — неверный ответ, 4 — неверный формат, 6 — сбой проверки
    .testset = Принимается для совместимости с testlib и ни на что не влияет
    .group = Принимается для совместимости с testlib и ни на что не влияет

help-jury-interact =
    Сыграть за жюри в интерактивной задаче через стандартные ввод и вывод

    Принимает аргументы интерактора testlib. Код возврата: 0 — партия засчитана, 1 — неверный ответ,
    2 — неверный формат вывода, 3 — ошибка в тесте или в аргументах.
    .examples =
        echo 2 > noughts.in
        lomber jury interact tictactoe noughts.in
        oj test-reactive -c ./player 'lomber jury interact tictactoe noughts.in'
    .problem = Задача: tictactoe, единственная интерактивная
    .input = Тест: число P, затем, если нужно, желаемые ходы жюри по одному в строке
    .output = Файл, куда записать ходы программы; его принимает `jury check`
    .answer = Принимается для совместимости с testlib и не читается
    .report = Файл, куда записать объяснение вердикта
    .appes = Записать этот отчёт в XML
    .wait = Сколько секунд ждать хода программы; по умолчанию 5, а с терминала — сколько угодно
    .ejudge = Коды возврата ejudge: 5 — неверный ответ, 4 — неверный формат, 6 — сбой проверки
    .testset = Принимается для совместимости с testlib и ни на что не влияет
    .group = Принимается для совместимости с testlib и ни на что не влияет
