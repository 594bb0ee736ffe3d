//! The page that lists every program.

use marbles_judge::Hints;
use marbles_messages::{Lang, t};
use marbles_report::text::{composed, one_line, printable};
use maud::{Markup, html};

use super::parts::{prose, verdict};
use crate::handouts::Row;
use crate::programs::{ChosenBy, Listing};
use crate::tally::Tally;

pub(super) fn body(
    listing: &Listing,
    rows: &[Row],
    tally: &Tally,
    hints: Hints,
    lang: Lang,
) -> Markup {
    let causes = tally.causes(lang);
    let programs = &listing.programs;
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
                tbody { @for (program, row) in programs.iter().zip(rows) { tr {
                    @let name = composed(&one_line(&program.name));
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
                } } }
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
                table { @for (cause, count) in causes { tr { td { (count) } td { (cause.title) } } } }
            }
        }
    }
}
