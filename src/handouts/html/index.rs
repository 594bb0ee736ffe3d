//! The page that lists every program.

use marbles_judge::Hints;
use marbles_messages::{Lang, t};
use marbles_report::text::{composed, one_line, printable};
use maud::{Markup, html};

use super::parts::{board, prose, verdict};
use crate::handouts::Row;
use crate::programs::{ChosenBy, ListedProgram, Listing};
use crate::tally::Tally;

pub(super) fn body(
    listing: &Listing,
    rows: &[Row],
    tally: &Tally,
    page_of: impl Fn(&str) -> String,
    hints: Hints,
    lang: Lang,
) -> Markup {
    let causes = tally.causes(lang);
    let (programs, members) = (&listing.programs, tally.members());
    let is_unowned = |at: &usize| members.iter().all(|it| !it.programs.contains(at));
    let unowned = Vec::from_iter((0..rows.len()).filter(is_unowned));
    let row = |at: usize| row(&programs[at], &rows[at], hints, lang);
    html! {
        main.wide {
            h1 { (t!(lang, "group-title")) }
            p.totals {
                @for (kind, result, count) in tally.totals(lang) {
                    (verdict(kind, &format!("{result} {count}"))) " "
                }
            }
            .scrolls { table {
                thead { tr {
                    th { (t!(lang, "judge-column-file")) }
                    th { (t!(lang, "judge-result")) }
                    th { (t!(lang, "judge-column-problem")) }
                    th { (t!(lang, "judge-column-language")) }
                    th { (t!(lang, "group-column-findings")) }
                    @if hints == Hints::Line { th { (t!(lang, "group-column-line")) } }
                    th { (t!(lang, "group-column-warnings")) }
                } }
                @if !unowned.is_empty() { tbody { @for &it in &unowned { (row(it)) } } }
                @for member in &members { tbody {
                    tr.member { th colspan="7" scope="rowgroup" {
                        a href=(page_of(member.name)) { (member.name) } " " span.aside { (member.summary(lang)) }
                    } }
                    @for &it in &member.programs { (row(it)) }
                } }
            } }
            .aside {
                @if programs.iter().any(|it| it.chosen_by == ChosenBy::Default) {
                    (prose(&t!(lang, "judge-default-problem")))
                }
                @for (heading, names) in listing.passed_over(lang) {
                    details { summary { (heading) } ul { @for name in names { li { (name) } } } }
                }
            }
            @if !causes.is_empty() {
                h2 { (t!(lang, "group-commonest")) }
                .causes { @for common in causes { div {
                    h3 { (common.cause.title) " " @if let Some(id) = common.cause.id { code.id { (id) } } }
                    (prose(&common.spread(lang)))
                    @if let Some(witness) = &common.witness {
                        .row { (board(&witness.input)) }
                        (prose(&witness.answers(lang)))
                    }
                } } }
            }
        }
    }
}

fn row(program: &ListedProgram, row: &Row, hints: Hints, lang: Lang) -> Markup {
    let name = composed(&one_line(&program.name));
    html! {
        tr {
            td.file {
                @match &row.page {
                    Some(page) => a href=(page) { (name) },
                    None => (name),
                }
            }
            td { (verdict(row.verdict, &row.result)) }
            td { (row.problem) @if program.chosen_by == ChosenBy::Default { "*" } }
            td { (row.language) }
            td.findings { (printable(&row.findings)) }
            @if hints == Hints::Line {
                td.line data-label=(t!(lang, "group-column-line")) { (printable(&row.line)) }
            }
            td { @for id in &row.warnings { code.id { (id) } " " } }
        }
    }
}
