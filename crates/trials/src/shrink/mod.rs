//! Making a failing board small and plain, in few runs of the program.

mod contest;
mod cutting;
mod features;
mod hypothesis;
mod packed_board;
#[cfg(test)]
mod tests;

use marbles_puzzle::{Board, Task};

use crate::allowances::Shrinking;
use crate::reshape::area;

/// A program that fails on some boards.
pub trait Subject {
    /// Runs the boards in order, until one fails.
    fn first_failing(&self, boards: &[Board]) -> Option<Board>;

    /// Every board that it has been run on, and whether it failed.
    fn results(&self) -> Vec<(Board, bool)>;

    /// How many more runs may be made.
    fn runs_left(&self) -> usize;
}

/// The lower, the easier to follow by hand: fewer cells, then fewer tilts, then fewer walls.
pub type Simplicity = (usize, usize, usize);

pub fn simplicity(board: &Board, fewest_tilts: Option<usize>) -> Simplicity {
    let walls = board.cells().filter(|&cell| board.is_wall(cell));
    (area(board), fewest_tilts.unwrap_or(0), walls.count())
}

/// The simplest board of the task found on which the subject fails, given one on which it does.
pub fn shrink(
    task: Task,
    failing: &Board,
    subject: &impl Subject,
    allowances: &Shrinking,
    seed: u64,
) -> Board {
    match task.is_contest_game() && task.asks_for_win() {
        true => contest::shrink(failing, subject, allowances, seed),
        false => cutting::shrink(task, failing, subject, allowances.batch),
    }
}
