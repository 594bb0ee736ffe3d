//! Which mistake a short report shows, and the titles of the rest.

use marbles_judge::Mistake;
use marbles_messages::t;
use marbles_report::view::{MistakeView, ReportView, WrongStepView};

use super::page::Page;
use super::style::BOLD;

/// Whether a run's own mistake is what a wrong step tells of, from outside the program.
fn is_twin(step: &WrongStepView, mistake: &MistakeView) -> bool {
    matches!(
        (step.id, mistake.id()),
        ("crash", "out-of-bounds" | "crashes-always")
            | ("extra-output", "debug-output" | "text-joined-to-answer")
            | ("wrong-path", "bad-path")
    )
}

/// The mistakes that are shown in full, besides those that a wrong step tells.
pub fn shown(view: &ReportView, shows_all: bool) -> Vec<&MistakeView> {
    let untold = view
        .diagnosis
        .iter()
        .filter(|it| !view.tracing.tells(it.id()));
    match view.tracing.wrong_steps.first() {
        _ if shows_all => untold.collect(),
        Some(first) => untold.filter(|it| is_twin(first, it)).collect(),
        None => untold.take(1).collect(),
    }
}

pub fn add_titles(page: &mut Page, view: &ReportView) {
    let (lang, steps, shown) = (page.lang, &view.tracing.wrong_steps, shown(view, false));
    let of_step = |step: &WrongStepView| {
        let twin = view.diagnosis.iter().find(|it| is_twin(step, it));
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
            && !view.tracing.tells(it.id())
            && shown.iter().all(|own| own.id() != it.id())
            && !steps.iter().any(|step| is_twin(step, it))
    };
    let left = view
        .diagnosis
        .iter()
        .filter(is_left)
        .map(|it| format!("{} [{}]", it.title(), it.id()));
    let titles = Vec::from_iter(steps.iter().skip(1).map(of_step).chain(left));
    if !titles.is_empty() {
        page.push(format!(
            "{BOLD}{}{BOLD:#}",
            page.wrapped(&t!(lang, "judge-other-mistakes", count = titles.len()))
        ));
        titles
            .iter()
            .for_each(|it| page.attach(page.wrapped(&format!("- {it}"))));
    }
}
