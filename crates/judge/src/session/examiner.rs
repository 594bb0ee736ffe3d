//! Running the plain build, and remembering what it did.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use marbles_puzzle::{Board, Problem};
use marbles_runner::{Cancel, Error, Language, Limits, Program};

use super::crew::{Crew, lock};
use crate::Trial;

/// What a run that is stopped at a limit counts as, in ordinary runs.
const OVERRUN_COST: usize = 40;

/// Runs a program on boards, each board only once.
pub(super) struct Examiner<'a> {
    program: &'a Program,
    crew: &'a Crew<'a>,
    pub problem: Problem,
    pub limits: Limits,
    log: Mutex<Log>,
}

/// It holds only the runs that one thread alone would also have made, so whatever is decided from
/// it comes out the same on any number of threads.
#[derive(Default)]
struct Log {
    trials: Vec<Arc<Trial>>,
    places: BTreeMap<Board, usize>,
    cost: usize,
}

impl<'a> Examiner<'a> {
    pub fn new(program: &'a Program, crew: &'a Crew<'a>, problem: Problem) -> Self {
        Self {
            program,
            crew,
            problem,
            limits: program.limits(),
            log: Mutex::default(),
        }
    }

    pub fn language(&self) -> Option<Language> {
        self.program.language()
    }

    /// The same program and log under another limit. What it learns stays with it.
    pub fn with_limits(&self, limits: Limits) -> Self {
        let other = Self {
            limits,
            ..Self::new(self.program, self.crew, self.problem)
        };
        self.trials().iter().for_each(|trial| other.record(trial));
        other
    }

    /// Runs the boards afresh until `is_last` picks one, and remembers nothing.
    pub fn run_fresh(
        &self,
        boards: &[Board],
        cancel: &Cancel,
        is_last: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Vec<Trial>, Error> {
        self.crew.run_until(
            boards,
            cancel,
            |board, cancel| self.run(board, cancel),
            is_last,
        )
    }

    /// Goes through the boards until `is_last` picks one, running those that are new.
    pub fn scan(
        &self,
        boards: &[Board],
        cancel: &Cancel,
        is_last: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Vec<Arc<Trial>>, Error> {
        let work = |board: &Board, cancel: &Cancel| match self.recall(board) {
            Some(trial) => Ok(trial),
            None => self.run(board, cancel).map(Arc::new),
        };
        let trials = self
            .crew
            .run_until(boards, cancel, work, |trial| is_last(trial))?;
        for trial in &trials {
            if self.recall(&trial.board).is_none() {
                self.record(trial);
            }
        }
        Ok(trials)
    }

    pub fn run(&self, board: &Board, cancel: &Cancel) -> Result<Trial, Error> {
        let run = self
            .program
            .run(board.to_string().as_bytes(), &self.limits, cancel)?;
        Ok(Trial::new(self.problem, board, &run))
    }

    /// Remembers a trial, in place of any earlier one on its board.
    pub fn record(&self, trial: &Arc<Trial>) {
        let log = &mut *lock(&self.log);
        log.cost += if trial.verdict.is_overrun() {
            OVERRUN_COST
        } else {
            1
        };
        let place = *log
            .places
            .entry(trial.board.clone())
            .or_insert(log.trials.len());
        match log.trials.get_mut(place) {
            Some(earlier) => *earlier = Arc::clone(trial),
            None => log.trials.push(Arc::clone(trial)),
        }
    }

    pub fn recall(&self, board: &Board) -> Option<Arc<Trial>> {
        let log = lock(&self.log);
        log.places
            .get(board)
            .map(|&place| Arc::clone(&log.trials[place]))
    }

    /// Every trial remembered, in order.
    pub fn trials(&self) -> Vec<Arc<Trial>> {
        lock(&self.log).trials.clone()
    }

    /// What the remembered trials cost, in runs.
    pub fn cost(&self) -> usize {
        lock(&self.log).cost
    }
}
