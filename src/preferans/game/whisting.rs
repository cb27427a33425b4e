//! The defenders' calls against a contract.

use super::{Defence, Rules};
use crate::preferans::Bid;
use crate::text::{Message, message};

/// The defenders take turns, from the declarer's left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Whists {
    /// What stands for the first defender and for the second.
    pub calls: [Option<Defence>; 2],
    said: u8,
}

impl Whists {
    /// The calls that stand when each defender's last word was as `said`, or the rule against that.
    pub fn ending_in(
        said: [Defence; 2],
        contract: Bid,
        rules: &Rules,
    ) -> Result<[Option<Defence>; 2], Message> {
        use Defence::{Half, Pass, Whist};
        let order: &[Defence] = match said {
            [Whist, Half] => &[Pass, Half, Whist],
            [Half, last] if rules.late_half => &[Whist, Pass, Half, last],
            _ => &said,
        };
        let mut whists = Whists::default();
        for &call in order {
            whists.fault(call, contract, rules).map_or(Ok(()), Err)?;
            whists.call(call, contract, rules);
        }
        Ok(whists.calls)
    }

    /// What stands for the defender on turn, and for his partner.
    pub fn own_and_partners(&self) -> (Option<Defence>, Option<Defence>) {
        let at = usize::from(self.said % 2);
        (self.calls[at], self.calls[1 - at])
    }

    /// The rule that `call` breaks, if any.
    pub fn fault(&self, call: Defence, contract: Bid, rules: &Rules) -> Option<Message> {
        let (own, partners) = self.own_and_partners();
        Some(match call {
            Defence::Whist => return None,
            _ if rules.stalingrad && contract == Bid::LOWEST => message!("rule-stalingrad"),
            Defence::Pass if own == Some(Defence::Whist) => message!("rule-whist-stands"),
            Defence::Half if !allows_half(contract, rules) => message!("rule-half-level"),
            Defence::Half if partners != Some(Defence::Pass) => message!("rule-half-after-pass"),
            _ => return None,
        })
    }

    /// Takes a legal call, and tells whether the partner calls next.
    pub fn call(&mut self, call: Defence, contract: Bid, rules: &Rules) -> bool {
        let (at, (own, partners)) = (usize::from(self.said % 2), self.own_and_partners());
        self.calls[at] = Some(call);
        self.said += 1;
        match (call, partners) {
            (_, None) | (Defence::Half, _) => true,
            (Defence::Whist, Some(Defence::Half)) => {
                self.calls[1 - at] = Some(Defence::Pass);
                false
            }
            (Defence::Pass, Some(Defence::Whist)) => {
                own.is_none() && rules.late_half && allows_half(contract, rules)
            }
            _ => false,
        }
    }
}

fn allows_half(contract: Bid, rules: &Rules) -> bool {
    rules.convention.stakes(contract).half_whist.is_some()
}
