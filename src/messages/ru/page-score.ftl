## The paper

page-paper-pool = пуля
page-paper-mountain = гора
page-paper-side = { $name }: пуля { $pool }, гора { $mountain }, висты: { $whists }.
page-paper-settlement = Расчёт

## The rules

page-rule-summary = { $scoring } до { $pool }{ $count ->
        [0] {""}
        [one] , { $count } договорённость
        [few] , { $count } договорённости
       *[many] , { $count } договорённостей
    }
page-rule-pool = Пуля до
page-rule-house = Договорённости{ $count ->
        [0] {""}
       *[other] : { $count }
    }
page-rule-all-pass = Цена распасов подряд
page-rule-exit = Выход из распасов
page-rule-whist = Вист
page-rule-whist-kind = { $whist ->
        [greedy] Жлобский
        [gentleman] Джентльменский
       *[usual] По конвенции
    }
page-rule-switch = { $rule ->
        [aid] Американская помощь
        [stalingrad] Сталинград: на 6♠ вистуют оба
        [talon_premium] Премия за взятки в прикупе
        [without_three] Можно уйти без трёх
        [no_jumps] Торговля без скачков
        [late_half] Вист — пас — полвиста
        [check_ten] Десятерная проверяется
       *[open_lead] Карты открывают до первого хода
    }

## A live table's sheet

page-tab-score = Пуля
page-score-title = Пуля за живым столом
page-score-about = Назовите игроков по часовой стрелке. Сдача записывается в несколько нажатий.
page-score-players = За столом
page-score-count = { $count ->
        [4] Вчетвером
       *[3] Втроём
    }
page-score-player = Игрок { $number }
page-score-begin = Начать пулю
page-score-back = Вернуть прошлую пулю
page-score-open-title = Или откройте запись
page-score-choose-file = Выбрать файл
page-score-paste = Или вставьте её текст
page-score-sample =
    Игроки: Петя, Вася, Оля
    Петя 7♥ 6, Вася вист, Оля пас
    распасы 3 5 2
page-score-open = Открыть

page-score-deal = Сдача { $number }
page-score-question = { $topic ->
        [dealer] Кто сдавал?
        [declarer] Кто играл?
        [contract] { $name }: какой заказ?
        [defence] Кто вистовал?
        [talon] Сколько верных взяток в прикупе?
       *[tricks] { $name }: сколько взяток?
    }
page-score-answer = { $topic ->
        [dealer] Сдаёт { $answer }
        [tricks] { $name }: { $answer }
       *[other] { $answer }
    }
page-score-all-pass = Распасы
page-score-both = { $call ->
        [whist] Оба вист
       *[pass] Оба пас
    }
page-score-alone = { $name }: { $call ->
        [half] полвиста
       *[whist] вист
    }
page-score-change = Нажмите, чтобы изменить
page-score-instead = Вместо:
page-score-remove = Удалить сдачу
page-score-undo = Отменить
page-score-leave = Оставить как есть

page-score-left = { $left ->
        [0] Пуля закрыта.
       *[other] До конца пули: { $left }.
    }
page-score-deals = Сдачи
page-score-mend = Нажмите, чтобы исправить или удалить.
page-score-terms = Игроки и правила
page-score-apply = Применить
page-score-copy = Копировать
page-score-copied = Такой текст открывают эта страница и `lomber pref score`.
page-score-new = Другая пуля
page-score-sure = Убрать эту пулю, чтобы начать или открыть другую?
