# Ход движка и разбор сдачи.

engine-bad-level = нужно beginner, club или master (новичок, любитель, мастер)
engine-bad-within = нужна погрешность больше 0 вистов
engine-deal-over = сдача закончена, ходить некому
engine-not-on-turn = сейчас решает { $chooser }, а не { $seat }
engine-working = Думаю

engine-best = { $kind ->
        [bid] Говорите «{ $made }»
        [discard] Сносите { $made }
        [contract] Заказывайте { $made }
        [whist] Говорите «{ $made }»
       *[card] Играйте { $made }
    }: { $whists } виста.
engine-column-move = Ход
engine-column-whists = Висты
engine-column-loss = Потеря
engine-close = разница в пределах погрешности
engine-assumes = Оценка движка за всю сдачу по { $layouts } { $layouts ->
        [one] раскладу
       *[other] раскладам
    }, если все играют, как он. Правила: { $rules }.

reason-pass = { $all_pass ->
        [0] Играть будет другой.
       *[other] Распасы будут в { $all_pass }% случаев.
    }
reason-bid = Прикуп достанется вам в { $declares }% случаев, а ремиз будет в { $down }% всех сдач.
reason-give-up = Любой заказ обойдётся дороже.
reason-no-whist = Вистовать с этими картами невыгодно.
reason-all-pass = В среднем вы возьмёте { $tricks } взятки.
reason-misere = Мизер ловится в { $down }% случаев, в среднем на { $tricks } взятки.
reason-contract = Ремиз будет в { $down }% случаев.
reason-declarer = В среднем вы возьмёте { $tricks } взятки, а ремиз будет в { $down }% случаев.
reason-defence = Вистующие возьмут в среднем { $tricks } взятки, посадят играющего в { $down }% случаев и недоберут в { $short }%.

review-dealer = сдающий
review-results = Итог: { $results }.
review-count = Решений: { $decisions }. Ошибок: { $mistakes }. Не повезло: { $unlucky }.
review-column-seat = Кто
review-column-when = Когда
review-trick = { $trick }-я взятка
review-mistake = ошибка: лучше { $better }
review-unlucky = не повезло: решение верное, но в этом раскладе лучше { $better }
review-sound = верно
review-assumes = Оценки движка в вистах, каждая — по тому, что мог знать этот игрок. Правила: { $rules }.

help-pref-move = Лучший ход для любой руки за настоящим столом, в вистах

    Задайте всё, что игрок знает к этому моменту. Без --hand то же самое читается из stdin, по объекту JSON в строке.
    .examples =
        lomber pref move --seat 1 --hand '♠ТКВ9 ♣ТК7 ♦Д ♥87'
        lomber pref move --seat 3 --hand '♠Д8 ♣ТВ7 ♦К97 ♥X8' --bids '6♠ пас пас' --talon '9♠ 8♣' --contract 6♠ --whists пас
        lomber pref move --seat 1 --hand '♠789К ♣9В ♦7X ♥8Д' --bids 'пас пас пас' --talon Т♠ --within 0.5
    .seat = Его рука: 1, 2 или 3
    .hand = Его десять карт при раздаче
    .bids = Торговля с первой руки, например '6♠ пас 6♣ здесь'
    .talon = Открытые карты прикупа
    .discard = Его снос, если играет он
    .contract = Заказ
    .whists = Заявки вистующих: вист, пас или полвиста
    .open = Вистующий выбрал игру в светлую; с false — в тёмную
    .shown = Другие руки, лежащие в светлую, как при раздаче: номер руки, знак = и карты
    .played = Сыгранные карты, без карт прикупа
    .level = Сила движка: новичок, любитель или мастер (по умолчанию)
    .seed = Задаёт выборку раскладов; по умолчанию 0
    .within = Думать, пока 95%-я погрешность не станет не больше стольких вистов

help-pref-review = Оценить каждое решение в сдаче и отличить ошибки от невезения

    В записи три руки, затем строки «Прикуп», «Торговля», «Снос», «Заказ», «Висты» и «Розыгрыш». Она может обрываться где угодно.
    .examples =
        lomber pref review examples/record.txt
        lomber pref review examples/record.txt --seat 2 --within 1
        lomber pref review examples/record.txt --record --lang en
    .record = Только проверить запись и вывести её в обычном виде
    .seat = Только ходы этой руки: 1, 2 или 3
    .seed = Задаёт выборку раскладов; по умолчанию 0
    .within = Наибольшая 95%-я погрешность в вистах; по умолчанию 2
