//! The pool, the mountain and the whists, and what they come to.

use super::Rules;

/// The whists that settle one point of mountain.
pub(super) const WHISTS_A_POINT: u8 = 10;

/// What is written for each player, by one deal or by many.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Points {
    pub pool: [i64; 4],
    pub mountain: [i64; 4],
    /// `whists[a][b]` are those that `a` has written on `b`. A shared all-pass can leave a half.
    pub whists: [[f64; 4]; 4],
}

impl Points {
    /// A player's whists on others, less theirs on him, plus ten for each point by which his debt
    /// is below the average.
    pub fn result(&self, player: usize, rules: &Rules) -> f64 {
        let players = rules.players as usize;
        let weight = i64::from(rules.convention.pool_weight);
        let debt = |player: usize| self.mountain[player] - weight * self.pool[player];
        let below: i64 = (0..players).map(|other| debt(other) - debt(player)).sum();
        let whists =
            (0..players).map(|other| self.whists[player][other] - self.whists[other][player]);
        (i64::from(WHISTS_A_POINT) * below) as f64 / players as f64 + whists.sum::<f64>()
    }

    /// Writes one more deal.
    pub fn add(&mut self, deal: &Points, rules: &Rules) {
        let players = 0..rules.players as usize;
        for player in players.clone() {
            self.pool[player] += deal.pool[player];
            self.mountain[player] += deal.mountain[player];
            for other in players.clone() {
                self.whists[player][other] += deal.whists[player][other];
            }
        }
        for player in players.filter(|_| rules.aid) {
            self.give_aid(player, rules);
        }
    }

    /// Moves the player's surplus to the fullest pool that is still open, or takes it off his
    /// mountain if none is. He is paid its worth, so no result changes.
    fn give_aid(&mut self, player: usize, rules: &Rules) {
        let (players, length) = (rules.players as usize, i64::from(rules.pool));
        let weight = i64::from(rules.convention.pool_weight);
        while self.pool[player] > length {
            let mut surplus = self.pool[player] - length;
            // Of equal pools the one on his left comes first.
            let others = (1..players).rev().map(|step| (player + step) % players);
            match others.filter(|&at| self.pool[at] < length).max_by_key(|&at| self.pool[at]) {
                Some(other) => {
                    surplus = surplus.min(length - self.pool[other]);
                    self.pool[other] += surplus;
                    self.whists[player][other] +=
                        (i64::from(WHISTS_A_POINT) * weight * surplus) as f64;
                }
                None => self.mountain[player] -= weight * surplus,
            }
            self.pool[player] -= surplus;
        }
    }
}
