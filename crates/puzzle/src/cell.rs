use crate::Direction;

/// A place on a board, counted from 0 at the top left corner of the border.
///
/// Cells order as text is read: by row, then by column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    col: u8,
}

impl Cell {
    /// The cell in that row and column.
    ///
    /// # Panics
    /// If either is over 255, since no board has such a cell.
    pub const fn new(row: usize, col: usize) -> Self {
        assert!(row <= 255 && col <= 255, "no board has such a cell");
        Self {
            row: row as u8,
            col: col as u8,
        }
    }

    /// Rows above this cell.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// Columns to the left of this cell.
    pub const fn col(self) -> usize {
        self.col as usize
    }

    /// The next cell in that direction. It wraps around past 0 and 255, which a step
    /// from inside the border never reaches.
    pub const fn step(self, direction: Direction) -> Self {
        let (down, right) = direction.offset();
        Self {
            row: self.row.wrapping_add_signed(down),
            col: self.col.wrapping_add_signed(right),
        }
    }
}
