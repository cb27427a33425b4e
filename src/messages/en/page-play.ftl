## Starting a pulka

page-tab-play = Play
page-play-title = Preferans
page-play-about = A pulka against two engines. After each deal you learn what your mistakes cost.
page-play-start = Deal
page-play-replace = Your unfinished pulka will be lost. Start a new one?
page-play-return = Back to your pulka
page-play-opponents = Opponents
page-play-level = { $level ->
        [beginner] Beginner
        [club] Club player
       *[master] Master
    }
page-play-paste = Review a deal from its record
page-play-record = The record
page-play-record-hint = Three hands, then the lines Talon, Auction, Discard, Contract, Whists and Play. It may stop anywhere.
page-play-review = Review

## The table

page-play-hand = { $seat ->
        [1] 1st hand
        [2] 2nd hand
        [3] 3rd hand
       *[4] Dealer
    }
page-play-talon = Talon
page-play-all-pass = { $price ->
        [1] All-pass
       *[other] All-pass ×{ $price }
    }
page-play-last-trick = Last trick
page-play-prompt = { $phase ->
        [bid] Your call
        [discard] Discard two cards
        [contract] Declare your game
        [whist] Whist? The defence must take { $duty }
        [open] Play open or closed?
        [partner] Play your partner’s card
       *[card] Your turn
    }
page-play-waiting = { $phase ->
        [discard] { $name } takes the talon
        [contract] { $name } declares
        [yours] { $name } plays your cards
        [card] { $name } to play
       *[bid] { $name } to call
    }
page-play-hurry = Hurry on to my turn
page-play-hold = hold
page-play-higher = Bid higher…
page-play-claim = The rest is clear: finish
page-play-expected = { $margin ->
        [0] Whists for the deal.
       *[other] Whists for the deal, ± { $margin }.
    }
page-play-log = Moves
page-play-sheet = Sheet
page-play-phase = { $phase ->
        [bid] Auction
        [discard] Discard
        [contract] Contract
        [open] Play
       *[whist] Whists
    }

## After a deal

page-play-game-ended = { $down ->
        [0] { $name }: { $contract } made
       *[other] { $name }: { $contract } down { $down }
    }
page-play-misere-ended = { $down ->
        [0] { $name }: misère made
        [one] { $name }: misère caught, { $down } trick
       *[other] { $name }: misère caught, { $down } tricks
    }
page-play-given-up = { $name }: given up, down 3
page-play-not-played = Nobody whisted, so the cards were not played.
page-play-unfinished = The record stops before the end
page-play-whose = Whose decisions
page-play-tricks = Tricks
page-play-standing = Your result in the pulka: { $figure }. Left in the pool: { $left }.
page-play-undone = Moves taken back: { $count }.
page-play-hints = Hints: { $count }.
page-play-talon-was = The talon was { $cards }.
page-play-reviewing = Pricing the decisions…
page-play-mistakes = Mistakes, in whists
page-play-no-mistakes = No mistakes
page-play-unlucky = Bad luck
page-play-trick = Trick { $trick }
page-play-fault = { $judgement ->
        [mistake] { $when }: { $made }, but { $better } is better
       *[unlucky] { $when }: { $made } was sound, but { $better } would have worked
    }
page-play-look-through = Look through
page-play-share = Share the deal
page-play-record-note = This page and lomber pref review read it back.
page-play-next = Next deal
page-play-to-pulka = To the pulka
page-play-chose = The move made: { $made }
page-play-earlier = One move earlier
page-play-later = One move later
page-play-all-cards = All cards
page-play-retry = Try again

## The pulka

page-play-deals = Deals played: { $count }
page-play-new = New pulka
page-play-settle = Settle up
page-play-final = { $sign ->
        [0] You lost { $whists }
        [1] You broke even: { $whists }
       *[2] You won { $whists }
    } { $whists ->
        [one] whist
       *[other] whists
    }
page-play-pool-full = The pool is full after { $count } { $count ->
        [one] deal
       *[other] deals
    }.
page-play-losses = What your mistakes cost
page-play-losses-about = In whists, by the engine’s estimate from what you could know. Bad luck is not counted.
page-play-skill = { $skill ->
        [bidding] Bidding
        [whisting] Whisting
        [declaring] Declaring
        [defending] Defending
       *[all-pass] All-passes
    }
