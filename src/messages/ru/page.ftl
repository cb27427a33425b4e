## The frame

page-views = Разделы
page-tab-table = Стол
page-tab-advice = Совет
page-tab-odds = Шансы
page-tab-more = Ещё
page-tab-tictactoe = Крестики
page-tab-pursuit = Погоня
page-tab-brackets = Скобки
page-tab-dice = Кубики
page-other-language = English
page-welcome-advice = Что заказать?
page-welcome-table = Ловится ли мизер?
page-welcome-practice = Решить задачу

## Links

page-link-damaged = Ссылка повреждена
page-link-unreadable = Не удалось прочитать «{ $text }». Вся ли ссылка скопирована?
page-link-lacks = { $field ->
        [lead] В ссылке не сказано, чей ход, поэтому ходит играющий.
        [contract] В ссылке нет заказа, поэтому выбран мизер.
       *[rules] В ссылке нет правил, поэтому они взяты из условия.
    }
page-link-whole = Вся ли она скопирована?
page-start-afresh = Начать заново
page-share = Поделиться
page-copied = Скопировано
page-copy-by-hand = Выделите и скопируйте
page-close = Закрыть
page-link-public = { $view ->
        [play] По ссылке другу сдадут те же карты, с самого начала.
       *[other] По ссылке откроется то, что вы сейчас видите.
    }
page-link-local = Эта страница работает на вашем устройстве. Чтобы открыть ссылку, другу нужно вставить её в любое поле своей копии страницы.

## Waiting for an answer

page-no-answer = Ответа пока нет
page-progress = Ход расчёта
page-cancel = Отменить
page-cancelled = Отменено.
page-try-again = Повторить
page-count = Посчитать
page-will-take = Расчёт займёт примерно { $time }.
page-will-take-long = Расчёт может занять несколько минут.
page-time-left = ещё { $time }
page-seconds = { $count } { $count ->
        [one] секунду
        [few] секунды
       *[many] секунд
    }
page-minutes = { $count } { $count ->
        [one] минуту
        [few] минуты
       *[many] минут
    }

## Controls

page-clear = Очистить
page-show-place = Показать
page-mend-first = Чтобы выбирать карты, исправьте или очистите текст.
page-undo = Ход назад
page-to-start = В начало
page-start-again = Заново
page-your-move = Ваш ход
page-show-all = Показать все: { $count }
page-show-fewer = Свернуть

## What is stored

page-not-stored = Память браузера заполнена или отключена: если закрыть страницу, запись пропадёт.
page-stored-unreadable = Запись в памяти браузера повреждена или сделана более новой версией lomber.
page-save-file = Сохранить файл
page-keep-it = Нет, оставить
page-start-anew = Да, начать заново
