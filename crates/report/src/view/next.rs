//! The one thing to do after reading a report.

use marbles_judge::{Hints, Report, Verdict};
use marbles_messages::{Lang, t};
use marbles_puzzle::Problem;
use serde::Serialize;

use super::{MistakeView, SourceLine, TracingView, half_written};
use crate::assignment::ProblemName;

/// The message names no command, as the page shows it too.
#[derive(Serialize)]
pub struct Next {
    pub id: Action,
    pub message: String,
    /// For [`Action::TakeStep`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub problem: Option<ProblemName>,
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
    /// Go on to a step, or from the last to 13460.
    TakeStep,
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
        if let Some(next) = Self::step(report, line, lang) {
            return next;
        }
        let (id, message) = match (report.verdict, report.fits_problem, line) {
            (Verdict::Accepted, ..) if has_warnings => {
                (Action::ReadWarnings, t!(lang, "next-read-warnings"))
            }
            (Verdict::Accepted, ..) => (Action::Submit, t!(lang, "next-submit")),
            (Verdict::Incomplete, ..) => (Action::JudgeLonger, t!(lang, "next-judge-longer")),
            (Verdict::CompileError, ..) => (Action::MendBuild, t!(lang, "next-mend-build")),
            (_, Some(problem), _) => (
                Action::ChangeProblem,
                t!(
                    lang,
                    "next-change-problem",
                    problem = ProblemName::from(problem).label(lang)
                ),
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
        let problem = None;
        Self {
            id,
            message,
            problem,
        }
    }

    fn step(report: &Report, line: Option<&SourceLine>, lang: Lang) -> Option<Self> {
        let (id, problem) = match (half_written::of(report), report.problem) {
            (Some(found), _) => {
                let is_wrong = found.check.is_some_and(|it| it.wrong > 0);
                let id = if is_wrong {
                    "next-mend-tilt"
                } else {
                    "next-test-tilt"
                };
                (id, Problem::Step(half_written::step_to_take(found)))
            }
            (_, Problem::Step(step)) if report.verdict == Verdict::Accepted => (
                "next-take-step",
                step.next().map_or(Problem::Count, Problem::Step),
            ),
            _ => return None,
        };
        let problem = ProblemName::from(problem);
        let line = line.map_or("none".to_owned(), |it| it.line_text(lang));
        Some(Self {
            id: Action::TakeStep,
            message: t!(lang, id, problem = problem.label(lang), line = line),
            problem: Some(problem),
        })
    }
}
