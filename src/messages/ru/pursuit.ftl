pursuit-cell = клетка { $who ->
        [wolf] Волка
       *[hare] Зайца
    } (X и Y)
pursuit-x = { $who ->
        [wolf] столбец X Волка
        [hare] столбец X Зайца
       *[any] столбец X
    }
pursuit-y = { $who ->
        [wolf] строка Y Волка
        [hare] строка Y Зайца
       *[any] строка Y
    }
pursuit-no-y = для клетки { $who ->
        [wolf] Волка
       *[hare] Зайца
    } нужны два числа, X и Y, а в этой строке только одно
pursuit-x-and-y = чисел X и Y
pursuit-limit = количество ходов K
pursuit-no-limit = похоже, это уже строка лабиринта: перед ней нужна строка с количеством ходов K
pursuit-map-as-task = это карта MovingAI, в ней нет ни Волка, ни Зайца: укажите её после --map
pursuit-maze = лабиринт: строки из 0 (проход) и 1 (стена)
pursuit-row-signs = 0 (проход) или 1 (стена)
pursuit-map-signs = один из знаков `.GS` (проход) или `@OTW` (стена)
pursuit-drawn-wall = с `#` начинается комментарий, но здесь это похоже на стену: стена пишется как 1 (в карте MovingAI — `@`), а в комментарий добавьте слово
pursuit-blank-cell = здесь пустая ячейка: впишите 0 (проход) или 1 (стена)
pursuit-row-length = длина строки { $number } лабиринта — { $length }, а его ширина — { $width }
pursuit-most-cells = в лабиринте может быть не больше { $most } клеток
pursuit-maze-size = в лабиринте может быть от 1 до { $most } клеток, а этот — { $width } на { $height }
pursuit-header = заголовок MovingAI (`type`, `height`, `width`, `map`) или строка из 0 и 1
pursuit-keyword = слово `{ $word }`
pursuit-map-type = тип карты
pursuit-width = ширина
pursuit-height = высота
pursuit-row-of = строка { $number } из { $height }
pursuit-last-row = последней строки (высота карты — { $height })
pursuit-rules = ожидается `statement`, `touch` или `classic`, а здесь { $found }
pursuit-outside = { $who ->
        [wolf] Волк
       *[hare] Заяц
    } в клетке { $cell } стоит вне лабиринта: его ширина — { $width }, высота — { $height }, счёт идёт с 1
pursuit-in-wall = { $who ->
        [wolf] Волк
       *[hare] Заяц
    } в клетке { $cell } стоит в стене; сначала пишется столбец, потом строка
pursuit-same-cell = Заяц и Волк стоят в одной клетке: { $cell }
pursuit-wolf-range = Волков может быть от 1 до { $most }, а здесь { $wolves }
pursuit-wolf-count = Волков должно быть { $wanted }, а здесь { $found }
pursuit-all-walls = в лабиринте нет ни одной свободной клетки
pursuit-illegal-step = Заяц не может пойти в клетку { $cell }
pursuit-memory = для этой игры нужно { $needed } МБ памяти, а предел — { $limit } МБ: уменьшите лабиринт или число Волков
pursuit-hopeless = для этой игры нужно больше терабайта памяти: уменьшите лабиринт или число Волков
pursuit-out-of-memory = в системе не хватает памяти для этой игры: уменьшите лабиринт или число Волков
pursuit-too-long = погоня в этом лабиринте длится больше { $most } ходов
pursuit-page-maze = страница принимает лабиринт до { $most } на { $most } клеток; больший решит `lomber pursuit`
pursuit-page-memory = странице доступно не больше { $most } МБ; больше памяти можно дать `lomber pursuit`

pursuit-solving = Расчёт
pursuit-catch = { $wolves ->
        [1] Волк ловит Зайца
       *[other] Волки ловят Зайца
    }
pursuit-in-moves = { $caught } за { $moves } { $moves ->
        [one] ход
        [few] хода
       *[other] ходов
    } при самой упорной защите.
pursuit-safe = Заяц спасается
pursuit-too-few = { $wolves ->
        [1] Волку
       *[other] Волкам
    } { $needed ->
        [one] нужен { $needed } ход
        [few] нужно { $needed } хода
       *[other] нужно { $needed } ходов
    }, а дано { $limit }.
pursuit-outlasts = за { $limit } { $limit ->
        [one] ход
        [few] хода
       *[other] ходов
    } его не поймать. Лабиринт слишком велик, чтобы узнать, хватит ли большего числа ходов.
pursuit-unreachable = от { $wolves ->
        [1] Волка
       *[other] Волков
    } его отделяют стены.
pursuit-wolves-stuck = { $wolves ->
        [1] Волку
       *[other] Волкам
    } некуда ходить.
pursuit-odd-distance =
    расстояние до Волка нечётное, { $distance } { $distance ->
        [one] шаг
        [few] шага
       *[other] шагов
    }.
    Ходить обязаны оба, поэтому после хода Волка расстояние всегда чётное и рядом с Зайцем он не встанет.
pursuit-evades = у него есть ответ на любой ход { $wolves ->
        [1] Волка
       *[other] Волков
    }. Вот пример погони.
pursuit-best-start = Лучше всего начать с { $cells }: на поимку хватит { $moves } { $moves ->
        [one] хода
       *[other] ходов
    }.
pursuit-lasts-longest = Дольше всего Заяц продержится, начав с { $hare }.
pursuit-no-cell-left = Для Зайца не остаётся ни одной клетки.
pursuit-no-start = где бы ни { $wolves ->
        [1] встал Волк
       *[other] встали Волки
    }, найдётся клетка, начав с которой Заяц не будет пойман.
pursuit-take = Пусть { $wolves ->
        [1] Волк стоит
       *[other] Волки стоят
    } в { $cells }, а Заяц — в { $hare }.
pursuit-column-move = ход
pursuit-column-wolves = { $wolves ->
        [1] Волк
       *[other] Волки
    }
pursuit-column-hare = Заяц
pursuit-row-start = старт
pursuit-end-onto = Последним ходом Волк встаёт на клетку Зайца.
pursuit-end-beside = Последним ходом Волк встаёт рядом с Зайцем.
pursuit-end-touched = Заяц вынужден встать рядом с Волком.
pursuit-end-wolves-stuck = { $wolves ->
        [1] Волку
       *[other] Волкам
    } некуда ходить, и Заяц выигрывает.
pursuit-end-hare-stuck = Зайцу некуда ходить, и по правилам он выигрывает.
pursuit-end-repeats = Все стоят так же, как { $after ->
        [0] в начале
       *[other] после хода { $after }
    }, и дальше всё идёт по кругу.
pursuit-end-goes-on = И так без конца.

pursuit-key-wolf = В Волк
pursuit-key-hare = З Заяц
pursuit-key-wolf-path = в путь Волка
pursuit-key-hare-path = з путь Зайца
pursuit-key-both-paths = { "*" } оба пути
pursuit-key-catch = X поимка

help-pursuit =
    Выяснить, поймает ли Волк Зайца в лабиринте

    На входе X Y Волка, X Y Зайца, количество ходов K и строки лабиринта: 0 — проход, 1 — стена.
    X — столбец, Y — строка, считая с 1 от левого верхнего угла. Ответ — NO или YES и первый ход
    Волка. При вводе с клавиатуры лабиринт не 10 на 10 закончите пустой строкой.
    .examples =
        lomber pursuit examples/pursuit.txt
        lomber pursuit examples/pursuit.txt --explain
        lomber pursuit --map examples/garden.map --wolf 1,1 --wolf 12,1 --hare 6,7 --rules touch
        lomber pursuit --map examples/garden.map --wolves 2 --rules classic
    .rules =
        Как ходят стороны и что считается поимкой

        statement (по умолчанию): ходить обязаны все; Волк ловит, встав рядом с Зайцем

        touch: то же, но Заяц пойман и тогда, когда сам встал рядом с Волком

        classic: можно стоять на месте; Волк ловит, встав на клетку Зайца
    .map = Прочитать только лабиринт: карту MovingAI или строки из 0 и 1
    .wolf = Клетка Волка на карте; можно указать до трёх раз
    .hare = Клетка Зайца на карте
    .wolves = Вывести лучшие начальные клетки для N Волков и число ходов, за которое они ловят любого Зайца
    .moves = Дать Волкам на карте только K ходов; по умолчанию без ограничения
    .memory = Отказаться от игры, которой нужно больше памяти; по умолчанию 1024
