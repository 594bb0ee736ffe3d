//! `judge --github`: workflow commands, which GitHub Actions shows on the lines of a commit.

use std::env;
use std::path::{self, MAIN_SEPARATOR, PathBuf};

use marbles_judge::Verdict;
use marbles_messages::{Lang, t};
use marbles_program::Place;
use marbles_report::text::printable;
use marbles_report::view::ReportView;

use super::Row;
use crate::terminal::report::COMPILER_LINES;
use crate::terminal::run::excerpt;

/// An error for each wrong step, or else one for the program, and then its warnings.
pub(super) fn of_report(view: &ReportView, lang: Lang) -> String {
    let (file, verdict, tracing) = (&view.source, &view.verdict_text, &view.tracing);
    let mut commands = String::new();
    for step in &tracing.wrong_steps {
        let place = step.source_lines.first().map(|it| it.place());
        let title = format!("{verdict}: {}", step.title);
        let (label, expected) = (t!(lang, "judge-expected"), &step.expected);
        let message = format!("{}\n\n{}\n{label}: {expected}", step.message, step.input);
        commands += &command("error", file, place.as_ref(), &title, &message);
    }
    if commands.is_empty() && view.verdict != Verdict::Accepted {
        let mut told = vec![view.summary.clone()];
        told.extend(view.findings.iter().cloned());
        told.extend(view.counterexample.iter().map(|run| {
            let (label, input) = (t!(lang, "judge-counterexample"), &run.input);
            format!("{label}\n{input}{}", run.message)
        }));
        let output = view.compiler_output.iter();
        told.extend(output.flat_map(|it| excerpt(it, COMPILER_LINES)));
        let place = view.likeliest_place();
        commands += &command("error", file, place.as_ref(), verdict, &told.join("\n"));
    }
    for note in &view.warnings {
        commands += &command("warning", file, note.place.as_ref(), note.id, &note.message);
    }
    commands
}

pub(super) fn of_unjudged(file: &str, row: &Row) -> String {
    command("error", file, None, &row.result, &row.findings)
}

fn command(level: &str, file: &str, place: Option<&Place>, title: &str, message: &str) -> String {
    // A cell's line is no line of the notebook's file.
    let (file, line) = match place.filter(|it| it.cell.is_none()) {
        Some(place) => (place.label(file), format!(",line={}", place.line)),
        None => (file.to_owned(), String::new()),
    };
    let (file, title) = (property(&in_repository(&file)), property(title));
    let message = data(&printable(message.trim_end()));
    format!("::{level} file={file}{line},title={title}::{message}\n")
}

/// GitHub takes a path from the repository's root, wherever the step runs.
fn in_repository(file: &str) -> String {
    let root = (env::var_os("GITHUB_WORKSPACE").map(PathBuf::from)).or(env::current_dir().ok());
    let full = path::absolute(file).unwrap_or_default();
    match root.and_then(|root| full.strip_prefix(root).ok()) {
        Some(inside) => inside.to_string_lossy().replace(MAIN_SEPARATOR, "/"),
        None => file.to_owned(),
    }
}

fn data(text: &str) -> String {
    (text.replace('%', "%25").replace('\r', "%0D")).replace('\n', "%0A")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
