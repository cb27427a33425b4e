## Tic-tac-toe

page-mnk-title = Крестики-нолики
page-mnk-about = Играйте за любую сторону на доске до 64 клеток. Каждая оценка доказана.
page-mnk-key = Чем кончится партия для того, кто пойдёт в клетку: + победа, = ничья, − проигрыш, ? не доказано.
page-best-move = Лучший ход
page-new-game = Заново
page-mnk-you = Вы играете за
page-crosses = Крестики
page-noughts = Нолики
page-both-sides = Обоих
page-mnk-values = Показывать оценку каждой клетки
page-mnk-boards = Доска / сколько в ряд
page-width = Ширина
page-height = Высота
page-in-a-row = В ряд
page-not-a-size = { $name }: нужно целое число от 1 до 64, а не «{ $text }»
page-time-to-think = Время на раздумье
page-seconds-short = { $count } с
page-board = Доска
page-mnk-result = { $value ->
        [first] Крестики выиграли
        [second] Нолики выиграли
       *[draw] Ничья
    }
page-game-over = Партия окончена.
page-mnk-value = { $value ->
        [first] Крестики выигрывают
        [second] Нолики выигрывают
       *[draw] Ничья при лучшей игре
    }
page-mnk-turn = Ходят { $side ->
        [first] крестики
       *[second] нолики
    }.
page-mnk-cannot-win = { $side ->
        [first] Крестики
       *[second] Нолики
    } не могут выиграть форсированно.
page-not-proved-in-time = Не хватило времени доказать
page-not-proved-yet = Пока не доказано
page-searched = В переборе { $count } { $count ->
        [one] позиция
        [few] позиции
       *[many] позиций
    }.
page-win-in = До победы не больше { $count } { $count ->
        [one] хода
        [few] ходов
       *[many] ходов
    }.
page-mnk-worth = { $kind ->
        [win] победа
        [draw] ничья
        [loss] проигрыш
       *[unknown] не доказано
    }

## Pursuit

page-pursuit-title = Волк и Заяц
page-pursuit-about = Ходят по очереди, Волки первыми. Для каждой позиции известна самая быстрая поимка.
page-maze = Лабиринт
page-enlarge = Крупные клетки с прокруткой
page-wall = стена
page-walls = Стены
page-wolf = Волк
page-wolf-number = Волк { $number }
page-wolves = Волков
page-hare = Заяц
page-safe = не поймать
page-moves = { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
page-tool = Нажатие ставит
page-size = Размер
page-random-maze = Случайный лабиринт
page-no-walls = Без стен
page-maze-as-text = Лабиринт текстом
page-maze-rows = Строки из 0 (проход) и 1 (стена) или карта MovingAI
page-mode = Режим
page-mode-name = { $mode ->
        [watch] Смотреть
        [run] Убегать
       *[edit] Расставить
    }
page-rules = Правила
page-rules-name = { $rules ->
        [touch] Касание
        [classic] Классика
       *[statement] Из условия
    }
page-rules-meaning = { $rules ->
        [touch] Ходить обязаны все. Кто бы ни встал рядом с другим, Заяц пойман.
        [classic] Можно стоять на месте. Волк ловит, встав на клетку Зайца.
       *[statement] Ходить обязаны все. Волк ловит, встав рядом с Зайцем.
    }
page-caught-in = Пойман за { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
page-first-move = Первый ход: { $cells }.
page-cell = столбец { $x }, строка { $y }
page-hare-escapes = Заяц убегает
page-why-safe = { $kind ->
        [unreachable] От Волков его отделяют стены.
        [wolves-stuck] Волкам некуда ходить.
        [odd-distance] Расстояние нечётно ({ $distance }), и Волк никогда не встанет рядом своим ходом.
       *[evades] На любой ход у него есть ответ.
    }
page-chase-ending = { $kind ->
        [caught] Заяц пойман.
        [touched] Заяц встал рядом с Волком.
        [wolves-stuck] Волкам некуда ходить: Заяц выиграл.
        [hare-stuck] Зайцу некуда ходить, и по правилам он выиграл.
       *[repeats] И так без конца.
    }
page-heat-key = Число в клетке — за сколько ходов поймают Зайца, начавшего с неё: чем краснее, тем быстрее. ∞ — никогда.
page-step-back = Назад
page-step-forward = Вперёд
page-to-end = В конец
page-play = Пуск
page-pause = Пауза
page-move-number = Ход { $number }.
page-both-best = Обе стороны играют наилучшим образом.
page-wolves-made = Волки сделали { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
page-left = Влево
page-up = Вверх
page-down = Вниз
page-right = Вправо
page-stay = Стоять
page-run-key = Нажмите клетку с числом или стрелку. Число — сколько ходов вы потом продержитесь.

## Brackets

page-brackets-about = Все способы заменить каждый знак ? скобкой так, чтобы запись стала правильной.
page-pattern = Шаблон
page-pattern-hint = Из знаков ( ) и ?
page-start-at = Начать список с
page-start-at-hint = Номер или сам вариант, чтобы узнать его номер.
page-no-completion = Восстановить невозможно
page-brackets-flaw = { $kind ->
        [unopened] Скобке ) на месте { $position } нечего закрывать, даже если все ? перед ней открывают.
        [unclosed] Скобка ( на месте { $position } не закроется, даже если все ? после неё закрывают.
       *[odd-length] Скобки идут парами, а длина нечётна.
    }
page-completions = { $count } { $count ->
        [one] вариант
        [few] варианта
       *[many] вариантов
    }
page-about-completions = ≈ { $rough } вариантов
page-first-page = Первая страница
page-previous-page = Предыдущая страница
page-next-page = Следующая страница
page-last-page = Последняя страница
page-at-random = Наугад
page-completions-key = Жирные скобки стоят на месте ?. Линия показывает глубину.

## Dice

page-dice-about = Какие развёртки складываются в один и тот же кубик? Нажмите на развёртку, чтобы увидеть поворот.
page-nets = Развёртки
page-nets-hint = По развёртке в строке: числа от 1 до 6. В начале может стоять их количество.
page-add-net = Добавить случайную
page-mirror = Зеркальный кубик считать тем же
page-faces = Порядок граней
page-faces-hint = Если не менять: левая, правая, верхняя, передняя, нижняя, задняя
page-dice-count = { $nets } { $nets ->
        [one] развёртка
        [few] развёртки
       *[many] развёрток
    }, { $dice } { $dice ->
        [one] кубик
        [few] разных кубика
       *[many] разных кубиков
    }
page-die = Кубик { $die }
page-net = Развёртка № { $net }
page-opposite-faces = Противоположные грани
page-die-differs = Чем он отличается от предыдущих
page-die-mirrored = Не кубик { $die }: это его зеркальное отражение.
page-die-opposites = Не кубик { $die }: напротив { $number } здесь { $second }, а там { $first }.
page-lies-alike = Лежит так же, как № { $first }
page-from-net = Из № { $first }: { $steps }
page-then = { $one }, затем { $next }
page-turn-step = { $step ->
        [top-to-front] верх вперёд
        [top-to-back] верх назад
        [top-to-left] верх влево
        [top-to-right] верх вправо
        [front-to-left] перёд влево
        [front-to-right] перёд вправо
       *[mirror] отразить слева направо
    }
