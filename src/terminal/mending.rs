//! A mending, drawn for a terminal: what was wrong, and then the diff.

use std::fmt::Write;
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressFinish, ProgressState, ProgressStyle};
use marbles_messages::{Lang, t};
use marbles_report::mending::{MendingView, SymptomView};
use marbles_report::text::{one_line, printable};

use super::style::{BOLD, prose};
use crate::programs::ChosenBy;

/// All but the diff. `git apply` and `patch` pass over it.
pub fn render(view: &MendingView, chosen_by: ChosenBy, lang: Lang) -> String {
    let colour = match view.result {
        "mended" | "right" => AnsiColor::Green,
        "partial" | "unproved" | "incomplete" => AnsiColor::Yellow,
        _ => AnsiColor::Red,
    };
    let (style, title) = (
        colour.on_default().bold(),
        t!(lang, "fix-title", result = view.result),
    );
    let problem = t!(
        lang,
        "judge-problem",
        problem = view.problem.label(lang),
        by = chosen_by.id(&view.problem)
    );
    let mut text = format!(
        "{style}{title}{style:#}  {}, {problem}\n{}\n",
        one_line(&view.source),
        prose(&view.summary).trim_end()
    );
    if let Some(output) = &view.compiler_output {
        let _ = write!(text, "\n{}\n", printable(output));
    }
    for edit in &view.edits {
        let place = one_line(&edit.place);
        let _ = write!(
            text,
            "\n{BOLD}{place}{BOLD:#}\n{}\n{}",
            prose(&edit.message).trim_end(),
            symptom(&edit.symptom)
        );
    }
    if let Some(remaining) = &view.remaining {
        let _ = write!(
            text,
            "\n{BOLD}{}{BOLD:#}\n{}",
            t!(lang, "fix-remaining"),
            symptom(remaining)
        );
    }
    if !view.diff.is_empty() {
        text.push('\n');
    }
    text
}

fn symptom(view: &SymptomView) -> String {
    // No board matters to a program that does not compile.
    let board: String = (view
        .input
        .lines()
        .filter(|_| view.verdict != "compile-error"))
    .flat_map(|row| ["    ", row, "\n"])
    .collect();
    format!("{}\n{board}", prose(&view.evidence).trim_end())
}

/// The diff in colour, with nothing in it that a terminal would obey.
pub fn painted_diff(diff: &str) -> String {
    let paint = |(number, line): (usize, &str)| {
        let style = match line.bytes().next() {
            _ if number < 2 => BOLD,
            Some(b'+') => AnsiColor::Green.on_default(),
            Some(b'-') => AnsiColor::Red.on_default(),
            Some(b'@') => AnsiColor::Cyan.on_default(),
            _ => Style::new(),
        };
        format!(
            "{style}{}{style:#}\n",
            printable(line.trim_end_matches('\r'))
        )
    };
    diff.lines().enumerate().map(paint).collect()
}

/// A bar that fills as the budget is spent. It shows only on a terminal, and goes when it is dropped.
pub fn progress(budget: Duration) -> ProgressBar {
    const WIDTH: usize = 24;
    let spent = move |state: &ProgressState, out: &mut dyn Write| {
        let full = (state.elapsed().div_duration_f64(budget).min(1.0) * WIDTH as f64) as usize;
        let _ = write!(
            out,
            "[{:WIDTH$}] {} s",
            "=".repeat(full),
            state.elapsed().as_secs()
        );
    };
    let style =
        ProgressStyle::with_template("{spinner} {spent}  {wide_msg}").expect("a valid template");
    let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
    bar.set_style(style.with_key("spent", spent).tick_chars("-\\|/ "));
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(120));
    }
    bar
}
