//! A deal as a diagram.

use itertools::Itertools;

use super::deal::WrittenDeal;
use super::seats::{Name, Seat};
use crate::messages::Language;
use crate::preferans::model::{Cards, Player, Suit};
use crate::text::{Argument, message};

/// From the left hand to the right: room for a suit of eight cards and a gap.
const WIDTH: usize = 22;

impl WrittenDeal {
    /// The deal as a book prints it, with a line for each thing known of it. It reads back the same.
    ///
    /// ```text
    /// West                  East
    /// ♠ 8                   ♠ 9
    /// ♣ —                   ♣ —
    /// ♦ —                   ♦ —
    /// ♥ Q                   ♥ A
    ///            South
    ///            ♠ 7
    ///            ♣ —
    ///            ♦ —
    ///            ♥ 8
    /// East leads
    /// ```
    pub fn diagram(&self, language: Language) -> String {
        let [declarer, left, right] = Player::ALL.map(|player| self.rows(player, language));
        let defenders = left.iter().zip(right).map(|(left, right)| format!("{left:WIDTH$}{right}"));
        let declarer = declarer.iter().map(|row| " ".repeat(WIDTH / 2) + row);

        let (seat, leader) = (self.seat(Player::Declarer), self.seat(self.leader));
        let notes = [
            (seat != Seat::South).then(|| message!("notation-declarer-line", seat)),
            self.declaration.map(|contract| message!("notation-contract-line", contract)),
            self.talon.map(|cards| message!("notation-talon-line", cards)),
            self.discard.map(|cards| message!("notation-discard-line", cards)),
            Some(message!("notation-lead-line", whose = Name::Seat(leader).genitive())),
        ];
        let notes = notes.iter().flatten().map(|note| language.say(note));
        defenders.chain(declarer).chain(notes).map(|line| line + "\n").collect()
    }

    /// The seat's name, then each suit.
    fn rows(&self, player: Player, language: Language) -> Vec<String> {
        let suits = Suit::ALL.map(|suit| self.hands[player as usize].holding(suit, language));
        [language.show(self.seat(player))].into_iter().chain(suits).collect()
    }
}

impl Cards {
    /// One suit from its highest card: `♠ A J 7`, or `♠ —`.
    pub(crate) fn holding(self, suit: Suit, language: Language) -> String {
        let cards = Vec::from_iter(self.in_suit(suit).iter());
        let ranks = cards.iter().rev().map(|card| card.rank()).join(" ");
        let ranks = if cards.is_empty() { "—".into() } else { ranks };
        language.show(Argument::Cards(format!("{suit} {ranks}")))
    }
}
