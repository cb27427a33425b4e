//! A net, and the die that it folds into.

use std::fmt;
use std::str::FromStr;

use crate::text::{InputError, Reader, message};

/// A side of the cube, as seen from the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Face {
    Left,
    Right,
    Top,
    Front,
    Bottom,
    Back,
}

impl Face {
    /// The faces in the statement's order.
    pub const ALL: [Face; 6] =
        [Face::Left, Face::Right, Face::Top, Face::Front, Face::Bottom, Face::Back];
}

/// The order in which a net lists its faces. The default is the statement's, [`Face::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FaceOrder(pub(super) [Face; 6]);

impl Default for FaceOrder {
    fn default() -> FaceOrder {
        FaceOrder(Face::ALL)
    }
}

/// Which nets count as one die.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    /// Those that one of the 24 rotations matches, as in the statement. There are 30 such dice.
    #[default]
    Rotations,
    /// Mirror images too. There are 15 such dice.
    Mirrors,
}

/// The numbers 1 to 6 on the faces of a cube that lies one way up.
///
/// It parses from and prints as six numbers in the statement's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Net(pub(super) [u8; 6]);

/// [`Net::die`] is below this.
const DIE_KEYS: usize = 2 * 7 * 7;

impl Net {
    /// The net with these numbers in the statement's order. Each of 1 to 6 must come once.
    pub fn new(numbers: [u8; 6]) -> Result<Net, InputError> {
        match (1..=6).find(|number| !numbers.contains(number)) {
            Some(lost) => Err(InputError::new("face-missing", message!("dice-face-missing", lost))),
            None => Ok(Net(numbers)),
        }
    }

    /// Reads six numbers that stand in `order`.
    pub fn read(input: &mut Reader<'_>, order: FaceOrder) -> Result<Net, InputError> {
        if let Some(net) = input.peek()?.and_then(|line| Net::plain(line.text(), order)) {
            input.line()?;
            return Ok(net);
        }
        let mut numbers = [0; 6];
        for (index, &face) in order.0.iter().enumerate() {
            let ends_line = input.peek()?.is_some_and(|rest| rest.tokens().nth(1).is_none());
            let token = input.expect(message!("dice-six-numbers"))?;
            if is_run_together(token.text()) {
                return Err(token.unexpected("number", message!("dice-spaces")));
            }
            let number = token.number(message!("dice-face"), 1..=6)? as u8;
            if numbers.contains(&number) {
                return Err(token.error("face-twice", message!("dice-face-twice", number)));
            }
            numbers[face as usize] = number;
            let found = index + 1;
            if found < 6 && ends_line {
                let end = token.tail().place();
                // A net may go on over several lines, but not into a line that is itself a net.
                let next = input.peek()?.map_or(6, |line| line.tokens().count());
                if next == 6 || (found, next) == (5, 5) {
                    return Err(end.error("missing", message!("dice-net-short", found)));
                }
            }
        }
        Ok(Net(numbers))
    }

    /// A line that is a net exactly as a judge writes it, which needs no search for tokens.
    fn plain(line: &str, order: FaceOrder) -> Option<Net> {
        let [a, b' ', b, b' ', c, b' ', d, b' ', e, b' ', f] = *line.trim_end().as_bytes() else {
            return None;
        };
        let (mut numbers, mut seen) = ([0; 6], 0);
        for (&face, digit) in order.0.iter().zip([a, b, c, d, e, f]) {
            numbers[face as usize] = digit.wrapping_sub(b'0');
            seen |= 1 << numbers[face as usize].min(7);
        }
        (seen == 0b111_1110).then_some(Net(numbers))
    }

    /// The number on `face`.
    pub fn on(self, face: Face) -> u8 {
        self.0[face as usize]
    }

    /// The three pairs of opposite numbers, each rising and in rising order.
    pub fn opposites(self) -> [[u8; 2]; 3] {
        self.normal().0
    }

    /// The opposite pairs put in order, and whether that took a mirror.
    ///
    /// To swap two opposite faces is a reflection, and so is to swap two axes. Together they make
    /// all 48 symmetries of the cube, and an even number of reflections is a rotation.
    fn normal(self) -> ([[u8; 2]; 3], bool) {
        let [left, right, top, front, bottom, back] = self.0;
        let axes = [[left, right], [top, bottom], [front, back]];
        let mut mirrored = axes.iter().filter(|[near, far]| near > far).count() % 2 == 1;
        let mut pairs = axes.map(|[near, far]| [near.min(far), near.max(far)]);
        for first in [0, 1, 0] {
            if pairs[first][0] > pairs[first + 1][0] {
                pairs.swap(first, first + 1);
                mirrored = !mirrored;
            }
        }
        (pairs, mirrored)
    }

    /// A small number that two nets share exactly when they are one die.
    fn die(self, symmetry: Symmetry) -> usize {
        // Each pair starts with the least number left, so two numbers tell all three pairs.
        let ([[_, first], [_, second], _], mirrored) = self.normal();
        let hand = usize::from(mirrored && symmetry == Symmetry::Rotations);
        usize::from(first * 7 + second) * 2 + hand
    }
}

/// Whether a word is several faces with no space between them, as `123456` is.
fn is_run_together(word: &str) -> bool {
    word.len() > 1 && word.bytes().all(|digit| (b'1'..=b'6').contains(&digit))
}

/// The different dice among `nets`, each as the indices of its nets, listed by their first net.
///
/// Linear time. The [module's page](crate::dice) has an example.
pub fn group(nets: &[Net], symmetry: Symmetry) -> Vec<Vec<usize>> {
    let mut dice = vec![Vec::new(); DIE_KEYS];
    for (index, net) in nets.iter().enumerate() {
        dice[net.die(symmetry)].push(index);
    }
    dice.retain(|nets| !nets.is_empty());
    dice.sort_by_key(|nets| nets[0]);
    dice
}

impl FromStr for Net {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Net, InputError> {
        let mut input = Reader::from(text);
        let net = Net::read(&mut input, FaceOrder::default())?;
        input.end(message!("dice-sixth-face"))?;
        Ok(net)
    }
}

impl fmt::Display for Net {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [left, right, top, front, bottom, back] = self.0;
        write!(f, "{left} {right} {top} {front} {bottom} {back}")
    }
}
