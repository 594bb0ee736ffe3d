//! One program's page. It tells what the terminal's report tells, in the same order.

use marbles_messages::{Lang, t};
use marbles_report::text::{composed, one_line};
use marbles_report::view::{
    Grounds, MistakeView, ModelledMistake, Note, ObservedMistake, ReportView, Unexplained,
};
use maud::{Markup, html};

use super::parts::{self, frames, labelled, lesson, prose};
use crate::programs::ChosenBy;

pub(super) fn body(view: &ReportView, chosen_by: ChosenBy, lang: Lang) -> Markup {
    let (problem, by) = (view.problem.label(lang), chosen_by.id(&view.problem));
    // If it was written for another problem, nothing else matters.
    let is_first = |note: &&Note| note.id == "fits-other-problem";
    let (first, observations): (Vec<_>, Vec<_>) = view.observations.iter().partition(is_first);
    let untold = || {
        view.diagnosis
            .iter()
            .filter(|it| !view.tracing.tells(it.id()))
    };
    let modelled: Vec<_> = untold()
        .filter_map(|mistake| match mistake {
            MistakeView::Modelled(it) => Some(it),
            _ => None,
        })
        .collect();
    html! {
        main {
            h1.file { (composed(&one_line(&view.source))) }
            p.totals {
                (parts::verdict(Some(view.verdict), &view.verdict_text)) " "
                @if let Some(language) = view.language_name { (language) ", " }
                (t!(lang, "judge-problem", problem = problem, by = by))
            }
            @for note in first { (noted("label-notice", note, lang)) }
            (prose(&view.summary))
            (prose(view.usage.as_deref().unwrap_or_default()))
            @if !view.own_boards.is_empty() { (parts::own_boards(&view.own_boards, lang)) }
            @if let Some(output) = &view.compiler_output { (parts::output(output, lang)) }
            @if let Some(shown) = &view.counterexample {
                section {
                    h2 { (t!(lang, "judge-counterexample").trim_end_matches(':')) }
                    (parts::run(shown, lang))
                }
            }
            (steps(view, lang))
            @for mistake in untold() {
                @if let MistakeView::Observed(mistake) = mistake { (observed(mistake, view, lang)) }
            }
            @for note in observations { (noted("label-notice", note, lang)) }
            @if let Some(rest) = view.unexplained.as_ref().filter(|_| !view.is_explained_without_model) {
                (unexplained(rest, lang))
            }
            @for (number, mistake) in (1..).zip(&modelled) {
                @let label = t!(lang, "diagnosis-mistake", number = number, count = modelled.len());
                (inferred(&label, mistake, lang))
            }
            @if !modelled.is_empty() { (prose(view.grounds.as_deref().unwrap_or_default())) }
            @if let Some(note) = &view.tracing.not_traced { (noted("label-notice", note, lang)) }
            @for note in &view.warnings { (noted("label-warning", note, lang)) }
            .note.next { (labelled(&t!(lang, "next-label"), &view.next.message)) }
            @if !view.listing.is_empty() {
                section { h2 { (t!(lang, "group-source")) } (parts::listing(&view.source, &view.listing)) }
            }
        }
    }
}

fn heading(label: &str, title: &str, id: &str) -> Markup {
    html! { p.kind { (label) " " code.id { (id) } } h2 { (title) } }
}

/// `label` is a message's id, and the note's class.
fn noted(label: &str, note: &Note, lang: Lang) -> Markup {
    html! {
        .note.(label) {
            (labelled(&t!(lang, label), &note.message))
            @match (&note.evidence, &note.input) {
                (Some(shown), _) => (parts::run(shown, lang)),
                (None, Some(input)) => .row { (parts::board(input)) },
                (None, None) => {}
            }
        }
    }
}

/// Of each replay.
const STATEMENTS: usize = 16;

fn steps(view: &ReportView, lang: Lang) -> Markup {
    let steps = &view.tracing.wrong_steps;
    let (confirmed, seen) = view.tracing.other_lines();
    let lines = |title: &str, lines| html! { section { h2 { (title) } (parts::source(&view.source, lines)) } };
    html! {
        @if !confirmed.is_empty() { (lines(&Grounds::Confirmed.label(lang), &confirmed)) }
        @for (index, step) in steps.iter().enumerate() {
            @let is_told = steps[..index].iter().any(|it| it.mistake == step.mistake);
            section {
                (heading(&step.label, &step.title, step.mistake.unwrap_or(step.id)))
                (prose(&step.summary))
                (parts::source(&view.source, &step.source_lines))
                @if !(step.is_on_counterexample && step.frames.is_empty()) { (prose(&step.board_text)) }
                @if !step.is_on_counterexample { .row { (parts::board(&step.input)) } }
                (frames(step.frames.iter().map(|it| &it.frame)))
                @let statements = step.last_statements(STATEMENTS);
                @if !statements.is_empty() {
                    (prose(&t!(lang, "step-replay")))
                    table { @for it in statements { tr { td { (it.line) } td { code { (one_line(&it.text)) } } } } }
                }
                (prose(step.explanation.as_deref().unwrap_or_default()))
                @if let Some(learnt) = step.lesson.as_ref().filter(|_| !is_told) { (lesson(learnt, lang)) }
            }
        }
        (prose(view.tracing.line_not_found.as_deref().unwrap_or_default()))
        @if !seen.is_empty() { (lines(t!(lang, "line-others").trim_end_matches(':'), &seen)) }
    }
}

fn observed(mistake: &ObservedMistake, view: &ReportView, lang: Lang) -> Markup {
    let (label, own) = (mistake.grounds.label(lang), &mistake.evidence);
    html! {
        section {
            (heading(&label, &mistake.lesson.title, mistake.id))
            @match &view.counterexample {
                Some(shown) if shown.input != own.input => {
                    (prose(&t!(lang, "judge-on-another-board")))
                    (parts::run(own, lang))
                }
                Some(shown) if shown.message == own.message => {}
                _ => (prose(&own.message)),
            }
            (lesson(&mistake.lesson, lang))
        }
    }
}

fn inferred(label: &str, mistake: &ModelledMistake, lang: Lang) -> Markup {
    let example = &mistake.example;
    html! {
        section {
            (heading(label, &mistake.lesson.title, mistake.id))
            (prose(&mistake.message))
            @if let Some(introduction) = &mistake.introduction {
                (prose(introduction))
                @for story in [&example.should, &example.acts_as_if] {
                    h3 { (story.title) }
                    (frames(story.frames.iter().map(|it| &it.frame)))
                    (prose(&story.ending))
                }
            }
            (lesson(&mistake.lesson, lang))
        }
    }
}

fn unexplained(rest: &Unexplained, lang: Lang) -> Markup {
    let misses = rest
        .checklist
        .iter()
        .filter_map(|check| check.miss.as_ref());
    html! {
        section {
            (prose(&rest.message))
            @if let Some(found) = &rest.contradiction {
                (labelled(&t!(lang, "diagnosis-where"), &found.message))
                (frames([&found.frame].into_iter().chain(found.next.iter().map(|it| &it.step.frame))))
            }
            @if !rest.checklist.is_empty() {
                h3 { (t!(lang, "diagnosis-checklist")) }
                table { @for check in &rest.checklist {
                    tr { td { (check.title) } td { (check.status_text) } }
                } }
                (frames(misses.map(|miss| &miss.frame)))
                (prose(&rest.checklist_text))
            }
        }
    }
}
