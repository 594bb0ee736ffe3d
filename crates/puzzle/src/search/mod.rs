//! The searches, and the choice between them.

mod budget;
mod contest;
mod obvious;
mod outcome;

pub use budget::{Budget, Progress, Resource};
pub use contest::Batch;
pub(crate) use contest::Packed;
pub use obvious::solve_obviously;
pub use outcome::Outcome;

use crate::Board;

/// Finds a shortest win, with the search that suits the board.
pub fn solve(board: &Board, budget: &Budget) -> Outcome {
    if let Some(packed) = Packed::new(board) {
        return packed.solve().within(budget.limit);
    }
    solve_obviously(board).within(budget.limit)
}
