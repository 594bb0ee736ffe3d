//! The searches, and the choice between them.

mod best_first;
mod budget;
mod contest;
mod crowded;
mod directed;
mod large;
mod meter;
mod obvious;
mod outcome;
#[cfg(target_os = "linux")]
mod pages;
mod terrain;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod twin_tests;

pub use budget::{Budget, Progress, Resource};
pub(crate) use contest::Packed;
pub use contest::{Batch, FastTilts};
pub use directed::Survey;
pub(crate) use directed::survey;
pub use obvious::solve_obviously;
pub use outcome::Outcome;

use crate::{Board, Directions};

/// Finds a shortest win, with the search that suits the board.
///
/// A contest board takes about a microsecond. On any other, the positions to search can grow
/// exponentially with the marbles, and the budget decides when to give up. Among equally short
/// wins, a board always gets the same one.
pub fn solve(board: &Board, budget: &Budget) -> Outcome {
    if budget.is_alphabetical || budget.directions != Directions::ALL {
        directed::solve(board, budget)
    } else if let Some(packed) = Packed::new(board) {
        packed.solve().within(budget.limit)
    } else if large::suits(board) {
        large::solve(board, budget)
    } else {
        crowded::solve(board, budget)
    }
}
