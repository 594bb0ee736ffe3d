//! A position in one word, for boards whose two sets of cells take four.
//!
//! A key's marbles are packed, so it is enough to say what each segment holds, in order. From the
//! lowest bit up, a marble is a 1 and then its colour, and a 0 ends the segment:
//!
//! ```text
//! #RB..#...#B.#      11 10 0   0   10 0
//! ```

use super::lanes::{LANES, Lanes};
use crate::search::meter::Meter;
use crate::search::terrain::Axis;
use crate::{Board, Cell, Resource};

/// The floor cells of one axis, segment by segment.
#[derive(Default)]
pub(super) struct ShortKeys(Vec<Place>);

#[derive(Clone, Copy)]
struct Place {
    /// The cell's bit in a set of cells.
    bit: u8,
    ends_segment: bool,
}

/// Whether every position of the board fits.
pub(super) fn fits(board: &Board) -> bool {
    let is_floor = |cell| !board.is_wall(cell) && cell != board.hole();
    Axis::BOTH.into_iter().all(|axis| {
        let ends_segment = |&cell: &Cell| {
            let (line, place) = axis.locate(cell);
            is_floor(cell) && !is_floor(axis.cell(line, place + 1))
        };
        2 * board.marbles().len() + board.cells().filter(ends_segment).count() <= 64
    })
}

impl ShortKeys {
    /// Adds the next segment, given its cells' bits from its low end.
    pub fn add_segment(
        &mut self,
        bits: impl ExactSizeIterator<Item = usize>,
        meter: &mut Meter,
    ) -> Result<(), Resource> {
        let len = bits.len();
        (1..).zip(bits).try_for_each(|(count, bit)| {
            let (bit, ends_segment) = (bit as u8, count == len);
            meter.push(&mut self.0, Place { bit, ends_segment })
        })
    }

    #[inline(always)]
    pub fn write<const WORDS: usize>(&self, lanes: &Lanes<WORDS>) -> [u64; LANES] {
        let mut keys = [0; LANES];
        for &Place { bit, ends_segment } in self.0.iter().rev() {
            let (word, bit) = (usize::from(bit / 64) % WORDS, bit % 64);
            for (lane, key) in keys.iter_mut().enumerate() {
                let red = lanes.red[word][lane] >> bit & 1;
                let taken = red | lanes.blue[word][lane] >> bit & 1;
                *key = *key << (2 * taken + u64::from(ends_segment)) | red << 1 | taken;
            }
        }
        keys
    }

    #[inline(always)]
    pub fn read<const WORDS: usize>(&self, mut keys: [u64; LANES]) -> Lanes<WORDS> {
        let mut lanes = Lanes::EMPTY;
        for &Place { bit, ends_segment } in &self.0 {
            let (word, bit) = (usize::from(bit / 64) % WORDS, bit % 64);
            for (lane, key) in keys.iter_mut().enumerate() {
                let taken = *key & 1;
                let red = taken & *key >> 1;
                lanes.red[word][lane] |= red << bit;
                lanes.blue[word][lane] |= (taken ^ red) << bit;
                *key >>= 2 * taken + u64::from(ends_segment);
            }
        }
        lanes
    }
}
