//! Nets, grouped into dice. Nets and dice are numbered from 1.

use serde::{Deserialize, Serialize, Serializer};

use crate::Progress;
use crate::api::{Blame, Question, Refusal, Route, Sealed, optional};
use crate::dice::{Comparison, Face, FaceOrder, Net, Symmetry, group};
use crate::problems::dice as problem;
use crate::text::{InputError, Reader, message};

pub(crate) const ROUTES: &[Route] = &[Route::of::<GroupNets>("dice")];

const MOST_NETS: usize = 1_000;

/// Which nets are one die.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct GroupNets {
    /// Six numbers a net, with or without their count at the start.
    pub nets: String,
    /// The order in which a net lists its faces; the statement's unless given.
    pub faces: Option<String>,
    /// Whether a die and its mirror image are one.
    #[serde(default)]
    pub mirror: bool,
}

/// The answer to [`GroupNets`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Dice {
    /// How many different dice there are.
    pub count: usize,
    /// Whether a die and its mirror image are one.
    pub mirror: bool,
    /// The dice, in the order of their first nets.
    pub dice: Vec<Die>,
    /// The nets as they were read.
    pub nets: Vec<NetFaces>,
    /// Whether the text began with their count.
    pub counted: bool,
}

/// One die.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Die {
    /// The numbers of its nets.
    pub nets: Vec<usize>,
    /// The first of them.
    pub faces: NetFaces,
    /// Its three pairs of opposite numbers.
    pub opposites: [[u8; 2]; 3],
    /// From its first net to each of `nets`, itself included.
    #[cfg_attr(test, ts(as = "Vec<NetComparison>"))]
    pub turns: Vec<Comparison>,
    /// From the first net of each earlier die to the first net of this one.
    #[cfg_attr(test, ts(as = "Vec<NetComparison>"))]
    pub differences: Vec<Comparison>,
}

/// The number on each face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs)]
pub struct NetFaces {
    pub left: u8,
    pub right: u8,
    pub top: u8,
    pub front: u8,
    pub bottom: u8,
    pub back: u8,
}

/// A [`Comparison`] in JSON.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum NetComparison {
    Same { mirrored: bool, quarters: Vec<&'static str> },
    Opposites { number: u8, first: u8, second: u8 },
    MirrorImage,
}

impl Serialize for Comparison {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = match *self {
            Comparison::Same(turn) => NetComparison::Same {
                mirrored: turn.is_mirrored(),
                quarters: turn.quarters().iter().map(|quarter| quarter.name()).collect(),
            },
            Comparison::Opposites { number, first, second } => {
                NetComparison::Opposites { number, first, second }
            }
            Comparison::MirrorImage => NetComparison::MirrorImage,
        };
        json.serialize(serializer)
    }
}

impl NetFaces {
    fn of(net: Net) -> NetFaces {
        let [left, right, top, front, bottom, back] = Face::ALL.map(|face| net.on(face));
        NetFaces { left, right, top, front, bottom, back }
    }
}

impl Sealed for GroupNets {}
impl Question for GroupNets {
    type Answer = Dice;

    fn answer(&self, _: &Progress) -> Result<Dice, Refusal> {
        let order = optional("faces", self.faces.as_deref())?;
        let (nets, counted) = read(&self.nets, order.unwrap_or_default()).blame("nets")?;
        let symmetry = if self.mirror { Symmetry::Mirrors } else { Symmetry::Rotations };
        let groups = group(&nets, symmetry);
        let compare = |from: usize, to: usize| nets[from].compare(nets[to], symmetry);
        let dice = groups.iter().enumerate().map(|(index, group)| Die {
            nets: group.iter().map(|net| net + 1).collect(),
            faces: NetFaces::of(nets[group[0]]),
            opposites: nets[group[0]].opposites(),
            turns: group.iter().map(|&net| compare(group[0], net)).collect(),
            differences: groups[..index].iter().map(|other| compare(other[0], group[0])).collect(),
        });
        let (count, dice) = (groups.len(), dice.collect());
        let nets = nets.into_iter().map(NetFaces::of).collect();
        Ok(Dice { count, mirror: self.mirror, dice, nets, counted })
    }

    fn answer_within_limits(&self, progress: &Progress) -> Result<Dice, Refusal> {
        let dice = self.answer(progress)?;
        if dice.nets.len() > MOST_NETS {
            let cause = message!("dice-page-nets", most = MOST_NETS);
            return Err(Refusal::of("nets", "too-large", cause));
        }
        Ok(dice)
    }
}

/// The nets, and whether their count came first.
///
/// A count that shares its line with all its nets is that line's own, so more nets may follow.
fn read(text: &str, order: FaceOrder) -> Result<(Vec<Net>, bool), InputError> {
    let mut input = Reader::from(text);
    let first = input.peek()?.map(|line| (line.tokens().count(), line.tokens().next()));
    let (length, count) = first.map_or((0, None), |(length, count)| {
        (length, count.and_then(|count| count.text().parse::<usize>().ok()))
    });
    let counted = length % 6 == 1;
    if counted && (length == 1 || count != Some(length / 6)) {
        return Ok((problem::read(&mut input, order)?, true));
    }
    if counted {
        input.token()?;
    }
    let mut nets = Vec::new();
    while input.peek()?.is_some() {
        nets.push(Net::read(&mut input, order)?);
    }
    Ok((nets, counted))
}
