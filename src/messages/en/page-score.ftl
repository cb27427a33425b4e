## The paper

page-paper-pool = pool
page-paper-mountain = mount.
page-paper-side = { $name }: pool { $pool }, mountain { $mountain }, whists on { $whists }.
page-paper-settlement = The settlement

## The rules

page-rule-summary = { $scoring } to { $pool }{ $count ->
        [0] {""}
        [one] , { $count } house rule
       *[other] , { $count } house rules
    }
page-rule-pool = Pool
page-rule-house = House rules{ $count ->
        [0] {""}
       *[other] : { $count }
    }
page-rule-all-pass = Price of all-passes in a row
page-rule-exit = Least bid after them
page-rule-whist = A lone whister, when the game fails
page-rule-whist-kind = { $whist ->
        [greedy] Writes it all (greedy)
        [gentleman] Shares (gentleman’s)
       *[usual] As the convention has it
    }
page-rule-switch = { $rule ->
        [aid] Aid: a full pool fills another’s
        [stalingrad] Stalingrad: both must whist against 6♠
        [talon_premium] A premium for the talon’s tricks
        [without_three] The declarer may give up, three down
        [no_jumps] Bids may not jump
        [late_half] Whist, pass, half a whist
        [check_ten] A ten is checked, not whisted
       *[open_lead] Cards are opened before the first lead
    }

## A live table's sheet

page-tab-score = Score
page-score-title = The score of a live table
page-score-about = Name the players clockwise. A deal then takes a few taps.
page-score-players = At the table
page-score-count = { $count ->
        [4] Four
       *[3] Three
    }
page-score-player = Player { $number }
page-score-begin = Begin the sheet
page-score-back = Back to the last sheet
page-score-open-title = Or open a sheet
page-score-choose-file = Choose a file
page-score-paste = Or paste its text
page-score-sample =
    Players: Ann, Ben, Tom
    Ann 7♥ 6, Ben whist, Tom pass
    all-pass 3 5 2
page-score-open = Open

page-score-deal = Deal { $number }
page-score-question = { $topic ->
        [dealer] Who dealt?
        [declarer] Who played?
        [contract] What did { $name } declare?
        [defence] Who whisted?
        [talon] How many sure tricks were in the talon?
       *[tricks] How many tricks did { $name } take?
    }
page-score-answer = { $topic ->
        [dealer] { $answer } dealt
        [tricks] { $name }: { $answer }
       *[other] { $answer }
    }
page-score-all-pass = All-pass
page-score-both = { $call ->
        [whist] Both whisted
       *[pass] Both passed
    }
page-score-alone = { $name }: { $call ->
        [half] half a whist
       *[whist] whist
    }
page-score-change = Press to change
page-score-instead = In place of:
page-score-remove = Remove the deal
page-score-undo = Undo
page-score-leave = Leave it as it is

page-score-left = { $left ->
        [0] The pool is closed.
       *[other] Left in the pool: { $left }.
    }
page-score-deals = The deals
page-score-mend = Press one to mend or remove it.
page-score-terms = Players and rules
page-score-apply = Apply
page-score-copy = Copy
page-score-copied = This page opens such a text, and so does `lomber pref score`.
page-score-new = New or open
page-score-sure = Put this sheet away, to begin or open another?
