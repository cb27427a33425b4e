flag-language = ожидается en или ru
flag-player = ожидается 1, 2 или 3
flag-fraction = ожидается неотрицательное число, например 1 или 0,5
flag-seconds = ожидается число секунд, например 10 или 0,5
language-variable = в LOMBER_LANG записано `{ $tag }`, а ожидается en или ru
error-heading = ошибка:
terminal-tictactoe-prompt = Введите 1, чтобы начинал lomber, или 2, чтобы начать самому; затем вводите ходы в виде `X Y`.
serve-address = Страница открыта по адресу { $address } (Ctrl-C — остановить)
serve-no-browser = Браузер не запустился: откройте этот адрес сами.
serve-port-in-use = порт { $port } занят. Если lomber уже запущен, его страница здесь: http://127.0.0.1:{ $port }/; иначе выберите другой порт через --port
serve-cannot-listen = не удалось открыть порт { $port }: { $why }; выберите другой через --port

usage-no-value = для '{ $argument }' нужно значение
usage-bad-value = значение '{ $value }' не подходит для '{ $argument }': { $why }
usage-one-of = ожидается одно из: { $values }
usage-whole-number = ожидается целое неотрицательное число
usage-too-large = число слишком велико
usage-zero = ожидается число не меньше 1
usage-range = ожидается число в пределах { $range }
usage-unknown-argument = лишний или неизвестный аргумент '{ $argument }'
usage-unknown-command = команды '{ $command }' нет
usage-no-command = после '{ $command }' нужна команда
usage-missing = не хватает обязательных аргументов: { $argument }
usage-twice = '{ $argument }' указан дважды
usage-conflict = '{ $argument }' нельзя указывать вместе с '{ $other }'
usage-not-utf8 = один из аргументов записан не в UTF-8
usage-value-count = у '{ $argument }' не то число значений
usage-similar = Может быть, { $similar }?
usage-more = Подробнее — с флагом --help.

heading-usage = Запуск:
heading-examples = Примеры:
heading-commands = Команды
heading-arguments = Аргументы
heading-options = Флаги
help-for-a-command = Показать справку по команде
help-value = { $name ->
        [OPTIONS] ФЛАГИ
        [COMMAND] КОМАНДА
        [FILE] ФАЙЛ
        [DIR] ПАПКА
        [EXT] РАСШИРЕНИЕ
        [CARDS] КАРТЫ
        [TWO] СНОС
        [CONTRACT] ЗАКАЗ
        [BID] ЗАЯВКА
        [CALLS] ЗАЯВКИ
        [SEAT] СТОРОНА
        [WHISTS] ВИСТЫ
        [WIDTH] ШИРИНА
        [HEIGHT] ВЫСОТА
        [MOVES] ХОДЫ
        [WORD] СЛОВО
        [LIST] СПИСОК
        [FORMAT] ФОРМАТ
        [SECONDS] СЕКУНДЫ
        [MB] МБ
        [PROBLEM] ЗАДАЧА
        [SEED] ЗЕРНО
        [INPUT] ВХОД
        [OUTPUT] ВЫВОД
        [ANSWER] ОТВЕТ
        [REPORT] ОТЧЁТ
        [NAME] ИМЯ
        [WHO] КТО
        [SHELL] ОБОЛОЧКА
       *[other] { $name }
    }

help-common = Аргументы, общие для нескольких команд
    .help = Показать справку
    .version = Показать версию
    .file = Входной файл; если его нет или это `-`, читается стандартный ввод
    .json = Выводить по одному объекту JSON на строку
    .explain = Объяснить ответ
    .lead = Чей первый ход: 1 — играющий, 2 — следующий за ним, 3 — сидящий перед ним
    .open-lead = Играющий делает первый ход, уже видя чужие карты
    .scoring = Конвенция: сочи (по умолчанию), ленинград или ростов
    .players = Сколько игроков за столом; по умолчанию 3
    .whist = best (по умолчанию) — вистуют или пасуют, смотря что хуже для играющего; always — вистуют всегда
    .threads = Занять не больше N потоков, а не все ядра; ответ от этого не меняется
    .lang = Язык отчётов и справки; иначе LOMBER_LANG, иначе в терминале — язык системы

help = Анализ преферанса, точные решения и жюри для пяти олимпиадных задач
    .examples =
        lomber serve
        lomber pref advise --hand '♠ТКВ97 ♣ТК7 ♦ТД ♥87' --lead 2
        lomber misere examples/misere.txt
        lomber jury test dice --source dice.py
        lomber --lang en --help

help-tictactoe =
    Сыграть в крестики-нолики по протоколу жюри; lomber не проигрывает

    Отправьте 1, чтобы lomber играл крестиками и ходил первым, или 2, чтобы он играл ноликами.
    Дальше стороны по очереди отправляют ход в виде `X Y`: столбец и строка, считая с 1 от левого
    верхнего угла.
    .examples =
        lomber tictactoe                             Играть с клавиатуры
        lomber tictactoe < examples/tictactoe.txt    Ответить на записанные ходы
        lomber mnk 3 3 3 --played 2,2 --explain      Узнать цену каждого хода

help-serve =
    Открыть страницу: карточный стол, советы, тренировка и доски для игры против программы

    Страница встроена в программу и ничего не загружает из сети. Она доступна только с этого
    компьютера. Ctrl-C останавливает её.
    .examples =
        lomber serve
        lomber serve --port 8080 --no-open
    .port = Номер порта, по умолчанию 1994; 0 — любой свободный
    .no-open = Напечатать адрес, не открывая браузер

help-completions = Напечатать скрипт автодополнения для оболочки
    .examples = lomber completions bash > ~/.local/share/bash-completion/completions/lomber
    .shell = Оболочка: bash, elvish, fish, powershell или zsh

help-man = Напечатать man-страницу lomber или одной из команд
    .examples =
        lomber man | man -l -
        lomber man pref odds | man -l -
    .command = Команда, например `pref odds`
