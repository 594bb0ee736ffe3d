//! The boards of a task.

use crate::{Board, Color};

/// The sizes that a task's boards may have, and the marbles that each has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Shape {
    /// The least and the most, border included.
    pub rows: [usize; 2],
    /// The same.
    pub columns: [usize; 2],
    /// The red marbles, which must all drop.
    pub reds: usize,
    /// The blue ones.
    pub blues: usize,
}

impl Shape {
    /// The most rows, and the most columns, of any task.
    pub const MAX_SIDE: usize = 30;
    /// The most marbles of any task.
    pub const MAX_MARBLES: usize = 4;
    /// That of the four problems.
    pub const CONTEST: Self = Self {
        rows: [Board::MIN_SIDE, Board::MAX_CONTEST_SIDE],
        columns: [Board::MIN_SIDE, Board::MAX_CONTEST_SIDE],
        reds: 1,
        blues: 1,
    };

    /// Whether a program may be given the board.
    pub fn admits(self, board: &Board) -> bool {
        self.has_size((board.rows(), board.cols()))
            && board.marbles().len() == self.marbles()
            && board.cells_of(Color::Red).count() == self.reds
    }

    /// Whether so many rows and columns are allowed, and have room for the hole and the marbles.
    pub fn has_size(self, (rows, cols): (usize, usize)) -> bool {
        (self.rows[0]..=self.rows[1]).contains(&rows)
            && (self.columns[0]..=self.columns[1]).contains(&cols)
            && (rows - 2) * (cols - 2) > self.marbles()
    }

    /// Every such size, the smallest first.
    pub fn sizes(self) -> Vec<(usize, usize)> {
        let row = |rows| (self.columns[0]..=self.columns[1]).map(move |cols| (rows, cols));
        let all = (self.rows[0]..=self.rows[1]).flat_map(row);
        let mut sizes = Vec::from_iter(all.filter(|&size| self.has_size(size)));
        sizes.sort_by_key(|&(rows, cols)| rows * cols);
        sizes
    }

    /// The most rows and columns.
    pub fn largest(self) -> (usize, usize) {
        (self.rows[1], self.columns[1])
    }

    /// Those of both colours.
    pub fn marbles(self) -> usize {
        self.reds + self.blues
    }

    /// Whether there is one red and one blue.
    pub fn is_pair(self) -> bool {
        (self.reds, self.blues) == (1, 1)
    }
}
