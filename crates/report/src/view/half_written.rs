//! The words for a program that has a tilt and no search.

use marbles_judge::Report;
use marbles_messages::{Lang, t};
use marbles_puzzle::PracticeStep;
use marbles_trace::HalfWritten;

use crate::text::quoted;

pub fn of(report: &Report) -> Option<&HalfWritten> {
    report.tracing.as_ref()?.half_written.as_ref()
}

/// That there is no search, and what was found of the tilt.
pub fn message(report: &Report, lang: Lang) -> String {
    let mut sentences = vec![t!(lang, "half-no-search")];
    if let Some(found) = of(report) {
        let name = found.function.as_deref().map(|it| quoted(Some(it), lang));
        let part = match &name {
            Some(name) => t!(lang, "half-function", name = name),
            None => t!(lang, "half-loop"),
        };
        sentences.extend(match found.check {
            None => Some(t!(lang, "half-unclear", part = &part)),
            Some(_) => found
                .is_uncalled
                .then(|| t!(lang, "half-called", part = &part)),
        });
        sentences.extend(found.check.map(|it| {
            let marbles = 1 + usize::from(it.moves_both);
            t!(
                lang,
                "half-checked",
                part = &part,
                marbles = marbles,
                tilts = it.tilts,
                wrong = it.wrong
            )
        }));
    }
    sentences.join(" ")
}

/// The step that tests what it has in full. Drops were not checked, so a right tilt still has one.
pub fn step_to_take(found: &HalfWritten) -> PracticeStep {
    match found.check {
        Some(check) if !check.moves_both => PracticeStep::Roll,
        _ => PracticeStep::Tilt,
    }
}
