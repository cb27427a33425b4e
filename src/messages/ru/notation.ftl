notation-a-card = карта (например, 7♠, 10б или Дп)
notation-a-deal = расклад
notation-the-deal = расклада
notation-the-leader = указание, чей ход
notation-hand-of = рука { $whose }
notation-third-hand = расклад из трёх рук
notation-line-end = конец строки
notation-one-card = нужна одна карта, а здесь их { $count }
notation-twice = карта { $card } встречается дважды
notation-too-many = здесь больше карт, чем в колоде
notation-small-x = строчная `х` может означать любую мелкую карту: назовите её или напишите 10
notation-ten-or-ace = латинская `T` может быть и десяткой, и тузом, а { $doubt ->
        [both] в раскладе уже есть и десятка, и `A`
        [mixed] в раскладе есть и русские буквы, и `A`
       *[nothing] по остальным картам этого не понять
    }: напишите 10 или A
notation-no-suit = у карты { $text } не указана масть
notation-letter-d = { $text } может означать и бубны, и даму: напишите ♦, Q или Д
notation-either-side = { $text } может относиться к картам и слева, и справа: разделите масти знаком `;`
notation-which-gaps = неясно, что разделяет масти — запятые, табуляции или пробелы: поставьте между мастями `;`
notation-four-groups = масти не названы, поэтому нужны четыре группы карт в порядке { $order } (ренонс — `-`), а здесь их { $found }
notation-open-bracket = эта скобка не закрыта
notation-no-brackets = в скобках пишут снос, а здесь его быть не может
notation-brackets-defender = в скобках пишут снос, но это не рука играющего

notation-hand-size = у { $whose } { $count } { $count ->
        [one] карта
        [few] карты
       *[many] карт
    }, а должно быть { $size }
notation-one-line = в раскладе, записанном одной строкой, 30 карт, а не { $count }
notation-joined-lines = неясно, где кончается рука: запишите каждую с новой строки, а в диаграмме сохраните переносы строк
notation-more-cards = после трёх рук должно быть сказано, чей ход, а здесь снова карты
notation-fourth-hand = это уже четвёртая рука, а в раскладе их три
notation-columns = в этой строке должны стоять рядом { $wanted } руки (ренонс — `-`), а здесь их { $found }
notation-suit-a-row = когда руки записаны столбцами, каждой масти нужна своя строка: четыре строки в порядке ♠ ♣ ♦ ♥ или знак масти в каждой
notation-bad-header = в строке с порядком мастей должны стоять все четыре масти по одному разу и больше ничего
notation-late-header = строка с порядком мастей должна стоять над всеми тремя руками
notation-no-discard = у играющего двенадцать карт: укажите снос строкой вида `Снос: К♣ Т♣`
notation-not-misere = здесь разбирается мизер, а в раскладе другой заказ: { $contract }
notation-talon-held = карта { $card } и в прикупе, и на руке не у играющего
notation-talon-size = в прикупе две карты, а не { $count }
notation-contradicts = это противоречит строке { $line } расклада, где стоит { $text }
notation-which-deal = неясно, к какому раскладу относится эта строка — верхнему или нижнему: разделите расклады пустой строкой

notation-not-a-name = ожидается игрок: Юг, Запад, Север или Восток, первая буква стороны либо 1, 2 или 3
notation-unnamed-hand = подпишите либо все три руки, либо ни одной
notation-mixed-names = подпишите все три руки одинаково: сторонами света, номерами или как первую, вторую и третью
notation-seat-twice = карты { $whose } уже были
notation-empty-seat = в этом раскладе нет карт { $whose }
notation-who-declares = неясно, кто играет: напишите после его имени `(играющий)`
notation-whose-note = неясно, сказано ли это о картах { $whose } или обо всём раскладе: напишите `(играющий)` после имени того, кто играет
notation-defends = выходит, что играющий сам вистует или пасует
notation-who-is-first = неясно, кто на первой руке: добавьте строку вида `Ход Запада`
notation-only-hands = здесь нужны только руки, как они сданы: прикуп, снос и заказ запишите отдельными строками
notation-unclear = { $text } может относиться к раскладу, но эта фраза непонятна: запишите её как `Играет Запад`, `Заказ: 7♥` или `Ход Востока` либо уберите
notation-trick-number = взятки нумеруются по порядку, в каждой по три карты, а этот номер стоит после { $count }-й карты

notation-seat = { $seat ->
       *[south] Юг
        [west] Запад
        [north] Север
        [east] Восток
    }
notation-of-seat = { $seat ->
       *[south] Юга
        [west] Запада
        [north] Севера
        [east] Востока
    }
notation-of-player = игрока { $number }
notation-of-turn = { $number ->
        [1] первой
        [2] второй
       *[3] третьей
    } руки
notation-of-declarer = играющего

notation-declarer-line = Играет { $seat }
notation-contract-line = Заказ: { $contract }
notation-talon-line = Прикуп: { $cards }
notation-discard-line = Снос: { $cards }
notation-lead-line = Ход { $whose }
