## Choosing a hand

page-hand-label = 10 или 12 карт (сейчас { $count })
page-cards-chosen = Выбрано карт: { $count }
page-discard-caption = { $count ->
        [2] Поднятые карты — снос. Нажмите две другие, чтобы проверить свой.
        [1] Нажмите ещё одну карту.
       *[0] Нажмите две карты, чтобы снести их.
    }
page-cards-that-help = Какие карты помогают
page-tricks-title = Взятки играющего
page-bid-method = Перебирается 231 прикуп.

## The odds

page-odds-title = Шансы руки
page-odds-about = Точный подсчёт по всем раскладам.
page-odds-choose = Выберите десять, чтобы оценить заявку мизера, или двенадцать, с прикупом, чтобы узнать снос и взятки при любом заказе.
page-to-whists = Совет в вистах
page-open-lead = Ходит, уже увидев их карты
page-bid-title = Если заявить мизер
page-bid-cards-about = Шанс, если эта карта лежит в прикупе. Остальные карты его не повышают.
page-talons-worst-first = Прикупы, от худшего
page-bid-talons-about = Каждый с лучшим сносом. Нажмите, чтобы взять его.
page-out = снос
page-lead = ход
page-discards-title = Сносы, от лучшего
page-discards-about = Как часто мизер не ловится после каждого.
page-misere-chance = Шанс сыграть мизер
page-misere-clean = Мизер чистый
page-safest-lead = Лучший шанс остаться без взяток даёт ход { $card }.
page-see-catching = Расклад, где он ловится
page-danger-title = Где опасность
page-danger-about = Шанс при каждом раскладе дырявой масти (Запад–Восток) и частота такого расклада.
page-tricks-about = Доля раскладов с каждым числом взяток.
page-average-tricks = В среднем { $average }.

## Advice

page-advice-title = Совет для любой руки
page-advice-about = Отметьте свои 10 карт или 12 с прикупом.
page-advice-choose = По десяти картам и заявкам — торговаться ли, вистовать ли и с чего пойти. По двенадцати — что заказать и что снести.
page-game = Игра
page-for-tricks = На взятки
page-at-least = Торговля дошла до
page-with-margin = { $figure } ± { $margin }
page-rough-estimate = Это первая прикидка. Точнее считать дольше.
page-how-high = До чего торговаться
page-misere-worth = В среднем { $whists } виста, шанс сыграть — { $chance }.
page-weigh-misere = Оценить мизер
page-bids-title = Заявки
page-bids-about = Сколько вистов даёт прикуп, взятый за эту заявку, и шанс сыграть.
page-help-about = Висты, если эта карта лежит в прикупе.
page-talons-best-first = Прикупы, от лучшего
page-talons-about = Висты после каждого. Нажмите, чтобы взять его.
page-declare = Заказывайте { $contract }
page-what-to-declare = Что заказать
page-what-to-discard = Что снести
page-put-away = Сносите { $discard }
page-choice-worth = В среднем { $whists } виста. Шанс сыграть — { $chance }.
page-your-discard = Со сносом { $discard }: { $contract }
page-back-to-best = Вернуть лучший снос
page-choices-title = Варианты
page-choices-about = Заказ и снос, висты и шанс сыграть. Нажмите, чтобы увидеть взятки.
page-tricks-of = { $contract }, снос { $discard }.

## The engine's advice

page-ask-seat = Ваша рука
page-ask-hand = { $seat ->
        [1] Первая
        [2] Вторая
       *[3] Третья
    }
page-ask-calls = Заявки
page-ask-said = { $who ->
        [1] 1-я
        [2] 2-я
        [3] 3-я
       *[you] Вы
    }: { $phase ->
        [contract] заказ { $call }
       *[other] { $call }
    }
page-ask-talon = Прикуп:
page-ask-partner = Карты партнёра
page-ask-next = { $who ->
        [you] { $phase ->
            [contract] Что вы заказали?
            [open] Как вы решили играть?
            [whist] Что вы ответили на заказ?
           *[other] Что вы сказали?
        }
       *[other] { $phase ->
            [contract] Что заказала
            [open] Как решила играть
            [whist] Что ответила на заказ
           *[other] Что сказала
        } { $who ->
            [1] первая
            [2] вторая
           *[3] третья
        } рука?
    }
page-ask-higher = Заявки выше
page-ask-mark-talon = { $count ->
        [1] Отметьте первую карту прикупа
       *[other] Отметьте две карты прикупа
    }
page-ask-mark-partner = Отметьте десять карт партнёра (сейчас { $count })
page-ask-end = { $phase ->
        [over] Никто не вистует, и карты не разыгрывают.
       *[other] Первый ход выбираете не вы, а дальше совет не идёт.
    }
page-ask-best = { $kind ->
        [bid] Заявляйте { $move }
        [discard] Сносите { $move }
        [contract] Заказывайте { $move }
        [card] Ходите { $move }
        [whist] Вистуйте
        [half] Уходите за полвиста
        [open] Играйте в светлую
        [closed] Играйте в тёмную
       *[pass] Пасуйте
    }
page-ask-own-discard = Это при вашем сносе { $discard }.
page-ask-worth = Итог сдачи в среднем: { $whists } виста.
page-ask-close = В пределах погрешности не хуже: { $moves }.
page-ask-choices = { $phase ->
        [discard] Сносы за настоящим столом
        [contract] Заказы за настоящим столом
        [card] Ходы за настоящим столом
       *[other] Заявки за настоящим столом
    }
page-ask-assumes = Оценка движка в вистах по { $layouts } { $layouts ->
        [one] раскладу
       *[other] раскладам
    }, если все играют, как он.
page-ask-assumed-talon = Прикупом он считает { $talon }.
page-ask-open-cards = С открытыми картами

## The guess

page-guess-title = Если снос закрыт
page-guess-about = За столом ловящие знают двенадцать карт, но должны угадать, какие две снесены.
page-guess-draws = Как часто делать каждый снос:
page-guess-division = Как при этом делятся расклады:
page-must-choose = { $trick ->
        [2] Во
       *[other] В
    } { $trick }-й взятке { $seat } должен выбрать план.
page-plan = План против сноса { $discards }: ход { $cards }.
page-plans-among = Учтено сносов: { $count } — настоящий и сносы старших в масти карт.
page-to-the-choice = Перейти к выбору
page-layout-discards = Что даёт каждый в этом раскладе. Нажмите, чтобы разыграть.
