jury-cannot-start = не удалось запустить `{ $command }`: { $why }
jury-empty-command = команда пуста
jury-start-here = программу из этой папки запускают как `./{ $name }`, а исходный файл указывают после `--source`
jury-start-not-a-program = { $why }; укажите исходный файл после `--source` или назовите сначала интерпретатор, например `python3 solution.py`
jury-start-no-shell = { $why }; команда запускается без оболочки, поэтому каждое её слово должно быть отдельным аргументом
jury-start-missing = { $why }; проверьте имя и то, что программа установлена
jury-cannot-write = не удалось записать { $path }: { $why }
jury-cannot-run = не удалось выполнить программу: { $why }
jury-supervisor-killed = следивший за ней процесс жюри был остановлен извне
jury-files-interactive = { $problem } — это диалог через стандартные ввод и вывод, поэтому `--files` здесь не подходит
jury-unknown-language = непонятно, на каком языке написан файл { $path }: ожидается одно из расширений { $extensions }. Для другого языка укажите команду запуска после `--`
jury-no-compiler = для языка { $language } нужна программа `{ $compiler }`, а она не установлена или её нет в PATH; другую можно указать флагом `--compiler`
jury-no-sources = в папке { $path } не нашлось исходных файлов ({ $extensions }); если работы в архиве, сначала распакуйте его
jury-not-a-folder = { $path } — файл, а не папка; один файл проверяет команда `lomber jury test ЗАДАЧА --source ФАЙЛ`
jury-bad-input = { $path }: строка { $line }: { $why }. Тест должен соблюдать формат и ограничения из условия
jury-no-program = укажите программу: исходный файл после `--source` или команду после `--`
jury-flag-seconds = ожидается число секунд от 0,001 до 86400
jury-flag-compiler = ожидаются расширение ({ $extensions }), знак `=` и команда, например `py=pypy3`
jury-no-tests = в { $path } нет тестов к этой задаче; тест — это файл вида 1.in, input1.txt или 01

jury-verdict =
    { $verdict ->
        [OK] решение принято
        [WA] неверный ответ
        [PE] неверный формат вывода
        [TLE] превышено время
        [MLE] превышена память
        [IL] превышено время простоя
        [CE] ошибка компиляции
       *[RE] ошибка выполнения
    }
jury-too-much-output = программа вывела больше { $megabytes } МБ
jury-out-of-memory = программа заняла больше { $megabytes } МБ
jury-out-of-time = программа работала дольше { $seconds } с
jury-idle = программа простояла в ожидании { $seconds } с
jury-exit-code = программа завершилась с кодом { $code }
jury-signal = программа остановлена сигналом { $signal }
jury-crash = программа завершилась аварийно ({ $name }): { $meaning }
jury-crash-address = обращение по неверному адресу, например выход за границы массива
jury-crash-address-or-stack = выход за границы массива, неверный указатель или слишком глубокая рекурсия
jury-crash-stack = слишком глубокая рекурсия или слишком большой локальный массив
jury-crash-abort = не выполнился assert или не перехвачено исключение
jury-crash-division = деление на ноль
jury-crash-instruction = недопустимая инструкция, например из-за пропущенного `return`
jury-crash-library = не найдена нужная ей DLL
jury-crash-killed = её остановили извне
jury-not-compiled = `{ $compiler }` не принимает этот файл
jury-compiler-stopped = компилятору `{ $compiler }` не хватило времени или памяти
jury-compiler-fails = команда из `--compiler` завершается с ошибкой, не прочитав файла: { $said }
jury-no-main = в файле нет основной программы

jury-hint-flush =
    сбрасывайте буфер вывода после каждого хода: { $language ->
        [py] `print(x, y, flush=True)`
        [c] `fflush(stdout)`
        [cpp] `cout << endl` или `fflush(stdout)`
        [java] `System.out.flush()`
        [pas] `flush(output)`
        [rs] `stdout().flush()`
       *[other] `print(x, y, flush=True)` в Python, `cout << endl` или `fflush(stdout)` в C++, `System.out.flush()` в Java, `flush(output)` в Паскале
    }; и читайте по одной строке, ведь ввод не заканчивается
jury-hint-end-line = заканчивайте каждый ход переводом строки, а потом сбрасывайте буфер
jury-hint-exit = ответ полный и верный; после него программа должна сразу завершиться, без последнего `input()`, `readln` или паузы
jury-hint-no-pause = весь ввод доступен с самого начала; уберите паузы и ожидание клавиши
jury-hint-silent = программа ничего не вывела; если она работает с input.txt и output.txt, добавьте `--files`
jury-hint-files = файла input.txt нет; пользуйтесь стандартными вводом и выводом или добавьте `--files`
jury-hint-lost-letters =
    вместо русских букв вышли `?`; { $language ->
        [java] выводите в UTF-8: через `new PrintStream(System.out, true, "UTF-8")` и `javac -encoding UTF-8`
        [pas] сохраните исходный файл в UTF-8 и храните текст в обычной строке `string`, без директивы `$codepage`
       *[other] сохраните исходный файл в UTF-8 и выводите тоже в UTF-8
    }
jury-hint-file-name = программа открывает { $name }, а в Linux это не то же, что input.txt; напишите имя строчными буквами и добавьте `--files` или добавьте `--files --lenient`
jury-hint-reads-too-much = программа читает больше, чем есть во вводе; сверьтесь с условием: что записано в каждой строке
jury-hint-lenient = флаг `--lenient` прощает такое ({ $lapses }), но в ответе есть и другая ошибка
jury-hint-lenient-game = флаг `--lenient` прощает такое ({ $lapses }), и с ним партия продолжится
jury-hint-lenient-right = флаг `--lenient` прощает такое ({ $lapses }), и с ним этот ответ засчитывается
jury-list = { $first }, { $next }
jury-hint-memory = программа занимает { $megabytes } МБ даже без ввода; если это интерпретатор или виртуальная машина, дайте запас: `--memory { $fair }`
jury-hint-time = программа работает { $seconds } с даже без ввода; если она компилируется при каждом запуске, скомпилируйте её заранее, а иначе дайте запас флагом `--time`
jury-hint-save-utf8 = файл записан не в UTF-8; сохраните его в кодировке UTF-8
jury-hint-utf16 = файл записан в UTF-16 (в Блокноте это «Юникод»); сохраните его в кодировке UTF-8
jury-hint-windows-only = файлу нужен `{ $name }`, а он есть только в Windows или Visual Studio; уберите его и вызовы из него
jury-hint-pascal-abc = файл написан на PascalABC.NET; укажите этот компилятор: `--compiler pas=ПУТЬ/pabcnetcclear.exe`

jury-testing = тестирование
jury-marking = проверка работ
jury-group-input = ваш тест
jury-group-own = ваши тесты
jury-column-group = группа
jury-column-passed = пройдено
jury-column-verdict = вердикт
jury-column-time = время
jury-column-memory = память
jury-column-points = баллы
jury-column-pupil = ученик
jury-column-language = язык
jury-column-cause = причина
jury-column-hint = подсказка
jury-column-file = файл
jury-column-total = сумма
jury-seconds = { $seconds } с
jury-megabytes = { $megabytes } МБ
jury-time-and-memory = { $seconds } с и { $megabytes } МБ
jury-limits = Ограничения на тест: { $limits }.
jury-varies = Программа играет по-разному, поэтому партии повторялись много раз.
jury-forgiven = Прощено, хотя на олимпиаде могут не засчитать: { $lapses }.
jury-first-failure = Первая ошибка — на тесте { $number } группы «{ $group }».
jury-score = { $verdict }, баллы: { $score }/100
jury-block-input = ввод
jury-block-game = партия
jury-block-expected = верный ответ
jury-block-output = вывод программы
jury-block-compiler = сообщение компилятора
jury-nothing = (пусто)
jury-more-lines =
    { $count ->
        [one] … ещё { $count } строка
        [few] … ещё { $count } строки
       *[many] … ещё { $count } строк
    }
jury-hint = подсказка:
jury-saved = Тест лежит в файле { $file }. Запустить на нём программу ещё раз:
jury-not-saved = Чтобы сохранить этот тест, добавьте `--save { $file }`. Запустить потом программу только на нём:
jury-explain = Узнать, почему верный ответ именно такой:
jury-explain-game = Узнать, к чему вёл каждый ход в этой позиции:
jury-stress-passed =
    { $passed ->
        [one] пройден { $passed } случайный тест, начиная с `--seed { $seed }`.
        [few] пройдено { $passed } случайных теста, начиная с `--seed { $seed }`.
       *[many] пройдено { $passed } случайных тестов, начиная с `--seed { $seed }`.
    }
jury-stress-input-passed = этот тест программа проходит, упрощать нечего.
jury-stress-out-of-time = Время вышло раньше, чем кончились тесты ({ $passed } из { $runs }), так что редкая ошибка могла остаться. Дайте больше времени флагом `--budget`.
jury-stress-failed =
    { $passed ->
        [0] Ошибка на первом же тесте; найти её снова — `--seed { $seed }`.
        [one] Пройден { $passed } случайный тест, на следующем ошибка; найти её снова — `--seed { $seed }`.
        [few] Пройдено { $passed } случайных теста, на следующем ошибка; найти её снова — `--seed { $seed }`.
       *[many] Пройдено { $passed } случайных тестов, на следующем ошибка; найти её снова — `--seed { $seed }`.
    }
jury-shrunk = Самый простой тест с такой же ошибкой:
jury-partly-shrunk = Тест упрощён, насколько хватило времени:
jury-class-groups = Группы тестов и баллы за них: { $groups }.
jury-class-skipped =
    Пропущено всё, что не исходный файл: { $files }{ $more ->
        [0] {""}
       *[other] {" "}и ещё { $more }
    }.
jury-class-unmarked = Не проверено, так как { $why }: { $files }.
jury-class-other-problem = в имени названа другая задача
jury-class-which-problem = по имени непонятно, какая это задача (допишите её, например `кубики.py`)
jury-class-whose = по имени непонятно, чья это работа (положите её в папку ученика)
jury-class-archive = это архив (распакуйте его)
jury-class-unreadable = не удалось прочитать
jury-class-group-or-pupil = Непонятно, «{ $folder }» — это ученик или группа, поэтому у каждого имени в этой папке своя строка. Если это один ученик, назовите её содержимое по задачам.
jury-class-no-file = файл с этой задачей не найден
jury-class-best-of = { $file }, лучший из { $count }
jury-class-unjudged = файл { $file } мог бы набрать больше, но проверить его не удалось: { $why }
jury-class-solved = Принято решений: { $solved } из { $count }.
jury-class-forgiven = прощено: { $lapses }
jury-class-smallest = Самый простой тест с ошибкой, который нашло жюри:
jury-class-explanation = Разбор (его печатает `{ $command }`):

help-jury =
    Проверить решение на любом языке или работы всего класса, подготовить олимпиаду

    Жюри — не песочница: проверяйте только те программы, которые запустили бы сами.
    .examples =
        lomber jury test dice --source dice.py     Оценить решение из 100 баллов
        lomber jury stress misere -- ./misere      Найти простой тест с ошибкой
        lomber jury class dice 9Б --csv 9Б.csv     Проверить папку с решениями
        lomber jury statement dice                 Напечатать условие задачи
        lomber jury package pursuit wolf           Собрать пакет для олимпиады

help-jury-test =
    Запустить программу на тестах задачи и оценить её из 100 баллов

    Печатает по строке на группу тестов, а затем первую ошибку. Если ошибка есть, код выхода — 1.
    .examples =
        lomber jury test dice --source dice.cpp
        lomber jury test brackets --source brackets.pas --files --lenient
        lomber jury test dice --source dice.py --input dice.in
        lomber jury test pursuit --time 2 --memory 128 -- node pursuit.js
    .problem = Задача: misere, tictactoe, brackets, dice или pursuit
    .source = Скомпилировать и запустить этот файл на C, C++, Паскале, Python, Java или Rust
    .command = Вместо --source: программа и её аргументы; запускается без оболочки
    .time = Процессорное время на тест: по умолчанию 1, для исходного файла на Python — 5, на Java — 3
    .memory = Память на тест: по умолчанию 16, для исходного файла на Python или Java — 128
    .files = Разрешить программе читать input.txt и писать в output.txt
    .lenient = Прощать школьные привычки: приглашение к вводу, последний input(), регистр букв, «ё», «№», Windows-1251 и CP866, Input.txt
    .compiler = Компилятор для файлов с этим расширением, например "cpp=g++ -std=c++20" или pas= и путь к pabcnetcclear.exe; флаг можно повторять
    .input = Запустить только на тесте из этого файла
    .save = Сохранить тест с ошибкой в этот файл
    .seed = Получить случайные тесты из другого начального числа, а не из 1374
    .json = Вывести один объект JSON

help-jury-stress =
    Перебирать случайные тесты до первой ошибки, а потом упростить этот тест

    Сохраняет тест и печатает --seed, с которым он найдётся снова. Если ошибка есть, код выхода — 1.
    .examples =
        lomber jury stress brackets --source brackets.cpp
        lomber jury stress dice --runs 100000 --budget 300 --source dice.py
        lomber jury stress pursuit --seed 7 --save bad.txt -- ./pursuit
    .problem = Задача: misere, tictactoe, brackets, dice или pursuit
    .source = Скомпилировать и запустить этот файл на C, C++, Паскале, Python, Java или Rust
    .command = Вместо --source: программа и её аргументы; запускается без оболочки
    .time = Процессорное время на тест: по умолчанию 1, для исходного файла на Python — 5, на Java — 3
    .memory = Память на тест: по умолчанию 16, для исходного файла на Python или Java — 128
    .files = Разрешить программе читать input.txt и писать в output.txt
    .lenient = Прощать школьные привычки: приглашение к вводу, последний input(), регистр букв, «ё», «№», Windows-1251 и CP866, Input.txt
    .compiler = Компилятор для файлов с этим расширением, например "cpp=g++ -std=c++20" или pas= и путь к pabcnetcclear.exe; флаг можно повторять
    .input = Не искать, а упростить тест из этого файла
    .save = Куда сохранить тест с ошибкой; по умолчанию ЗАДАЧА-SEED.in
    .seed = Начальное число первого теста, по умолчанию новое; у каждого следующего оно на 1 больше
    .runs = Проверить не больше N тестов; по умолчанию 2000
    .budget = Сколько секунд искать, по умолчанию 20; ещё столько же даётся на упрощение
    .json = Вывести один объект JSON

help-jury-class =
    Проверить программы учеников в папке

    Ученик — это папка или файл с его фамилией на любой глубине; из его попыток засчитывается лучшая.
    Если задач несколько, задача должна быть названа в имени файла или его папки. Жюри — не песочница:
    программы могут всё, что можете вы.
    .examples =
        lomber jury class dice 9Б
        lomber jury class dice,brackets 9Б --files --lenient --csv 9Б.csv --reports 9Б-разбор
        lomber jury class dice 9Б --tests тесты --compiler py=pypy3
    .problem = Задача: misere, tictactoe, brackets, dice или pursuit; можно несколько через запятую
    .dir = Папка с исходными файлами на C, C++, Паскале, Python, Java или Rust
    .tests = Добавить тесты из этой папки отдельной группой; она стоит около 20 баллов из 100
    .flat = Дать строку каждому файлу самой папки, как бы он ни назывался, и не заходить во вложенные
    .csv = Записать ведомость в файл для Excel или LibreOffice
    .reports = Записать в эту папку для каждого ученика самый простой тест с ошибкой и его разбор
    .time = Процессорное время на тест для всех языков: по умолчанию 1, для Python — 5, для Java — 3
    .memory = Память на тест для всех языков: по умолчанию 16, для Python и Java — 128
    .files = Разрешить программам читать input.txt и писать в output.txt
    .lenient = Прощать школьные привычки: приглашение к вводу, последний input(), регистр букв, «ё», «№», Windows-1251 и CP866, Input.txt
    .compiler = Компилятор для файлов с этим расширением, например "cpp=g++ -std=c++20" или pas= и путь к pabcnetcclear.exe; флаг можно повторять
    .seed = Получить случайные тесты не из числа 1374, а из другого, чтобы ученики их не знали
    .json = Вывести один объект JSON
