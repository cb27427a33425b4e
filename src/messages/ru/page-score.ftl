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
