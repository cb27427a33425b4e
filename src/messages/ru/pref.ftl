pref-solving = Решаем
pref-counting-layouts = Считаем расклады
pref-trying-discards = Перебираем сносы
pref-trying-talons = Перебираем прикупы

pref-deal-number = расклад { $number }
pref-played-card = карта № { $number }: { $cause }
pref-discard-first = у играющего ещё двенадцать карт: укажите снос
pref-other-discard = в руке скобками отмечен другой снос: { $discard }
pref-hidden-needs-misere = закрытый снос разбирается только на мизере
pref-misere-stands = Мизер не ловится: играющий не берёт ни одной взятки.
pref-misere-caught = Мизер ловленый: играющий берёт { $tricks } { $tricks ->
        [one] взятку
        [few] взятки
       *[many] взяток
    }.
pref-takes = Играющий берёт { $tricks } { $tricks ->
        [one] взятку
        [few] взятки
       *[many] взяток
    } ({ $strain }).
pref-best-discard = Лучший снос при этом раскладе — { $discard }.
pref-assumes-open-cards = Игра в светлую, снос известен, никто не ошибается.
pref-mistake = { $who }: ход { $card } { $trick ->
        [2] во
       *[other] в
    } { $trick }-й взятке стоил { $cost }. Лучше было сыграть { $better }.
pref-tricks-lost = { $count ->
        [1] одной взятки
        [2] двух взяток
        [3] трёх взяток
        [4] четырёх взяток
       *[other] { $count } взяток
    }
pref-or-whists = { $tricks }, или { $whists } виста
pref-values = Взятки играющего после каждого хода игрока { $player }:
pref-best = (лучше всего)
pref-caught-by-trick = Мизер ловится форсированно, не позже { $trick }-й взятки.
pref-stands = Мизер не ловится.
pref-no-hole = Дырок нет: с чего бы ни ходили и что бы ни проносили, играющему есть что подложить.
pref-holes-out-of-reach = Дырка есть ({ $suits }), но никакими ходами и проносами до неё не добраться.
pref-safe-leads = Безопасные первые ходы: { $cards }.
pref-player = Игрок { $player }
pref-declarer = играющий
pref-on-lead = его ход
pref-discard-is = Снос: { $discard }
pref-taken-by-defender = игрок { $player }
pref-legend = › заход
pref-legend-played = › заход   · сыграно   ? сыграно и стоило взятки
pref-column-trick = Взятка
pref-column-taken-by = Кто взял
pref-column-whists = Висты

pref-hand = Рука: { $hand }
pref-hand-and-discard = Рука: { $hand }   Снос: { $discard }
pref-assumes-known-discard = Игра в светлую, снос известен, никто не ошибается; { $lead }.
pref-leads-blind = играющий делает первый ход, не видя чужих карт
pref-leads-open = играющий делает первый ход, уже видя чужие карты
pref-leads-defender = первым ходит игрок { $player }
pref-see-guess = Это против ловящих, знающих снос. Если им придётся угадывать, снос по жребию может дать больше: в вистах это оценит `lomber pref guess`.
pref-unfit = Этот расчёт — только для мизера, а рука не мизерная.
pref-hopeless = В среднем этот мизер убыточен.
pref-see-advise = На что годится рука, подскажет `lomber pref advise`.
pref-tied = Лучших по шансам сносов несколько, а в вистах они могут различаться.
pref-see-advise-misere = Их сравнит `lomber pref advise --contract мизер`.
pref-odds-misere = Мизер не ловится в { $made } { $made ->
        [one] раскладе
       *[other] раскладах
    } из { $layouts }: { $chance }.
pref-odds-bid = Заказ { $bid } выполняется в { $made } { $made ->
        [one] раскладе
       *[other] раскладах
    } из { $layouts }: { $chance }. В среднем играющий берёт { $average } взятки.
pref-odds-strain = В среднем играющий берёт { $average } взятки ({ $strain }).
pref-first-card = Лучший первый ход — { $card }.
pref-first-card-by-average = Лучший первый ход по среднему числу взяток — { $card }.
pref-two-leads = Взятки посчитаны для хода { $card }: с ним их меньше всего в среднем. Шанс выше — для хода { $safest }: с ним чаще всего взяток нет совсем. Поэтому числа могут расходиться.
pref-catching-layout = Расклад, при котором он ловится, для `lomber pref solve{ $flags }`:
pref-clean = чистая
pref-hole = дырка
pref-discard = Сносите { $discard }: мизер не ловится в { $chance } раскладов.
pref-discard-and-lead = Сносите { $discard } и ходите с { $card }: мизер не ловится в { $chance } раскладов.
pref-bid = Мизер не ловится в { $made } { $made ->
        [one] случае
       *[other] случаях
    } из { $cases }: { $chance }.
pref-bid-certain = При лучшем сносе { $certain } { $certain ->
        [one] прикуп из { $talons } делает
        [few] прикупа из { $talons } делают
       *[many] прикупов из { $talons } делают
    } его неловленым при любом раскладе.
pref-bid-talon = { $which ->
        [best] Лучший
       *[worst] Худший
    } прикуп — { $talon }: снос { $discard } даёт { $chance }.
pref-helps = помогает
pref-column-split = { $suit } у игроков 2 и 3
pref-column-layouts = Раскладов
pref-column-stands = Не ловится
pref-column-tricks = Взяток
pref-column-at-most = Не больше
pref-column-at-least = Не меньше
pref-column-exactly = Ровно
pref-column-discard = Снос
pref-column-discard-and-lead = Снос (первый ход)
pref-column-talon-card = Если в прикупе эта карта

help-pref =
    Преферанс: до чего торговаться, что заказать и снести, как надо было играть

    Карты можно писать как Дп, 10♠, ♠10 или 10S, а руки — как `♠78910 ♣8 ♦789 ♥89`,
    `78910ВД, 789, Д, -` (в порядке ♠ ♣ ♦ ♥) или `78910 пик, 7 бубен`.
    .examples =
        lomber pref advise --hand '♠ТКВ97 ♣ТК7 ♦ТД ♥87' --lead 2
        lomber pref guess --hand '♠78910В ♣78910 ♦ДТ ♥Д' --lead 2
        lomber pref solve examples/kovalevskaya.txt

help-pref-solve =
    Посчитать взятки при игре в светлую: запись, цена каждого хода и лучший розыгрыш

    На входе расклад в том виде, как его печатают в книгах и на форумах, или три руки одной длины,
    каждая на своей строке (первой — рука играющего), а затем номер того, чей ход. Если у играющего
    двенадцать карт, перебираются все сносы. Если раскладов несколько, ответ выводится для каждого.
    .examples =
        lomber pref solve examples/kovalevskaya.txt
        lomber pref solve examples/kovalevskaya.txt --played '7ч 9ч Тч'
        lomber pref solve examples/kovalevskaya.txt --hidden-discard
        lomber pref solve examples/contract.txt --contract 8п --scoring ленинград
    .contract = «мизер» (по умолчанию), заказ вроде 7ч или 6БК или только козырь: п, т, б, ч, БК
    .lead = Чей ход, если в раскладе не сказано: 1 — играющий, 2 — следующий за ним, 3 — сидящий перед ним
    .declarer = Кто играет, если стороны названы и это не Юг
    .discard = Две снесённые карты — для двенадцати карт или концовки
    .played = Уже сыгранные карты по порядку. С ними считается, что соперники вистовали
    .hidden-discard = Разобрать мизер с закрытым сносом: made (не ловится), guess (угадайка) или caught (ловленый)
    .among = Сносы, из которых он выбирает, с весами: `10т Дч=1; Вч Дч=3`. Без весов берутся лучшие частоты
    .best-odds = Для угадайки добавить и в --json лучшие частоты сносов; их расчёт занимает секунды
    .quiet = Выводить только число взяток или вердикт, по строке на расклад
    .diagram = Напечатать только сам расклад — диаграммой для форума

help-pref-odds = Посчитать, при скольких раскладах остальных двадцати карт заказ выполняется и сколько будет взяток
    .examples =
        lomber pref odds --hand '♠78910 ♣8 ♦789 ♥89' --discard 'Кт Тт' --lead 3
        lomber pref odds --hand '♠ТКВ97 ♣ТК ♦ТД ♥8' --discard '7т 7ч' --lead 2 --contract 8п
    .hand = Десять карт играющего
    .discard = Две снесённые карты, если они не указаны в руке в скобках
    .contract = «мизер» (по умолчанию), заказ вроде 7ч или 6БК или только козырь: п, т, б, ч, БК
    .tricks = Показать и распределение взяток; для любого заказа, кроме мизера, оно есть всегда

help-pref-discard = Мизер: сравнить по шансам все 66 сносов из двенадцати карт
    .examples = lomber pref discard --hand '♠78910 ♣8КТ ♦789 ♥89' --lead 3
    .hand = Карты играющего вместе с прикупом

help-pref-bid = Мизер: узнать шансы с десяти карт по всем прикупам (их 231)
    .examples = lomber pref bid --hand '♠78910 ♣8 ♦789 ♥89' --lead 3
    .hand = Десять карт с раздачи

help-misere =
    Сыграет ли игрок 1 мизер? (Timus 1374)

    На входе три руки по десять карт, каждая на своей строке, первой — рука играющего; затем номер
    того, чей ход. Ответ — `;)`, если мизер не ловится, и `;(`, если ловится. Если раскладов
    несколько, ответ выводится для каждого.
    .examples =
        lomber misere examples/misere.txt
        lomber misere examples/kovalevskaya.txt --explain
