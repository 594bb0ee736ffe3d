//! A worksheet as one file, whose answers begin on a page of their own.

use marbles_messages::{Lang, t};
use marbles_report::frames::Frame;
use marbles_report::worksheet::{Exercise, Part, Worksheet};
use maud::{Markup, PreEscaped, html};

use super::parts::{document, prose};
use super::stamp;
use crate::output_file::Mark;
use crate::picture;

/// It tells an unedited worksheet on any machine.
pub const MARK: Mark = stamp::is_sealed;

pub fn page(sheet: &Worksheet, seed: u64, lang: Lang) -> Vec<u8> {
    let sheet_number = t!(lang, "worksheet-seed", seed = seed.to_string());
    let body = html! {
        article {
            header {
                h1 { (sheet.title) }
                p { (t!(lang, "worksheet-name")) span.blank {} " " small { (sheet_number) } }
            }
            (prose(&sheet.rules.0))
            ul { @for rule in &sheet.rules.1 { li { (rule) } } }
            (legend(lang))
            (parts(&sheet.parts, |it| prose(&it.instruction), question))
        }
        article.answers {
            header {
                h1 { (t!(lang, "worksheet-answers", title = &sheet.title)) }
                p { small { (sheet_number) } }
            }
            (parts(&sheet.parts, |_| html! {}, answer))
        }
    };
    // The number is the version of the page's form.
    let head = html! { meta name="marbles-worksheet" content="1"; };
    let text = document(
        &sheet.title,
        head,
        include_str!("worksheet.css"),
        body,
        lang,
    );
    stamp::sealed(text.0.as_bytes())
}

/// The exercises are numbered through all the parts.
fn parts(parts: &[Part], opening: fn(&Part) -> Markup, each: fn(&Exercise) -> Markup) -> Markup {
    html! {
        @for (index, part) in parts.iter().enumerate() {
            h2 { (part.heading) }
            (opening(part))
            .exercises { @for (number, exercise) in (index * part.exercises.len() + 1..).zip(&part.exercises) {
                section { h3 { (number) } div { (each(exercise)) } }
            } }
        }
    }
}

fn question(exercise: &Exercise) -> Markup {
    html! {
        (drawn(&exercise.frames))
        @if !exercise.blanks.is_empty() { p.blanks { @for label in &exercise.blanks { (label) span.blank {} } } }
    }
}

fn answer(exercise: &Exercise) -> Markup {
    html! { (drawn(&exercise.answer_frames)) (prose(&exercise.answer)) }
}

fn drawn(frames: &[Frame]) -> Markup {
    html! {
        .frames { @for frame in frames {
            figure {
                b { (frame.title) }
                (PreEscaped(picture::print_svg(frame)))
                @if !frame.caption.is_empty() { figcaption { (frame.caption) } }
            }
        } }
    }
}

fn legend(lang: Lang) -> Markup {
    html! { p { small { (t!(lang, "worksheet-legend")) } } }
}
