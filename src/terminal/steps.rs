//! The wrong steps that were seen in a program, for a terminal.

use anstyle::Style;
use marbles_messages::t;
use marbles_report::text::one_line;
use marbles_report::view::{Grounds, TracingView, WrongStepView};

use super::page::Page;
use super::style::{BOLD, RED};
use super::{draw, source};

const DIM: Style = Style::new().dimmed();
/// The statements of a replay, in a short report and in a whole one.
const STATEMENTS: [usize; 2] = [4, 16];

/// The lines that no step goes with, and the first step or all of them.
pub fn add(page: &mut Page, file: &str, tracing: &TracingView, shows_all: bool) {
    let (lang, steps) = (page.lang, &tracing.wrong_steps);
    let (confirmed, seen) = tracing.other_lines();
    if !confirmed.is_empty() {
        page.push(format!("{RED}{}:{RED:#}", Grounds::Confirmed.label(lang)));
        page.attach(source::render(file, &confirmed, page.width));
    }
    for (index, step) in steps
        .iter()
        .enumerate()
        .take(if shows_all { steps.len() } else { 1 })
    {
        let label = match steps.len() {
            count @ 2.. if shows_all => format!("{} ({}/{count})", step.label, index + 1),
            _ => step.label.clone(),
        };
        page.finding(&label, &step.title, step.mistake.unwrap_or(step.id));
        page.attach(page.wrapped(&step.summary));
        page.attach(source::render(file, &step.source_lines, page.width));
        add_drawing(page, step, index.checked_sub(1).map(|last| &steps[last]));
        add_replay(page, step, STATEMENTS[usize::from(shows_all)]);
        let is_told = steps[..index].iter().any(|it| it.mistake == step.mistake);
        let lesson = step.lesson.as_ref().filter(|_| !is_told);
        lesson.inspect(|lesson| page.rule(lesson));
        page.prose(
            step.explanation
                .as_deref()
                .filter(|_| shows_all)
                .unwrap_or_default(),
        );
        // Where to look is known, and the usual causes may not be this one.
        (lesson.filter(|_| step.grounds != Grounds::Confirmed))
            .inspect(|lesson| page.look_for(lesson));
    }
    page.prose(tracing.line_not_found.as_deref().unwrap_or_default());
    if !seen.is_empty() {
        page.push(format!("{BOLD}{}{BOLD:#}", t!(lang, "line-others")));
        page.attach(source::render(file, &seen, page.width));
    }
}

fn add_drawing(page: &mut Page, step: &WrongStepView, last: Option<&WrongStepView>) {
    let is_drawn = !step.frames.is_empty();
    if step.is_on_counterexample {
        if is_drawn {
            page.prose(&step.board_text);
        }
    } else if last.is_none_or(|last| last.input != step.input) {
        page.prose(&step.board_text);
        page.board(&step.input);
    } else {
        page.prose(&t!(page.lang, "step-same-board"));
    }
    let frames: Vec<_> = step.frames.iter().map(|it| it.frame.clone()).collect();
    page.drawing(&frames);
}

fn add_replay(page: &mut Page, step: &WrongStepView, count: usize) {
    let statements = step.last_statements(count);
    let Some(gutter) = statements.iter().map(|it| it.line.to_string().len()).max() else {
        return;
    };
    page.prose(&t!(page.lang, "step-replay"));
    for statement in statements {
        let rows = draw::wrap(
            &one_line(&statement.text),
            page.width.saturating_sub(gutter + 3),
        );
        let numbers = [statement.line.to_string()]
            .into_iter()
            .chain(std::iter::repeat(String::new()));
        for (number, row) in numbers.zip(rows.lines()) {
            page.attach(format!("{DIM}{number:>gutter$} |{DIM:#} {row}"));
        }
    }
}
