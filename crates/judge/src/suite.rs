//! The boards that a program is tried on. Each is there because some wrong program fails on it.

use marbles_puzzle::{Board, Problem};

/// The problem's boards, at most a few hundred and all distinct, the smallest first. Those of a
/// variant are generated, which takes about a second.
///
/// Which boards they are may change from one release to the next.
///
/// ```
/// let boards = marbles_judge::suite::boards(marbles_puzzle::Problem::Count);
/// assert!(boards.iter().all(|board| board.is_contest()));
/// ```
pub fn boards(problem: Problem) -> Vec<Board> {
    marbles_mistakes::coverage::suite(problem.task())
}
