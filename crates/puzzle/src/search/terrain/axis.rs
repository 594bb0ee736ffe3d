use crate::{Cell, Direction};

/// The line along which a tilt rolls marbles.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Axis {
    Horizontal,
    Vertical,
}

/// One end of an axis.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum End {
    /// Left or up.
    Low,
    /// Right or down.
    High,
}

impl End {
    pub const BOTH: [Self; 2] = [Self::Low, Self::High];
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Horizontal, Self::Vertical];

    pub const fn other(self) -> Self {
        match self {
            Self::Horizontal => Self::Vertical,
            Self::Vertical => Self::Horizontal,
        }
    }

    pub const fn toward(self, end: End) -> Direction {
        Direction::ALL[2 * self as usize + end as usize]
    }

    /// The cell at that place along that row (if horizontal) or column (if vertical).
    pub const fn cell(self, line: usize, place: usize) -> Cell {
        match self {
            Self::Horizontal => Cell::new(line, place),
            Self::Vertical => Cell::new(place, line),
        }
    }

    /// The line and the place of a cell: the inverse of [`Self::cell`].
    pub const fn locate(self, cell: Cell) -> (usize, usize) {
        match self {
            Self::Horizontal => (cell.row(), cell.col()),
            Self::Vertical => (cell.col(), cell.row()),
        }
    }
}
