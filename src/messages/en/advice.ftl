# Scores and advice in whists.

## Refusals

advice-hand-size = the hand has { $found } { $found ->
        [one] card
       *[other] cards
    }: expected { $size }
advice-ten-or-twelve = 10 as dealt, or 12 with the talon
advice-bad-within = expected a margin of 0 whists or more
advice-misere-at-least = a misère is not bid by level: leave this out
advice-below-bid = that is lower than the bid of { $bid }
advice-discard-needs-twelve = a discard needs the twelve cards that include it
advice-discard-not-held = { $card } is not among the twelve cards
advice-bad-scoring = expected sochi, leningrad or rostov
advice-bad-players = there are 3 or 4 players, not { $count }
advice-bad-whist = expected best or always

## The score of one deal

advice-result = { $contract } { $down ->
        [0] is made
       *[other] is down { $down }
    }
advice-misere-result = { $down ->
        [0] The misère is made
       *[other] The misère is down { $down }
    }
advice-pool = The declarer writes { $points } in the pool
advice-mountain = The declarer writes { $points } on the mountain
advice-whisted = his opponents write { $whists } whists on him
advice-half-whist = the defence does best to take half a whist, and writes { $whists } whists on him
advice-passed = the defenders do best to pass
advice-shortfall = the whisters are short of their duty, and write { $points } on the mountain
advice-worth = That is worth { $whists } whists to him in { $rules }.
advice-rules = { $scoring ->
        [leningrad] Leningrad
        [rostov] Rostov
       *[sochi] Sochi
    } for { $players ->
        [4] four
       *[3] three
    }

## The advice

advice-working = Counting whists
advice-best = Best: { $choice }, for { $whists } whists on average.
advice-tied = As far as these figures show, the second choice is as good.
advice-action = { $contract }, discarding { $discard }
advice-action-lead = { $contract }, discarding { $discard } and leading { $card }
advice-column-contract = Contract
advice-column-lead = Lead
advice-column-made = Made
advice-column-tricks = Tricks:
advice-column-bid = Bid
advice-bid-up-to = Bid up to { $bid }
advice-bid-loses = { $bid } loses on average, but a pass may lose more
advice-misere-pays = The misère pays
advice-misere-loses = The misère loses on average
advice-talon-worth = Winning the talon at { $bid } is worth { $whists } whists.
advice-too-close = Within the margin of zero, so it could go either way: { $bids }.
advice-misere-prospect = A misère could pay more: it stands { $made } of the time, for at most { $whists } whists.
advice-add-misere = Add --contract misere to work it out.
advice-by-card = Whists at { $bid } with this card in the talon{ $margin }:
advice-talon = The { $end ->
        [best] best
       *[worst] worst
    } talon is { $talon }: { $choice }, for { $whists }.
advice-terms = Assumes { $rules }; { $lead }.
advice-model = Play is open, the discard is known and no one errs{ $whist ->
        [best] ; the defenders whist only when it pays
        [always] ; the defenders always whist
       *[none] { "" }
    }.
advice-closed-whist = Against closed whist the declarer cannot see their cards, and may get less.
advice-passing = A pass is not worth zero: an all-pass or another's contract may cost more than a losing bid. That is not counted here.
advice-estimate = ± marks an estimate from random layouts: the exact figure is that close 95 times in 100.
advice-see-move = For a real table, where the other hands are hidden, `lomber pref move` advises any seat.

help-pref-advise = Advise in whists: what to declare and discard, or how high to bid

    From twelve cards it finds the contract and the discard with the best average. From ten it finds what winning the talon is worth at each bid.
    .examples =
        lomber pref advise --hand '♠AKJ97 ♣AK7 ♦AQ ♥87' --lead 2
        lomber pref advise --hand '♠AKJ9 ♣AK7 ♦Q ♥87' --lead 1 --scoring leningrad --players 4
        lomber pref advise --hand '♠789X ♣8KA ♦789 ♥89' --lead 3 --contract misere
    .hand = Ten cards as dealt, or twelve with the talon
    .at-least = The bid that wins the talon, such as 7H or 6NT: nothing lower may be declared [default: 6S]
    .contract = Consider only this: misere, a bid such as 7H, or a strain (S, C, D, H or NT) [default: any bid]
    .discard = Consider only this discard from the twelve cards
    .within = Allow an estimate with a 95% margin of at most this many whists; 0 is exact [default: 0 for twelve cards, 1 for ten]
