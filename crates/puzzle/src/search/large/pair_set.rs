use super::pairs::{Pair, Pairs};
use crate::Resource;
use crate::search::best_first::Meter;
use crate::search::terrain::Axis;

/// A set of pairs, a bit each. A segment gets its row of bits when red first comes to it.
pub(super) struct PairSet {
    rows: [Vec<Vec<u64>>; 2],
}

impl PairSet {
    pub fn new(pairs: &Pairs, meter: &mut Meter) -> Result<Self, Resource> {
        let mut rows = |axis| meter.filled(pairs.segments(axis), Vec::new());
        Ok(Self {
            rows: [rows(Axis::Horizontal)?, rows(Axis::Vertical)?],
        })
    }

    /// Adds the pair, and tells whether it is new.
    #[inline(always)]
    pub fn insert(&mut self, axis: Axis, pair: Pair, meter: &mut Meter) -> Result<bool, Resource> {
        let rows = &mut self.rows[axis as usize];
        let segments = rows.len();
        let row = &mut rows[usize::from(pair.red)];
        if row.is_empty() {
            *row = meter.filled(segments / 64 + 1, 0)?;
        }
        // One more bit serves for the second order of two marbles in one segment.
        let bit = if pair.red_first {
            segments
        } else {
            pair.blue.into()
        };
        let (word, mask) = (&mut row[bit / 64], 1 << (bit % 64));
        let new = *word & mask == 0;
        *word |= mask;
        Ok(new)
    }
}
