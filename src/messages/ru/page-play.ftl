## Starting a pulka

page-tab-play = Игра
page-play-title = Преферанс
page-play-about = Пуля против двух движков. После каждой сдачи видно, чего стоили ваши ошибки.
page-play-start = Сдать карты
page-play-replace = Недоигранная пуля пропадёт. Начать новую?
page-play-return = Вернуться к своей пуле
page-play-opponents = Соперники
page-play-level = { $level ->
        [beginner] Новичок
        [club] Любитель
       *[master] Мастер
    }
page-play-paste = Разобрать сдачу по записи
page-play-record = Запись сдачи
page-play-record-hint = Три руки, затем строки «Прикуп», «Торговля», «Снос», «Заказ», «Висты» и «Розыгрыш». Запись может обрываться где угодно.
page-play-review = Разобрать

## The table

page-play-hand = { $seat ->
        [4] Сдающий
       *[other] { $seat }-я рука
    }
page-play-talon = Прикуп
page-play-all-pass = { $price ->
        [1] Распасы
       *[other] Распасы по { $price }
    }
page-play-last-trick = Последняя
page-play-prompt = { $phase ->
        [bid] Ваше слово
        [discard] Снесите две карты
        [contract] Закажите игру
        [whist] Вистуете? Защите нужно взять { $duty }
        [open] В светлую или в тёмную?
        [partner] Ходите за партнёра
       *[card] Ваш ход
    }
page-play-waiting = { $phase ->
        [discard] { $name } берёт прикуп
        [contract] { $name } заказывает
        [yours] За вас ходит { $name }
        [card] Ходит { $name }
       *[bid] Говорит { $name }
    }
page-play-hurry = Быстрее, до моего хода
page-play-hold = здесь
page-play-higher = Заявить выше…
page-play-claim = Всё ясно: закончить
page-play-expected = { $margin ->
        [0] Висты за сдачу.
       *[other] Висты за сдачу, ± { $margin }.
    }
page-play-log = Ходы
page-play-sheet = Запись
page-play-phase = { $phase ->
        [bid] Торговля
        [discard] Снос
        [contract] Заказ
        [open] Розыгрыш
       *[whist] Висты
    }

## After a deal

page-play-game-ended = { $name }: { $contract } { $down ->
        [0] — сыграно
        [1] без одной
        [2] без двух
        [3] без трёх
        [4] без четырёх
       *[other] без { $down }
    }
page-play-misere-ended = { $down ->
        [0] { $name }: мизер сыгран
        [one] { $name }: { $down } взятка на мизере
        [few] { $name }: { $down } взятки на мизере
       *[many] { $name }: { $down } взяток на мизере
    }
page-play-given-up = { $name }: без трёх, без вистов
page-play-not-played = Никто не вистовал, и карты не разыгрывали.
page-play-unfinished = Запись обрывается до конца сдачи
page-play-whose = Чьи решения
page-play-tricks = Взятки
page-play-standing = Ваш итог в пуле: { $figure }. До конца пули: { $left }.
page-play-undone = Ходов взято назад: { $count }.
page-play-hints = Подсказок: { $count }.
page-play-talon-was = Прикуп: { $cards }.
page-play-reviewing = Оцениваю решения…
page-play-mistakes = Ошибки, в вистах
page-play-no-mistakes = Без ошибок
page-play-unlucky = Не повезло
page-play-trick = { $trick }-я взятка
page-play-fault = { $judgement ->
        [mistake] { $when }: { $made }, а лучше { $better }
       *[unlucky] { $when }: { $made } — верно, но в этом раскладе лучше { $better }
    }
page-play-look-through = По ходам
page-play-share = Отправить другу
page-play-record-note = Эту запись читают и эта страница, и lomber pref review.
page-play-next = Следующая сдача
page-play-to-pulka = К пуле
page-play-chose = Выбрано: { $made }
page-play-earlier = На ход раньше
page-play-later = На ход позже
page-play-all-cards = Все карты
page-play-retry = Переиграть

## The pulka

page-play-deals = Сыграно сдач: { $count }
page-play-new = Новая пуля
page-play-settle = Расписать пулю
page-play-final = { $sign ->
        [0] Вы проиграли { $whists }
        [1] Вы при своих: { $whists }
       *[2] Вы выиграли { $whists }
    } { $whists ->
        [one] вист
        [few] виста
       *[many] вистов
    }
page-play-pool-full = Пуля закрыта за { $count } { $count ->
        [one] сдачу
        [few] сдачи
       *[many] сдач
    }.
page-play-losses = Чего стоили ваши ошибки
page-play-losses-about = В вистах, по оценке движка из того, что вы могли знать. Невезение не в счёт.
page-play-skill = { $skill ->
        [bidding] Торговля
        [whisting] Вист или пас
        [declaring] Своя игра
        [defending] Защита
       *[all-pass] Распасы
    }
