page-tab-practice = Practice
page-kind = Problem
page-kind-name = { $kind ->
        [escape] Escape in a misère
        [make] Make the contract
        [discard] Choose the discard
        [hidden] Hidden discard
       *[catch] Catch the misère
    }
page-grade = Grade
page-grade-name = { $grade ->
        [2] Medium
        [3] Hard
       *[1] Easy
    }
page-another = Another
page-task = { $kind ->
        [escape] Take no trick
        [make] Make { $contract }
        [discard] Choose the discard
        [hidden] Catch it without seeing the discard
       *[catch] Catch the misère
    }
page-task-how = { $kind ->
        [escape] You declared a misère, and it can be made.
        [make] You are the declarer, and all the cards are open.
        [discard] Contract: { $contract }. Raise two cards so that it is made.
        [hidden] You play West and East.
       *[catch] You play West and East. Make the declarer take a trick.
    }
page-possible-discards = The discard is one of these, equally likely:
page-hint = Hint
page-right-card = right
page-discard-these = Discard
page-solved = Solved
page-solved-how = { $kind ->
        [escape] No defence can give you a trick now.
        [make] The contract is made.
        [discard] With this discard no defence beats you.
       *[catch] The declarer takes a trick.
    }
page-unlucky = Bad luck
page-unlucky-why = You made no mistake: it came down to a guess.
page-discard-was = The discard was { $cards }.
page-wrong = { $kind ->
        [discard] The discard { $cards } fails
       *[catch] { $cards } is a mistake
    }
page-right-was = Right was { $right }.
page-or = { $one } or { $next }
page-refutation = The play shows how the mistake is punished.
page-say-discard = Say that he discarded { $cards }.
page-left-to-guess = Now the defenders have to guess.
page-wrong-guess = a wrong guess
page-guess-misses = Their guess, { $card }, misses.
page-ends-made = He takes no trick: the misère is made.
page-ends-caught = You take a trick: the misère is caught.
page-ends-down = The defenders have { $count } { $count ->
        [one] trick
       *[other] tricks
    }: { $contract } is down.
page-next-problem = Next
page-replay = Take it back
page-streak = In a row: { $streak }. Best: { $best }
page-to-table = Study this deal at the table
