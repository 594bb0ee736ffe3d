//! What a sentence about a learner's program rests on.

use marbles_messages::{Lang, t};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grounds {
    /// A run of the program, or the events of its recording.
    Seen,
    /// An edited copy that was run.
    Confirmed,
    /// A model that does what the program did.
    Inferred,
}

impl Grounds {
    /// What stands before a mistake's title.
    pub fn label(self, lang: Lang) -> String {
        let grounds = ["seen", "confirmed", "inferred"][self as usize];
        t!(lang, "grounds-label", grounds = grounds)
    }
}
