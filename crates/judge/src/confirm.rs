//! Running each board that a report shows in a fresh process, as a worker may have answered otherwise.

use std::collections::BTreeSet;

use marbles_program::Error;
use marbles_trials::workers::{agrees, without_workers};
use marbles_trials::{Judging, Mode};

use crate::{Report, Trial};

/// Makes a report, a second time if a worker proves to have misled the first.
pub(super) fn confirmed(
    judging: Judging<'_>,
    make: impl Fn(Judging<'_>) -> Result<Report, Error>,
) -> Result<Report, Error> {
    let mut report = make(judging)?;
    if judging.cache.trusts_workers() && !holds(judging.without_deadline(), &mut report)? {
        return make(without_workers(judging));
    }
    Ok(report)
}

/// Runs the report's boards afresh, and puts those trials in place of the workers'.
fn holds(judging: Judging<'_>, report: &mut Report) -> Result<bool, Error> {
    let shown = report.counterexample.iter_mut().chain(&mut report.findings);
    let shown = shown
        .map(|it| &mut it.trial)
        .chain(&mut report.wrong_beneath);
    let shown: Vec<_> = shown.filter(|trial| trial.is_warm).collect();

    let cited = report.diagnosis.iter().flat_map(|diagnosis| {
        let examples = diagnosis.mistakes.iter().map(|it| &it.example.board);
        let misses = diagnosis.checklist.iter().flat_map(|it| &it.miss);
        let contradicted = diagnosis.contradiction.iter().map(|it| &it.board);
        examples
            .chain(misses.map(|it| &it.board))
            .chain(contradicted)
    });
    let cited = cited.filter_map(|board| judging.cache.recall(Mode::Plain, board));
    let cited: Vec<_> = cited.filter(|trial| trial.is_warm).collect();

    let warm = || (shown.iter().map(|it| &**it)).chain(cited.iter().map(|it| &**it));
    let boards = Vec::from_iter(BTreeSet::from_iter(warm().map(|it| it.board.clone())));
    let fresh = judging.run_fresh(Mode::Plain, &boards, |_| false)?;
    let fresh_of = |trial: &Trial| fresh.iter().find(|it| it.board == trial.board);
    if !warm().all(|warm| fresh_of(warm).is_some_and(|fresh| agrees(warm, fresh))) {
        return Ok(false);
    }
    for trial in shown {
        if let Some(fresh) = fresh_of(trial) {
            *trial = fresh.clone();
        }
    }
    Ok(true)
}
