//! The searches, and the choice between them.

mod best_first;
mod budget;
mod contest;
mod crowded;
mod large;
mod obvious;
mod outcome;
mod terrain;
#[cfg(test)]
mod twins;

pub use budget::{Budget, Progress, Resource};
pub use contest::Batch;
pub(crate) use contest::Packed;
pub use obvious::solve_obviously;
pub use outcome::Outcome;

use crate::Board;

/// Finds a shortest win, with the search that suits the board.
pub fn solve(board: &Board, budget: &Budget) -> Outcome {
    if let Some(packed) = Packed::new(board) {
        packed.solve().within(budget.limit)
    } else if large::suits(board) {
        large::solve(board, budget)
    } else {
        crowded::solve(board, budget)
    }
}
