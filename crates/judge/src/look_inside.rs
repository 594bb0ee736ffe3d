//! Adding what tracing finds to a report.

use std::time::Duration;

use marbles_program::Error;
use marbles_puzzle::Board;
use marbles_trace::{StepKind, Tracing};
use marbles_trials::{Judging, Mode, find_answer_place};

use crate::{Fault, Mistake, Report, Slip, Stage};

/// The time that tracing gets even when the budget is spent. It only guards against a hang.
const LEAST_TIME: Duration = Duration::from_secs(45);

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
        true if failing.is_empty() => marbles_trace::to_show(),
        _ => failing,
    };
    let place = find_answer_place(&judging.cache.trials(Mode::Plain));
    let mut tracing = marbles_trace::run_showing(judging, place, &shown, shows_searches)?;
    if let Some(diagnosis) = &mut report.diagnosis {
        diagnosis
            .mistakes
            .retain(|it| it.mistake != Mistake::HoleNotSeen || !has_other_cause(&tracing));
        // A model that gives every answer leaves no room for another name, unless it never wins.
        let modelled: Vec<_> = diagnosis.mistakes.iter().map(|it| it.mistake).collect();
        if modelled.iter().any(|&it| it != Mistake::HoleNotSeen) {
            for step in &mut tracing.wrong_steps {
                step.mistake.take_if(|it| !modelled.contains(it));
            }
        }
    }
    report.tracing = Some(tracing);
    Ok(report)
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
    let is_about_hole = |kind: &StepKind| {
        matches!(
            kind,
            StepKind::MissedWin { .. } | StepKind::WrongPosition { .. }
        )
    };
    let kinds = || tracing.wrong_steps.iter().map(|it| &it.kind);
    !kinds().any(is_about_hole)
        && kinds().any(|it| matches!(it, StepKind::StoppedEarly { .. } | StepKind::WrongOutput))
}
