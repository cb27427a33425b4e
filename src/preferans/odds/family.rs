//! Candidates that differ only in ranks, which are counted together.

use itertools::{Itertools, iproduct};

use super::candidate::{Candidate, Holding, Opening};
use crate::preferans::Player;

/// The most holdings of one suit in a family.
pub(super) const MOST_HOLDINGS: usize = 16;

/// Every way to take one holding from each of four lists. With a spade and a club in the talon,
/// say, the first two lists have a holding for each such card, and the other two have one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Family {
    /// Those of one list have the same lengths, and he leads from all of them or from none.
    pub holdings: [Vec<Holding>; 4],
    pub leader: Player,
}

impl Family {
    /// Families that between them have all the `candidates`.
    pub fn covering(candidates: &[Candidate]) -> Vec<Family> {
        let shape = |candidate: &&Candidate| {
            candidate.holdings.map(|suit| (suit.lengths(), suit.opening == Opening::Never))
        };
        let mut families = Vec::new();
        for (_, alike) in &candidates.iter().sorted_by_key(shape).chunk_by(shape) {
            let alike = alike.collect_vec();
            let lists = [0, 1, 2, 3].map(|suit| {
                alike.iter().map(|member| member.holdings[suit]).sorted().dedup().collect_vec()
            });
            let [a, b, c, d] = lists.each_ref().map(|list| list.chunks(MOST_HOLDINGS));
            families.extend(iproduct!(a, b, c, d).map(|(a, b, c, d)| Family {
                holdings: [a, b, c, d].map(<[Holding]>::to_vec),
                leader: alike[0].leader,
            }));
        }
        families
    }

    /// Its candidates; the last suit's holding changes fastest.
    pub fn members(&self) -> impl Iterator<Item = Candidate> {
        let [a, b, c, d] = &self.holdings;
        iproduct!(a, b, c, d)
            .map(|(&a, &b, &c, &d)| Candidate { holdings: [a, b, c, d], leader: self.leader })
    }

    pub fn first(&self) -> Candidate {
        Candidate { holdings: self.holdings.each_ref().map(|list| list[0]), leader: self.leader }
    }
}
