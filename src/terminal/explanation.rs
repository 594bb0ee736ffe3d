//! A board's explanation, for a terminal.

use anstyle::Style;
use marbles_messages::{Lang, t};
use marbles_puzzle::Task;
use marbles_puzzle::explore::Trace;
use marbles_report::explain::{Explanation, StepExplanation, search};
use marbles_report::frames::{legend, legend_of, story};

use super::draw;
use super::page::Page;

pub fn render(explanation: &Explanation<'_>, width: usize, lang: Lang) -> String {
    let Explanation {
        board,
        conclusion,
        limit,
        ..
    } = explanation;
    let mut text = match &explanation.search {
        Some(trace) => layers(trace, explanation.problem.task(), width, lang),
        None => format!(
            "{}\n\n{}",
            draw::wrap(&legend(lang), width),
            draw::frames(&story(board, &explanation.tilts(), lang), width)
        ),
    };
    if text.contains(draw::LEFT_OUT) {
        text += &format!("\n{}\n", draw::wrap(&t!(lang, "explain-folded"), width));
    }
    if let Some(attempt) = &explanation.attempt {
        let message = attempt.message(conclusion, *limit, lang);
        text += &format!("\n{}\n", draw::wrap(&message, width));
    }
    if let Some(answer) = explanation.answer() {
        let answer = t!(lang, "explain-answer", answer = answer);
        text += &format!("\n{}", heading(&answer, width));
    }
    let message = conclusion.message(board, lang);
    format!("{text}\n{}\n", draw::wrap(&message, width))
}

pub fn render_step(view: &StepExplanation, width: usize, lang: Lang) -> String {
    let mut page = Page::new(width, lang);
    page.drawing(&Vec::from_iter(
        view.frames.iter().map(|it| it.frame.clone()),
    ));
    page.push(heading(&t!(lang, "statement-output-heading"), width));
    page.attach(&view.output);
    page.finish()
}

fn layers(trace: &Trace, task: Task, width: usize, lang: Lang) -> String {
    let intro = format!(
        "{}\n{}",
        t!(lang, &lang.id_for(task, "explain-search-intro")),
        legend_of([], lang).join("   ")
    );
    let mut text = draw::wrap(&intro, width) + "\n";
    let mut numbers = 0..;
    for (depth, layer) in trace.layers().enumerate() {
        let frames: Vec<_> = (layer.iter().zip(&mut numbers))
            .map(|(state, number)| search::frame(state, number, lang))
            .collect();
        let title = t!(lang, "explain-layer", depth = depth, count = layer.len());
        text += &format!("\n{}\n", heading(&title, width));
        text += &draw::frames(&frames, width);
    }
    format!(
        "{text}\n{}\n",
        draw::wrap(&search::ending(trace, lang), width)
    )
}

pub fn heading(text: &str, width: usize) -> String {
    const STYLE: Style = Style::new().bold().underline();
    format!("{STYLE}{}{STYLE:#}", draw::wrap(text, width))
}
