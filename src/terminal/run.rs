//! A board and what the program printed for it, for a terminal.

use marbles_messages::t;
use marbles_report::text::{one_line, printable};
use marbles_report::view::{OwnBoard, RunView};
use unicode_width::UnicodeWidthStr;

use super::columns::Columns;
use super::page::Page;
use super::style::{BOLD, painted_verdict};

/// The lines shown of a program's output.
const OUTPUT_LINES: usize = 12;
/// The same, where a line of the source has to follow on the first screen.
const BRIEF_LINES: usize = 3;
const LINE_LETTERS: usize = 200;

pub fn add(page: &mut Page, run: &RunView) {
    add_outputs(page, run, OUTPUT_LINES, &run.stderr);
}

/// Leaves standard error to [`add_stderr`].
pub fn add_briefly(page: &mut Page, run: &RunView) {
    add_outputs(page, run, BRIEF_LINES.max(run.expected.lines().count()), "");
}

pub fn add_stderr(page: &mut Page, run: &RunView) {
    if !run.stderr.is_empty() {
        let label = t!(page.lang, "judge-stderr");
        page.push(format!("{BOLD}{label}{BOLD:#}"));
        page.attach(excerpt(&run.stderr, OUTPUT_LINES).join("\n"));
    }
}

fn add_outputs(page: &mut Page, run: &RunView, most_lines: usize, stderr: &str) {
    let lang = page.lang;
    let shown = |output: &str| match output.trim().is_empty() {
        true => vec![t!(lang, "judge-nothing")],
        false => excerpt(output, most_lines),
    };
    let mut fields = vec![
        (t!(lang, "judge-expected"), shown(&run.expected)),
        (t!(lang, "judge-printed"), shown(&run.actual)),
    ];
    if let Some(other) = &run.other_actual {
        fields.push((t!(lang, "judge-printed-again"), shown(other)));
    }
    if !stderr.is_empty() {
        fields.push((t!(lang, "judge-stderr"), shown(stderr)));
    }
    page.board(&run.input);
    page.push(labelled(&fields));
    page.attach(page.wrapped(&run.message));
    page.drawing(&Vec::from_iter(
        run.frames.iter().map(|it| it.frame.clone()),
    ));
}

/// One row a board, under `title`.
pub fn add_table(page: &mut Page, title: String, boards: &[OwnBoard]) {
    let lang = page.lang;
    let brief = |output: &str| {
        let words = output.split_whitespace().collect::<Vec<_>>().join(" ");
        clipped(&one_line(&words), 24)
    };
    let row = |(index, own): (usize, &OwnBoard)| {
        [
            (index + 1).to_string(),
            format!("{}x{}", own.size.0, own.size.1),
            brief(&own.expected),
            brief(&own.actual),
            painted_verdict(own.verdict, lang),
        ]
    };
    let titles = [
        title,
        t!(lang, "judge-size"),
        t!(lang, "judge-expected"),
        t!(lang, "judge-printed"),
        t!(lang, "judge-result"),
    ];
    let rows: Vec<_> = boards.iter().enumerate().map(row).collect();
    let columns = Columns::fitting(rows.iter().chain([&titles]));
    page.push(columns.heading(&titles));
    rows.iter().for_each(|row| page.attach(columns.line(row)));
}

fn labelled(fields: &[(String, Vec<String>)]) -> String {
    let width = fields
        .iter()
        .map(|(label, _)| label.width())
        .max()
        .unwrap_or(0)
        + 2;
    let field = |(label, lines): &(String, Vec<String>)| {
        let (padding, margin) = (" ".repeat(width - label.width()), " ".repeat(width));
        format!(
            "{BOLD}{label}{BOLD:#}{padding}{}",
            lines.join(&format!("\n{margin}"))
        )
    };
    fields.iter().map(field).collect::<Vec<_>>().join("\n")
}

/// Both ends of a long text, as the first error and the final answer matter most.
pub fn excerpt(text: &str, most_lines: usize) -> Vec<String> {
    let mut lines: Vec<_> = text.trim_end().lines().collect();
    if lines.len() > most_lines {
        lines.splice(most_lines * 2 / 3 - 1..lines.len() - most_lines / 3, ["…"]);
    }
    lines
        .iter()
        .map(|line| clipped(&printable(line), LINE_LETTERS))
        .collect()
}

fn clipped(line: &str, letters: usize) -> String {
    match line.char_indices().nth(letters) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
    }
}
