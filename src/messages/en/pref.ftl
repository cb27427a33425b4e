# Preferans with open cards and a known discard.

pref-solving = Solving
pref-counting-layouts = Counting layouts
pref-trying-discards = Trying discards
pref-trying-talons = Trying talons

## One deal

pref-deal-number = deal { $number }
pref-played-card = card { $number }: { $cause }
pref-discard-first = the declarer still has twelve cards: name his discard
pref-other-discard = the hand has another discard in brackets: { $discard }
pref-hidden-needs-misere = a hidden discard is judged only in a misère
pref-misere-stands = The misère stands: the declarer takes no trick.
pref-misere-caught = The misère is caught: the declarer takes { $tricks } { $tricks ->
        [one] trick
       *[other] tricks
    }.
pref-takes = With { $strain } the declarer takes { $tricks } { $tricks ->
        [one] trick
       *[other] tricks
    }.
pref-best-discard = A best discard in this layout is { $discard }.
pref-assumes-open-cards = Assumes open cards, a known discard and best play on both sides.
pref-mistake = { $who }: { $card } in trick { $trick } cost { $cost }. { $better } was better.
pref-tricks-lost = { $count } { $count ->
        [one] trick
       *[other] tricks
    }
pref-or-whists = { $tricks }, or { $whists } whists
pref-values = The declarer's tricks after each card of player { $player }:
pref-best = (best)
pref-caught-by-trick = The misère is caught by trick { $trick }, however the declarer plays.
pref-stands = The misère stands.
pref-no-hole = No suit has a hole: whatever they lead or discard, he can play under.
pref-holes-out-of-reach = He has a hole in { $suits }, but no order of leads and discards gets at it.
pref-safe-leads = His safe first cards: { $cards }.
pref-player = Player { $player }
pref-declarer = declarer
pref-on-lead = on lead
pref-discard-is = Discard: { $discard }
pref-taken-by-defender = player { $player }
pref-legend = › lead
pref-legend-played = › lead   · played   ? played, and cost a trick
pref-column-trick = Trick
pref-column-taken-by = Taken by
pref-column-whists = Whists

## Odds, the discard and the bid

pref-hand = Hand: { $hand }
pref-hand-and-discard = Hand: { $hand }   Discard: { $discard }
pref-assumes-known-discard = Assumes open cards, a known discard and best play on both sides; { $lead }.
pref-leads-blind = the declarer leads before he sees the other hands
pref-leads-open = the declarer leads after he sees the other hands
pref-leads-defender = player { $player } leads
pref-see-guess = That is against defenders who know the discard. If they must guess it, drawing it by lot may be worth more: `lomber pref guess` weighs that in whists.
pref-unfit = These figures are for a misère, and this hand is not one.
pref-hopeless = This misère loses whists on average.
pref-see-advise = `lomber pref advise` finds what the hand is good for.
pref-tied = The best discards tie in chance, and may differ in whists.
pref-see-advise-misere = `lomber pref advise --contract misere` ranks them.
pref-odds-misere = The misère stands in { $made } of { $layouts } layouts: { $chance }.
pref-odds-bid = { $bid } is made in { $made } of { $layouts } layouts: { $chance }. The declarer takes { $average } tricks on average.
pref-odds-strain = With { $strain } the declarer takes { $average } tricks on average.
pref-first-card = The best first card is { $card }.
pref-first-card-by-average = The first card with the best average is { $card }.
pref-two-leads = These tricks are for the lead of { $card }, which takes the fewest on average. The chance above is for { $safest }, which most often takes none, so the two figures may differ.
pref-catching-layout = A layout that catches it, for `lomber pref solve{ $flags }`:
pref-clean = clean
pref-hole = hole
pref-discard = Discard { $discard }: the misère stands in { $chance } of layouts.
pref-discard-and-lead = Discard { $discard } and lead { $card }: the misère stands in { $chance } of layouts.
pref-bid = The misère stands in { $made } of { $cases } cases: { $chance }.
pref-bid-certain = With the best discard, { $certain } of the { $talons } talons { $certain ->
        [one] makes
       *[other] make
    } it certain.
pref-bid-talon = The { $which ->
        [best] best
       *[worst] worst
    } talon is { $talon }: discard { $discard } for { $chance }.
pref-helps = helps
pref-column-split = { $suit } with players 2 and 3
pref-column-layouts = Layouts
pref-column-stands = Stands
pref-column-tricks = Tricks
pref-column-at-most = At most
pref-column-at-least = At least
pref-column-exactly = Exactly
pref-column-discard = Discard
pref-column-discard-and-lead = Discard (first card)
pref-column-talon-card = With this card in the talon

## Help

help-pref =
    Preferans: what to bid, declare and discard, and how a deal was to be played

    Cards may be written as 10S, X♠, ♠10 or Дп, and hands as `♠789X ♣8 ♦789 ♥89`,
    `78910ВД, 789, Д, -` (in the order ♠ ♣ ♦ ♥) or `78910 пик, 7 бубен`.
    .examples =
        lomber pref advise --hand '♠AKJ97 ♣AK7 ♦AQ ♥87' --lead 2
        lomber pref guess --hand '♠789XJ ♣789X ♦QA ♥Q' --lead 2
        lomber pref solve examples/kovalevskaya.txt

help-pref-solve =
    Count the declarer's tricks in an open deal, with the score, each card's value and a best line

    The input is a deal as a book or a forum prints it, or three hands of equal size, a line each
    with the declarer's first, then the number of the player on lead. If the declarer has twelve
    cards, each discard is tried. Several deals get one answer each.
    .examples =
        lomber pref solve examples/kovalevskaya.txt
        lomber pref solve examples/kovalevskaya.txt --played '7♥ 9♥ A♥'
        lomber pref solve examples/kovalevskaya.txt --hidden-discard
        lomber pref solve examples/contract.txt --contract 8S --scoring leningrad
    .contract = misere (the default), a bid such as 7H or 6NT, or a strain alone: S, C, D, H or NT
    .lead = Who leads, if the deal does not say: 1 is the declarer, 2 plays after him, 3 before him
    .declarer = The declarer's seat, if the seats are named and it is not South
    .discard = The two cards put away, for twelve cards or an endgame
    .played = Go on from these cards, in the order played. The deal then counts as whisted
    .hidden-discard = Judge a misère whose discard the defenders do not know: made, guess or caught
    .among = The discards that he draws from, with their weights: `10♣ Q♥=1; J♥ Q♥=3`. Without weights he takes the best odds
    .best-odds = Put the best odds for a guess into --json too; they take seconds
    .quiet = Print only the count or the verdict, one a deal
    .diagram = Print only the deal, as a diagram for a forum

help-pref-odds = Count the layouts of the other twenty cards in which a contract stands, and its tricks
    .examples =
        lomber pref odds --hand '♠789X ♣8 ♦789 ♥89' --discard 'K♣ A♣' --lead 3
        lomber pref odds --hand '♠AKJ97 ♣AK ♦AQ ♥8' --discard '7♣ 7♥' --lead 2 --contract 8S
    .hand = The declarer's ten cards
    .discard = The two cards that he put away, unless the hand has them in brackets
    .contract = misere (the default), a bid such as 7H or 6NT, or a strain alone: S, C, D, H or NT
    .tricks = Also give the distribution of tricks; any contract but misère always does

help-pref-discard = For a misère: rank all 66 discards from twelve cards by their odds
    .examples = lomber pref discard --hand '♠789X ♣8KA ♦789 ♥89' --lead 3
    .hand = The declarer's cards with the talon

help-pref-bid = For a misère: find its chance from ten cards, over all 231 talons
    .examples = lomber pref bid --hand '♠789X ♣8 ♦789 ♥89' --lead 3
    .hand = The ten cards as dealt

help-misere =
    Can player 1 make his misère? (Timus 1374)

    The input is three hands of ten cards, a line each with the declarer's first, then the number
    of the player on lead. The answer is `;)` if the misère stands and `;(` if it is caught.
    Several deals get one answer each.
    .examples =
        lomber misere examples/misere.txt
        lomber misere examples/kovalevskaya.txt --explain
