//! One remark beside the verdict.

use marbles_program::Place;
use serde::Serialize;

use super::RunView;

#[derive(Serialize)]
pub struct Note {
    pub id: &'static str,
    pub message: String,
    /// The board that it speaks of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evidence: Option<RunView>,
    /// The first line that it speaks of.
    #[serde(skip)]
    pub place: Option<Place>,
}

impl Note {
    pub(super) fn new(id: &'static str, message: String) -> Self {
        Self {
            id,
            message,
            input: None,
            evidence: None,
            place: None,
        }
    }
}
