//! The one record of what a program has done, so that no board is run twice.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use marbles_program::Error;
use marbles_puzzle::Board;

use crate::Trial;

/// Which build is run, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mode {
    /// As a judge runs it.
    Plain,
    /// The plain build, with a fraction of the time limit.
    ShortTime,
    /// The build with the sanitizers.
    Sanitized,
    /// The same, without looking up lines. It is quicker, and may take a harmless index for a bad one.
    QuickSanitized,
}

impl Mode {
    /// The modes whose runs serve for this one.
    fn served_by(self) -> &'static [Self] {
        match self {
            Self::Plain => &[Self::Plain],
            Self::ShortTime => &[Self::Plain, Self::ShortTime],
            Self::Sanitized => &[Self::Sanitized],
            Self::QuickSanitized => &[Self::Sanitized, Self::QuickSanitized],
        }
    }
}

/// It holds only the runs that one thread alone would also have made, so whatever is decided from
/// it comes out the same on any number of threads.
#[derive(Default)]
pub struct RunCache {
    logs: RefCell<BTreeMap<Mode, Log>>,
    distrusts_workers: Cell<bool>,
    /// The first failure to run at all, in a stage that can only go on without the answer.
    error: Cell<Option<Error>>,
}

#[derive(Default)]
struct Log {
    trials: Vec<Rc<Trial>>,
    places: BTreeMap<Board, usize>,
    cost: usize,
}

impl RunCache {
    /// Forgets every trial, as a worker has answered otherwise than a fresh process.
    pub fn distrust_workers(&self) {
        self.logs.take();
        self.distrusts_workers.set(true);
    }

    pub fn trusts_workers(&self) -> bool {
        !self.distrusts_workers.get()
    }

    pub fn keep_error(&self, error: Error) {
        self.error.set(self.error.take().or(Some(error)));
    }

    pub fn take_error(&self) -> Option<Error> {
        self.error.take()
    }

    /// Remembers a trial, in place of any earlier one on its board.
    pub fn record(&self, mode: Mode, trial: Rc<Trial>, cost: usize) {
        let logs = &mut *self.logs.borrow_mut();
        let log = logs.entry(mode).or_default();
        log.cost += cost;
        let place = *(log.places.entry(trial.board.clone())).or_insert(log.trials.len());
        match log.trials.get_mut(place) {
            Some(earlier) => *earlier = trial,
            None => log.trials.push(trial),
        }
    }

    pub fn recall(&self, mode: Mode, board: &Board) -> Option<Rc<Trial>> {
        let logs = self.logs.borrow();
        let mut serving = mode.served_by().iter().filter_map(|mode| logs.get(mode));
        serving.find_map(|log| Some(Rc::clone(&log.trials[*log.places.get(board)?])))
    }

    /// Every trial remembered, in order.
    pub fn trials(&self, mode: Mode) -> Vec<Rc<Trial>> {
        let logs = self.logs.borrow();
        let serving = mode.served_by().iter().filter_map(|mode| logs.get(mode));
        serving.flat_map(|log| log.trials.iter().cloned()).collect()
    }

    /// What this mode's own runs have cost.
    pub fn cost(&self, mode: Mode) -> usize {
        self.logs.borrow().get(&mode).map_or(0, |log| log.cost)
    }
}
