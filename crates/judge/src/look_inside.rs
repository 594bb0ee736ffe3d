//! Adding what tracing finds to a report.

use marbles_program::Error;
use marbles_puzzle::Board;
use marbles_trace::{LEAST_TIME, Trace, Tracing, Untraced, half_written};
use marbles_trials::{Judging, Mode, find_answer_place};

use crate::{Fault, Mistake, Report, Slip, Stage, Verdict};

/// The light suite has this many boards before its costly ones.
const PASSED_IF_RIGHT: usize = 48;

/// Traces a program that has failed. With `shows_searches`, it traces any, and keeps its searches.
pub(super) fn traced(
    judging: Judging<'_>,
    mut report: Report,
    shows_searches: bool,
) -> Result<Report, Error> {
    if !shows_searches && !has_search_to_blame(&report) {
        return Ok(report);
    }
    judging.progress.begin(Stage::Tracing, None);
    let judging = judging.for_at_least(LEAST_TIME);
    let failing = report
        .counterexample
        .iter()
        .map(|it| &it.trial)
        .chain(&report.wrong_beneath);
    let failing: Vec<Board> = failing.map(|trial| trial.board.clone()).collect();
    let shown = match shows_searches {
        true if !judging.options.own_boards.is_empty() => judging.options.own_boards.clone(),
        true if failing.is_empty() => marbles_trace::to_show(judging.task, judging.suite),
        _ => failing,
    };
    let place = find_answer_place(&judging.cache.trials(Mode::Plain));
    let named = report.diagnosis.iter().flat_map(|it| &it.mistakes);
    let modelled: Vec<_> = named.map(|it| it.mistake).collect();
    let tracing = marbles_trace::with_trace(judging, place, &shown, |trace| {
        let finished = |mut tracing: Tracing| {
            if judging.options.keeps_playbacks {
                tracing.playbacks = trace.playbacks(&shown, &tracing.wrong_steps);
            }
            Ok(Some(tracing))
        };
        if let Some(tracing) = half_written(trace)?.filter(|_| report.counterexample.is_some()) {
            return finished(tracing);
        }
        let mut tracing = match report.counterexample {
            Some(_) if !shows_searches && is_only_slow(&report, trace) => return Ok(None),
            Some(_) => marbles_mend::locate(trace, &modelled)?,
            None => Tracing {
                untraced: trace.untraced,
                roles: trace.roles(),
                ..Tracing::default()
            },
        };
        // A model tells more of the same mistake, tilt by tilt.
        let is_untold = shows_searches || modelled.is_empty() && tracing.wrong_steps.is_empty();
        (tracing.wrong_steps).extend(is_untold.then(|| trace.impossible_state()).flatten());
        tracing.searches = trace.searches_on(if shows_searches { &shown } else { &[] });
        finished(tracing)
    })?;
    let untraced = Tracing {
        untraced: Some(Untraced::Language),
        ..Tracing::default()
    };
    let Some(tracing) = tracing.unwrap_or(Some(untraced)) else {
        return Ok(report);
    };
    if let Some(diagnosis) = &mut report.diagnosis {
        (diagnosis.mistakes)
            .retain(|it| it.mistake != Mistake::HoleNotSeen || !has_other_cause(&tracing));
    }
    if tracing.half_written.is_some() {
        blame_missing_search(&mut report);
    }
    report.tracing = Some(tracing);
    Ok(report)
}

/// With no search, its answers and its prints show nothing else.
fn blame_missing_search(report: &mut Report) {
    if let Some(shown) = &mut report.counterexample {
        shown.fault = Fault::Slip(Slip::NoSearch);
        report.findings = vec![shown.clone()];
    }
    (report.diagnosis, report.wrong_beneath) = (None, None);
}

/// No edit of a line cures a search that is right, and tries every path. Experiments on it are the slowest of all.
fn is_only_slow(report: &Report, trace: &Trace<'_>) -> bool {
    report.verdict == Verdict::TimeLimit
        && report.boards_run > PASSED_IF_RIGHT
        && trace.findings.is_empty()
        && trace.is_slow()
        && !trace.runs_away()
}

/// A program that wants other input, or answers another problem, breaks no rule of its own.
fn has_search_to_blame(report: &Report) -> bool {
    report.counterexample.is_some()
        && !report
            .findings
            .iter()
            .any(|it| matches!(it.fault, Fault::Slip(Slip::ExpectsCaseCount)))
        && (report.fits_problem.is_none() || report.fits_but_for_the_limit())
}

/// A program that never wins answers just as one that cannot see the hole, whatever the reason.
fn has_other_cause(tracing: &Tracing) -> bool {
    let is_seen = (tracing.wrong_steps.iter()).any(|it| it.mistake == Some(Mistake::HoleNotSeen));
    let has_cause = !tracing.wrong_steps.is_empty() || !tracing.lines.is_empty();
    has_cause && !is_seen
}
