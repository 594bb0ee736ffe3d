//! A program that is being judged, and running it on boards.

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use marbles_program::adapt::c::Standard;
use marbles_program::{Error, Limits, Source};
use marbles_puzzle::{Board, Task};

use crate::{
    Allowances, Batch, Executable, Executor, Mode, Options, PendingBuild, Progress, RunCache,
    Start, Trial,
};

/// A built program, and all that it is judged with.
#[derive(Clone, Copy)]
pub struct Judging<'a> {
    pub options: &'a Options,
    /// That of the options' problem.
    pub task: Task,
    pub allowances: &'a Allowances,
    pub executor: &'a dyn Executor,
    pub progress: &'a Progress<'a>,
    pub source: Option<&'a Source>,
    pub program: &'a dyn Executable,
    pub sanitized: &'a dyn SanitizedBuild,
    pub limits: Limits,
    pub suite: &'a [Board],
    pub cache: &'a RunCache,
    /// When runs stop, on the executor's clock.
    pub deadline: Duration,
    /// Whether the runs that are under way then go on to their end.
    pub finishes_runs: bool,
}

/// A build that is waited for only when it is first needed.
pub trait SanitizedBuild {
    fn get(&self) -> Option<&dyn Executable>;
}

impl<'a> SanitizedBuild for LazyCell<Option<Box<dyn Executable + 'a>>, PendingBuild<'a>> {
    fn get(&self) -> Option<&dyn Executable> {
        LazyCell::force(self).as_deref().map(|it| it as _)
    }
}

impl<'a> Judging<'a> {
    /// Builds a copy with probes, in the language and the edition that the program was built as.
    pub fn build_probed(&self, copy: &Source) -> Result<Box<dyn Executable + 'a>, Error> {
        let language = self.program.language().unwrap_or(copy.language());
        (self.executor).build_probed(copy, language, Standard::of(&self.program.warnings()))
    }

    /// Lets that build begin.
    pub fn expect_probed(&self, copy: Source) {
        let language = self.program.language().unwrap_or(copy.language());
        (self.executor).expect_probed(copy, language, Standard::of(&self.program.warnings()));
    }

    /// Whether the deadline has passed, or the user has interrupted.
    pub fn is_over(&self) -> bool {
        self.executor.is_interrupted() || self.executor.now() >= self.deadline
    }

    /// The same judging, for a run that the report cannot do without.
    pub fn without_deadline(self) -> Self {
        let deadline = Duration::MAX;
        Self { deadline, ..self }
    }

    /// The same judging, with this much time left if it had less.
    pub fn for_at_least(self, time: Duration) -> Self {
        let deadline = self.deadline.max(self.executor.now().saturating_add(time));
        Self { deadline, ..self }
    }

    /// The same judging, with a deadline that only keeps runs from beginning.
    pub fn finishing_runs(self) -> Self {
        let finishes_runs = true;
        Self {
            finishes_runs,
            ..self
        }
    }

    fn executable(&self, mode: Mode) -> Option<&dyn Executable> {
        match mode {
            Mode::Plain | Mode::ShortTime => Some(self.program),
            Mode::Sanitized | Mode::QuickSanitized => self.sanitized.get(),
        }
    }

    /// Runs the boards in fresh processes until `is_last` picks one, and remembers nothing. The
    /// trials are in order, without those that the deadline cut off.
    pub fn run_fresh(
        &self,
        mode: Mode,
        boards: &[Board],
        is_last: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Vec<Trial>, Error> {
        self.run_boards(mode, Start::Fresh, boards, is_last)
    }

    /// The same, in workers while they are trusted.
    pub fn run_warm(
        &self,
        mode: Mode,
        boards: &[Board],
        is_last: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Vec<Trial>, Error> {
        let start = match self.cache.trusts_workers() {
            true => Start::MayBeWarm,
            false => Start::Fresh,
        };
        self.run_boards(mode, start, boards, is_last)
    }

    fn run_boards(
        &self,
        mode: Mode,
        start: Start,
        boards: &[Board],
        is_last: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Vec<Trial>, Error> {
        let Some(executable) = self.executable(mode).filter(|_| !boards.is_empty()) else {
            return Ok(Vec::new());
        };
        debug_assert!(boards.iter().all(|it| self.task.shape.admits(it)));
        let mut limits = self.limits;
        if mode == Mode::ShortTime {
            limits.cpu_time /= self.allowances.shrinking.time_divisor;
        }
        let batch = Batch {
            inputs: &boards.iter().map(Board::to_string).collect::<Vec<_>>(),
            limits,
            deadline: if self.finishes_runs {
                Duration::MAX
            } else {
                self.deadline
            },
            last_start: self.deadline,
            looks_up_lines: mode == Mode::Sanitized,
            start,
        };
        let (task, progress) = (self.task, self.progress);
        let finished = Mutex::new(BTreeMap::new());
        executable.run(&batch, &|index, observed| {
            let trial = Trial::new(task, &boards[index], observed);
            let ends = is_last(&trial);
            (finished.lock().unwrap_or_else(PoisonError::into_inner)).insert(index, trial);
            progress.advance();
            if ends {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        let finished = finished
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner);
        Ok(up_to(finished.into_values(), is_last))
    }

    /// As [`Self::run_once`], with nothing else running.
    pub fn run_alone(&self, board: &Board) -> Result<Option<Trial>, Error> {
        let boards = std::slice::from_ref(board);
        Ok((self.run_boards(Mode::Plain, Start::Alone, boards, |_| true)?).pop())
    }

    /// One fresh run of the plain build, or `None` if it was cut off.
    pub fn run_once(&self, board: &Board) -> Result<Option<Trial>, Error> {
        Ok((self.run_fresh(Mode::Plain, std::slice::from_ref(board), |_| true)?).pop())
    }

    /// Goes through the boards until `is_last` picks one, running those that are new.
    pub fn scan(
        &self,
        mode: Mode,
        boards: &[Board],
        is_last: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Vec<Rc<Trial>>, Error> {
        let recall = |board: &Board| self.cache.recall(mode, board);
        let boards = up_to(boards, |board| recall(board).is_some_and(|it| is_last(&it)));
        let new = boards.iter().filter(|board| recall(board).is_none());
        let new: Vec<_> = new.map(|&board| board.clone()).collect();
        for trial in self.run_warm(mode, &new, &is_last)? {
            if recall(&trial.board).is_none() {
                self.record(mode, trial);
            }
        }
        Ok(up_to(boards.into_iter().filter_map(recall), |it| {
            is_last(it)
        }))
    }

    pub fn record(&self, mode: Mode, trial: Trial) {
        let cost = match mode {
            Mode::Plain | Mode::ShortTime if trial.verdict.is_overrun() => {
                self.allowances.overrun_cost
            }
            _ => 1,
        };
        self.cache.record(mode, Rc::new(trial), cost);
    }
}

/// The items up to and including the first that `is_last` picks.
fn up_to<T>(items: impl IntoIterator<Item = T>, is_last: impl Fn(&T) -> bool) -> Vec<T> {
    let mut taken = Vec::new();
    for item in items {
        let ends = is_last(&item);
        taken.push(item);
        if ends {
            break;
        }
    }
    taken
}
