//! Saying no to a request.

use marbles_messages::{Lang, t};
use marbles_puzzle::{Cause, ReadError};
use marbles_report::errors::read_error_message;
use serde_json::{Value, json};

/// It is sent as `{"error": …}`.
#[derive(Debug)]
pub struct Refusal {
    /// The HTTP status.
    pub status: u16,
    /// An object with a `message` that is fit to show.
    pub error: Value,
}

impl Refusal {
    /// A refusal that is only a message.
    pub fn new(status: u16, message: String) -> Self {
        let error = json!({ "message": message });
        Self { status, error }
    }

    /// For a request that the page would never send.
    pub fn malformed(cause: impl ToString, lang: Lang) -> Self {
        Self::new(400, t!(lang, "serve-malformed", cause = cause.to_string()))
    }

    /// For what the user gave, which cannot be used.
    pub(crate) fn unusable(message: String) -> Self {
        Self::new(422, message)
    }

    /// Points at the place in a board's text.
    pub(crate) fn unreadable(error: &ReadError, lang: Lang) -> Self {
        let refusal = Self::unusable(read_error_message(error, lang));
        match error.cause() {
            Cause::Empty | Cause::NoBoard => refusal,
            _ => (refusal.with("line", error.line())).with("column", error.column()),
        }
    }

    pub(crate) fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.error[key] = value.into();
        self
    }
}
