use std::fmt::{self, Write};
use std::sync::Arc;

use crate::Cell;

/// Red marbles must drop; blue ones must not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Color {
    /// `R`.
    Red,
    /// `B`.
    Blue,
}

/// A marble and where it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Marble {
    /// The cell that it fills.
    pub cell: Cell,
    /// Its colour.
    pub color: Color,
}

/// Why a grid of marks is not a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// Fewer than three rows or columns.
    #[error("a board has at least 3 rows and 3 columns")]
    TooSmall,
    /// More than [`Board::MAX_SIDE`] rows or columns.
    #[error("a board has at most 256 rows and 256 columns")]
    TooLarge,
    /// A row is not as long as the first.
    #[error("row {} has {found} cells, not {expected}", row + 1)]
    RowLength {
        /// The row, from 0.
        row: usize,
        /// Its length.
        found: usize,
        /// The board's width.
        expected: usize,
    },
    /// A character other than `#`, `.`, `O`, `R` and `B`.
    #[error("{1:?} is not a board mark")]
    Stray(Cell, char),
    /// A border cell that is not a wall.
    #[error("the border has a gap")]
    GapInBorder(Cell),
    /// No `O`.
    #[error("the board has no hole")]
    NoHole,
    /// Another `O` after the first.
    #[error("the board has a second hole")]
    SecondHole(Cell),
    /// No `R`.
    #[error("the board has no red marble")]
    NoRed,
    /// The first marble past [`Board::MAX_MARBLES`].
    #[error("a board has at most 64 marbles")]
    TooManyMarbles(Cell),
}

/// A legal position: a closed border, one hole, at least one red marble and any number of blue.
///
/// It prints in contest format, size line included. Clones share their walls.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    rows: usize,
    cols: usize,
    hole: Cell,
    /// Sorted, so that equal positions compare equal.
    marbles: Vec<Marble>,
    walls: Arc<[bool]>,
}

impl Board {
    /// The most rows, and the most columns, border included.
    pub const MAX_SIDE: usize = 256;
    /// The most marbles, of both colours together.
    pub const MAX_MARBLES: usize = 64;
    pub(crate) const MIN_SIDE: usize = 3;
    pub(crate) const MAX_CONTEST_SIDE: usize = 10;

    /// Builds a board from the mark (`#`, `.`, `O`, `R` or `B`) of each of its cells.
    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut mark: impl FnMut(Cell) -> char,
    ) -> Result<Self, BoardError> {
        Self::check_size(rows, cols)?;
        let mut walls = Vec::with_capacity(rows * cols);
        let mut marbles = Vec::new();
        let mut hole = None;
        for cell in cells(rows, cols) {
            let mark = mark(cell);
            let on_border = cell.row() % (rows - 1) == 0 || cell.col() % (cols - 1) == 0;
            match mark {
                '#' => {}
                '.' | 'O' | 'R' | 'B' if on_border => return Err(BoardError::GapInBorder(cell)),
                '.' => {}
                'O' if hole.is_some() => return Err(BoardError::SecondHole(cell)),
                'O' => hole = Some(cell),
                'R' | 'B' if marbles.len() == Self::MAX_MARBLES => {
                    return Err(BoardError::TooManyMarbles(cell));
                }
                'R' => marbles.push(Marble {
                    cell,
                    color: Color::Red,
                }),
                'B' => marbles.push(Marble {
                    cell,
                    color: Color::Blue,
                }),
                _ => return Err(BoardError::Stray(cell, mark)),
            }
            walls.push(mark == '#');
        }
        let hole = hole.ok_or(BoardError::NoHole)?;
        if !marbles.iter().any(|marble| marble.color == Color::Red) {
            return Err(BoardError::NoRed);
        }
        Ok(Self {
            rows,
            cols,
            hole,
            marbles,
            walls: walls.into(),
        })
    }

    /// Builds a board from its rows, written exactly.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, BoardError> {
        let grid: Vec<Vec<char>> = rows
            .into_iter()
            .take(Self::MAX_SIDE + 1)
            .map(|row| row.as_ref().chars().take(Self::MAX_SIDE + 1).collect())
            .collect();
        let expected = grid.first().map_or(0, Vec::len);
        Self::check_size(grid.len(), expected)?;
        if let Some(row) = grid.iter().position(|row| row.len() != expected) {
            return Err(BoardError::RowLength {
                row,
                found: grid[row].len(),
                expected,
            });
        }
        Self::from_fn(grid.len(), expected, |cell| grid[cell.row()][cell.col()])
    }

    pub(crate) fn check_size(rows: usize, cols: usize) -> Result<(), BoardError> {
        if rows.max(cols) > Self::MAX_SIDE {
            Err(BoardError::TooLarge)
        } else if rows.min(cols) < Self::MIN_SIDE {
            Err(BoardError::TooSmall)
        } else {
            Ok(())
        }
    }

    /// The same walls and hole under marbles that the rules have already placed.
    pub(crate) fn with_marbles(&self, mut marbles: Vec<Marble>) -> Self {
        marbles.sort_unstable();
        Self {
            marbles,
            walls: Arc::clone(&self.walls),
            ..*self
        }
    }

    /// With a wall on an empty inner cell, or without the wall that is on one.
    pub(crate) fn toggled(&self, cell: Cell) -> Self {
        let mut walls = self.walls.to_vec();
        walls[cell.row() * self.cols + cell.col()] = self.mark(cell) == '.';
        Self {
            walls: walls.into(),
            ..self.clone()
        }
    }

    /// With what is on two of its cells exchanged.
    ///
    /// # Panics
    /// Unless both are inside the border.
    pub fn exchanged(&self, first: Cell, second: Cell) -> Self {
        let index = |cell: Cell| {
            let (row, col) = (cell.row(), cell.col());
            assert!((1..self.rows - 1).contains(&row) && (1..self.cols - 1).contains(&col));
            row * self.cols + col
        };
        let other = |cell| match cell {
            _ if cell == first => second,
            _ if cell == second => first,
            _ => cell,
        };
        let mut walls = self.walls.to_vec();
        walls.swap(index(first), index(second));
        let marbles = self.marbles.iter().map(|&it| Marble {
            cell: other(it.cell),
            ..it
        });
        Self {
            hole: other(self.hole),
            walls: walls.into(),
            ..self.with_marbles(marbles.collect())
        }
    }

    /// Its height, border included.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// Its width, border included.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Where the hole is.
    pub fn hole(&self) -> Cell {
        self.hole
    }

    /// Every marble, in reading order.
    pub fn marbles(&self) -> &[Marble] {
        &self.marbles
    }

    /// Where the marbles of one colour lie, in reading order.
    pub fn cells_of(&self, color: Color) -> impl Iterator<Item = Cell> + '_ {
        self.marbles
            .iter()
            .filter(move |marble| marble.color == color)
            .map(|marble| marble.cell)
    }

    /// Every cell, border included, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        cells(self.rows, self.cols)
    }

    /// Whether the cell is a wall. All that lies outside the board counts as wall.
    pub fn is_wall(&self, cell: Cell) -> bool {
        cell.row() >= self.rows
            || cell.col() >= self.cols
            || self.walls[cell.row() * self.cols + cell.col()]
    }

    /// The character that stands for the cell: `#`, `.`, `O`, `R` or `B`.
    pub fn mark(&self, cell: Cell) -> char {
        match self.marbles.iter().find(|marble| marble.cell == cell) {
            Some(Marble {
                color: Color::Red, ..
            }) => 'R',
            Some(Marble {
                color: Color::Blue, ..
            }) => 'B',
            None if cell == self.hole => 'O',
            None if self.is_wall(cell) => '#',
            None => '.',
        }
    }

    /// Whether the contest problems allow it: at most 10 cells a side, one red and one blue.
    pub fn is_contest(&self) -> bool {
        self.rows.max(self.cols) <= Self::MAX_CONTEST_SIDE
            && matches!(self.marbles[..], [first, second] if first.color != second.color)
    }
}

fn cells(rows: usize, cols: usize) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{} {}", self.rows, self.cols)?;
        for cell in self.cells() {
            out.write_char(self.mark(cell))?;
            if cell.col() + 1 == self.cols {
                out.write_char('\n')?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
