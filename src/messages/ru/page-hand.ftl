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

page-advice-title = Что заказать и что снести
page-advice-about = Отметьте свои 10 карт или 12 с прикупом.
page-advice-choose = По десяти картам — до чего торговаться. По двенадцати, с прикупом, — что заказать и что снести.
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
