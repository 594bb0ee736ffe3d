//! A problem's statement, with samples that can be copied.

use marbles_messages::Lang;
use marbles_report::statement::{BlockView, Span, StatementView};

use super::draw;
use super::page::Page;
use super::style::{BOLD, WIDEST_PROSE};

const BULLET: &str = "- ";

pub fn render(view: &StatementView, width: usize, lang: Lang) -> String {
    let mut page = Page::new(width, lang);
    let width = width.min(WIDEST_PROSE);
    page.push(bold(&format!("{} ({})", view.title, view.problem)));
    page.attach(page.wrapped(&view.limits));
    for section in &view.sections {
        page.push(section.heading.as_deref().map(bold).unwrap_or_default());
        for block in &section.blocks {
            page.push(match block {
                BlockView::Paragraph(spans) => draw::wrap(&styled(spans), width),
                BlockView::List(items) => items.iter().map(|it| item(it, width)).collect(),
            });
        }
    }
    for sample in &view.samples {
        page.push(format!("{}\n{}", bold(&sample.input_heading), sample.input));
        page.push(format!(
            "{}\n{}",
            bold(&sample.output_heading),
            sample.output
        ));
        page.prose(&sample.note);
    }
    page.prose(&view.credit);
    page.finish()
}

fn bold(text: &str) -> String {
    format!("{BOLD}{text}{BOLD:#}")
}

/// Quoted as well as bold, since a bare `.` reads as the end of a sentence.
fn styled(spans: &[Span]) -> String {
    let one = |span: &Span| match span.code {
        true => format!("'{}'", bold(&span.text)),
        false => span.text.to_owned(),
    };
    spans.iter().map(one).collect()
}

fn item(spans: &[Span], width: usize) -> String {
    let lines = draw::wrap(&styled(spans), width.saturating_sub(BULLET.len()));
    format!("{BULLET}{}\n", lines.replace('\n', "\n  "))
}
