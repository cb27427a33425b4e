//! The search for the defenders' plans in whists, in one layout.
//!
//! No plan does better against a discard than defenders who know it, so the open-card counts are a
//! *hope* that bounds each set. Most often one plan fulfils it, which a yes-or-no search shows.

use std::cmp::Reverse;

use itertools::Itertools;

use super::super::cache::Cache;
use super::super::lots::Weights;
use super::super::plans::{Discards, members};
use super::super::position::Position;
use super::losses::{LossSets, MOST_WEIGHED, RULED_OUT, SetId, Tricks, loss};
use super::open::{OpenCounts, distinct, others, reach_down};
use crate::preferans::Player::{Declarer, Left, Right};
use crate::preferans::model::bits;
use crate::preferans::{Card, Cards, Suit};

/// One layout is given up after so many tricks are searched.
const MOST_NODES: u64 = 1_000_000;

/// A point between tricks, with no trace of the cards that are gone.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    /// Two bits a card: left's, right's, surely the declarer's, or his after some discards only.
    owners: u64,
    /// Four bits for each suit's length, then the leader and the tricks that he has taken.
    rest: u32,
    possible: Discards,
}

pub(super) struct LossSearch {
    list: Vec<Cards>,
    open: OpenCounts,
    sets: LossSets,
    solved: Cache<Key, SetId>,
    forced: Cache<(Key, Tricks), bool>,
    nodes: u64,
    pub most_nodes: u64,
}

impl LossSearch {
    /// For a `list` of at most [`MOST_WEIGHED`] discards, and layouts of the `unseen` cards.
    pub fn new(list: Vec<Cards>, unseen: Cards) -> LossSearch {
        let (open, sets) = (OpenCounts::new(unseen), LossSets::new(list.len()));
        let (solved, forced) = (Cache::new(), Cache::new());
        LossSearch { list, open, sets, solved, forced, nodes: 0, most_nodes: MOST_NODES }
    }

    /// Each discard's loss if it is known, and each plan's unless they are too intricate.
    pub fn plans(&mut self, position: Position) -> (Weights, Option<Vec<Weights>>) {
        self.nodes = 0;
        let hope = self
            .each(position, |search, at| search.open.up_from(position.with(search.list[at]), 0));
        let set = self.solve(position, hope);
        let known = hope[..self.list.len()].iter().map(|&tricks| loss(tricks).into()).collect();
        if self.sets.overflowed {
            // What was found since the overflow is wrong, and must not serve the next layout.
            self.sets = LossSets::new(self.list.len());
            (self.solved, self.forced) = (Cache::new(), Cache::new());
            return (known, None);
        }
        (known, Some(self.sets.plans(set).collect()))
    }

    /// All that the defenders can achieve.
    fn solve(&mut self, position: Position, hope: Tricks) -> SetId {
        // A discard that takes no more tricks when it is known takes none against any plan, and
        // the defenders lose nothing by playing as if he could not have made it.
        let (most, open) = (self.sets.single(hope), short_of(position, &hope));
        if open.possible.count_ones() < 2 || self.sets.overflowed {
            return most;
        }
        if open.possible != position.possible {
            let hope = self.each(open, |_, at| hope[at]);
            let plans = self.solve(open, hope);
            return self.sets.intersection(plans, most);
        }
        let key = self.key(position);
        if let Some(plans) = key.and_then(|key| self.solved.get(&key)) {
            return plans;
        }
        let mut plans = most;
        if !self.forces(position, &hope) {
            // They can at least play for any one discard.
            let taken = position.play.taken(Declarer);
            let alone = members(position.possible).map(|one| {
                let tricks = self.each(position, |_, at| if at == one { hope[at] } else { taken });
                self.sets.single(tricks)
            });
            let alone = alone.collect_vec().into_iter().reduce(|a, b| self.sets.union(a, b));
            plans = self.improve(alone.unwrap_or(most), position, hope);
        }
        if let Some(key) = key {
            self.count_node();
            self.solved.put(key, plans);
        }
        plans
    }

    /// The union of `best` with what they achieve from here.
    fn improve(&mut self, mut best: SetId, position: Position, hope: Tricks) -> SetId {
        if position.play.turn() == Declarer {
            return self.declare(best, position, hope);
        }
        let moves = self.moves(position).into_iter();
        let moves = moves.filter_map(|after| Some((after, self.hope(best, after, hope)?)));
        for (after, hope) in moves.sorted_by_key(|(_, hope)| Reverse(total(hope))) {
            let most = self.sets.single(hope);
            if self.sets.union(best, most) == best {
                continue;
            }
            best = if after.play.ending().is_some() {
                let plans = self.solve(after, hope);
                self.sets.union(best, plans)
            } else {
                self.improve(best, after, hope)
            };
        }
        best
    }

    /// The hope `after` a defender's card, which cannot have raised it. `None` as soon as it is
    /// plain that it adds nothing to `best`.
    fn hope(&mut self, best: SetId, after: Position, mut hope: Tricks) -> Option<Tricks> {
        for at in members(after.possible) {
            hope[at] = self.open.down_from(after.with(self.list[at]), hope[at]);
            let most = self.sets.single(hope);
            if self.sets.union(best, most) == best {
                return None;
            }
        }
        Some(hope)
    }

    /// As `improve`, at the declarer's turn.
    fn declare(&mut self, best: SetId, position: Position, hope: Tricks) -> SetId {
        let mut left = self.sets.single(hope);
        // The hope allows for a card that shows the discard. His safest cards come first.
        let mut moves = self.moves(position);
        moves.retain(|after| after.possible.count_ones() > 1);
        moves.sort_by_cached_key(|after| {
            let costs = |&at: &usize| self.open.takes(after.with(self.list[at]), hope[at] + 1);
            members(after.possible).filter(costs).count()
        });
        for after in moves {
            // A card that allows all that is left takes nothing away.
            if self.sets.needs(left).iter().all(|need| self.may_force(after, need)) {
                continue;
            }
            let hope = self.each(after, |search, at| {
                search.open.up_from(after.with(search.list[at]), hope[at])
            });
            let plans = self.solve(after, hope);
            left = self.sets.intersection(left, plans);
            // His other cards can only take more away.
            if self.sets.union(best, left) == best {
                break;
            }
        }
        self.sets.union(best, left)
    }

    /// Whether one plan, with no lots, gives him the tricks that they `need` after each discard.
    fn may_force(&mut self, position: Position, need: &Tricks) -> bool {
        let position = short_of(position, need);
        members(position.possible).all(|at| self.open.takes(position.with(self.list[at]), need[at]))
            && self.forces(position, need)
    }

    /// The same, when each discard is known to take so many with open cards.
    fn forces(&mut self, position: Position, need: &Tricks) -> bool {
        let position = short_of(position, need);
        if position.possible.count_ones() < 2 || self.sets.overflowed {
            return true;
        }
        let key = self.key(position).map(|key| (key, self.each(position, |_, at| need[at])));
        if let Some(forced) = key.and_then(|key| self.forced.get(&key)) {
            return forced;
        }
        let mut moves = self.moves(position).into_iter();
        let forced = match position.play.turn() {
            Declarer => moves.all(|after| self.forces(after, need)),
            _ => moves.any(|after| self.may_force(after, need)),
        };
        if let Some(key) = key {
            self.count_node();
            self.forced.put(key, forced);
        }
        forced
    }

    fn count_node(&mut self) {
        self.nodes += 1;
        self.sets.overflowed |= self.nodes > self.most_nodes;
    }

    /// A `count` for each discard that is still possible.
    fn each(
        &mut self,
        position: Position,
        mut count: impl FnMut(&mut LossSearch, usize) -> u8,
    ) -> Tricks {
        let mut tricks = [RULED_OUT; MOST_WEIGHED];
        members(position.possible).for_each(|at| tricks[at] = count(self, at));
        tricks
    }

    /// The position after each card that is worth trying.
    fn moves(&self, position: Position) -> Vec<Position> {
        let Position { play, possible } = position;
        let (turn, own) = (play.turn(), play.hand(Declarer));
        let after = |card: Card, possible| Position { play: play.after(card), possible };
        if turn != Declarer {
            let others = others(&play, turn) - self.put_away(possible).0;
            return distinct(play.legal(), others).map(|card| after(card, possible)).collect();
        }
        let led = play.table().next().map_or(own, |led| own.in_suit(led.suit()));
        let void = self.such_that(possible, |discard| (led - discard).is_empty());
        let (others, mut moves) = (others(&play, Declarer), Vec::new());
        for (group, legal) in [(possible & !void, led), (void, own)] {
            let (always, sometimes) = self.put_away(group);
            let sure = legal - sometimes - always;
            // A card that he surely holds does all that a neighbour in rank does, and tells less.
            let tells = |&card: &Card| {
                !reach_down(sure, others).contains(card)
                    && (reach_down(card.into(), others) & sure).is_empty()
            };
            let doubtful = ((legal & sometimes) - always).iter().filter(tells);
            moves.extend(
                distinct(sure, others).chain(doubtful).map(|card| {
                    after(card, self.such_that(group, |discard| !discard.contains(card)))
                }),
            );
        }
        moves
    }

    fn such_that(&self, discards: Discards, test: impl Fn(Cards) -> bool) -> Discards {
        members(discards).filter(|&at| test(self.list[at])).fold(0, |all, at| all | 1 << at)
    }

    /// The cards that are in all of these `discards`, and those that are in any.
    fn put_away(&self, discards: Discards) -> (Cards, Cards) {
        let discards = members(discards).map(|at| self.list[at]);
        discards.fold((Cards::PACK, Cards::NONE), |(all, any), two| (all & two, any | two))
    }

    /// `None` within a trick. The possible discards name the doubtful cards, so their places among
    /// the others are enough.
    fn key(&self, Position { play, possible }: Position) -> Option<Key> {
        play.ending()?;
        let (always, sometimes) = self.put_away(possible);
        let (left, right) = (play.hand(Left), play.hand(Right));
        let live = (play.hand(Declarer) - always) | left | right;
        let (high, low) = ((left | right).0, (right | sometimes).0);
        let owners = bits(live.0).fold(0, |owners, card| {
            owners << 2 | u64::from(high & card != 0) << 1 | u64::from(low & card != 0)
        });
        let lengths = Suit::ALL.iter().fold(0, |all, &suit| all << 4 | live.in_suit(suit).len());
        let rest = (lengths as u32) << 8 | (play.turn() as u32) << 4;
        Some(Key { owners, rest: rest | u32::from(play.taken(Declarer)), possible })
    }
}

/// The position with only those discards for which he has yet to take so many `tricks`.
fn short_of(position: Position, tricks: &Tricks) -> Position {
    let taken = position.play.taken(Declarer);
    let short = members(position.possible).filter(|&at| tricks[at] > taken);
    Position { possible: short.fold(0, |all, at| all | 1 << at), ..position }
}

fn total(tricks: &Tricks) -> u8 {
    tricks.iter().map(|&tricks| loss(tricks)).sum()
}
