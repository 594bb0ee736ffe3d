//! The wrong steps that were seen in a program, for a terminal.

use marbles_messages::t;
use marbles_report::view::{TracingView, WrongStepView};

use super::page::Page;
use super::source;
use super::style::BOLD;

/// Each step in full, then the lines that none of them showed.
pub fn add(page: &mut Page, file: &str, tracing: &TracingView) {
    let (lang, steps) = (page.lang, &tracing.wrong_steps);
    for (index, step) in steps.iter().enumerate() {
        let label = t!(
            lang,
            "step-heading",
            number = index + 1,
            count = steps.len()
        );
        page.finding(&label, &step.title, step.mistake.unwrap_or(step.id));
        page.attach(page.wrapped(&step.summary));
        page.attach(source::render(file, &step.source_lines, page.width));
        add_drawing(page, step, index.checked_sub(1).map(|last| &steps[last]));
        let is_told = steps[..index].iter().any(|it| it.mistake == step.mistake);
        let lesson = step.lesson.as_ref().filter(|_| !is_told);
        lesson.inspect(|lesson| page.rule(lesson));
        page.prose(step.explanation.as_deref().unwrap_or_default());
        lesson.inspect(|lesson| page.look_for(lesson));
    }

    let others = tracing.other_lines();
    if !others.is_empty() {
        let heading = match steps[..] {
            [] => t!(lang, "line-only"),
            _ => t!(lang, "line-others"),
        };
        page.push(format!("{BOLD}{heading}{BOLD:#}"));
        page.attach(source::render(file, &others, page.width));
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
