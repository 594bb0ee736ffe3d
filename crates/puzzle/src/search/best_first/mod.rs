//! The A* loop that the large and the crowded search share, with its budget and its limit.
//!
//! Positions are expanded in order of their estimate: the tilts made so far plus a lower bound
//! on the rest. No tilt lowers an estimate, so a position is first expanded by a shortest way,
//! and no win is shorter than the estimate in hand.

mod log;

mod open;
mod trail;

pub(super) use log::Log;

pub(super) use open::{BATCH, Batch, Open};
pub(super) use trail::{Link, Trail, Visit};

use super::meter::Meter;
use crate::{Budget, Outcome, Progress, Resource};

/// The effort spent past the limit, to learn whether it was the limit that barred a win.
/// It counts words of entries expanded, since a wide position costs more than a narrow one.
const WORDS_PAST_LIMIT: usize = 1 << 17;
const POSITIONS_PER_REPORT: usize = 1 << 16;
const BATCHES_PER_TIME_CHECK: usize = 16;

/// What every best-first search holds.
pub(super) struct Search {
    pub meter: Meter,
    pub open: Open,
    pub trail: Trail,
}

/// What came of a batch.
pub(super) enum Step {
    Continue,
    /// This last tilt wins.
    Won(Link),
    /// No win exists, though positions may still wait.
    Impossible,
}

/// The positions of one board, and the tilts between them.
pub(super) trait Space {
    /// The words in one entry of the open list.
    fn entry_width(&self) -> usize;

    /// Opens the starting position, once for each axis.
    fn start(&mut self, search: &mut Search) -> Result<(), Resource>;

    /// Visits those entries that it has not seen before, and opens what they lead to.
    fn expand(&mut self, batch: &Batch, search: &mut Search) -> Result<Step, Resource>;
}

/// Searches the space that `build` makes.
pub(super) fn run<S: Space>(
    budget: &Budget,
    build: impl FnOnce(&mut Meter) -> Result<S, Resource>,
) -> Outcome {
    let mut at_least = 1;
    let mut meter = Meter::new(budget);
    match build(&mut meter).and_then(|space| explore(space, meter, budget, &mut at_least)) {
        Ok(outcome) => outcome.within(budget.limit),
        Err(_) if budget.excludes(at_least) => Outcome::OverLimit { needs: None },
        Err(spent) => Outcome::GaveUp { at_least, spent },
    }
}

fn explore(
    mut space: impl Space,
    meter: Meter,
    budget: &Budget,
    at_least: &mut usize,
) -> Result<Outcome, Resource> {
    let open = Open::new(space.entry_width());
    let mut search = Search {
        meter,
        open,
        trail: Trail::new(),
    };
    space.start(&mut search)?;
    let mut batch = search.open.empty_batch(&mut search.meter)?;
    let mut batches = 0_usize;
    let mut next_report = POSITIONS_PER_REPORT;
    let mut effort_ends = None;

    while search.open.refill(&mut batch) {
        debug_assert!(batch.estimate >= *at_least);
        *at_least = batch.estimate;
        let states = search.trail.len();
        if budget.excludes(batch.estimate)
            && states >= *effort_ends.get_or_insert(states + WORDS_PAST_LIMIT / space.entry_width())
        {
            return Ok(Outcome::OverLimit { needs: None });
        }
        if batches.is_multiple_of(BATCHES_PER_TIME_CHECK) {
            search.meter.check_time()?;
        }
        batches = batches.wrapping_add(1);
        if states >= next_report {
            next_report = states + POSITIONS_PER_REPORT;
            budget.report(Progress {
                at_least: batch.estimate,
                states,
            });
        }
        match space.expand(&batch, &mut search)? {
            Step::Continue => {}
            Step::Won(link) => {
                return Ok(Outcome::Won(search.trail.path(link, &mut search.meter)?));
            }
            Step::Impossible => break,
        }
    }
    Ok(Outcome::Impossible)
}
