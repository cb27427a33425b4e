//! The dice among some nets, with the reasons. Nets and dice are numbered from 1.

use lomber::dice::{Comparison, Face, Net, Quarter, Symmetry};
use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

#[derive(Serialize)]
pub struct Dice {
    count: usize,
    mirror: bool,
    dice: Vec<Die>,
}

#[derive(Serialize)]
struct Die {
    nets: Vec<usize>,
    /// The first of those nets.
    faces: Value,
    opposites: [[u8; 2]; 3],
    /// From the first net to each of `nets`, itself included.
    turns: Vec<Compared>,
    /// From the first net of each earlier die to the first net of this one.
    differences: Vec<Compared>,
}

/// `groups` is what `lomber::dice::group` made of `nets` under `symmetry`.
pub fn dice(nets: &[Net], groups: &[Vec<usize>], symmetry: Symmetry) -> Dice {
    let compare = |from: usize, to: usize| comparison(nets[from].compare(nets[to], symmetry));
    let dice = groups.iter().enumerate().map(|(index, group)| Die {
        nets: group.iter().map(|net| net + 1).collect(),
        faces: faces(nets[group[0]]),
        opposites: nets[group[0]].opposites(),
        turns: group.iter().map(|&net| compare(group[0], net)).collect(),
        differences: groups[..index].iter().map(|earlier| compare(earlier[0], group[0])).collect(),
    });
    Dice { count: groups.len(), mirror: symmetry == Symmetry::Mirrors, dice: dice.collect() }
}

/// `{"left": 1, "right": 2, ...}`.
pub fn faces(net: Net) -> Value {
    Map::from_iter(Face::ALL.map(|face| (face.to_string(), json!(net.on(face))))).into()
}

/// An object whose `kind` is `same`, `opposites` or `mirror-image`.
pub fn comparison(comparison: Comparison) -> Compared {
    match comparison {
        Comparison::Same(turn) => {
            Compared::Same { mirrored: turn.is_mirrored(), quarters: turn.quarters() }
        }
        Comparison::Opposites { number, first, second } => {
            Compared::Opposites { number, first, second }
        }
        Comparison::MirrorImage => Compared::MirrorImage,
    }
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Compared {
    Same {
        mirrored: bool,
        #[serde(serialize_with = "names")]
        quarters: &'static [Quarter],
    },
    Opposites {
        number: u8,
        first: u8,
        second: u8,
    },
    MirrorImage,
}

fn names<S: Serializer>(quarters: &[Quarter], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(quarters.iter().map(|quarter| match quarter {
        Quarter::TipForward => "top-to-front",
        Quarter::TipBack => "top-to-back",
        Quarter::TipLeft => "top-to-left",
        Quarter::TipRight => "top-to-right",
        Quarter::SpinLeft => "front-to-left",
        Quarter::SpinRight => "front-to-right",
    }))
}
