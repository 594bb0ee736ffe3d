//! Boards, rules and exact searches for the Marble Escape puzzle.
//!
//! Tilt a walled board so that every red marble drops into the hole and no blue one does,
//! in the fewest tilts.
//!
//! ```
//! use marbles_puzzle::{Board, Budget, Outcome, solve};
//!
//! let board: Board = "5 5\n#####\n#..B#\n#R#.#\n#.O.#\n#####\n".parse()?;
//! let Outcome::Won(path) = solve(&board, &Budget::default()) else { panic!() };
//! assert_eq!(path.to_string(), "DR");
//! # Ok::<(), marbles_puzzle::ReadError>(())
//! ```

mod board;
mod cell;
mod direction;
pub mod explore;
pub mod generate;
mod problem;
pub mod random;
mod read;
mod search;
mod shape;
#[cfg(target_arch = "x86_64")]
mod simd;
mod task;
mod tilt;

pub use board::{Board, BoardError, Color, Marble};
pub use cell::Cell;
pub use direction::{BadTilt, Direction, Directions, Path};
pub use problem::{Problem, UnknownProblem};
pub use read::{Cause, Entry, Liberty, ReadError, Reader};
pub use search::{
    Batch, Budget, FastTilts, Outcome, Progress, Resource, Survey, solve, solve_obviously,
};
pub use shape::Shape;
pub use task::{
    Answer, PracticeStep, Question, Task, TaskError, TaskFault, TaskFile, Variant, fewest_tilts,
    shortest_win,
};
pub use tilt::{After, Replay, Roll, Stop, Tilt};
