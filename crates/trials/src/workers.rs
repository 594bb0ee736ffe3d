//! How far a worker's runs are believed.
//!
//! A failure in a worker counts only once a fresh process repeats it. Before an acceptance, the
//! costliest boards and one of each answer are run in fresh processes too. If the two ever answer
//! differently, the judging starts again without workers.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

use marbles_program::Limits;
use marbles_puzzle::Board;

use crate::{Judging, Trial};

/// The judging as it was at its start, with fresh processes only.
pub fn without_workers(judging: Judging<'_>) -> Judging<'_> {
    judging.cache.distrust_workers();
    Judging {
        deadline: (judging.executor.now()).saturating_add(judging.options.budget),
        ..judging
    }
}

/// Whether a fresh process did as the worker had.
pub fn agrees(warm: &Trial, fresh: &Trial) -> bool {
    // What was printed before a limit struck is a matter of timing.
    warm.verdict == fresh.verdict && (warm.verdict.is_overrun() || warm.stdout == fresh.stdout)
}

/// Whether a worker's run is too near the time limit to be believed. A warm compiler flatters.
pub fn is_near_limit(trial: &Trial, limits: &Limits) -> bool {
    trial.cpu_time > limits.cpu_time / 8
}

/// The boards that workers took the longest over, the one that took the most memory, and the last,
/// which is the largest. A worker's first runs are slow whatever the board.
pub fn costliest(trials: &[Rc<Trial>], count: usize) -> Vec<Board> {
    let mut warm: Vec<_> = trials.iter().filter(|trial| trial.is_warm).collect();
    let last = warm.last().copied();
    let heaviest = (warm.iter().copied()).min_by_key(|trial| Reverse(trial.memory_bytes));
    warm.sort_by_key(|trial| Reverse(trial.cpu_time));
    let chosen = warm.into_iter().take(count).chain(heaviest).chain(last);
    let chosen: BTreeSet<_> = chosen.map(|trial| trial.board.clone()).collect();
    chosen.into_iter().collect()
}

/// A board for each answer that workers gave and none of `chosen` has. Those well past the limit count as one.
pub fn other_answers(trials: &[Rc<Trial>], chosen: &[Board]) -> Vec<Board> {
    let answer = |trial: &Trial| {
        trial
            .answer
            .fewest_tilts()
            .map(|tilts| tilts.min(trial.answer.task.likely_limit() + 2))
    };
    let is_covered = |trial: &&Rc<Trial>| !trial.is_warm || chosen.contains(&trial.board);
    let mut seen: BTreeSet<_> = trials
        .iter()
        .filter(is_covered)
        .map(|it| answer(it))
        .collect();
    let largest = trials.iter().rev().filter(|it| seen.insert(answer(it)));
    largest.map(|trial| trial.board.clone()).collect()
}
