//! The search for contest boards, whose inner cells fit one 64-bit word.
//!
//! With one red marble, a shortest win turns a quarter at every tilt: repeating a tilt moves
//! nothing, and a tilt followed by its opposite ends where the opposite alone would. So each
//! position after the first has two successors, not four.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod flock;
mod loops;
mod portable;
mod position;
mod reach;
mod single;
mod slides;
#[cfg(test)]
mod tests;

use flock::Flock;
pub use slides::FastTilts;

use crate::{Board, Cell, Color, Outcome};

/// A contest board on an 8 by 8 grid. A cell is `8 * row + col`, from the first inner cell,
/// and the cells that a smaller board lacks are walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Packed {
    pub walls: u64,
    pub hole: u8,
    pub red: u8,
    pub blue: u8,
}

impl Packed {
    /// `None` unless it is a contest board.
    pub fn new(board: &Board) -> Option<Self> {
        if !board.is_contest() {
            return None;
        }
        let index = |cell: Cell| (8 * (cell.row() - 1) + cell.col() - 1) as u8;
        let is_wall = |at: usize| board.is_wall(Cell::new(at / 8 + 1, at % 8 + 1));
        Some(Self {
            walls: (0..64).map(|at| u64::from(is_wall(at)) << at).sum(),
            hole: index(board.hole()),
            red: index(board.cells_of(Color::Red).next()?),
            blue: index(board.cells_of(Color::Blue).next()?),
        })
    }

    /// [`Outcome::Won`] or [`Outcome::Impossible`].
    pub fn solve(&self) -> Outcome {
        single::shortest_win(self).map_or(Outcome::Impossible, Outcome::Won)
    }
}

/// Contest boards that are solved together, several times faster than one by one.
///
/// [`Reader::read_clean`](crate::Reader::read_clean) fills one straight from text. Keep and
/// refill a batch, since it holds about 250 KB of working memory.
///
/// ```
/// use marbles_puzzle::{Batch, Board};
///
/// let mut batch = Batch::default();
/// assert!(batch.push(&Board::from_rows(["#####", "#BOR#", "#####"])?));
/// assert!(batch.push(&Board::from_rows(["#####", "#ORB#", "#####"])?));
/// assert_eq!(batch.counts(Some(10)).collect::<Vec<_>>(), [Some(1), None]);
/// # Ok::<(), marbles_puzzle::BoardError>(())
/// ```
#[derive(Default)]
pub struct Batch {
    pub(crate) boards: Vec<Packed>,
    counts: Vec<u16>,
    flock: Option<Box<Flock>>,
}

impl Batch {
    /// Adds the board if it is a contest board, and says whether it was.
    #[must_use]
    pub fn push(&mut self, board: &Board) -> bool {
        Packed::new(board)
            .map(|packed| self.boards.push(packed))
            .is_some()
    }

    /// Whether it holds no board.
    pub fn is_empty(&self) -> bool {
        self.boards.is_empty()
    }

    /// Removes every board.
    pub fn clear(&mut self) {
        self.boards.clear();
    }

    /// The fewest tilts that win each board, in order; `None` where no win fits in the limit.
    pub fn counts(&mut self, limit: Option<usize>) -> impl ExactSizeIterator<Item = Option<usize>> {
        self.counts.clear();
        for boards in self.boards.chunks(position::BOARDS) {
            let flock = self.flock.get_or_insert_with(Flock::new);
            self.counts.extend_from_slice(flock.count(boards, limit));
        }
        self.counts
            .iter()
            .map(|&count| (count != flock::NO_WIN).then_some(count.into()))
    }

    /// What [`solve`](crate::solve) gives for each board, in order. Paths make it slower than
    /// [`counts`](Self::counts).
    pub fn outcomes(&self, limit: Option<usize>) -> impl ExactSizeIterator<Item = Outcome> {
        self.boards
            .iter()
            .map(move |board| board.solve().within(limit))
    }
}
