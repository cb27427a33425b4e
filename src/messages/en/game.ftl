# The whole game: its rules, views, records and sheets.

game-hand = { $number ->
        [1] first hand
        [2] second hand
       *[3] third hand
    }
game-phase = { $phase ->
        [bid] the auction
        [discard] the discard
        [contract] the contract
        [whist] the whists
        [open] open or closed
       *[card] the play
    }
game-call = { $call ->
        [misere] misère
        [give-up] give up
        [whist] whist
        [half] half a whist
        [open] open
        [closed] closed
       *[pass] pass
    }
game-ten = a hand has 10 cards as dealt, not { $count }
game-talon-is = the talon is the two cards that are in no hand: { $cards }
game-place = { $place ->
        [0] You
        [1] West
       *[2] East
    }
game-bad-code = this is not the code of a deal
game-bad-move = the move { $made } cannot be made at its point of the deal
game-unfinished = only the last deal may be unfinished
game-bad-seat = expected 1, 2 or 3: first, second or third hand
game-a-call = a call, such as 7♥, misère, whist, half or pass
game-one-call = expected one call, such as 7♥
game-line-too-long = a line has at most { $most } bytes

## A move that breaks a rule

game-over = { $made }: the deal is over
game-illegal = { $made } is not open to { $seat }: { $rule }
rule-phase = what comes next is { $phase }
rule-misere-first = a misère can only be a player's first call
rule-misere-outbid = a misère has been bid or outbid
rule-after-misere = after his misère he can only pass
rule-no-higher-bid = there is no higher bid
rule-bid-too-low = he must bid at least { $least }
rule-no-jumps = bids may not jump, so his is { $least }
rule-below-bid = he has bid { $least }, and may declare nothing lower
rule-no-giving-up = the rules do not let a declarer give up without three
rule-stalingrad = both defenders must whist against 6♠
rule-whist-stands = he has whisted, and can only stay or take half a whist
rule-half-level = half a whist is taken only against a six or a seven
rule-half-after-pass = half a whist is taken only after the partner's pass
rule-not-held = he cannot have { $card }
rule-follow = he must follow suit with one of { $legal }
rule-trump = he must trump with one of { $legal }

## Rules

rules-a-rule = a convention or a house rule, such as leningrad, pool 10 or all-pass 1-2-3
rules-number = expected a number from { $low } to { $high }
rules-steps = expected a number from { $low } to { $high }, or up to three for all-passes in a row, joined by hyphens
rules-switch = expected true or false
rules-contradict = this contradicts an earlier rule

## Views

view-missing = it is missing
view-dealt-twice = { $cards } cannot be here: a card is dealt only once
view-hand-twice = the cards of { $seat } are given twice
view-discard-unseen = only the declarer knows the discard
view-talon = { $due } of its cards should be face up at this point, not { $count }
view-shown-missing = the cards of { $seat } lie open, but are not given
view-not-shown = the cards of { $seat } do not lie open
view-shown-flag = expected a seat's number, = and its ten cards, for each open hand: 1=… 3=…
view-no-layout = no layout of the unseen cards fits the suits that the players have shown out of

## Records

record-too-long = a record has at most { $most } lines
record-line-twice = the record has such a line already
record-talon-order = an all-pass needs the talon's cards in the order in which they are turned: add a line `Talon: …`

## Sheets

sheet-players-line = the players, clockwise, as in `Players: Ann, Ben, Tom`
sheet-too-long = a sheet has at most { $most } deals
sheet-heading-too-long = a sheet has at most { $most } lines above its first deal
sheet-name-too-long = a name has at most { $most } characters
sheet-bad-name = { $name } will not do: a name needs a letter or a digit, and has no comma, semicolon, `|`, `#` or word `and`
sheet-players-stay = the number of players cannot change once a deal is written
sheet-no-such-deal = there is no such deal: the sheet has { $deals }, counted from 0
sheet-not-offered = an answer is not one of those offered
sheet-spoilt = deal { $number } would then be wrong: { $cause }
sheet-misread = its line would be read another way; change a name that looks like a call or a count
sheet-name-hash = `#` starts a comment, so it cannot be part of a name
sheet-name-twice = { $name } is named twice
sheet-player-count = the sheet names { $count } players, but the rules are for another number
sheet-deal-before-players = this is a deal, so it belongs below the players' line
sheet-title-rule = { $words } may be a rule: put it on a line that starts with `Rules:`, or start the title with `#`
sheet-line-ends = expected { $expected }, but the line ends
sheet-a-name = one of { $names }
sheet-tricks = a count of tricks
sheet-tricks-short = how many tricks he is short
sheet-minus = this may be his tricks or those that he is short: write his tricks with no dash, or `down 1`
sheet-not-ten = the tricks add up to { $sum }, not 10
sheet-no-count = the tricks of { $name } are not given, and do not follow from the others
sheet-all-pass-counts = expected the tricks of all { $players } players, not of { $count }; or name the players, as in `all-pass Ann 3, Ben 5, Tom 2`
sheet-dealers-tricks = the dealer can take at most { $most } tricks
sheet-which-dealer = it is not clear who dealt: name the other three, as in `all-pass Ann 0, Ben 6, Tom 4`
sheet-talon = a talon has up to 3 tricks, and they are written only under the rule talon-premium
sheet-one-contract = expected exactly one player with a game or a misère
sheet-below-exit = the least bid in this deal is at the level of { $exit }
sheet-two-calls = expected the calls of exactly two defenders: whist, half or pass
sheet-not-whisted = nobody whists or passes against this contract
sheet-not-played = with no whister the cards are not played, so the game cannot fail
sheet-head = Rules: { $rules }. Deals: { $deals }. { $left ->
        [0] The pool is closed.
       *[other] Left in the pool: { $left }.
    }
sheet-column-player = Player
sheet-column-pool = Pool
sheet-column-mountain = Mountain
sheet-column-whists = Whists on
sheet-column-on = Whists on { $name }
sheet-column-result = Result
sheet-debt = { $from ->
        [You] You owe
       *[other] { $from } owes
    } { $to ->
        [You] you
       *[other] { $to }
    } { $whists } { $whists ->
        [one] whist
       *[other] whists
    }.
sheet-even = Nobody owes anything.

## Help

help-pref-score = Keep an evening's score, and settle it

    The first line names the players clockwise; each further line is a deal. A number is that player's tricks.

    Players: Ann, Ben, Tom

    Ann 7♥ 6, Ben whist 3, Tom whist 1

    all-pass 3 5 2
    .examples =
        lomber pref score examples/sheet.txt
        lomber pref score examples/sheet.txt --scoring leningrad --all-pass 1-2-3
        lomber pref score examples/sheet.txt --csv=score.csv
    .csv = Print a table for a spreadsheet, or with =FILE save it

help-rules = The house rules
    .pool = The pool that each player has to fill; 20 by default
    .aid = A player whose pool is full fills another's, for whists
    .all-pass = The price of an all-pass, or of those in a row, such as 1-2-3; 1 by default
    .exit = The least level of a bid, or the least after each all-pass in a row, such as 6-7-8
    .stalingrad = Both defenders must whist against 6♠
    .greedy = A lone whister writes all the defence's whists, as in Sochi
    .gentleman = He shares them when the game fails, as in Leningrad and Rostov
    .talon-premium = The declarer pays whists for the sure tricks in the talon
    .without-three = The declarer may give up, three tricks short and with no whists written
    .no-jumps = Each bid is the lowest one open, or a misère
    .late-half = A whister whose partner passes may still take half a whist
    .check-ten = A ten is played open, and not whisted
