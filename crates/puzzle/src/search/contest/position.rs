//! A position in a flock, and a list of them.

use super::Packed;

/// A board's number is a byte.
pub(super) const BOARDS: usize = 256;

/// The cells of the marbles and the hole, and the board's number. Vector code relies on this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(4))]
pub(super) struct Position {
    pub blue: u8,
    pub red: u8,
    pub board: u8,
    /// It also holds [`WANTED`].
    pub hole: u8,
}

/// Clear in a position that is only waiting to be squeezed out of its list, or that fills a vector.
pub(super) const WANTED: u8 = 0x80;

impl Position {
    #[inline(always)]
    pub fn start(board: &Packed, number: u8) -> Self {
        Self {
            blue: board.blue,
            red: board.red,
            board: number,
            hole: board.hole | WANTED,
        }
    }
}

/// A list with a vector's room past its end.
#[derive(Default)]
pub(super) struct Positions {
    pub slots: Vec<Position>,
    pub len: usize,
}

impl Positions {
    #[inline(always)]
    pub fn make_room(&mut self, len: usize) {
        if self.slots.len() < len + 16 {
            self.slots.resize(2 * (len + 16), Position::default());
        }
    }

    #[inline(always)]
    pub fn as_slice(&self) -> &[Position] {
        &self.slots[..self.len]
    }
}

#[inline(always)]
pub(super) fn has(cells: u64, cell: u8) -> bool {
    cells >> (cell % 64) & 1 != 0
}
