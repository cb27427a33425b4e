dice-count = количество развёрток
dice-no-count = в этой строке уже развёртка: перед ней нужна строка с количеством развёрток
dice-net-of = развёртка { $number } из { $count }
dice-last-net = последней развёртки (в начале указано количество { $count })
dice-six-numbers = развёртка из шести чисел
dice-net-short = в развёртке должно быть шесть чисел, а здесь только { $found }
dice-face = грань
dice-spaces = пробел между числами развёртки, как в `1 2 6 4 5 3`
dice-sixth-face = шестой грани
dice-face-missing = в развёртке нет числа { $lost }
dice-face-twice = число { $number } встречается в развёртке дважды
dice-face-name = ещё не названная грань ({ $list })
dice-list = { $face }, { $rest }
dice-face-called = { $face ->
        [left] левая
        [right] правая
        [top] верхняя
        [front] передняя
        [bottom] нижняя
       *[back] задняя
    }
dice-page-nets = страница принимает до { $most } развёрток; если их больше, поможет `lomber dice`

dice-headline = { $nets } { $nets ->
        [one] развёртка
        [few] развёртки
       *[other] развёрток
    }, { $dice } { $dice ->
        [one] кубик
        [few] различных кубика
       *[other] различных кубиков
    }.
dice-title = Кубик { $number }
dice-is-net = { $title } — развёртка { $net }: { $pairs }.
dice-opposite = { $near } напротив { $far }
dice-key-top = верхняя
dice-key-middle = левая передняя правая задняя
dice-key-bottom = нижняя
dice-to-get = Чтобы получить развёртку { $net }, { $how }.
dice-is-not = Это не кубик { $number }: { $why }.
dice-other-opposite = напротив { $number } здесь { $here }, а там { $there }
dice-mirror-image = это его зеркальное отражение
dice-no-turn = оставьте кубик как есть
dice-mirror = отразите кубик слева направо
dice-then = { $first }, затем { $next }
dice-quarter = { $turn ->
        [top-to-front] поверните верхнюю грань вперёд
        [top-to-back] поверните верхнюю грань назад
        [top-to-left] поверните верхнюю грань влево
        [top-to-right] поверните верхнюю грань вправо
        [front-to-left] поверните переднюю грань влево
       *[front-to-right] поверните переднюю грань вправо
    }

help-dice =
    Найти, из каких развёрток получается один и тот же кубик

    На входе количество развёрток, затем сами развёртки: числа от 1 до 6 на левой, правой, верхней,
    передней, нижней и задней гранях. Кубики одинаковы, если один переходит в другой при повороте.
    .examples =
        lomber dice examples/dice.txt
        lomber dice examples/dice.txt --explain
        lomber dice examples/dice.txt --format timus
        lomber dice examples/dice.txt --mirror --faces левая,передняя,верхняя,задняя,нижняя,правая
    .faces = Порядок граней в развёртке; по умолчанию левая,правая,верхняя,передняя,нижняя,задняя
    .mirror = Считать кубик и его зеркальное отражение одинаковыми
    .format = Формат ответа: `statement` (по умолчанию, как в условии) или `timus` (только числа, как в задаче 1015 на Тимусе)
