//! Holding what workers found to fresh processes.
//!
//! A worker never convicts: each board that a report shows is run in a fresh process. Nor does it
//! acquit alone: the costliest boards, and one of each answer, are run so too. If the two ever
//! answer differently, the judging starts again without workers.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

use marbles_program::{Error, Limits};
use marbles_puzzle::Board;

use super::Judging;
use crate::run_cache::Mode;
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

/// The judging as it was at its start, with fresh processes only.
pub(super) fn without_workers(judging: Judging<'_>) -> Judging<'_> {
    judging.cache.distrust_workers();
    Judging {
        deadline: (judging.executor.now()).saturating_add(judging.options.budget),
        ..judging
    }
}

/// Whether a fresh process did as the worker had.
pub(super) fn agrees(warm: &Trial, fresh: &Trial) -> bool {
    // What was printed before a limit struck is a matter of timing.
    warm.verdict == fresh.verdict && (warm.verdict.is_overrun() || warm.stdout == fresh.stdout)
}

/// Whether a worker's run is too near the time limit to be believed. A warm compiler flatters.
pub(super) fn is_near_limit(trial: &Trial, limits: &Limits) -> bool {
    trial.cpu_time > limits.cpu_time / 8
}

/// The boards that workers took the longest over, the one that took the most memory, and the last,
/// which is the largest. A worker's first runs are slow whatever the board.
pub(super) fn costliest(trials: &[Rc<Trial>], count: usize) -> Vec<Board> {
    let mut warm: Vec<_> = trials.iter().filter(|trial| trial.is_warm).collect();
    let last = warm.last().copied();
    let heaviest = (warm.iter().copied()).min_by_key(|trial| Reverse(trial.memory_bytes));
    warm.sort_by_key(|trial| Reverse(trial.cpu_time));
    let chosen = warm.into_iter().take(count).chain(heaviest).chain(last);
    let chosen: BTreeSet<_> = chosen.map(|trial| trial.board.clone()).collect();
    chosen.into_iter().collect()
}

/// A board for each answer that workers gave and none of `chosen` has. Answers over 11 count as one.
pub(super) fn other_answers(trials: &[Rc<Trial>], chosen: &[Board]) -> Vec<Board> {
    let answer = |trial: &Trial| trial.answer.fewest_tilts().map(|tilts| tilts.min(12));
    let is_covered = |trial: &&Rc<Trial>| !trial.is_warm || chosen.contains(&trial.board);
    let mut seen: BTreeSet<_> = trials
        .iter()
        .filter(is_covered)
        .map(|it| answer(it))
        .collect();
    let largest = trials.iter().rev().filter(|it| seen.insert(answer(it)));
    largest.map(|trial| trial.board.clone()).collect()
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
