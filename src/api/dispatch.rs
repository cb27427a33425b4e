//! From a route's name and its JSON to the answer's JSON.

use serde_json::Value;

use super::{Question, Refusal, brackets, dice, mnk, pref, pursuit};
use crate::Progress;
use crate::messages::page;
use crate::text::{Message, message, visible};

/// The most characters that a refusal takes from serde, whose sentences repeat the request.
const MOST_QUOTED: usize = 300;

/// Cannot be named outside the crate, which lets [`Question`] grow.
pub trait Sealed {}

/// A question under its name in the API.
pub(crate) struct Route {
    pub name: &'static str,
    read: fn(Value) -> Result<Request, Refusal>,
    #[cfg(test)]
    pub(super) types: fn(&mut super::typescript::Types) -> String,
}

impl Route {
    #[cfg(not(test))]
    pub const fn of<Q: Question>(name: &'static str) -> Route {
        Route { name, read: read::<Q> }
    }

    /// In tests a route also gives its types for the page.
    #[cfg(test)]
    pub const fn of<Q: Question<Answer: ts_rs::TS> + ts_rs::TS>(name: &'static str) -> Route {
        Route { name, read: read::<Q>, types: super::typescript::Types::route::<Q, Q::Answer> }
    }

    pub fn all() -> impl Iterator<Item = &'static Route> {
        let games = [brackets::ROUTES, dice::ROUTES, mnk::ROUTES, pursuit::ROUTES, page::ROUTES];
        pref::ROUTES.into_iter().chain(games).flatten()
    }
}

/// Any question, read from JSON.
pub struct Request(Box<dyn AnyQuestion>);

impl Request {
    /// The names that [`read`](Request::read) takes, such as `pref/odds`.
    pub fn routes() -> impl Iterator<Item = &'static str> {
        Route::all().map(|route| route.name)
    }

    /// Refuses an unknown route, and a field that is missing, unknown or of the wrong type.
    pub fn read(route: &str, fields: Value) -> Result<Request, Refusal> {
        match Route::all().find(|known| known.name == route) {
            Some(route) => (route.read)(fields),
            None => Err(Refusal::new("not-found", message!("api-not-found"))),
        }
    }

    /// As [`Question::is_heavy`].
    pub fn is_heavy(&self) -> bool {
        self.0.is_heavy()
    }

    /// As [`Question::answer_within_limits`].
    pub fn answer(&self, progress: &Progress) -> Result<Value, Refusal> {
        self.0.answer(progress)
    }

    /// As `answer`, for one of a browser's workers. `Err` is its part of the next long loop, which
    /// the page gathers and hands back in `share`.
    #[cfg(target_family = "wasm")]
    #[doc(hidden)]
    pub fn answer_share(
        &self,
        progress: &Progress,
        share: crate::parallel::share::Share,
    ) -> Result<Result<Value, Refusal>, String> {
        share.run(|| self.answer(progress))
    }
}

fn read<Q: Question>(json: Value) -> Result<Request, Refusal> {
    Ok(Request(Box::new(fields::<Q>(json)?)))
}

/// A request from its JSON.
pub(super) fn fields<Q: Question>(json: Value) -> Result<Q, Refusal> {
    serde_path_to_error::deserialize(json).map_err(|error| {
        let why = visible(&error.inner().to_string(), MOST_QUOTED);
        let about = |field: &str, cause: Message| {
            message!("api-field", field = visible(field, MOST_QUOTED), cause)
        };
        // A field that is missing or unknown is named in the sentence alone: `"field": null` is
        // released. For a missing one the path stops short, and only serde's sentence has the name.
        let field = error.path().iter().next().map(ToString::to_string);
        let message = match (field, why.strip_prefix("missing field ")) {
            (None, Some(name)) => about(name.trim_matches('`'), message!("api-field-missing")),
            (None, None) => message!("api-not-an-object", why),
            (Some(field), _) if why.starts_with("unknown field") => {
                about(&field, message!("api-field-unknown"))
            }
            (Some(field), _) => {
                let message = about(&field, message!("api-field-type", why));
                return Refusal::of(&field, "bad-request", message);
            }
        };
        Refusal::new("bad-request", message)
    })
}

trait AnyQuestion: Send {
    fn is_heavy(&self) -> bool;
    fn answer(&self, progress: &Progress) -> Result<Value, Refusal>;
}

impl<Q: Question> AnyQuestion for Q {
    fn is_heavy(&self) -> bool {
        Question::is_heavy(self)
    }

    fn answer(&self, progress: &Progress) -> Result<Value, Refusal> {
        Ok(serde_json::json!(self.answer_within_limits(progress)?))
    }
}
