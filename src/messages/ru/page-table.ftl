## Cards and seats

page-rank = { $rank ->
        [J] В
        [Q] Д
        [K] К
        [A] Т
       *[other] { $rank }
    }
page-suit = { $suit ->
        [S] Пики
        [C] Трефы
        [D] Бубны
       *[H] Червы
    }
page-card = { $rank ->
        [J] валет
        [Q] дама
        [K] король
        [A] туз
       *[other] { $rank }
    } { $suit ->
        [S] пик
        [C] треф
        [D] бубен
       *[H] червей
    }
page-seat = { $seat ->
        [1] Играющий
        [2] Запад
       *[3] Восток
    }
page-tricks = { $count } { $count ->
        [one] взятка
        [few] взятки
       *[many] взяток
    }
page-pack = Колода
page-misere = Мизер
page-nt = БК
page-no-trumps = Без козыря
page-level = Взяток
page-no-level = Без числа взяток
page-first-lead = Первый ход

## The table

page-etudes = Этюды
page-etude-name = { $name ->
        [kovalevskaya] Ковалевская
        [lasker] Ласкер
       *[gaulle] де Голль
    }
page-etude-title = { $name ->
        [kovalevskaya] Мизер Ковалевской
        [lasker] Мизер Ласкера
       *[gaulle] Мизер де Голля
    }
page-your-deal = Ваш расклад
page-random-deal = Случайный расклад
page-lay-out = Свой расклад
page-takes-it = Берёт { $seat }
page-to-play = Ходит { $seat }
page-you = вы
page-solver = робот
page-swap-player = Сменить, кто играет за эту руку
page-you-play = Ваша роль
page-role = { $seats ->
        [1] Игра
        [23] Защита
        [123] Все руки
       *[0] Зритель
    }
page-play-best = Лучший ход
page-play-out = Доиграть лучшим образом
page-show-values = Оценки
page-values-key = Взятки играющего после хода:
page-key-best = лучший
page-key-mistake = ошибка
page-best-card = { $tricks }, лучший ход
page-led = ход
page-takes-the-trick = берёт взятку
page-record-line = Лучшая игра — курсивом.
page-record-key = ▸ — ход; в рамке — карта, взявшая взятку.
page-copy-diagram = Скопировать для форума
page-diagram-note = Вставляйте как код или моноширинным шрифтом, чтобы столбцы не съехали.
page-to-advice = Совет по этой руке
page-to-odds = Шансы этой руки

## Laying out a deal

page-deal-label = Вставьте расклад текстом
page-deal-hint = Как в книге или на форуме, либо по строке на играющего, Запад и Восток: 78910В, 79, Д, 78.
page-lead-line = Ход: { $seat }
page-contract-line = Заказ: { $contract }
page-ask-lead = Чей ход?
page-ask-contract = Какой заказ?
page-give-to = Или сдайте карты
page-deal-rest = Досдать
page-play-deal = Играть
page-deal-the-cards = Раздайте карты
page-hand-sizes = Карт на руках: { $sizes }. Нужно по десять или поровну для концовки. У играющего может быть двенадцать.

## The verdict

page-takes = При лучшей игре играющий берёт { $count } { $count ->
        [one] взятку
        [few] взятки
       *[many] взяток
    }.
page-took = Играющий взял { $count } { $count ->
        [one] взятку
        [few] взятки
       *[many] взяток
    }.
page-misere-stands = { $state ->
        [over] Мизер сыгран
       *[going] Мизер не ловится
    }
page-misere-caught = { $state ->
        [over] Мизер пойман
       *[going] Мизер ловится
    }
page-no-defence = Никакая защита не даст играющему взятку.
page-hidden-discard = { $verdict ->
        [guess] Если снос закрыт, его придётся угадывать.
       *[caught] Закрытый снос его не спасает.
    }
page-no-mistakes = Ошибок в розыгрыше нет.
page-mistakes = Ошибок: { $count }, вот последняя.
page-led-blind = { $card } — лучший ход, если не видеть чужих карт, но в этом раскладе он ловится.

## The score

page-score = Запись
page-score-pool = Играющему в пулю
page-score-mountain = Играющему в гору
page-score-whists = Висты на играющего
page-score-shortfall = Вистующим в гору
page-score-total = Итог играющего в вистах
page-defence = { $defence ->
        [half] Соперникам выгоднее уйти за полвиста.
        [pass] Соперникам выгоднее спасовать.
       *[whist] Соперники вистуют.
    }
page-convention = Конвенция: { $scoring } { $players ->
        [4] вчетвером
       *[3] втроём
    }{ $whist ->
        [always] , вистуют всегда
       *[best] { "" }
    }
page-scoring-label = Конвенция
page-scoring = { $scoring ->
        [leningrad] Ленинград
        [rostov] Ростов
       *[sochi] Сочи
    }
page-players-label = Игроков
page-whist-label = Соперники вистуют
page-whist = { $whist ->
        [always] Всегда
       *[best] Когда выгодно
    }
page-convention-hint = Браузер запомнит ваш выбор.
page-convention-linked = Так задано в открытой вами ссылке. Ваш выбор сохранён.
page-own-convention = Вернуть мой
