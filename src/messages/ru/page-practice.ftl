page-tab-practice = Задачи
page-kind = Задача
page-kind-name = { $kind ->
        [escape] Сыграть мизер
        [make] Сыграть игру
        [discard] Выбрать снос
        [hidden] Закрытый снос
       *[catch] Поймать мизер
    }
page-grade = Сложность
page-grade-name = { $grade ->
        [2] Средняя
        [3] Трудная
       *[1] Лёгкая
    }
page-another = Другая
page-task = { $kind ->
        [escape] Не возьмите ни одной
        [make] Сыграйте { $contract }
        [discard] Выберите снос
        [hidden] Поймайте, не видя сноса
       *[catch] Поймайте мизер
    }
page-task-how = { $kind ->
        [escape] Вы играете мизер, и его можно сыграть.
        [make] Вы — играющий, все карты открыты.
        [discard] Заказ: { $contract }. Поднимите две карты так, чтобы сыграть его.
        [hidden] Вы — Запад и Восток.
       *[catch] Вы — Запад и Восток. Отдайте играющему взятку.
    }
page-possible-discards = Снос — один из этих, шансы равны:
page-hint = Подсказка
page-right-card = верный ход
page-discard-these = Снести
page-solved = Решено
page-solved-how = { $kind ->
        [escape] Теперь вас уже не поймать.
        [make] Игра сыграна.
        [discard] С этим сносом вас не посадить.
       *[catch] Играющий берёт взятку.
    }
page-unlucky = Не угадали
page-unlucky-why = Ошибки не было: оставалось только гадать.
page-discard-was = В сносе были { $cards }.
page-wrong = { $kind ->
        [discard] Снос { $cards } — ошибка
       *[catch] Ход { $cards } — ошибка
    }
page-right-was = Верно было { $right }.
page-or = { $one } или { $next }
page-refutation = На столе — чем наказывается ошибка.
page-say-discard = Пусть в сносе { $cards }.
page-left-to-guess = Теперь ловящим придётся гадать.
page-wrong-guess = не угадали
page-guess-misses = Ходом { $card } они не угадали.
page-ends-made = Взяток у него нет: мизер сыгран.
page-ends-caught = Вы берёте взятку: мизер пойман.
page-ends-down = У вистующих { $count } { $count ->
        [one] взятка
        [few] взятки
       *[many] взяток
    }: { $contract } не сыграть.
page-next-problem = Дальше
page-replay = Переходить
page-streak = Подряд: { $streak }, рекорд: { $best }
page-to-table = Разобрать расклад за столом
