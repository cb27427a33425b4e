//! The declarer's cards in a side suit that cannot take a trick.
//!
//! With A 8 7 against K Q 9 he has two *losers*: the defenders put one of their three cards on each
//! round, and he wins at most one. To discard a loser is to lose that trick instead, so the losers of
//! all side suits add up, whoever leads.
//!
//! Nor can the defenders be squeezed out of those cards. Each keeps at most one for every card that
//! the declarer has to play to those rounds, so he has a spare one whenever the declarer does. And
//! a defender on lead can start such a round, or else leads a suit that costs his partner nothing.

/// What one holding of the declarer's loses to the other cards of its suit.
#[derive(Clone, Copy)]
pub(super) struct Losers {
    /// By the number of rounds.
    within: [u8; 9],
    /// By the number of losers.
    top_cards: [u8; 9],
}

static ALL: [Losers; 256] = {
    let (mut all, mut holding) = ([Losers::new(0); 256], 0);
    while holding < 256 {
        all[holding] = Losers::new(holding as u8);
        holding += 1;
    }
    all
};

impl Losers {
    /// The `holding` is pushed up against the ace, with no gap for a played card.
    #[inline]
    pub fn of(holding: u8) -> &'static Losers {
        &ALL[usize::from(holding)]
    }

    /// From the ace down, each card of theirs is one more round, and each of his saves one.
    const fn new(holding: u8) -> Losers {
        let (mut within, mut top_cards) = ([0; 9], [0; 9]);
        let (mut place, mut rounds, mut losers) = (0, 0, 0);
        while place < 8 {
            if holding & 0x80 >> place == 0 {
                let saved = place - rounds;
                rounds += 1;
                if rounds > saved + losers {
                    losers += 1;
                    top_cards[losers] = place as u8 + 1;
                }
                within[rounds] = losers as u8;
            }
            place += 1;
        }
        Losers { within, top_cards }
    }

    /// The losers if he and a defender both follow to so many `rounds`.
    #[inline]
    pub fn within(&self, rounds: u8) -> u8 {
        self.within[usize::from(rounds)]
    }

    /// How many top cards of the suit show that he has so many `losers`.
    #[inline]
    pub fn top_cards(&self, losers: u8) -> u8 {
        self.top_cards[usize::from(losers)]
    }
}
