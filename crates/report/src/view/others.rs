//! Which mistake a short report shows, and the titles of the rest.

use marbles_judge::Mistake;
use marbles_messages::{Lang, t};

use super::{MistakeView, ReportView, WrongStepView};

/// Whether a run's own mistake is what a wrong step tells of, from outside the program.
fn is_twin(step: &WrongStepView, mistake: &MistakeView) -> bool {
    matches!(
        (step.id, mistake.id()),
        ("crash", "out-of-bounds" | "crashes-always")
            | ("extra-output", "debug-output" | "text-joined-to-answer")
            | ("wrong-path", "bad-path")
    )
}

impl ReportView {
    /// The mistakes that are shown in full, besides those that a wrong step tells.
    pub fn shown_mistakes(&self, shows_all: bool) -> Vec<&MistakeView> {
        let untold = self
            .diagnosis
            .iter()
            .filter(|it| !self.tracing.tells(it.id()));
        match self.tracing.wrong_steps.first() {
            _ if shows_all => untold.collect(),
            Some(first) => untold.filter(|it| is_twin(first, it)).collect(),
            None => untold.take(1).collect(),
        }
    }

    /// The titles of those that a short report leaves out.
    pub fn other_mistakes(&self, lang: Lang) -> Vec<String> {
        let (steps, shown) = (&self.tracing.wrong_steps, self.shown_mistakes(false));
        let of_step = |step: &WrongStepView| {
            let twin = self.diagnosis.iter().find(|it| is_twin(step, it));
            let (title, id) = twin.map_or((&*step.title, step.mistake.unwrap_or(step.id)), |it| {
                (it.title(), it.id())
            });
            match step.source_lines.first() {
                Some(line) => format!(
                    "{title} [{id}], {}",
                    t!(lang, "judge-note-line", line = line.line_text(lang))
                ),
                None => format!("{title} [{id}]"),
            }
        };
        let is_left = |it: &&MistakeView| {
            // That there is no search has been said first of all.
            it.id() != Mistake::NoSearch.id()
                && !self.tracing.tells(it.id())
                && shown.iter().all(|own| own.id() != it.id())
                && !steps.iter().any(|step| is_twin(step, it))
        };
        let left = self
            .diagnosis
            .iter()
            .filter(is_left)
            .map(|it| format!("{} [{}]", it.title(), it.id()));
        steps.iter().skip(1).map(of_step).chain(left).collect()
    }
}
