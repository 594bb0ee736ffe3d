//! Which mistakes a set of boards catches, and making suites that catch them all.

mod aims;
#[cfg(test)]
mod build;
mod generated;
mod practice;
mod ruled_out;
mod seeded;

use std::sync::{Mutex, PoisonError};

use marbles_puzzle::{Board, Task};
use marbles_trials::suite::{boards, is_fixed};

pub use ruled_out::{catches, ruled_out};

/// A task's boards, all distinct, the smallest first. Those of a variant take about a second to
/// make, and are the same every time.
pub fn suite(task: Task) -> Vec<Board> {
    // Each stage asks for them, and so does each program of a folder.
    static LAST: Mutex<Option<(Task, Vec<Board>)>> = Mutex::new(None);
    if is_fixed(task) {
        return boards(task);
    }
    let last = || LAST.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, boards)) = last().as_ref().filter(|it| it.0 == task) {
        return boards.clone();
    }
    // No seed that a teacher is likely to choose gives the same boards.
    let boards = seeded(task, u64::MAX / 3);
    *last() = Some((task, boards.clone()));
    boards
}

/// Other boards than the [`suite`]'s, which are aimed at the same mistakes.
pub fn seeded(task: Task, seed: u64) -> Vec<Board> {
    match task.practice_step() {
        Some(step) => practice::suite(step, seed),
        None if is_fixed(task) => seeded::seeded(task, seed),
        None => generated::suite(task, seed),
    }
}
