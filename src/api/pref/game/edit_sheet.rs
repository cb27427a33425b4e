//! Keeping a live table's sheet: each request makes a change, and tells what may be entered next.

use serde::{Deserialize, Serialize};

use super::{RuleFields, SheetScore};
use crate::Progress;
use crate::api::{Blame, Question, Refusal, Sealed};
use crate::messages::Language;
use crate::preferans::game::{Editor, Step, enter};
use crate::text::message;

/// The route `pref/sheet`.
#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default, deny_unknown_fields)]
pub(super) struct EditSheet {
    /// The sheet so far. A new one has `players` instead.
    text: Option<String>,
    /// What lines are written in; English by default.
    #[cfg_attr(test, ts(type = "\"en\" | \"ru\""))]
    language: Language,
    /// New names, clockwise.
    players: Option<Vec<String>>,
    /// New rules, in place of all the old ones.
    rules: Option<RuleFields>,
    /// The deal to mend or remove, counted from 0; by default a new one is entered.
    at: Option<usize>,
    /// Removes that deal.
    remove: bool,
    /// The answers so far about that deal; by default the dealer, if he is known. The last one writes it.
    answers: Option<Vec<String>>,
}

/// The sheet after the change.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct EditedSheet {
    /// As `pref score` reads it.
    text: String,
    /// It added up.
    score: SheetScore,
    /// Each deal's line.
    lines: Vec<String>,
    /// The deal that is still being mended.
    at: Option<usize>,
    /// The questions about that deal, or a new one, up to the first that is open.
    steps: Vec<Step>,
}

impl EditSheet {
    /// The sheet with its new players and rules.
    fn editor(&self) -> Result<Editor, Refusal> {
        let mut editor = match (&self.text, &self.players) {
            (None, Some(_)) => Editor::default(),
            (text, _) => Editor::read(text.as_deref().unwrap_or_default()).blame("text")?,
        };
        if let Some(names) = &self.players {
            if !editor.deals.is_empty() && names.len() != editor.names.len() {
                return Err(Refusal::of("players", "players", message!("sheet-players-stay")));
            }
            editor.names = names.iter().map(|name| name.trim().into()).collect();
        }
        if let Some(rules) = &self.rules {
            editor.rules = rules.read()?;
        }
        Ok(editor)
    }

    /// Makes the change, and gives the new text unless nothing has changed.
    fn change(&self, editor: &mut Editor) -> Result<Option<String>, Refusal> {
        let (deals, answers) = (editor.deals.len(), self.answers.as_deref().unwrap_or_default());
        let at = self.at.unwrap_or(deals);
        if at >= deals && (self.at.is_some() || self.remove) {
            return Err(Refusal::of("at", "number", message!("sheet-no-such-deal", deals)));
        }
        if self.players.is_some() || self.rules.is_some() {
            return editor.text(self.language).map(Some).blame("players");
        }
        if self.remove {
            editor.deals.remove(at);
            return editor.text(self.language).map(Some).blame("at");
        }
        let (steps, outcome) = enter(answers, &editor.after(at).next_rules());
        if steps.iter().filter(|step| step.answer.is_some()).count() < answers.len() {
            return Err(Refusal::of("answers", "impossible", message!("sheet-not-offered")));
        }
        match (outcome, editor.deals.get_mut(at)) {
            (None, _) => return Ok(None),
            (Some(outcome), Some(deal)) => deal.0 = outcome,
            (Some(outcome), None) => editor.deals.push((outcome, String::new())),
        }
        editor.text(self.language).map(Some).blame("answers")
    }

    fn sheet(&self, editor: &Editor) -> EditedSheet {
        let at = self.at.unwrap_or(editor.deals.len());
        let dealer = Vec::from_iter(editor.dealer(at).map(|dealer| dealer.to_string()));
        let answers = self.answers.as_ref().unwrap_or(&dealer);
        EditedSheet {
            text: self.text.clone().unwrap_or_default(),
            score: SheetScore::of(&editor.after(editor.deals.len())),
            lines: editor.lines(self.language).collect(),
            at: self.at,
            steps: enter(answers, &editor.after(at).next_rules()).0,
        }
    }
}

impl Sealed for EditSheet {}

impl Question for EditSheet {
    type Answer = EditedSheet;

    fn answer(&self, _: &Progress) -> Result<EditedSheet, Refusal> {
        let mut editor = self.editor()?;
        let Some(text) = self.change(&mut editor)? else { return Ok(self.sheet(&editor)) };
        let next = EditSheet { text: Some(text), language: self.language, ..Self::default() };
        Ok(next.sheet(&next.editor()?))
    }
}
