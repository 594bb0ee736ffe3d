//! The boards that a program is tried on.
//!
//! Each board is there because some wrong search fails on it: a modelled mistake under one of
//! the 24 orders of directions, or one of many faults that have no name.

mod fresh;
#[cfg(test)]
mod tests;

use marbles_puzzle::{Board, Task};

use crate::reshape::board_on_one_line;
pub use fresh::fresh;

/// The problem's few hundred boards, all distinct, the smallest first.
///
/// Which boards they are may change from one release to the next.
///
/// ```
/// # use marbles_trials::suite;
/// let boards = suite::boards(marbles_puzzle::Problem::Count.task());
/// assert!(boards.iter().all(|board| board.is_contest()));
/// ```
pub fn boards(task: impl Into<Task>) -> Vec<Board> {
    let data = match file(task.into()) {
        "no_limit" => include_str!("no_limit.txt"),
        "can_win" => include_str!("can_win.txt"),
        _ => include_str!("fewest_tilts.txt"),
    };
    let lines = data.lines().filter(|line| !line.starts_with(';'));
    lines.map(board_on_one_line).collect()
}

/// The name of the task's suite. The boards for a count are aimed at paths as well.
pub fn file(task: Task) -> &'static str {
    match task.limit {
        None => "no_limit",
        Some(_) if task.asks_for_count() => "fewest_tilts",
        Some(_) => "can_win",
    }
}

/// The suite with its strongest boards first: the few that catch nearly every mistake.
pub fn strongest_first(task: Task, suite: &[Board]) -> Vec<Board> {
    let places = strongest_places(task);
    let rank = |at: &usize| places.iter().position(|it| it == at).unwrap_or(usize::MAX);
    let mut order: Vec<_> = (0..suite.len()).collect();
    order.sort_by_key(rank);
    order.into_iter().map(|at| suite[at].clone()).collect()
}

/// Where in the suite they stand. A task with no limit on tilts has none.
pub fn strongest_places(task: Task) -> Vec<usize> {
    let label = format!("{}:", file(task));
    let lines = include_str!("strongest.txt").lines();
    let words =
        (lines.filter_map(|line| line.strip_prefix(&label))).flat_map(str::split_whitespace);
    words.filter_map(|word| word.parse().ok()).collect()
}
