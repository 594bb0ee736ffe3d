//! The one thing to do after reading a report.

use marbles_judge::{Hints, Report, Verdict};
use marbles_messages::{Lang, t};
use serde::Serialize;

use super::{MistakeView, TracingView};

/// The message names no command, as the page shows it too.
#[derive(Serialize)]
pub struct Next {
    pub id: Action,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Submit,
    ReadWarnings,
    JudgeLonger,
    MendBuild,
    ChangeProblem,
    /// The hints were kept back.
    FindIt,
    MendLine,
    MendMistake,
    Debug,
}

/// Where the failing board was written.
#[derive(Serialize)]
pub struct Saved {
    pub input_file: String,
    pub answer_file: String,
    /// It runs the program on that input. `None` if a name in it cannot be quoted safely.
    pub command: Option<String>,
}

impl Next {
    pub(super) fn new(
        report: &Report,
        tracing: &TracingView,
        mistakes: &[MistakeView],
        hints: Hints,
        lang: Lang,
    ) -> Self {
        let has_cause = !(mistakes.is_empty() && tracing.wrong_steps.is_empty());
        let has_warnings = !(report.source_warnings.is_empty() && report.cautions.is_empty());
        let line = tracing.source_lines.first();
        let (id, message) = match (report.verdict, report.fits_problem, line) {
            (Verdict::Accepted, ..) if has_warnings => {
                (Action::ReadWarnings, t!(lang, "next-read-warnings"))
            }
            (Verdict::Accepted, ..) => (Action::Submit, t!(lang, "next-submit")),
            (Verdict::Incomplete, ..) => (Action::JudgeLonger, t!(lang, "next-judge-longer")),
            (Verdict::CompileError, ..) => (Action::MendBuild, t!(lang, "next-mend-build")),
            (_, Some(problem), _) => (
                Action::ChangeProblem,
                t!(lang, "next-change-problem", problem = problem.to_string()),
            ),
            _ if hints < Hints::Line => {
                (Action::FindIt, t!(lang, "next-find-it", hints = hints.id()))
            }
            (.., Some(line)) if tracing.line_not_found.is_some() => (
                Action::MendLine,
                t!(lang, "next-follow-to-line", line = line.line_text(lang)),
            ),
            (.., Some(line)) => (
                Action::MendLine,
                t!(lang, "next-mend-line", line = line.line_text(lang)),
            ),
            _ if has_cause => (Action::MendMistake, t!(lang, "next-mend-mistake")),
            _ => (Action::Debug, t!(lang, "next-debug")),
        };
        Self { id, message }
    }
}
