## The frame

page-views = Views
page-tab-table = Table
page-tab-advice = Advice
page-tab-odds = Odds
page-tab-more = More
page-tab-tictactoe = Tic-tac-toe
page-tab-pursuit = Pursuit
page-tab-brackets = Brackets
page-tab-dice = Dice
page-other-language = Русский
page-welcome-advice = What do I declare?
page-welcome-table = Can it be caught?
page-welcome-practice = Try a problem

## Links

page-link-damaged = This link is damaged
page-link-unreadable = “{ $text }” cannot be read. Was the link copied whole?
page-link-lacks = { $field ->
        [lead] The link does not say who leads, so the declarer does.
        [contract] The link names no contract, so it is a misère.
       *[rules] The link names no rules, so they are the statement’s.
    }
page-link-whole = Was it copied whole?
page-start-afresh = Start afresh
page-share = Share
page-copied = Copied
page-copy-by-hand = Select this and copy it
page-close = Close
page-link-public = { $view ->
        [play] The link deals a friend the same cards from the start.
       *[other] The link opens the position that you see now.
    }
page-link-local = This page runs on your own device. To open the link, a friend pastes it into any text box of his own copy of the page.

## Waiting for an answer

page-no-answer = No answer yet
page-progress = Progress
page-cancel = Cancel
page-cancelled = Cancelled.
page-try-again = Try again
page-count = Count
page-will-take = The count will take about { $time }.
page-will-take-long = The count may take minutes.
page-time-left = about { $time } more
page-seconds = { $count } { $count ->
        [one] second
       *[other] seconds
    }
page-minutes = { $count } { $count ->
        [one] minute
       *[other] minutes
    }

## Controls

page-clear = Clear
page-show-place = Show me
page-mend-first = Mend or clear the text to use the pack.
page-undo = Undo
page-to-start = To the start
page-start-again = Start again
page-your-move = Your move
page-show-all = Show all { $count }
page-show-fewer = Show fewer

## What is stored

page-not-stored = The browser’s storage is full or off: this will be lost when the page is closed.
page-stored-unreadable = What the browser has stored is damaged, or comes from a newer lomber.
page-save-file = Save the file
page-keep-it = No, keep it
page-start-anew = Yes, start anew
