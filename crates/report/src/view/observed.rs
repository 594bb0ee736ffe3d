//! A mistake that one run shows, with no model of the program.

use marbles_judge::{Counterexample, Fault, Report};
use marbles_messages::Lang;
use serde::Serialize;

use super::Grounds;
use super::RunView;
use super::advice::Lesson;

/// A mistake that one run proves.
#[derive(Serialize)]
pub struct ObservedMistake {
    pub id: &'static str,
    pub message: String,
    pub grounds: Grounds,
    #[serde(flatten)]
    pub lesson: Lesson,
    /// What kind of invalid access it was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<&'static str>,
    pub evidence: RunView,
}

impl ObservedMistake {
    pub fn of(found: &Counterexample, report: &Report, lang: Lang) -> Option<Self> {
        let mistake = found.fault.mistake()?;
        let mut lesson = Lesson::new(mistake, report, lang);
        let evidence = RunView::of(found, report, lang);
        let message = match found.fault {
            Fault::ExtraOutput => lesson.does.clone(),
            _ => evidence.message.clone(),
        };
        let (cause, look_for) = super::around::cause(&found.fault, lang).unzip();
        lesson.look_for = look_for.unwrap_or(lesson.look_for);
        Some(Self {
            id: mistake.id(),
            grounds: Grounds::Seen,
            message,
            lesson,
            cause,
            evidence,
        })
    }
}
