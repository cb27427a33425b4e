//! Cards, players and contracts in JSON and in the page's types.

use serde::{Serialize, Serializer};

use crate::preferans::game::{Hand, Move};
use crate::preferans::{Bid, Card, Cards, Contract, Deal, Declaration, Player, Suit};

/// `$json` makes what is serialised, and `$typescript` is its type for the page.
macro_rules! json_as {
    ($($type:ty: $typescript:literal = |$value:ident| $json:expr;)*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $value = *self;
                $json.serialize(serializer)
            }
        }

        #[cfg(test)]
        impl ts_rs::TS for $type {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(_: &ts_rs::Config) -> String {
                $typescript.into()
            }

            fn inline(config: &ts_rs::Config) -> String {
                Self::name(config)
            }
        }
    )*};
}

json_as! {
    Suit: "string" = |suit| format!("{suit:#}");
    Card: "string" = |card| format!("{card:#}");
    Cards: "Array<string>" = |cards| Vec::from_iter(cards.iter());
    Player: "number" = |player| player.number();
    Hand: "number" = |seat| seat.number();
    Move: "string" = |made| made.to_string();
    Contract: "string" = |contract| format!("{contract:#}");
    Bid: "string" = |bid| format!("{bid:#}");
    Declaration: "string" = |declared| format!("{declared:#}");
    Deal: "{ hands: Array<Array<string>>, leader: number }" = |deal| {
        serde_json::json!({ "hands": deal.hands, "leader": deal.leader })
    };
}
