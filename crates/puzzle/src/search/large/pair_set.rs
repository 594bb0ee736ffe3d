use super::pairs::{Pair, Pairs};
use crate::Resource;
use crate::search::meter::Meter;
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
        let (word, mask) = locate(pair, segments);
        let new = row[word] & mask == 0;
        row[word] |= mask;
        Ok(new)
    }

    pub fn free(self, meter: &mut Meter) {
        for mut rows in self.rows {
            rows.drain(..).for_each(|row| meter.free(row));
            meter.free(rows);
        }
    }

    pub fn contains(&self, axis: Axis, pair: Pair) -> bool {
        let rows = &self.rows[axis as usize];
        let (word, mask) = locate(pair, rows.len());
        rows[usize::from(pair.red)]
            .get(word)
            .is_some_and(|word| word & mask != 0)
    }
}

/// A row has a bit for each segment of blue's, and one for the second order in red's own.
#[inline(always)]
fn locate(pair: Pair, segments: usize) -> (usize, u64) {
    let bit = if pair.red_first {
        segments
    } else {
        pair.blue.into()
    };
    (bit / 64, 1 << (bit % 64))
}
