brackets-pattern = шаблон из знаков `(`, `)` и `?`
brackets-sign = `(`, `)` или `?`
brackets-one-line = шаблона (он занимает одну строку)
brackets-hash = с `#` начинается комментарий, а за ним идут знаки шаблона: пропуск пишется как `?`, а перед комментарием нужен пробел
brackets-word-length = длина последовательности — { $length }, а шаблона — { $wanted }
brackets-word-sign = знак № { $at } в последовательности — не скобка
brackets-word-differs = знак № { $at } — `{ $sign }`, а в шаблоне там `{ $given }`
brackets-too-long = вопросительных знаков в шаблоне { $holes }, а для подсчёта их должно быть не больше { $most }
brackets-first = ожидается скобочная последовательность или её номер, начиная с 1
brackets-past-end = такого номера нет: у шаблона всего { $has }
brackets-page-words = на странице помещается не больше { $most } вариантов
brackets-page-signs = страница принимает до { $most } знаков; более длинный шаблон решит `lomber brackets`
brackets-not-a-file = это шаблон, а здесь нужно имя файла. Передайте его на вход так: echo '{ $pattern }' | lomber brackets

brackets-counting = Подсчёт
brackets-completions = { $digits } { $count ->
        [one] вариант
        [few] варианта
       *[other] вариантов
    }
brackets-uncounted = Варианты есть, но шаблон слишком длинный, чтобы их сосчитать.
brackets-none = Восстановить невозможно
brackets-unopened = скобке `)` в позиции { $at } нечего закрывать
brackets-unclosed = скобка `(` в позиции { $at } остаётся незакрытой
brackets-odd = длина нечётная, а скобки идут парами
brackets-even-if-opened = { $why }, даже если все `?` перед ней — открывающие
brackets-even-if-closed = { $why }, даже если все `?` после неё — закрывающие
brackets-more = Есть и другие: сколько показать, задаёт --limit.
brackets-drawn = Случайный выбор с --seed { $seed }:
brackets-is-number = { $word } — вариант № { $rank }.

help-brackets =
    Восстановить скобки на месте знаков `?` всеми правильными способами

    На входе одна строка из `(`, `)` и `?`. Варианты выводятся по одному в строке, `(` раньше `)`,
    и в этом порядке нумеруются с 1.
    .examples =
        echo '((??)?' | lomber brackets
        echo '?))(' | lomber brackets --explain
        lomber brackets examples/brackets.txt --count
        echo '??????????' | lomber brackets --nth 20 --limit 3
        echo '??????????' | lomber brackets --random 5 --seed 1
    .limit = Вывести не больше N вариантов; по умолчанию все, с --nth — один, с --explain — 20
    .count = Вывести число вариантов
    .nth = Вывести вариант с номером N, а с --limit — и следующие за ним
    .rank = Вывести номер варианта СЛОВО
    .random = Вывести N случайных вариантов; все равновероятны
    .seed = Выбирать при каждом запуске одни и те же варианты
