## Choosing a hand

page-hand-label = Ten or twelve cards (now { $count })
page-cards-chosen = Cards chosen: { $count }
page-discard-caption = { $count ->
        [2] The raised cards are the discard. Press two others to try them.
        [1] Press one more card.
       *[0] Press two cards to discard them.
    }
page-cards-that-help = Cards that help
page-tricks-title = The declarer’s tricks
page-bid-method = Each of the 231 talons is tried.

## The odds

page-odds-title = The odds of a hand
page-odds-about = Counted exactly, over every layout.
page-odds-choose = Choose ten to weigh a misère bid, or twelve, with the talon, for the discard and the tricks of any contract.
page-to-whists = Advice in whists
page-open-lead = He leads after seeing their hands
page-bid-title = If you bid misère
page-bid-cards-about = The chance if the talon holds this card. The other cards do not raise it.
page-talons-worst-first = Talons, worst first
page-bid-talons-about = Each with its best discard. Press one to take it.
page-out = out
page-lead = lead
page-discards-title = Discards, best first
page-discards-about = How often the misère stands after each.
page-misere-chance = The chance of the misère
page-misere-clean = The misère cannot be caught
page-safest-lead = The lead of { $card } gives the best chance of no trick.
page-see-catching = See a layout that catches it
page-danger-title = Where the danger lies
page-danger-about = The chance when a suit with a hole splits West–East, and how often it splits so.
page-tricks-about = The share of layouts that give each count.
page-average-tricks = On average { $average }.

## Advice

page-advice-title = What to bid, whist or lead
page-advice-about = Mark your ten cards, or twelve with the talon.
page-advice-choose = With ten cards and the calls so far: bid, whist or pass, and the lead. With twelve: the contract and the discard.
page-game = Game
page-for-tricks = For tricks
page-at-least = Bidding reached
page-with-margin = { $figure } ± { $margin }
page-rough-estimate = This is a first estimate. A closer one takes longer.
page-how-high = How high to bid
page-misere-worth = It is worth { $whists } whists, and is made { $chance } of the time.
page-weigh-misere = Weigh the misère
page-bids-title = Each bid
page-bids-about = What the talon is worth in whists if won at this bid, and the chance to make the contract.
page-help-about = The whists if the talon holds this card.
page-talons-best-first = Talons, best first
page-talons-about = The whists after each. Press one to take it.
page-declare = Declare { $contract }
page-what-to-declare = What to declare
page-what-to-discard = What to discard
page-put-away = Discard { $discard }
page-choice-worth = On average { $whists } whists. It is made { $chance } of the time.
page-your-discard = With { $discard } away: { $contract }
page-back-to-best = Back to the best discard
page-choices-title = The choices
page-choices-about = The contract and the discard, the whists, and the chance to make it. Press one for its tricks.
page-tricks-of = { $contract }, with { $discard } away.

## The engine's advice

page-ask-seat = Your hand
page-ask-hand = { $seat ->
        [1] First
        [2] Second
       *[3] Third
    }
page-ask-calls = The calls so far
page-ask-said = { $who ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[you] You
    }: { $phase ->
        [contract] contract { $call }
       *[other] { $call }
    }
page-ask-talon = Talon:
page-ask-partner = Partner’s cards
page-ask-next = { $phase ->
        [contract] What did
        [open] How did
       *[other] What did
    } { $who ->
        [1] first hand
        [2] second hand
        [3] third hand
       *[you] you
    } { $phase ->
        [contract] declare?
        [open] choose to play?
        [whist] say to the contract?
       *[other] bid?
    }
page-ask-higher = Higher bids
page-ask-mark-talon = { $count ->
        [1] Mark the talon’s first card
       *[other] Mark the talon’s two cards
    }
page-ask-mark-partner = Mark your partner’s ten cards (now { $count })
page-ask-end = { $phase ->
        [over] Nobody whists, so the cards are not played.
       *[other] The first lead is not yours to choose, and the advice ends there.
    }
page-ask-best = { $kind ->
        [bid] Bid { $move }
        [discard] Discard { $move }
        [contract] Declare { $move }
        [card] Lead { $move }
        [whist] Whist
        [half] Take half a whist
        [open] Play open
        [closed] Play closed
       *[pass] Pass
    }
page-ask-own-discard = This is with your discard, { $discard }.
page-ask-worth = The deal is then worth { $whists } whists.
page-ask-close = Too close to call: { $moves }.
page-ask-choices = { $phase ->
        [discard] Each discard at a real table
        [contract] Each contract at a real table
        [card] Each lead at a real table
       *[other] Each call at a real table
    }
page-ask-assumes = The engine’s estimate in whists from { $layouts } { $layouts ->
        [one] layout
       *[other] layouts
    }, if everyone plays as it would.
page-ask-assumed-talon = It takes { $talon } for the talon.
page-ask-open-cards = With open cards

## The guess

page-guess-title = If the discard is hidden
page-guess-about = At a real table the defenders know the twelve cards, and must guess which two went.
page-guess-draws = How often to make each discard:
page-guess-division = How the layouts then divide:
page-must-choose = In trick { $trick }, { $seat } must choose a plan.
page-plan = The plan against { $discards }: play { $cards }.
page-plans-among = Discards weighed: { $count }, the real one and those of top cards.
page-to-the-choice = Go to that point
page-layout-discards = What each gives in this layout. Press one to play the deal.
