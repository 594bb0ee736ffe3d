//! Searches that may run long: threads share one memory budget, and a terminal sees progress.

use std::sync::{OnceLock, RwLock};
use std::time::{Duration, Instant};

use indicatif::{MultiProgress, ProgressBar, ProgressFinish};
use marbles_messages::{Lang, t};
use marbles_puzzle::{Board, Outcome, Progress, Resource, solve};

use crate::limits::Limits;

const QUIET_AT_FIRST: Duration = Duration::from_millis(300);

pub struct Budgeted {
    limits: Limits,
    threads: usize,
    /// Held to read with one thread's share of the memory, and to write with all of it.
    memory: RwLock<()>,
    lang: Lang,
}

impl Budgeted {
    pub fn new(limits: Limits, threads: usize, lang: Lang) -> Self {
        Self {
            limits,
            threads,
            memory: RwLock::new(()),
            lang,
        }
    }

    /// A board that outgrows its share is tried again alone, so that the number of threads
    /// never decides whether it is answered.
    pub fn solve(&self, board: &Board) -> Outcome {
        let share = self.memory.read();
        let start = Instant::now();
        let outcome = self.attempt(board, self.limits.memory() / self.threads, self.limits.time);
        let time_left = self
            .limits
            .time
            .map(|time| time.saturating_sub(start.elapsed()));
        drop(share);
        let Outcome::GaveUp {
            at_least: proved,
            spent: Resource::Memory,
        } = outcome
        else {
            return outcome;
        };
        if self.threads == 1 {
            return outcome;
        }
        let _all = self.memory.write();
        match self.attempt(board, self.limits.memory(), time_left) {
            Outcome::GaveUp { at_least, spent } => Outcome::GaveUp {
                at_least: at_least.max(proved),
                spent,
            },
            outcome => outcome,
        }
    }

    fn attempt(&self, board: &Board, memory: usize, time: Option<Duration>) -> Outcome {
        let budget = self.limits.budget().with_memory(memory).with_time(time);
        solve(board, &budget.with_watcher(progress_line(self.lang)))
    }
}

/// A line on the terminal that appears once a search has run a while, and goes when it ends.
fn progress_line(lang: Lang) -> impl Fn(Progress) + Send + Sync {
    static LINES: OnceLock<MultiProgress> = OnceLock::new();
    let (start, line) = (Instant::now(), OnceLock::new());
    move |progress| {
        if start.elapsed() >= QUIET_AT_FIRST {
            let line = line.get_or_init(|| {
                let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
                LINES.get_or_init(MultiProgress::new).add(spinner)
            });
            line.set_message(t!(
                lang,
                "solve-progress",
                tilts = progress.at_least,
                states = progress.states
            ));
        }
    }
}
