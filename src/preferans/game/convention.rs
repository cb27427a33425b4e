//! The prices of Sochi, Leningrad and Rostov.

use crate::preferans::Bid;

/// What is written for a contract of one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stakes {
    /// The declarer's pool if he makes it.
    pub pool: u16,
    /// His mountain for each trick short.
    pub mountain: u16,
    /// The whists that the defence writes on him for each of its tricks.
    pub whists: u16,
    /// The whists that each opponent, the dealer too, writes for each trick short.
    pub consolation: u16,
    /// The tricks that whisting defenders must take between them.
    pub duty: u8,
    /// Their mountain for each trick short of the duty.
    pub shortfall: u16,
    /// The tricks credited without play for half a whist, where that is allowed.
    pub half_whist: Option<u8>,
}

/// A way to keep the score. For a club's own, change the fields of the nearest one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Convention {
    /// For levels 6 to 10.
    pub levels: [Stakes; 5],
    /// The pool for a misère with no trick.
    pub misere_pool: u16,
    /// The mountain for each trick taken in a misère.
    pub misere_mountain: u16,
    /// The points of mountain that a point of pool cancels at the end.
    pub pool_weight: u16,
    /// Whether a lone whister shares his whists with the passer when the game fails.
    pub gentleman: bool,
    /// Whether an all-pass is played as in Rostov: the talon stays down, the dealer has no part,
    /// and the tricks are paid for in whists, not on the mountain.
    pub all_pass_in_whists: bool,
}

impl Convention {
    /// Everything is written at the contract's price: 2 for a six, up to 10 for a ten.
    pub const SOCHI: Convention = {
        const fn level(price: u16, duty: u8, half_whist: Option<u8>) -> Stakes {
            let [pool, mountain, whists, consolation, shortfall] = [price; 5];
            Stakes { pool, mountain, whists, consolation, duty, shortfall, half_whist }
        }
        let (six, seven) = (level(2, 4, Some(2)), level(4, 2, Some(1)));
        let levels = [six, seven, level(6, 1, None), level(8, 1, None), level(10, 1, None)];
        Convention {
            levels,
            misere_pool: 10,
            misere_mountain: 10,
            pool_weight: 1,
            gentleman: false,
            all_pass_in_whists: false,
        }
    };

    /// Sochi with everything doubled but the whisters' mountain.
    pub const LENINGRAD: Convention = {
        let mut rules = Convention {
            misere_mountain: 20,
            pool_weight: 2,
            gentleman: true,
            ..Convention::SOCHI
        };
        let mut at = 0;
        while at < rules.levels.len() {
            let stakes = &mut rules.levels[at];
            stakes.mountain *= 2;
            stakes.whists *= 2;
            stakes.consolation *= 2;
            at += 1;
        }
        rules
    };

    /// Sochi with the whisters' mountain halved, and a consolation of 10 at every level.
    pub const ROSTOV: Convention = {
        let mut rules =
            Convention { gentleman: true, all_pass_in_whists: true, ..Convention::SOCHI };
        let mut at = 0;
        while at < rules.levels.len() {
            rules.levels[at].shortfall /= 2;
            rules.levels[at].consolation = 10;
            at += 1;
        }
        rules
    };

    pub(crate) fn stakes(&self, bid: Bid) -> Stakes {
        self.levels[usize::from(bid.level() - Bid::LOWEST.level())]
    }
}

/// How many sit at the table. A fourth, the dealer, takes no part in the play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Players {
    #[default]
    Three = 3,
    Four = 4,
}
