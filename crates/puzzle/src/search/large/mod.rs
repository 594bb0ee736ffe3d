//! The search for one red and at most one blue, on a board of any size.
//!
//! A position is a pair of segments, and tilts take turns between the axes: with one red, a
//! second tilt along the same axis does nothing that it could not have done as the first.

mod pair_set;
mod pairs;
mod rescue;
#[cfg(test)]
mod tests;

use pair_set::PairSet;
use pairs::{Pair, Pairs, Tilted};
use rescue::{Flood, Rescues};

use super::best_first::{self, BATCH, Batch, Link, Search, Space, Step};
use super::terrain::{Axis, End, NEVER, Segments};
use crate::search::meter::Meter;
use crate::{Board, Budget, Color, Outcome, Resource};

/// A step back costs several steps forward, and is wasted on a board that can be won.
const STEPS_PER_STEP_BACK: usize = 32;

pub(super) fn suits(board: &Board) -> bool {
    board.marbles().len() <= 2 && board.cells_of(Color::Red).count() == 1
}

pub(super) fn solve(board: &Board, budget: &Budget) -> Outcome {
    best_first::run(budget, |meter| {
        let segments = Segments::new(board, meter)?;
        let pairs = Pairs::new(board, &segments, meter)?;
        let seen = PairSet::new(&pairs, meter)?;
        let rescue = Rescues::new(&pairs, meter)?;
        Ok(Large {
            segments,
            pairs,
            seen,
            rescue,
        })
    })
}

struct Large {
    segments: Segments,
    pairs: Pairs,
    seen: PairSet,
    /// Present while it may yet prove the board impossible.
    rescue: Option<Rescues>,
}

impl Large {
    #[inline(always)]
    fn open(
        &self,
        (axis, pair): (Axis, Pair),
        tilts: usize,
        link: Link,
        search: &mut Search,
    ) -> Result<(), Resource> {
        let bound = self.pairs.bound(axis, pair);
        if bound == NEVER {
            return Ok(());
        }
        let entry = u64::from(pair.to_bits()) << 32 | u64::from(link.0);
        search
            .open
            .push((tilts + bound as usize, axis), &[entry], &mut search.meter)
    }

    fn look_back(&mut self, effort: usize, meter: &mut Meter) -> Result<Step, Resource> {
        if let Some(flood) = &mut self.rescue {
            match flood.spread(effort, (&self.pairs, &self.segments), &self.seen, meter)? {
                Flood::Spreading => {}
                Flood::Drained => return Ok(Step::Impossible),
                Flood::Met => self
                    .rescue
                    .take()
                    .into_iter()
                    .for_each(|flood| flood.free(meter)),
            }
        }
        Ok(Step::Continue)
    }
}

fn unpack(entry: u64) -> (Pair, Link) {
    (Pair::from_bits((entry >> 32) as u32), Link(entry as u32))
}

impl Space for Large {
    fn entry_width(&self) -> usize {
        1
    }

    fn start(&mut self, search: &mut Search) -> Result<(), Resource> {
        (Axis::BOTH.into_iter())
            .try_for_each(|axis| self.open((axis, self.pairs.start(axis)), 0, Link::START, search))
    }

    fn expand(&mut self, batch: &Batch, search: &mut Search) -> Result<Step, Resource> {
        let axis = batch.axis;
        // Sifting without a branch lets the processor wait for many bits of the set at once.
        let mut fresh = [0; BATCH];
        let mut count = 0;
        for &entry in &batch.words {
            fresh[count] = entry;
            count += usize::from(self.seen.insert(axis, unpack(entry).0, &mut search.meter)?);
        }
        for &entry in &fresh[..count] {
            let (pair, link) = unpack(entry);
            let visit = search.trail.visit(link, &mut search.meter)?;
            let tilts = batch.estimate - self.pairs.bound(axis, pair) as usize + 1;
            for end in End::BOTH {
                let link = visit.then(axis.toward(end));
                match self.pairs.tilt(axis, pair, end) {
                    Tilted::Won => return Ok(Step::Won(link)),
                    Tilted::Lost => {}
                    Tilted::Playing(next) => {
                        self.open((axis.other(), next), tilts, link, search)?
                    }
                }
            }
        }
        self.look_back(count.div_ceil(STEPS_PER_STEP_BACK), &mut search.meter)
    }
}
