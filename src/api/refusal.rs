//! Why a question has no answer.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use crate::Cancelled;
use crate::text::{InputError, Message, message};

/// A request that cannot be answered: the kind of fault, its arguments, its field and its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    error: InputError,
    field: Option<String>,
}

impl Refusal {
    /// A fault of the request as a whole.
    #[doc(hidden)]
    pub fn new(code: &'static str, message: Message) -> Refusal {
        InputError::new(code, message).into()
    }

    /// A fault of one field.
    #[doc(hidden)]
    pub fn of(field: &str, code: &'static str, message: Message) -> Refusal {
        Refusal { error: InputError::new(code, message), field: Some(field.to_string()) }
    }

    /// The code, the message, and the place in the field's text.
    pub fn error(&self) -> &InputError {
        &self.error
    }

    /// The field of the request that is at fault.
    pub fn field(&self) -> Option<&str> {
        self.field.as_deref()
    }

    /// Whether the work was stopped through its [`Progress`](crate::Progress).
    pub fn is_cancelled(&self) -> bool {
        self.error.code() == "out-of-time"
    }
}

impl From<InputError> for Refusal {
    fn from(error: InputError) -> Refusal {
        Refusal { error, field: None }
    }
}

/// A client that cancels does not wait for the reply, so one who reads it ran out of time.
impl From<Cancelled> for Refusal {
    fn from(_: Cancelled) -> Refusal {
        Refusal::new("out-of-time", message!("cancelled"))
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.field.iter().try_for_each(|field| write!(f, "{field}: "))?;
        self.error.fmt(f)
    }
}

impl std::error::Error for Refusal {}

impl Serialize for Refusal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Refusal { error, field } = self;
        let object = serde_json::json!({
            "code": error.code(),
            "cause": error.cause(),
            "field": field,
            "line": error.line(),
            "column": error.column(),
            "found": error.found(),
            "message": error.message(),
        });
        object.serialize(serializer)
    }
}

/// Names the field that bad input came from.
pub(crate) trait Blame<T> {
    fn blame(self, field: &str) -> Result<T, Refusal>;
}

impl<T> Blame<T> for Result<T, InputError> {
    fn blame(self, field: &str) -> Result<T, Refusal> {
        self.map_err(|error| Refusal { error, field: Some(field.to_string()) })
    }
}

/// The value of a `field` that may be left out.
pub(crate) fn optional<T: FromStr<Err = InputError>>(
    field: &str,
    text: Option<&str>,
) -> Result<Option<T>, Refusal> {
    text.map(T::from_str).transpose().blame(field)
}
