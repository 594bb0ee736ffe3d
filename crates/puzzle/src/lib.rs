//! Boards, rules and exact searches for the Marble Escape puzzle.
//!
//! Tilt a walled board so that every red marble drops into the hole and no blue one does,
//! in the fewest tilts.
//!
//! ```
//! use marbles_puzzle::{Board, Budget, Outcome, solve};
//!
//! let board = Board::from_rows(["#####", "#..B#", "#.#.#", "#RO.#", "#####"])?;
//! let Outcome::Won(path) = solve(&board, &Budget::default()) else { panic!() };
//! assert_eq!(path.to_string(), "R");
//! # Ok::<(), marbles_puzzle::BoardError>(())
//! ```

mod board;
mod cell;
mod direction;
pub mod explore;
pub mod generate;
mod problem;
pub mod random;
mod search;
mod tilt;

pub use board::{Board, BoardError, Color, Marble};
pub use cell::Cell;
pub use direction::{BadTilt, Direction, Path};
pub use problem::{Problem, UnknownProblem};
pub use search::{Budget, Outcome, Progress, Resource, solve, solve_obviously};
pub use tilt::{After, Replay, Roll, Stop, Tilt};
