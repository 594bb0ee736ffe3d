//! Random boards that are the same on every platform and in every release, for a given seed.

use crate::{Board, BoardError, Cell};

/// The SplitMix64 generator. It is written out here because seeds are part of the interface,
/// and the general libraries are free to change what a seed gives.
#[derive(Clone, Debug)]
pub struct Rng(u64);

impl Rng {
    /// A generator that starts from the seed.
    pub const fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// The next 64 random bits.
    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ (bits >> 31)
    }

    /// A number from 0 up to, but not including, `bound`; 0 if `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high - low + 1)
    }

    /// A board of that size, with the hole and the marbles anywhere inside the border, and
    /// each other inner cell a wall with a chance of `wall_percent` in 100.
    ///
    /// Fails if the size or the marbles break a board's limits, or do not fit.
    pub fn board(
        &mut self,
        (rows, cols): (usize, usize),
        wall_percent: usize,
        (reds, blues): (usize, usize),
    ) -> Result<Board, BoardError> {
        Board::check_size(rows, cols)?;
        let area = (rows - 2) * (cols - 2);
        let pieces = reds.saturating_add(blues).saturating_add(1);
        if pieces > area {
            return Err(BoardError::TooSmall);
        }
        let mut inner = vec!['O'];
        inner.resize(1 + reds, 'R');
        inner.resize(pieces, 'B');
        inner.resize_with(area, || {
            if self.below(100) < wall_percent {
                '#'
            } else {
                '.'
            }
        });
        for last in (1..area).rev() {
            inner.swap(last, self.below(last + 1));
        }
        Board::from_fn(rows, cols, |cell| {
            let inside = (1..rows - 1).contains(&cell.row()) && (1..cols - 1).contains(&cell.col());
            if inside {
                inner[(cell.row() - 1) * (cols - 2) + cell.col() - 1]
            } else {
                '#'
            }
        })
    }

    /// The board with one wall added or removed, or with two of its inner cells exchanged.
    pub fn nudged(&mut self, board: &Board) -> Board {
        let (rows, cols) = (board.rows(), board.cols());
        let mut inner = || Cell::new(self.between(1, rows - 2), self.between(1, cols - 2));
        let (first, second) = (inner(), inner());
        match self.below(3) {
            0 => board.exchanged(first, second),
            _ => board.toggled(first),
        }
    }
}
