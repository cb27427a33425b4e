## Cards and seats

page-rank = { $rank }
page-suit = { $suit ->
        [S] Spades
        [C] Clubs
        [D] Diamonds
       *[H] Hearts
    }
page-card = { $rank ->
        [J] jack
        [Q] queen
        [K] king
        [A] ace
       *[other] { $rank }
    } of { $suit ->
        [S] spades
        [C] clubs
        [D] diamonds
       *[H] hearts
    }
page-seat = { $seat ->
        [1] Declarer
        [2] West
       *[3] East
    }
page-tricks = { $count } { $count ->
        [one] trick
       *[other] tricks
    }
page-pack = The pack
page-misere = Misère
page-nt = NT
page-no-trumps = No trumps
page-level = Level
page-no-level = No level
page-first-lead = First lead

## The table

page-etudes = Études
page-etude-name = { $name ->
        [kovalevskaya] Kovalevskaya
        [lasker] Lasker
       *[gaulle] de Gaulle
    }
page-etude-title = { $name ->
        [kovalevskaya] Kovalevskaya’s misère
        [lasker] Lasker’s misère
       *[gaulle] De Gaulle’s misère
    }
page-your-deal = Your deal
page-random-deal = Random deal
page-lay-out = Lay out a deal
page-takes-it = { $seat } takes it
page-to-play = { $seat } to play
page-you = you
page-solver = solver
page-swap-player = Change who plays this hand
page-you-play = You play
page-role = { $seats ->
        [1] Declarer
        [23] Defence
        [123] All
       *[0] Watch
    }
page-play-best = Play the best card
page-play-out = Play the best line to the end
page-show-values = Show values
page-values-key = The declarer’s tricks after each card:
page-key-best = best
page-key-mistake = mistake
page-best-card = { $tricks }, best
page-led = led
page-takes-the-trick = takes the trick
page-record-line = The best line is in italics.
page-record-key = ▸ leads; a box takes the trick.
page-copy-diagram = Copy for a forum
page-diagram-note = Paste it as code, or in a fixed-width font, so that the columns stay.
page-to-advice = Advice on this hand
page-to-odds = The odds of this hand

## Laying out a deal

page-deal-label = Type or paste the deal
page-deal-hint = As a book or a forum prints it, or a line each for the declarer, West and East: ♠789X ♣8 ♦789 ♥89.
page-lead-line = Lead: { $seat }
page-contract-line = Contract: { $contract }
page-ask-lead = Who leads?
page-ask-contract = What is the contract?
page-give-to = Give cards to
page-deal-rest = Deal the rest
page-play-deal = Play this deal
page-deal-the-cards = Deal the cards
page-hand-sizes = The hands have { $sizes } cards. They need ten each, or equally few for an endgame. The declarer may have twelve.

## The verdict

page-takes = With best play the declarer takes { $count } { $count ->
        [one] trick
       *[other] tricks
    }.
page-took = The declarer took { $count } { $count ->
        [one] trick
       *[other] tricks
    }.
page-misere-stands = { $state ->
        [over] The misère is made
       *[going] The misère stands
    }
page-misere-caught = { $state ->
        [over] The misère was caught
       *[going] The misère is caught
    }
page-no-defence = No defence gives the declarer a trick.
page-hidden-discard = { $verdict ->
        [guess] If the discard is hidden, the defenders must guess it.
       *[caught] Hiding the discard does not save him.
    }
page-no-mistakes = No mistakes in the play.
page-mistakes = { $count } mistakes; this is the last.
page-led-blind = { $card } is the best lead before the hands are seen, though this layout catches it.

## The score

page-score = The score
page-score-pool = The declarer’s pool
page-score-mountain = The declarer’s mountain
page-score-whists = Whists written on him
page-score-shortfall = The whisters’ mountain
page-score-total = His result, in whists
page-defence = { $defence ->
        [half] The defenders do best to take half a whist.
        [pass] The defenders do best to pass.
       *[whist] The defenders whist.
    }
page-convention = Scoring: { $scoring } for { $players ->
        [4] four
       *[3] three
    }{ $whist ->
        [always] , always whisted
       *[best] { "" }
    }
page-scoring-label = Convention
page-scoring = { $scoring ->
        [leningrad] Leningrad
        [rostov] Rostov
       *[sochi] Sochi
    }
page-players-label = Players
page-whist-label = The defenders whist
page-whist = { $whist ->
        [always] Always
       *[best] When it pays
    }
page-convention-hint = This browser remembers your choice.
page-convention-linked = The link that you opened set this. Your own choice is kept.
page-own-convention = Use my own
