//! Does one plan catch all these discards? That is much quicker to tell than all that plans can do,
//! since a lead is out as soon as it lets one discard escape.

use std::ops::ControlFlow::{Break, Continue};

use super::cache::Cache;
use super::plans::members;
use super::search::{Node, PlanSearch, Trick, tricks};

pub(super) struct JointSearch {
    known: Cache<Node, bool>,
}

impl JointSearch {
    pub fn new() -> JointSearch {
        JointSearch { known: Cache::new() }
    }

    /// Whether one plan catches every discard that is possible.
    pub fn catches(&mut self, search: &mut PlanSearch, node: Node) -> bool {
        let each_alone = members(node.possible).all(search.classes.caught(node.suits, node.leader));
        if !each_alone || node.possible.count_ones() < 2 {
            return each_alone;
        }
        let node = search.narrowed(node);
        self.known.get(&node).unwrap_or_else(|| {
            let classes = search.classes.all(node.suits);
            let caught =
                tricks(node, &classes).any(|(node, trick)| self.catches_in(search, node, trick));
            self.known.put(node, caught);
            caught
        })
    }

    /// As `catches`, once a trick has begun: whatever he plays, they can end it so that one does.
    pub fn catches_in(&mut self, search: &mut PlanSearch, node: Node, trick: Trick<'_>) -> bool {
        let answers = search.each_answer(node, trick, &mut |search, node, outcomes| {
            let found = search.each_outcome(node, trick, outcomes, &mut |search, node| {
                if self.catches(search, node) { Break(()) } else { Continue(()) }
            });
            if found.is_break() { Continue(()) } else { Break(()) }
        });
        answers.is_continue()
    }
}
