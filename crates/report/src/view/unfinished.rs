//! What is known of a program that outlasted the budget, and how to go on.

use marbles_judge::{Report, Unfinished};
use marbles_messages::{Lang, t};
use marbles_program::Language;

/// More mistakes than this are counted, and not listed.
const MOST_LISTED: usize = 4;

pub(super) fn summary(report: &Report, unfinished: &Unfinished, lang: Lang) -> String {
    let mut sentences = known(report, unfinished, lang);
    sentences.push(match unfinished.time_left.zip(unfinished.budget_needed) {
        Some((time, budget)) => t!(
            lang,
            "running-time-left",
            seconds = (time.as_secs() + 1).to_string(),
            budget = budget.as_secs().to_string(),
        ),
        None => t!(lang, "running-raise-budget"),
    });
    if suits_pypy(report) {
        sentences.push(t!(lang, "running-try-pypy"));
    }
    sentences.join(" ")
}

/// It names no flag.
pub(super) fn summary_for_page(report: &Report, unfinished: &Unfinished, lang: Lang) -> String {
    let mut sentences = known(report, unfinished, lang);
    let seconds = unfinished
        .time_left
        .map(|it| (it.as_secs() + 1).to_string());
    sentences.extend(seconds.map(|seconds| t!(lang, "page-time-left", seconds = seconds)));
    sentences.join(" ")
}

pub(super) fn suits_pypy(report: &Report) -> bool {
    report.language == Some(Language::Python) && report.slowest.as_millis() >= 500
}

fn known(report: &Report, unfinished: &Unfinished, lang: Lang) -> Vec<String> {
    let (run, planned) = (report.boards_run, report.boards_planned);
    let mut sentences = vec![t!(lang, "running-unfinished", run = run, planned = planned)];

    let (out, left) = (unfinished.ruled_out.len(), &unfinished.not_ruled_out);
    if left.is_empty() {
        sentences.push(t!(lang, "running-all-ruled-out", all = out));
    } else if out > 0 {
        sentences.push(t!(
            lang,
            "running-some-ruled-out",
            out = out,
            all = out + left.len()
        ));
    }
    if (1..=MOST_LISTED).contains(&left.len()) {
        let ids: Vec<_> = left.iter().map(|mistake| mistake.id()).collect();
        sentences.push(t!(lang, "running-not-ruled-out", ids = ids.join(", ")));
    }
    sentences
}
