//! For a group's leader: how each member stands, and the commonest mistakes with a board for each.

use marbles_messages::{Lang, t};
use marbles_report::text::one_line;

use super::columns::Columns;
use super::draw::terminal_width;
use super::page::Page;
use super::style::BOLD;
use crate::tally::{Member, Tally};

pub fn render(tally: &Tally, lang: Lang) -> String {
    let mut page = Page::new(terminal_width(), lang);
    let row = |member: &Member<'_>| {
        let causes = member.causes.iter().map(|it| it.id.unwrap_or(&it.title));
        [
            member.name.to_owned(),
            member.summary(lang),
            one_line(&Vec::from_iter(causes).join(", ")),
        ]
    };
    let rows = Vec::from_iter(tally.members().iter().map(row));
    let titles =
        ["member", "attempts", "findings"].map(|it| t!(lang, &format!("group-column-{it}")));
    let columns = Columns::fitting(rows.iter().chain([&titles]));
    page.push(columns.heading(&titles));
    rows.iter().for_each(|it| page.attach(columns.line(it)));

    let causes = tally.causes(lang);
    if !causes.is_empty() {
        page.push(format!("{BOLD}{}{BOLD:#}", t!(lang, "group-commonest")));
    }
    for (number, common) in (1..).zip(&causes) {
        let id = common
            .cause
            .id
            .map_or(String::new(), |it| format!(" [{it}]"));
        page.prose(&format!("{number}. {}{id}", common.cause.title));
        page.attach(page.wrapped(&common.spread(lang)));
        if let Some(witness) = &common.witness {
            page.board(&witness.input);
            page.attach(page.wrapped(&witness.answers(lang)));
        }
    }
    page.finish()
}
