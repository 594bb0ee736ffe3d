//! The pieces that pages are made of. The templates escape all text.

use marbles_judge::Verdict;
use marbles_messages::{Lang, t};
use marbles_report::frames::Frame;
use marbles_report::text::{composed, one_line, printable};
use marbles_report::view::{
    Grounds, Lesson, ListedLine, OwnBoard, RunView, SourceLine, verdict_text,
};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::picture;
use crate::terminal::run::excerpt;

/// The lines shown of an output.
const MOST_LINES: usize = 60;

/// A whole page, which needs no other file and runs no script. `head` says what kind it is.
pub(super) fn document(title: &str, head: Markup, style: &str, body: Markup, lang: Lang) -> Markup {
    html! {
        (DOCTYPE)
        html lang=(lang.code()) {
            head {
                meta charset="utf-8";
                (head)
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy"
                    content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) }
                style { (PreEscaped(style)) }
            }
            body { (body) footer { "marbles " (env!("CARGO_PKG_VERSION")) } }
        }
    }
}

/// `None` is for a program that was not judged.
pub(super) fn verdict(verdict: Option<Verdict>, text: &str) -> Markup {
    let kind = match verdict {
        Some(Verdict::Accepted) => "good",
        Some(Verdict::Incomplete) | None => "open",
        Some(_) => "bad",
    };
    html! { span.verdict.(kind) { (text) } }
}

/// A paragraph, or nothing for no text.
pub(super) fn prose(text: &str) -> Markup {
    html! { @if !text.is_empty() { p { (with_code(text)) } } }
}

pub(super) fn labelled(label: &str, text: &str) -> Markup {
    html! { p { b { (label) ": " } (with_code(text)) } }
}

/// Messages put code between backticks.
fn with_code(text: &str) -> Markup {
    let (text, is_paired) = (printable(text), text.matches('`').count().is_multiple_of(2));
    html! {
        @for (index, piece) in text.split(|it| it == '`' && is_paired).enumerate() {
            @if index % 2 == 1 { code { (piece) } } @else { (piece) }
        }
    }
}

pub(super) fn output(text: &str, lang: Lang) -> Markup {
    match text.trim().is_empty() {
        true => html! { span.aside { (t!(lang, "judge-nothing")) } },
        // A browser drops the first line end of a `pre`.
        false => html! { pre { "\n" (excerpt(text, MOST_LINES).join("\n")) } },
    }
}

/// A board drawn, and as input to copy.
pub(super) fn board(input: &str) -> Markup {
    html! {
        @if let Ok(board) = input.parse() { (PreEscaped(picture::inline_svg(&Frame::of(&board)))) }
        pre.input { (input) }
    }
}

pub(super) fn run(run: &RunView, lang: Lang) -> Markup {
    html! {
        .row {
            (board(&run.input))
            dl {
                dt { (t!(lang, "judge-expected")) } dd { (output(&run.expected, lang)) }
                dt { (t!(lang, "judge-printed")) } dd { (output(&run.actual, lang)) }
                @if let Some(other) = &run.other_actual {
                    dt { (t!(lang, "judge-printed-again")) } dd { (output(other, lang)) }
                }
            }
        }
        (prose(&run.message))
        @if !run.frames.is_empty() { (frames(run.frames.iter().map(|it| &it.frame))) }
        @if !run.stderr.is_empty() {
            h3 { (t!(lang, "judge-stderr")) }
            (output(&run.stderr, lang))
        }
    }
}

pub(super) fn frames<'a>(frames: impl IntoIterator<Item = &'a Frame>) -> Markup {
    html! {
        .row { @for frame in frames {
            figure {
                b { (frame.title) }
                (PreEscaped(picture::inline_svg(frame)))
                figcaption { (printable(&frame.caption)) }
            }
        } }
    }
}

/// In the order given. The first is marked as the likeliest.
pub(super) fn source(file: &str, lines: &[SourceLine]) -> Markup {
    let name = file.rsplit(std::path::is_separator).next().unwrap_or(file);
    html! {
        @if !lines.is_empty() {
            .source { @for line in lines {
                div {
                    .aside { (composed(&one_line(&line.place().label(name)))) ":" (line.line) }
                    pre {
                        (printable(line.before.trim_start()))
                        mark { (printable(&line.marked)) }
                        (printable(&line.after))
                    }
                    (prose(&line.message))
                }
            } }
        }
    }
}

/// The whole program, with what is said of a line below it.
pub(super) fn listing(file: &str, lines: &[ListedLine]) -> Markup {
    let name = file.rsplit(std::path::is_separator).next().unwrap_or(file);
    let parts =
        lines.chunk_by(|a, b| (a.place.cell, &a.place.file) == (b.place.cell, &b.place.file));
    html! {
        @for part in parts {
            @if part.len() < lines.len() { .aside { (composed(&one_line(&part[0].place.label(name)))) } }
            .listing { @for line in part {
                @let grounds = line.remark.as_ref().map(|it| it.0);
                .marked[grounds.is_some()].confirmed[grounds == Some(Grounds::Confirmed)] data-line=(line.place.line) {
                    code { @if grounds.is_some() { mark { (printable(&line.text)) } } @else { (printable(&line.text)) } }
                }
                @if let Some((_, remark)) = &line.remark { (prose(remark)) }
            } }
        }
    }
}

pub(super) fn lesson(lesson: &Lesson, lang: Lang) -> Markup {
    html! {
        (labelled(&t!(lang, "diagnosis-rule"), &format!("{} {}", lesson.rule, lesson.why)))
        (labelled(&t!(lang, "diagnosis-look-for"), &lesson.look_for))
    }
}

pub(super) fn own_boards(boards: &[OwnBoard], lang: Lang) -> Markup {
    html! {
        .scrolls { table {
            thead { tr {
                th { (t!(lang, "judge-your-board")) }
                th { (t!(lang, "judge-size")) }
                th { (t!(lang, "judge-expected")) }
                th { (t!(lang, "judge-printed")) }
                th { (t!(lang, "judge-result")) }
            } }
            tbody { @for (number, own) in (1..).zip(boards) { tr {
                td { (number) }
                td { (own.size.0) "x" (own.size.1) }
                td { (output(&own.expected, lang)) }
                td { (output(&own.actual, lang)) }
                td { (verdict(Some(own.verdict), &verdict_text(own.verdict, lang))) }
            } } }
        } }
    }
}
