//! Every way in which the server says no.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use lomber::Cancelled;
use lomber::text::InputError;
use serde_json::{Value, json};

#[derive(Debug)]
pub struct Refusal {
    status: StatusCode,
    code: &'static str,
    cause: String,
    /// The field of the request that is at fault.
    field: Option<&'static str>,
    line: Option<usize>,
    column: Option<usize>,
    found: String,
}

impl Refusal {
    pub fn new(status: StatusCode, code: &'static str, cause: impl Into<String>) -> Refusal {
        let (cause, found) = (cause.into(), String::new());
        Refusal { status, code, cause, field: None, line: None, column: None, found }
    }

    /// A request of the right shape whose `field` cannot be answered.
    pub fn of(field: &'static str, code: &'static str, cause: impl Into<String>) -> Refusal {
        Refusal {
            field: Some(field),
            ..Refusal::new(StatusCode::UNPROCESSABLE_ENTITY, code, cause)
        }
    }

    pub fn bad_request(cause: impl ToString) -> Refusal {
        Refusal::new(StatusCode::BAD_REQUEST, "bad-request", cause.to_string())
    }

    pub fn not_found() -> Refusal {
        Refusal::new(StatusCode::NOT_FOUND, "not-found", "there is nothing at this address")
    }

    pub fn wrong_method() -> Refusal {
        let cause = "the API takes POST, and the page takes GET";
        Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "wrong-method", cause)
    }

    pub fn internal(cause: impl ToString) -> Refusal {
        Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", cause.to_string())
    }

    /// For a text that was read with a line put before it.
    pub fn one_line_up(self) -> Refusal {
        Refusal { line: self.line.map(|line| line - 1), ..self }
    }

    pub fn json(&self) -> Value {
        let Refusal { code, cause, field, line, column, found, .. } = self;
        json!({ "error": {
            "code": code, "cause": cause, "field": field, "line": line, "column": column, "found": found,
        } })
    }
}

/// A job is cancelled with its client still there only when its time is up.
impl From<Cancelled> for Refusal {
    fn from(_: Cancelled) -> Refusal {
        let cause = "the time ran out, so the answer is unknown";
        Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "out-of-time", cause)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, Json(self.json())).into_response()
    }
}

/// Lays bad input at the door of one field of the request.
pub trait Blame<T> {
    fn blame(self, field: &'static str) -> Result<T, Refusal>;
}

impl<T> Blame<T> for Result<T, InputError> {
    fn blame(self, field: &'static str) -> Result<T, Refusal> {
        self.map_err(|error| Refusal {
            line: error.line(),
            column: error.column(),
            found: error.found().to_string(),
            ..Refusal::of(field, error.code(), error.cause())
        })
    }
}
