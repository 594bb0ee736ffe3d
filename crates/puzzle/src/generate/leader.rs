//! The hardest board so far, shared by the threads of a search.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::Record;
use super::layout::Layout;
use super::table::Table;

/// How a search for the hardest board stands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// The largest answer so far; 0 before the first winnable board.
    pub best: usize,
    /// The share of all boards that has been tried, from 0 to 1, if the search tries them all.
    pub done: Option<f64>,
}

/// Called every few milliseconds from each thread of a search, which it may end.
pub type Watcher<'a> = &'a (dyn Fn(Standing) -> ControlFlow<()> + Sync);

pub(super) struct Leader<'a> {
    record: Mutex<Option<Record>>,
    /// The record's answer, to be read without waiting.
    best: AtomicUsize,
    watcher: Watcher<'a>,
    stopped: AtomicBool,
}

impl<'a> Leader<'a> {
    /// Runs `work` once for each thread of the rayon pool, with its number, and returns the
    /// hardest board that was offered.
    pub fn race(watcher: Watcher<'a>, work: impl Fn(&Self, usize) + Sync) -> Option<Record> {
        let leader = Self {
            record: Mutex::new(None),
            best: AtomicUsize::new(0),
            watcher,
            stopped: AtomicBool::new(false),
        };
        (0..rayon::current_num_threads())
            .into_par_iter()
            .for_each(|thread| work(&leader, thread));
        leader.record.into_inner().expect("no thread panicked")
    }

    pub fn best(&self) -> usize {
        self.best.load(Relaxed)
    }

    /// Tells the watcher, and says whether the search goes on.
    pub fn goes_on(&self, done: Option<f64>) -> bool {
        let best = self.best();
        if !self.stopped.load(Relaxed) && (self.watcher)(Standing { best, done }).is_break() {
            self.stopped.store(true, Relaxed);
        }
        !self.stopped.load(Relaxed)
    }

    /// Enters the layout's hardest placement. Of equally hard boards the one that sorts last
    /// wins, so the order of the offers does not matter.
    pub fn offer(&self, layout: &Layout, table: &mut Table) {
        if table.solve(layout) < self.best() {
            return;
        }
        let Some((answer, placement)) = table.hardest(layout) else {
            return;
        };
        let board = layout.board(placement);
        let mut record = self.record.lock().expect("no thread panicked");
        if record
            .as_ref()
            .is_none_or(|old| (answer, &board) > (old.answer, &old.board))
        {
            *record = Some(Record {
                board,
                answer,
                proved: false,
            });
            self.best.store(answer, Relaxed);
        }
    }
}
