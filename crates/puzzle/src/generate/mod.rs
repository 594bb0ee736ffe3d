//! Boards made to order, and the hardest board of a size. Their answers have no limit of tilts.
//! All have one red and one blue marble, but those that are made for a variant.
//!
//! ```
//! use marbles_puzzle::generate::{Answer, Generator};
//! use marbles_puzzle::{Budget, solve};
//!
//! let mut generator = Generator::new("10x10".parse()?, Answer::Tilts(11), 0)?;
//! let board = generator.next_puzzle(&|| false)?.board;
//! assert_eq!(solve(&board, &Budget::default()).path().unwrap().len(), 11);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod anneal;
mod attempt;
mod census;
mod floors;
mod generator;
mod hardest;
mod lanes;
mod layout;
mod leader;
mod records;
mod sieve;
mod size;
mod table;
#[cfg(test)]
mod tests;
mod variant;
#[cfg(target_arch = "x86_64")]
mod wide;

pub use generator::{Generator, Shortfall};
pub use hardest::{TooManyBoards, prove_hardest, search_hardest};
pub use leader::{Standing, Watcher};
pub use records::{Record, records};
pub use size::{BadSize, Size};
pub use variant::{VariantGenerator, Walk};

use crate::Board;

/// Asked often, from any thread, whether a search should end now.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// The answer that a generated board must have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// Any, or none.
    Any,
    /// The shortest win has exactly this many tilts.
    Tilts(usize),
    /// No sequence of tilts wins.
    Unwinnable,
}

impl Answer {
    fn admits(self, answer: Option<usize>) -> bool {
        match self {
            Self::Any => true,
            Self::Tilts(tilts) => answer == Some(tilts),
            Self::Unwinnable => answer.is_none(),
        }
    }
}

/// A board and its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The board.
    pub board: Board,
    /// The least number of tilts that wins it; `None` if it cannot be won.
    pub answer: Option<usize>,
}
