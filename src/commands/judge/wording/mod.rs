//! A report in the user's language. It is the `--json` object, and what the terminal report and
//! the web page are made from.

mod errors;
mod faults;
mod warnings;

use std::time::Duration;

use marbles_judge::{Mistake, Report, Texts, Trial, Verdict};
use marbles_runner::Language;
use serde::Serialize;

use super::diagnosis::{self, Unexplained, WordedMistake};
use crate::i18n::{Lang, t};
use crate::terminal::printable;
pub use errors::error_message;
pub use faults::{Evidence, Finding};
pub use warnings::Note;

#[derive(Serialize)]
pub struct Worded {
    pub source: String,
    pub problem: u32,
    pub verdict: &'static str,
    pub boards_run: usize,
    pub counterexample: Option<Evidence>,
    pub diagnosis: Vec<Named>,
    pub warnings: Vec<Note>,
    pub language: Option<&'static str>,
    pub verdict_text: String,
    pub summary: String,
    pub observations: Vec<Note>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unexplained: Option<Unexplained>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub compiler_output: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub own_boards: Vec<OwnBoard>,
}

/// A proved mistake. Both kinds have an `id` and a `message`.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Named {
    Seen(Box<Finding>),
    Modelled(Box<WordedMistake>),
}

#[derive(Serialize)]
pub struct OwnBoard {
    input: String,
    expected: String,
    actual: String,
    verdict: &'static str,
}

/// The line, among those of several files, for one that could not be judged.
#[derive(Serialize)]
pub struct Unjudged<'a> {
    pub source: &'a str,
    pub error: String,
}

pub fn worded(source: &str, report: &Report, lang: Lang) -> Worded {
    let findings = report
        .findings
        .iter()
        .filter_map(|found| Finding::of(found, report, lang));
    let mut named: Vec<_> = findings
        .map(|finding| Named::Seen(Box::new(finding)))
        .collect();
    let mut unexplained = None;
    if let Some(diagnosis) = &report.diagnosis {
        let worded = diagnosis::worded(diagnosis, lang);
        named.extend(
            worded
                .mistakes
                .into_iter()
                .map(|mistake| Named::Modelled(Box::new(mistake))),
        );
        unexplained = worded.unexplained;
    }
    let own_board = |trial: &Trial| OwnBoard {
        input: trial.board.to_string(),
        expected: trial.expected.clone(),
        actual: trial.stdout.trim_end().to_owned(),
        verdict: trial.verdict.id(),
    };
    Worded {
        source: source.to_owned(),
        problem: report.problem.number(),
        verdict: report.verdict.id(),
        boards_run: report.boards_run,
        counterexample: report
            .counterexample
            .as_ref()
            .map(|shown| Evidence::of(shown, report, lang)),
        diagnosis: named,
        warnings: warnings::warnings(report, lang),
        language: report.language.map(Language::id),
        verdict_text: verdict_text(report.verdict, lang),
        summary: summary(report, lang),
        observations: warnings::observations(report, lang),
        unexplained,
        compiler_output: report
            .compile_error
            .as_ref()
            .map(|error| error.output.clone()),
        own_boards: report.own_trials.iter().map(own_board).collect(),
    }
}

pub fn verdict_text(verdict: Verdict, lang: Lang) -> String {
    t!(lang, "judge-verdict", verdict = verdict.id())
}

fn summary(report: &Report, lang: Lang) -> String {
    let (run, planned) = (report.boards_run, report.boards_planned);
    match (report.verdict, &report.compile_error) {
        (Verdict::Accepted, _) => t!(lang, "judge-summary-accepted", run = run),
        (Verdict::Incomplete, _) if run == planned => {
            t!(lang, "judge-summary-unsanitized", run = run)
        }
        (Verdict::Incomplete, _) => {
            t!(
                lang,
                "judge-summary-incomplete",
                run = run,
                planned = planned
            )
        }
        (_, Some(error)) if matches!(error.outcome, marbles_runner::Outcome::Failed(_)) => {
            t!(lang, "judge-summary-compile")
        }
        (_, Some(_)) => t!(lang, "judge-summary-compile-limit"),
        _ => t!(lang, "judge-summary-failed", run = run),
    }
}

/// The catalogue's words for a mistake.
pub fn texts(id: &str, lang: Lang) -> Option<&'static Texts> {
    Mistake::find(id).map(|mistake| match lang {
        Lang::En => mistake.english(),
        Lang::Ko => mistake.korean(),
    })
}

/// Users' text, made safe to stand in one line of a terminal.
pub fn one_line(text: &str) -> String {
    printable(text).replace('\n', "\\n").replace('\t', "\\t")
}

pub fn milliseconds(time: Duration) -> u64 {
    time.as_micros().div_ceil(1000) as u64
}

pub fn megabytes(bytes: u64) -> u64 {
    bytes.div_ceil(1 << 20)
}
