//! A sheet's lines as lomber writes them. They read back the same.

use itertools::Itertools;

use crate::messages::Language;
use crate::preferans::game::{Move, Outcome, Players, Rules, Sheet};

fn word(language: Language, english: &'static str, russian: &'static str) -> &'static str {
    if language == Language::Russian { russian } else { english }
}

impl Sheet {
    /// The lines of the rules and the players.
    pub(crate) fn heading(names: &[String], rules: &Rules, language: Language) -> String {
        // The names tell how many play.
        let rules = Rules { players: Players::Three, ..*rules }.text(language);
        let labels = [word(language, "Rules", "Правила"), word(language, "Players", "Игроки")];
        format!("{}: {rules}\n{}: {}\n", labels[0], labels[1], names.join(", "))
    }
}

impl Outcome {
    /// `Ann 7♥ 6, Ben whist 3, Tom whist 1`. It names its players, so it suits any order of them.
    pub(crate) fn line(&self, names: &[String], rules: &Rules, language: Language) -> String {
        let Some((declarer, declared)) = self.contract else {
            let players = (0..names.len()).filter(|&at| Some(at) != self.dealer);
            let counts = players.map(|at| format!("{} {}", names[at], self.tricks[at]));
            return format!("{} {}", word(language, "all-pass", "распасы"), counts.format(", "));
        };
        let clause = |at: usize, call: Move, has_count: bool| {
            let count = if has_count { format!(" {}", self.tricks[at]) } else { String::new() };
            format!("{} {}{count}", names[at], language.show(call))
        };
        let contract = declared.bid().map_or(Move::Misere, Move::Bid);
        if self.is_given_up(rules) {
            let down = word(language, "down 3", "без трёх");
            return format!("{} {down}", clause(declarer, contract, false));
        }
        let others = (1..names.len()).map(|step| (declarer + step) % names.len());
        let defenders =
            others.filter_map(|at| Some(clause(at, self.calls[at]?.into(), self.whisters() == 2)));
        let talon = (self.premium(rules) > 0)
            .then(|| format!("{} {}", word(language, "talon", "прикуп"), self.talon_tricks));
        let declarers = clause(declarer, contract, self.is_played());
        [declarers].into_iter().chain(defenders).chain(talon).join(", ")
    }
}
