//! The fixed boards that a program for one of the four problems is tried on.
//!
//! Each board is there because some wrong search fails on it: a modelled mistake under one of
//! the 24 orders of directions, or one of many faults that have no name.

mod fresh;
#[cfg(test)]
mod tests;

use marbles_puzzle::{Board, Problem, Task};

use crate::reshape::board_on_one_line;
pub use fresh::fresh;

/// Whether the task is that of one of the four problems. Any other's suite has to be generated.
pub fn is_fixed(task: Task) -> bool {
    Problem::ALL.map(Problem::task).contains(&task)
}

/// A [fixed](is_fixed) task's few hundred boards, all distinct, the smallest first.
pub fn boards(task: impl Into<Task>) -> Vec<Board> {
    read(match file(task.into()) {
        "no_limit" => include_str!("no_limit.txt"),
        "can_win" => include_str!("can_win.txt"),
        _ => include_str!("fewest_tilts.txt"),
    })
}

/// Boards with the same aims and far fewer paths, for a program that tries them all. Those that tell
/// most for their cost come first. Only the fixed tasks with a limit have them.
pub fn light(task: Task) -> Option<Vec<Board>> {
    Some(read(match file(task) {
        _ if !is_fixed(task) => return None,
        "no_limit" => return None,
        "can_win" => include_str!("can_win_light.txt"),
        _ => include_str!("fewest_tilts_light.txt"),
    }))
}

fn read(data: &str) -> Vec<Board> {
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
