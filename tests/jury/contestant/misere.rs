use std::collections::HashMap;

/// A bit for each card, a byte for each suit.
pub type Hands = [u32; 3];

/// Minimax that knows only the rules, with a memo.
pub struct Search<'a> {
    slip: &'a str,
    /// How many tricks it looks ahead: 8 for the slip `8-tricks`.
    tricks: u32,
    shortcut: Option<Shortcut<'a>>,
    pub memo: HashMap<(Hands, u8), bool>,
}

pub fn answer(input: &str, slip: &str) -> String {
    if Search::new(slip).stands(input) { ";)\n" } else { ";(\n" }.into()
}

impl Search<'_> {
    pub fn new(slip: &str) -> Search<'_> {
        let tricks = slip.strip_suffix("-tricks").map_or(10, |count| count.parse().unwrap());
        Search { slip, tricks, shortcut: Shortcut::named(slip), memo: HashMap::new() }
    }

    pub fn stands(&mut self, input: &str) -> bool {
        let words: Vec<_> = input.split_whitespace().collect();
        let ranks = if self.slip == "ten-is-low" { "1789JQKA" } else { "7891JQKA" };
        let card = |word: &&str| {
            1 << (8 * "SCDH".find(&word[word.len() - 1..]).unwrap()
                + ranks.find(&word[..1]).unwrap())
        };
        let hands: Hands = [0, 10, 20].map(|first| words[first..first + 10].iter().map(card).sum());
        let leader = match (self.slip, words[30].parse::<usize>().unwrap() - 1) {
            ("ignores-leader", _) => 0,
            ("either-defender", 2) => 1,
            (_, leader) => leader,
        };
        if self.slip == "clean-suits" {
            return (0..4).all(|suit| is_clean(packed(hands)[0] >> (8 * suit) & 0xff));
        }
        !self.caught(hands, leader)
    }

    pub fn caught(&mut self, hands: Hands, leader: usize) -> bool {
        let key = (packed(hands), if self.slip == "memo-lacks-leader" { 0 } else { leader as u8 });
        if let Some(&known) = self.memo.get(&key) {
            return known;
        }
        let caught =
            10 - hands[0].count_ones() < self.tricks && self.trick(key.0, leader, 0, 0, leader);
        if self.slip != "no-memo" {
            self.memo.insert(key, caught);
        }
        caught
    }

    /// Plays on from `played` cards, of which `top` is winning for `taker`.
    fn trick(&mut self, hands: Hands, player: usize, played: u32, top: u32, taker: usize) -> bool {
        if played == 3 {
            return taker == 0
                || self
                    .caught(hands, if self.slip == "lead-goes-round" { 3 - taker } else { taker });
        }
        let following = if played == 0 { 0 } else { hands[player] & 0xff << (top / 8 * 8) };
        let legal = if following != 0 { following } else { hands[player] };
        let discards = played > 0 && following == 0;
        let legal = match &self.shortcut {
            Some(shortcut) if shortcut.applies(player, played, discards) => shortcut.narrow(
                legal,
                top,
                if player == 0 { hands[1] | hands[2] } else { hands[0] },
            ),
            _ => legal,
        };
        // Of cards in a row, one will do.
        let mut choices = legal & !(legal << 1 & 0xfefe_fefe);
        match (self.slip, player) {
            ("sheds-highest", 0) if discards => {
                choices = cards(choices).max_by_key(|card| card % 8).map_or(0, |card| 1 << card);
            }
            ("forgets-the-table", _) => {
                let is_in_a_row = |&card: &u32| {
                    let below = 0xff << (card / 8 * 8) & ((1 << card) - 1);
                    let next = cards((hands[0] | hands[1] | hands[2]) & below).last();
                    next.is_some_and(|next| hands[player] >> next & 1 == 1)
                };
                cards(choices).filter(is_in_a_row).for_each(|card| choices ^= 1 << card);
            }
            _ => {}
        }

        let next = (player + if self.slip == "anticlockwise" { 2 } else { 1 }) % 3;
        let mut outcomes = cards(choices).map(|card| {
            let mut rest = hands;
            rest[player] ^= 1 << card;
            let beats = played == 0 || (!discards && card > top);
            let (top, taker) = if beats { (card, player) } else { (top, taker) };
            self.trick(rest, next, played + 1, top, taker)
        });
        if player == 0 { outcomes.all(|caught| caught) } else { outcomes.any(|caught| caught) }
    }
}

/// Every shortcut, named as `WHO:ROLE:RULE`. A rule keeps all the cards that tie, and all the legal
/// cards if none fits it. So a deal that defeats it defeats any narrower rule too, such as the
/// highest card of the whole hand.
pub fn shortcuts() -> Vec<String> {
    let suits = ["longest", "shortest", "shared", "unshared"];
    let tricks = ["under", "over", "just-under", "just-over", "nearest", "just-under-or-highest"];
    let mut names = Vec::new();
    for who in ["declarer", "left", "right", "defenders"] {
        for role in
            ["lead", "follow", "follow-2nd", "follow-3rd", "discard", "discard-2nd", "discard-3rd"]
        {
            let own = if role.starts_with("follow") { &tricks[..] } else { &suits };
            let rules = ["highest", "lowest", "ends"].iter().chain(own);
            names.extend(rules.map(|rule| format!("{who}:{role}:{rule}")));
        }
    }
    names
}

/// Whether a shortcut is right on every deal. All of these are the declarer's. Which defender takes
/// a trick does not depend on his cards, so a lower card in his hand is never worse than a higher.
pub fn is_sound(shortcut: &str) -> bool {
    match shortcut.split(':').collect::<Vec<_>>()[..] {
        // A lead in a suit that only he holds takes the trick.
        ["declarer", "lead", rule] => rule == "shared",
        // Playing last he must go under, and these keep his highest card that does.
        ["declarer", "follow-3rd", rule] => rule.contains("under") || rule == "nearest",
        ["declarer", "follow" | "follow-2nd", _] => false,
        // A suit that only he holds is never led, so he can throw it later, in place of any card.
        ["declarer", _, rule] => ["highest", "ends", "shared"].contains(&rule),
        _ => false,
    }
}

/// A rule by which some players try fewer cards in one role.
struct Shortcut<'a> {
    who: &'a str,
    role: &'a str,
    rule: &'a str,
}

impl Shortcut<'_> {
    fn named(name: &str) -> Option<Shortcut<'_>> {
        let mut words = name.split(':');
        Some(Shortcut { who: words.next()?, role: words.next()?, rule: words.next()? })
    }

    fn applies(&self, player: usize, played: u32, discards: bool) -> bool {
        matches!(
            (self.who, player),
            ("declarer", 0) | ("left", 1) | ("right", 2) | ("defenders", 1 | 2)
        ) && matches!(
            (self.role, played, discards),
            ("any", _, _)
                | ("lead", 0, _)
                | ("follow", 1 | 2, false)
                | ("follow-2nd", 1, false)
                | ("follow-3rd", 2, false)
                | ("discard", _, true)
                | ("discard-2nd", 1, true)
                | ("discard-3rd", 2, true)
        )
    }

    /// The `legal` cards that are tried when `top` is winning and the other side holds `theirs`.
    fn narrow(&self, legal: u32, top: u32, theirs: u32) -> u32 {
        let highest = |set: u32| set.checked_ilog2().map_or(0, |card| 1 << card);
        let lowest = |set: u32| set & set.wrapping_neg();
        let suits = [0xff, 0xff << 8, 0xff << 16, 0xff << 24];
        let lengths = suits.map(|suit| (legal & suit).count_ones());
        let in_suit = |suit: u32| {
            let (own, length) = (legal & suit, (legal & suit).count_ones());
            let (under, over) = (own & ((1 << top) - 1), own & !1 << top);
            let own_if = |is_kept| if is_kept { own } else { 0 };
            match self.rule {
                "highest" => highest(own),
                "lowest" => lowest(own),
                "ends" => highest(own) | lowest(own),
                "longest" => own_if(lengths.iter().all(|&other| other <= length)),
                "shortest" => own_if(lengths.iter().all(|&other| other == 0 || other >= length)),
                "shared" => own_if(theirs & suit != 0),
                "unshared" => own_if(theirs & suit == 0),
                "under" => under,
                "over" => over,
                "just-under" => highest(under),
                "just-over" => lowest(over),
                "nearest" => highest(under) | lowest(over),
                "just-under-or-highest" => highest(under) | highest(own),
                rule => panic!("no rule {rule}"),
            }
        };
        match suits.map(in_suit).iter().sum() {
            0 => legal,
            kept => kept,
        }
    }
}

/// Seven, nine, jack, king, or lower.
fn is_clean(suit: u32) -> bool {
    (0..8).filter(|rank| suit >> rank & 1 == 1).zip(0..).all(|(rank, below)| rank <= 2 * below)
}

pub fn cards(set: u32) -> impl Iterator<Item = u32> {
    let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(u32::trailing_zeros)
}

/// Closes the gaps that played cards leave.
pub fn packed(hands: Hands) -> Hands {
    let (mut packed, mut next) = ([0; 3], [0, 8, 16, 24]);
    for card in cards(hands[0] | hands[1] | hands[2]) {
        let owner = (hands[1] >> card & 1) + 2 * (hands[2] >> card & 1);
        packed[owner as usize] |= 1 << next[card as usize / 8];
        next[card as usize / 8] += 1;
    }
    packed
}
