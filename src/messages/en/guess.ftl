# A misère with a hidden discard.

## Refusals

guess-list-size = expected 1 to { $most } discards with `;` between them, found { $count }
guess-not-two = a discard has 2 cards, but { $found } has { $count }; put `;` between discards
guess-not-his = { $card } is not the declarer's: with the discard he has { $hand }
guess-twice = the discard { $discard } is listed twice
guess-weight = the weight of { $discard } must be a positive number
guess-weight-unread = expected a weight such as 3, 0.25, 1/4 or 25%, and then `;`, found { $found }
guess-weight-missing = { $discard } has no weight: give one to every discard or to none
guess-weight-percents = only some of the weights are percentages: write them all alike
guess-needs-discard = an endgame does not show which two cards were the discard: name them with --discard
guess-ruled-out = the declarer could not have played these cards after any of the listed discards
guess-too-intricate = the plans against so many discards are too intricate to solve exactly: list fewer

## The odds over all layouts

guess-working = Weighing discards
guess-worth-lot = Draw the discard by lot: that is worth { $whists } whists, against { $single } with the best single discard.
guess-worth-single = Keep to one discard: it is worth { $whists } whists, and no lot was found that is worth more.
guess-worth-given = These odds are worth { $whists } whists, against { $single } with the best of these discards alone.
guess-column-run = Run of 3+ tricks
guess-known-about = If they know the discard: its whists, and the risk of a run of three tricks or more.
guess-whists-rules = Whists as in { $rules }. The defenders play for whists, and may let one discard go to punish another.
guess-no-whists = So many discards are too intricate to weigh in whists: list fewer. Here is the chance alone.
guess-chance-lot = The best chance of no trick is { $chance }, by lot, against { $floor } with a single discard.
guess-chance-single = The best chance of no trick that was found is { $chance }, with a single discard.
guess-chance-given = The chance of no trick at these odds is { $chance }.
guess-chance-draws = Its odds: { $draws }. But a chance does not count what a run of tricks costs.
guess-chance-only = A chance does not count what a run of tricks costs, so these odds may lose whists.
guess-helps = Draw the discard by lot: the misère then stands { $chance } of the time, against { $floor } with the best known discard.
guess-no-help = Drawing lots does not help: with the best discard the misère stands in { $chance } of layouts, even if they know it.
guess-none-found = No lot was found that beats the best discard: with it the misère stands in { $chance } of layouts.
guess-given = At these odds the misère stands { $chance } of the time, against { $floor } with the best of these discards when it is known.
guess-assumes = Assumes faultless defenders with open cards, who know his twelve cards and his odds but not the draw; { $lead }.
guess-among-top = He chooses among the { $count } discards of top cards; --among names others.
guess-unproved = That chance is not proved the best: other odds might give up to { $most }.
guess-draw = { $often } put away { $discard }.
guess-draw-and-lead = { $often } put away { $discard } and lead { $card }.
guess-always = Always
guess-half = Half the time
guess-times = { $times ->
        [one] One time
       *[other] { $times } times
    } in { $of }
guess-share = { $share } of the time
guess-kind-stands = Stands whatever he drew
guess-kind-draw = Depends on the draw
guess-kind-guess = The defenders must guess
guess-kind-caught = Caught anyway
guess-average = On average it stands in { $made } of the { $layouts } layouts.
guess-column-known = If they know the discard

## One deal

guess-made = made
guess-made-why = the misère stands even against defenders who know the discard
guess-guess = guess
guess-guess-why = defenders who knew the discard would catch it, but no one plan beats every discard
guess-caught = caught
guess-caught-why = the defenders catch it whatever he discarded; their cards below need no guess
guess-deal-assumes = Assumes open cards, but not which two of his cards the declarer put away ({ $discard }).
guess-real-stands = With the real discard, { $discard }, the misère stands against the defenders' best plan.
guess-real-caught = With the real discard, { $discard }, the defenders' best plan catches the misère.
guess-real-depends = With the real discard, { $discard }, all depends on which of their best plans the defenders take.
guess-real-undrawn = The odds below never draw that discard, so the next figures are for others.
guess-deal-whists = If both sides play for whists, those odds are worth { $whists } here.
guess-stands-given = At the given odds the misère stands { $chance } of the time in this layout.
guess-stands-best = At the odds for his best chance the misère stands { $chance } of the time in this layout.
guess-good-guess = { $card } in trick { $trick } was a guess, and a right one.
guess-bad-guess = { $card } in trick { $trick } was a bad guess, not a mistake: it plays for another discard.
guess-mistake = { $card } in trick { $trick } was a mistake: another card was better, with no guessing.
guess-column-odds = Odds
guess-column-plans = Caught by plan
guess-no-plan = none
guess-real = ← the real one
guess-plans-top = These are the real discard and those of top cards; --among names others.
guess-one-plan = There is nothing to guess among these discards: one plan catches all that can be caught.
guess-choose-now = Player { $player } must choose now, in trick { $trick }:
guess-choose-later =
    The defenders can put off the choice until trick { $trick }.
    After { $line } player { $player } must choose:
guess-choose-never = With the cards that he really holds, the declarer cannot make them choose.
guess-plan = Plan { $number }
guess-plan-against = catches { $discards }
guess-plan-stands = it stands { $chance } of the time
guess-plan-best = best

## Help

help-pref-guess =
    Find the misère's discard, or the lot among several, that is worth most when the defenders must guess it

    The defenders know the declarer's twelve cards and his odds, but not what he drew. The whists
    are an estimate; the chance of no trick is exact. On lead he plays his first card blind.
    .examples =
        lomber pref guess --hand '♠789XJ ♣789X ♦QA ♥Q' --lead 2
        lomber pref guess --hand '♠789 ♣X ♦789XJ ♥7JQ' --lead 2 --among 'X♣ Q♥=1; J♥ Q♥=3'
    .chance = Only the best chance of no trick, which is much quicker
    .within = The widest 95% margin allowed, in whists; 0 tries every layout [default: 2]
    .hand = The declarer's cards with the talon
    .among =
        The discards to draw from, with `;` between them; by default all those of top cards

        With a weight after each, as in `X♣ Q♥=1; J♥ Q♥=3`, just those odds are scored.
