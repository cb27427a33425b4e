# Cards, hands and deals as people write them.

notation-a-card = a card such as 7S, 10♦ or Дп
notation-a-deal = a deal
notation-the-deal = the deal
notation-the-leader = the player on lead
notation-hand-of = the hand of { $whose }
notation-third-hand = three hands
notation-line-end = the end of the line
notation-one-card = expected one card, found { $count }
notation-twice = { $card } is there twice
notation-too-many = there are more cards than a pack has
notation-small-x = a small `x` may be any low card: name it, or write 10
notation-ten-or-ace = `T` may be the ten or the ace, and { $doubt ->
        [both] the deal has both a ten and an `A` already
        [mixed] the deal has both Russian ranks and an `A`
       *[nothing] nothing else in the deal tells which
    }: write 10 or A
notation-no-suit = { $text } has no suit
notation-letter-d = { $text } may be diamonds or the queen: write ♦, Q or Д
notation-either-side = { $text } may go with the ranks on either side: put `;` between the suits
notation-which-gaps = the suits may end at the commas or tabs, or at the spaces: put `;` between them
notation-four-groups = no suit is named, so expected four groups in the order { $order }, with `-` for a void; found { $found }
notation-open-bracket = this bracket is not closed
notation-no-brackets = brackets mark a discard, and there can be none here
notation-brackets-defender = brackets mark the discard, but this hand is not the declarer's

notation-hand-size = { $whose } has { $count } { $count ->
        [one] card
       *[other] cards
    }: expected { $size }
notation-one-line = a deal on one line has 30 cards, not { $count }
notation-joined-lines = it is not clear where a hand ends: give each hand its own line, and keep a diagram's line breaks
notation-more-cards = expected the player on lead after three hands, found more cards
notation-fourth-hand = this would be a fourth hand, and a deal has three
notation-columns = expected { $wanted } hands side by side, with `-` for a void; found { $found }
notation-suit-a-row = hands in columns need a row for each suit: four rows in the order ♠ ♣ ♦ ♥, or the suit's sign in each
notation-bad-header = a header row has each of the four suits once, and nothing else
notation-late-header = a row of suits that sets their order must stand above all three hands
notation-no-discard = the declarer has twelve cards: name his discard in a line such as `Discard: K♣ A♣`
notation-not-misere = this is for a misère, but the contract is { $contract }
notation-talon-held = { $card } is both in the talon and in a defender's hand
notation-talon-size = the talon has 2 cards, not { $count }
notation-contradicts = this contradicts line { $line } of the deal, which has { $text }
notation-which-deal = this line may belong to the deal above or to the one below: put a blank line between the deals

notation-not-a-name = expected a player: South, West, North or East, a seat's letter, or 1, 2 or 3
notation-unnamed-hand = name all three hands or none
notation-mixed-names = name all three hands in one way: by seats, by numbers or by turns
notation-seat-twice = { $whose } has a hand already
notation-empty-seat = { $whose } has no hand in this deal
notation-who-declares = it is not clear who declares: write `(declarer)` after his name
notation-whose-note = this may mean that { $whose } declares, or be about the whole deal: write `(declarer)` after the declarer's name
notation-defends = this makes a defender of the declarer
notation-who-is-first = it is not clear who is first hand: add a line such as `West leads`
notation-only-hands = here stand only the hands as dealt: give the talon, the discard and the contract lines of their own
notation-unclear = { $text } may bear on the deal, but this sentence is not understood: write it as `West declares`, `Contract: 7♥` or `East leads`, or remove it
notation-trick-number = tricks are numbered in order and have three cards each, but this number comes after card { $count }

notation-seat = { $seat ->
       *[south] South
        [west] West
        [north] North
        [east] East
    }
notation-of-seat = { $seat ->
       *[south] South
        [west] West
        [north] North
        [east] East
    }
notation-of-player = player { $number }
notation-of-turn = { $number ->
        [1] first
        [2] second
       *[3] third
    } hand
notation-of-declarer = the declarer

# The lines under a diagram. They are read back, so they keep to the words of notation/words.rs.
notation-declarer-line = { $seat } declares
notation-contract-line = Contract: { $contract }
notation-talon-line = Talon: { $cards }
notation-discard-line = Discard: { $cards }
notation-lead-line = { $whose } leads
