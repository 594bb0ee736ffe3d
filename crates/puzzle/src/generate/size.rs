use std::fmt;
use std::str::FromStr;

use crate::Board;
use crate::random::Rng;

/// The rows and columns of a board that can be generated, border included.
///
/// It is written `RxC`, such as `7x10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    rows: usize,
    cols: usize,
}

/// Why boards of a size cannot be generated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadSize {
    /// The text is not two numbers around an `x`.
    #[error("a size is written as ROWSxCOLS, such as 7x10")]
    Malformed,
    /// Fewer than three cells lie inside the border.
    #[error("there is no room for a hole and two marbles")]
    NoRoom,
    /// A side is longer than [`Size::MAX_SIDE`].
    #[error("a generated board has at most {} cells a side", Size::MAX_SIDE)]
    TooLarge,
}

impl Size {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 32;

    /// Checks that the size has room for a hole and two marbles, and is not too large.
    pub fn new(rows: usize, cols: usize) -> Result<Self, BadSize> {
        let size = Self { rows, cols };
        if rows.max(cols) > Self::MAX_SIDE {
            Err(BadSize::TooLarge)
        } else if rows.min(cols) < Board::MIN_SIDE || size.inner_area() < 3 {
            Err(BadSize::NoRoom)
        } else {
            Ok(size)
        }
    }

    /// The height.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The width.
    pub fn cols(self) -> usize {
        self.cols
    }

    /// How many cells lie inside the border.
    pub(super) fn inner_area(self) -> usize {
        (self.rows - 2) * (self.cols - 2)
    }

    /// The cells inside the border, each as `row * cols + col`, in reading order.
    pub(super) fn inner_cells(self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        let Self { rows, cols } = self;
        (1..rows - 1).flat_map(move |row| (1..cols - 1).map(move |col| row * cols + col))
    }

    /// The inner cell that comes after `index` others.
    pub(super) fn inner_cell(self, index: usize) -> usize {
        (index / (self.cols - 2) + 1) * self.cols + index % (self.cols - 2) + 1
    }

    /// Any inner cell.
    pub(super) fn random_cell(self, rng: &mut Rng) -> usize {
        rng.between(1, self.rows - 2) * self.cols + rng.between(1, self.cols - 2)
    }

    /// Any other inner cell that touches this inner cell, by a side or a corner.
    pub(super) fn random_neighbour(self, cell: usize, rng: &mut Rng) -> usize {
        let (row, col) = (cell / self.cols, cell % self.cols);
        let mut near =
            |at: usize, side: usize| rng.between((at - 1).max(1), (at + 1).min(side - 2));
        loop {
            let other = near(row, self.rows) * self.cols + near(col, self.cols);
            if other != cell {
                return other;
            }
        }
    }
}

impl FromStr for Size {
    type Err = BadSize;

    fn from_str(text: &str) -> Result<Self, BadSize> {
        let side = |digits: &str| match digits.trim().parse::<usize>() {
            Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => {
                Err(BadSize::TooLarge)
            }
            parsed => parsed.map_err(|_| BadSize::Malformed),
        };
        let (rows, cols) = text.split_once(['x', 'X', '×']).ok_or(BadSize::Malformed)?;
        Self::new(side(rows)?, side(cols)?)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}x{}", self.rows, self.cols)
    }
}
