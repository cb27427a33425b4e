//! One typed request and one typed answer for each question, and one dispatch.
//!
//! The terminal, the server and the browser's workers each build a request, ask it here, and show
//! the answer, so they cannot disagree. Nothing here needs a network, a clock or a process.

pub mod brackets;
pub mod dice;
mod dispatch;
pub mod mnk;
pub mod pref;
pub mod pursuit;
mod refusal;
#[cfg(test)]
mod typescript;

pub use dispatch::Request;
pub(crate) use dispatch::{Route, Sealed};
pub use refusal::Refusal;
pub(crate) use refusal::{Blame, optional};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::Progress;

/// A request that has an answer. Only this crate implements it.
///
/// A request may gain fields, so make one from its `Default` and set those that you need.
pub trait Question: Sealed + DeserializeOwned + Send + 'static {
    /// What it returns, which is also its JSON.
    type Answer: Serialize;

    /// Works out the answer, or says which field is at fault.
    fn answer(&self, progress: &Progress) -> Result<Self::Answer, Refusal>;

    /// As `answer`, within limits that suit a page or a server. [`Request`] asks this way.
    fn answer_within_limits(&self, progress: &Progress) -> Result<Self::Answer, Refusal> {
        self.answer(progress)
    }

    /// Whether the answer may take longer than a moment. It is cheap to tell.
    fn is_heavy(&self) -> bool {
        false
    }
}
