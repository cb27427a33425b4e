## Refusals

advice-hand-size = на руке { $found } { $found ->
        [one] карта
        [few] карты
       *[many] карт
    }, а должно быть { $size }
advice-ten-or-twelve = 10 до прикупа или 12 с прикупом
advice-bad-within = ожидается погрешность в вистах, от 0 и выше
advice-misere-at-least = у мизера нет уровня: заявку указывать не нужно
advice-below-bid = это ниже заявки { $bid }
advice-discard-needs-twelve = чтобы задать снос, укажите все двенадцать карт вместе с ним
advice-discard-not-held = карты { $card } нет среди двенадцати
advice-bad-scoring = ожидается sochi (сочинка), leningrad (ленинградка) или rostov (ростов)
advice-bad-players = игроков бывает 3 или 4, а не { $count }
advice-bad-whist = ожидается best (вистуют, когда выгодно) или always (вистуют всегда)

## The score of one deal

advice-result = Заказ { $contract } { $down ->
        [0] сыгран
        [1] — без одной
        [2] — без двух
        [3] — без трёх
        [4] — без четырёх
       *[other] — без { $down }
    }
advice-misere-result = { $down ->
        [0] Мизер сыгран
        [one] На мизере { $down } взятка
        [few] На мизере { $down } взятки
       *[many] На мизере { $down } взяток
    }
advice-pool = Играющий пишет { $points } в пулю
advice-mountain = Играющий пишет { $points } в гору
advice-whisted = соперники пишут на него { $whists } { $whists ->
        [one] вист
        [few] виста
       *[many] вистов
    }
advice-half-whist = соперникам выгоднее уйти за полвиста и записать на него { $whists } { $whists ->
        [one] вист
        [few] виста
       *[many] вистов
    }
advice-passed = соперникам выгоднее спасовать
advice-shortfall = вистующие за недобор пишут { $points } в гору
advice-worth = Итого для него { $whists } виста ({ $rules }).
advice-rules = { $scoring ->
        [leningrad] ленинградка
        [rostov] ростов
       *[sochi] сочинка
    } { $players ->
        [4] вчетвером
       *[3] втроём
    }

## The advice

advice-working = Считаем висты
advice-best = Лучше всего { $choice }: в среднем { $whists } виста.
advice-tied = Судя по этим числам, второй вариант не хуже.
advice-action = { $contract } со сносом { $discard }
advice-action-lead = { $contract } со сносом { $discard } и ходом { $card }
advice-column-contract = Заказ
advice-column-lead = Ход
advice-column-made = Сыграет
advice-column-tricks = Взяток:
advice-column-bid = Заявка
advice-bid-up-to = Торгуйтесь до { $bid }
advice-bid-loses = Заявка { $bid } в среднем убыточна, но пас может обойтись дороже
advice-misere-pays = Мизер выгоден
advice-misere-loses = Мизер в среднем убыточен
advice-talon-worth = Прикуп на заявке { $bid } даёт в среднем { $whists } виста.
advice-too-close = Отличие от нуля меньше погрешности, так что выгода не ясна: { $bids }.
advice-misere-prospect = Мизер может дать больше: он не ловится в { $made } случаев и приносит не более { $whists } виста.
advice-add-misere = Чтобы посчитать его, добавьте --contract мизер.
advice-by-card = Висты на заявке { $bid }, если в прикупе эта карта{ $margin }:
advice-talon = { $end ->
        [best] Лучший
       *[worst] Худший
    } прикуп — { $talon }: { $choice }, { $whists }.
advice-terms = Условия: { $rules }; { $lead }.
advice-model = Игра идёт в светлую, снос известен, никто не ошибается{ $whist ->
        [best] ; соперники вистуют, только когда выгодно
        [always] ; соперники вистуют всегда
       *[none] { "" }
    }.
advice-closed-whist = Если вистуют в тёмную, играющий не видит их карт и может получить меньше.
advice-passing = Пас — это не ноль: распасы или чужая игра могут обойтись дороже убыточной заявки. Здесь это не учтено.
advice-estimate = ± означает оценку по случайным раскладам: в 95 случаях из 100 точное число лежит в этих пределах.
advice-see-move = За настоящим столом, где чужие карты закрыты, любому игроку подскажет `lomber pref move`.

help-pref-advise = Совет в вистах: что заказать и снести или до чего торговаться

    По двенадцати картам находит заказ и снос с лучшим средним результатом. По десяти — сколько даёт прикуп на каждой заявке.
    .examples =
        lomber pref advise --hand '♠ТКВ97 ♣ТК7 ♦ТД ♥87' --lead 2
        lomber pref advise --hand '♠ТКВ9 ♣ТК7 ♦Д ♥87' --lead 1 --scoring leningrad --players 4
        lomber pref advise --hand '♠78910 ♣8КТ ♦789 ♥89' --lead 3 --contract мизер
    .hand = Десять карт до прикупа или двенадцать с прикупом
    .at-least = Заявка, на которой взят прикуп, например 7ч или 6БК: ниже заказывать нельзя [по умолчанию 6♠]
    .contract = Рассматривать только это: мизер, заказ (например, 7ч) или козырь (п, т, б, ч, БК) [по умолчанию любой заказ]
    .discard = Рассматривать только этот снос из двенадцати карт
    .within = Разрешить оценку с погрешностью не больше стольких вистов (надёжность 95%); 0 — считать точно [по умолчанию 0 для двенадцати карт, 1 для десяти]
