//! Boards made to order.

use std::collections::{HashSet, VecDeque};
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::attempt::{Attempt, attempt};
use super::census::Census;
use super::{Answer, Puzzle, Record, Size, Stop};
use crate::Board;
use crate::random::Rng;

/// After this many attempts in a row without a new board, a small size is listed in full.
const PATIENCE: usize = 50;
/// After this many, or at a stop before the first board, a record that is deep enough gives one.
/// It gives no second, or the same walls would come again and again.
const RECORD_AFTER: usize = 3;
/// Batches of attempts grow while they take less than this. Their size never changes a result.
const BATCH_TIME: Duration = Duration::from_millis(20);

/// Why a [`Generator`] gives no further board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Shortfall {
    /// It is proved that no board of the size needs so many tilts.
    #[error("no board of this size needs more than {maximum} tilts")]
    AboveMaximum {
        /// The largest answer that the size has.
        maximum: usize,
    },
    /// Every board of the size with that answer has been given.
    #[error("there are no more such boards")]
    NoMore,
    /// The caller stopped the search. More boards may exist.
    #[error("the search was stopped")]
    Stopped {
        /// The largest answer that the search has met, up to the one asked for.
        deepest: usize,
    },
}

/// A source of distinct boards of one size and answer, each with one red and one blue marble.
///
/// Each board comes from a search of its own, so their walls differ. The searches run on the
/// current rayon pool, and the seed alone decides the boards and their order until one is stopped.
/// It remembers every board that it gave.
pub struct Generator {
    size: Size,
    answer: Answer,
    /// Gives each attempt its seed.
    seeds: Rng,
    batch: usize,
    finished: VecDeque<Attempt>,
    fruitless: usize,
    from_record: Option<Puzzle>,
    census: Option<Census>,
    given: HashSet<Board>,
    deepest: usize,
}

impl Generator {
    /// Fails at once if it is known that there is no such board.
    pub fn new(size: Size, answer: Answer, seed: u64) -> Result<Self, Shortfall> {
        let seeds = Rng::new(seed);
        let from_record = match (answer, Record::of(size)) {
            (Answer::Tilts(0), _) => return Err(Shortfall::NoMore),
            (Answer::Tilts(tilts), Some(record)) if record.proved && tilts > record.answer => {
                return Err(Shortfall::AboveMaximum {
                    maximum: record.answer,
                });
            }
            (Answer::Tilts(tilts), Some(record)) => {
                record.played_down_to(tilts, size, &mut seeds.clone())
            }
            _ => None,
        };
        Ok(Self {
            size,
            answer,
            seeds,
            batch: 1,
            finished: VecDeque::new(),
            fruitless: 0,
            from_record,
            census: None,
            given: HashSet::new(),
            deepest: 0,
        })
    }

    /// Searches until it has a new board, or `stop` returns true.
    ///
    /// Only the smallest sizes can tell that no board is left, so let `stop` watch a deadline
    /// unless the board is known to exist. Boards that were already found are given first.
    pub fn next_puzzle(&mut self, stop: Stop<'_>) -> Result<Puzzle, Shortfall> {
        loop {
            if self.fruitless >= PATIENCE && self.census.is_none() {
                self.census = Census::new(self.size, self.answer);
            }
            let found = match (&mut self.census, self.finished.pop_front()) {
                (Some(census), _) if !stop() => Some(census.next().ok_or(Shortfall::NoMore)?),
                (None, Some(Attempt { puzzle, deepest })) => {
                    self.deepest = self.deepest.max(deepest);
                    let stuck = self.fruitless + 1 >= RECORD_AFTER;
                    puzzle.or_else(|| self.from_record.take_if(|_| stuck))
                }
                (None, None) if !stop() => {
                    self.run_batch(stop);
                    continue;
                }
                _ => {
                    let last_resort = self.from_record.take_if(|_| self.given.is_empty());
                    let deepest = self.deepest;
                    Some(last_resort.ok_or(Shortfall::Stopped { deepest })?)
                }
            };
            match found {
                Some(puzzle) if self.given.insert(puzzle.board.clone()) => {
                    self.fruitless = 0;
                    return Ok(puzzle);
                }
                _ => self.fruitless += 1,
            }
        }
    }

    fn run_batch(&mut self, stop: Stop<'_>) {
        let started = Instant::now();
        let seeds: Vec<u64> = (0..self.batch).map(|_| self.seeds.next_u64()).collect();
        let (size, answer) = (self.size, self.answer);
        self.finished = seeds
            .into_par_iter()
            .map(|seed| attempt(size, answer, seed, stop))
            .collect();
        let growth = if started.elapsed() < BATCH_TIME { 2 } else { 1 };
        self.batch = (self.batch * growth).max(rayon::current_num_threads());
    }
}
