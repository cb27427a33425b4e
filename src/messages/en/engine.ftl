# The engine's move, and its review of a deal.

engine-bad-level = expected beginner, club or master
engine-bad-within = expected a margin above 0 whists
engine-deal-over = the deal is over, so no seat is to move
engine-not-on-turn = the move is for { $chooser } to choose, not for { $seat }
engine-working = Thinking

engine-best = { $kind ->
        [bid] Call { $made }
        [discard] Discard { $made }
        [contract] Declare { $made }
        [whist] Call { $made }
       *[card] Play { $made }
    }: { $whists } whists.
engine-column-move = Move
engine-column-whists = Whists
engine-column-loss = Costs
engine-close = too close to call
engine-assumes = The engine's estimate of the whole deal from { $layouts } { $layouts ->
        [one] layout
       *[other] layouts
    }, if everyone plays as it would. Rules: { $rules }.

reason-pass = { $all_pass ->
        [0] Another player declares.
       *[other] An all-pass follows { $all_pass }% of the time.
    }
reason-bid = You win the talon { $declares }% of the time, and the contract fails in { $down }% of all deals.
reason-give-up = Any contract would lose more.
reason-no-whist = A whist does not pay on these cards.
reason-all-pass = You take { $tricks } tricks on average.
reason-misere = The misère is caught { $down }% of the time, for { $tricks } tricks on average.
reason-contract = The contract fails { $down }% of the time.
reason-declarer = You take { $tricks } tricks on average, and go down { $down }% of the time.
reason-defence = The defence takes { $tricks } tricks on average, beats the contract { $down }% of the time and falls short { $short }%.

review-dealer = the dealer
review-results = Results: { $results }.
review-count = Decisions: { $decisions }. Mistakes: { $mistakes }. Unlucky: { $unlucky }.
review-column-seat = Who
review-column-when = When
review-trick = trick { $trick }
review-mistake = a mistake: { $better } was better
review-unlucky = unlucky: sound, but { $better } would have done better here
review-sound = sound
review-assumes = The engine's estimates in whists, each from what that seat could know. Rules: { $rules }.

help-pref-move = The best move for any seat at a real table, in whists

    Give all that the seat knows so far. Without --hand it reads such views from stdin, one JSON object a line.
    .examples =
        lomber pref move --seat 1 --hand '♠AKJ9 ♣AK7 ♦Q ♥87'
        lomber pref move --seat 3 --hand '♠Q8 ♣AJ7 ♦K97 ♥X8' --bids '6♠ pass pass' --talon '9♠ 8♣' --contract 6♠ --whists pass
        lomber pref move --seat 1 --hand '♠789K ♣9J ♦7X ♥8Q' --bids 'pass pass pass' --talon A♠ --within 0.5
    .seat = His seat: 1, 2 or 3 for first, second or third hand
    .hand = His ten cards as dealt
    .bids = The auction so far, from first hand, such as '6♠ pass 6♣ here'
    .talon = The talon's cards that are face up
    .discard = His own discard, if he is the declarer
    .contract = The game that was declared
    .whists = The defenders' calls so far: whist, pass or half
    .open = A lone whister chose open play; with false, closed
    .shown = The other hands that lie open, as dealt, each after its seat's number and =
    .played = The cards played so far, without the talon's
    .level = How well the engine plays; master by default
    .seed = Chooses the layouts that are drawn; 0 by default
    .within = Think on until the 95% margins are at most this many whists

help-pref-review = Price each decision of a deal, and tell mistakes from bad luck

    The record has the three hands, then lines that start with Talon, Auction, Discard, Contract, Whists and Play. It may stop anywhere.
    .examples =
        lomber pref review examples/record.txt
        lomber pref review examples/record.txt --seat 2 --within 1
        lomber pref review examples/record.txt --record --lang ru
    .record = Only print the record, checked and in its usual form
    .seat = Only the moves of this seat: 1, 2 or 3
    .seed = Chooses the layouts that are drawn; 0 by default
    .within = The widest 95% margin, in whists; 2 by default
