//! One member's page: each attempt's result, and its whole source with its lines marked.

use marbles_messages::{Lang, t};
use marbles_report::text::{composed, one_line};
use marbles_report::view::ReportView;
use maud::{Markup, html};

use super::parts::{self, labelled, prose, verdict};
use crate::handouts::Row;
use crate::programs::Listing;
use crate::tally::Member;

/// It is made as each program is judged, so that no report has to be kept.
pub fn attempt(view: &ReportView, lang: Lang) -> Markup {
    html! {
        @if let Some(shown) = &view.counterexample { (parts::run(shown, lang)) }
        @if let Some(output) = &view.compiler_output { (parts::output(output, lang)) }
        (parts::listing(&view.source, &view.listing))
    }
}

pub(super) fn body(member: &Member<'_>, listing: &Listing, rows: &[Row], lang: Lang) -> Markup {
    html! {
        main {
            h1.file { (member.name) }
            (prose(&member.summary(lang)))
            @for (program, row) in member.programs.iter().map(|&it| (&listing.programs[it], &rows[it])) {
                section {
                    h2.file { (composed(&one_line(&program.name))) }
                    p.totals {
                        (verdict(row.verdict, &row.result)) " "
                        @if let Some(page) = &row.page { a href=(page) { (t!(lang, "group-whole-report")) } }
                    }
                    @if !row.findings.is_empty() { (labelled(&t!(lang, "group-column-findings"), &row.findings)) }
                    @if let Some(attempt) = &row.attempt { (attempt) }
                }
            }
        }
    }
}
