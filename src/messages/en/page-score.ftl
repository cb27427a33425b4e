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
