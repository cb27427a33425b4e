//! A suit as the misère search sees it: only what each action turns it into.
//!
//! Until he is caught the declarer takes no trick, so the defenders' moves, and which of them is
//! on lead, do not depend on his cards. With a lower card in place of a higher one he can
//! therefore answer them just as before. So he has one move when he follows, his highest card that
//! cannot win, and one in each suit when he discards, his top card.

use std::ops::Deref;

use super::reach::Reach;
use crate::preferans::model::Player;

/// The number of a class, with what the search asks most in its low bits.
///
/// ```text
/// bit 15   14 ... 3   2              1             0
///     free number     right catches  left catches  has a hole
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ClassId(pub u16);

impl ClassId {
    /// Some run of leads and discards in this suit catches the declarer.
    pub const HOLE: u16 = 1;
    pub const FLAGS: u16 = 7;

    /// This defender catches him by leading the suit now.
    pub const fn catch_by(leader: Player) -> u16 {
        1 << leader as u16
    }

    pub fn number(self) -> usize {
        usize::from(self.0 >> 3)
    }

    pub fn has_hole(self) -> bool {
        self.0 & ClassId::HOLE != 0
    }
}

/// What a trick in a suit leaves of it, and which defender took the trick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TrickEnd(u16);

impl TrickEnd {
    pub fn new(rest: ClassId, right_wins: bool) -> TrickEnd {
        TrickEnd(rest.0 << 1 | u16::from(right_wins))
    }

    pub fn rest(self) -> ClassId {
        ClassId(self.0 >> 1)
    }

    pub fn winner(self) -> Player {
        if self.0 & 1 == 1 { Player::Right } else { Player::Left }
    }
}

/// A short sorted list kept in place. A test builds every class, so no `N` here is too small.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ShortList<T, const N: usize> {
    items: [T; N],
    len: u8,
}

impl<T: Copy + Default, const N: usize> Default for ShortList<T, N> {
    fn default() -> Self {
        ShortList { items: [T::default(); N], len: 0 }
    }
}

impl<T, const N: usize> Deref for ShortList<T, N> {
    type Target = [T];
    fn deref(&self) -> &[T] {
        &self.items[..usize::from(self.len).min(N)]
    }
}

impl<T: Copy + Default + Ord, const N: usize> ShortList<T, N> {
    /// Adds `item` unless one here is as good, and drops those that are no better than it.
    pub fn offer(&mut self, item: T, as_good: impl Fn(T, T) -> bool) {
        if self.iter().any(|&kept| as_good(kept, item)) {
            return;
        }
        let earlier = std::mem::take(self);
        for &kept in earlier.iter().filter(|&&kept| !as_good(item, kept)).chain(Some(&item)) {
            self.items[usize::from(self.len)] = kept;
            self.len += 1;
        }
        self.items[..usize::from(self.len)].sort_unstable();
    }
}

/// The defenders' choice of how a trick ends.
pub(crate) type TrickEnds = ShortList<TrickEnd, 8>;

/// All patterns that offer the same choices, once the choices that are no better than another
/// have been dropped.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Class {
    pub reach: Reach,
    /// The low bits of its id.
    pub flags: u16,
    /// How many cards each player has.
    pub held: [u8; 3],
    /// What each player's discard can leave.
    pub discards: [ShortList<ClassId, 5>; 3],
    /// How a lead by left, or by right, can end; empty if it catches the declarer.
    pub leads: [TrickEnds; 2],
    /// If the declarer is void, his discard comes between right's lead and left's card. So here
    /// stands, for each such lead, the choice that it leaves to left.
    pub early_leads: ShortList<ShortList<TrickEnd, 4>, 4>,
    /// How early the search tries a lead of it by left, or by right.
    pub promise: [u8; 2],
}

impl Class {
    pub fn is_void(&self, player: Player) -> bool {
        self.held[player as usize] == 0
    }

    pub fn leads(&self, leader: Player) -> &TrickEnds {
        &self.leads[usize::from(leader == Player::Right)]
    }
}
