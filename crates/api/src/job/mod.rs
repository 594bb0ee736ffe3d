//! The routes that run a user's code: `judge` and `fix`.

mod describe;
mod diff;
mod read;

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use marbles_judge::{Event, Hints, Options, Report, Stage, Submission, judge_on};
use marbles_mend::{default_budget, mend_on};
use marbles_program::{Error, Source};
use marbles_puzzle::Board;
use marbles_report::assignment::Assignment;
use marbles_report::choice::Choice;
use marbles_trials::Executor;

use crate::Phase;

/// A program, and what to do with it.
pub struct Job {
    route: Route,
    source: Source,
    assignment: Assignment,
    choice: Choice,
    hints: Hints,
    budget: Option<Duration>,
    own_boards: Vec<Board>,
}

#[derive(Clone, Copy)]
enum Route {
    Judge,
    Fix,
}

impl Job {
    /// Does the job, and gives its last phase. The phases before it go to `on_phase`, from any thread.
    ///
    /// `base` has whatever the request did not choose.
    pub fn run(
        &self,
        executor: &dyn Executor,
        base: &Options,
        on_phase: &(dyn Fn(Phase) + Sync),
    ) -> Phase {
        let mut options = base.clone();
        options.problem = self.choice.problem;
        options.other_problems.clone_from(&self.choice.others);
        options.keeps_playbacks = true;
        options.budget = self.budget.unwrap_or(match self.route {
            Route::Judge => base.budget,
            Route::Fix => default_budget(&self.source, base.budget),
        });
        options.own_boards = self.own_boards.clone();
        let ended = match self.route {
            Route::Judge => {
                (self.judge(executor, &options, on_phase)).map(|it| Phase::Judged(Arc::new(it)))
            }
            Route::Fix => {
                let watch = |activity| on_phase(Phase::Mending(activity));
                mend_on(executor, &self.source, &options, &watch)
                    .map(|it| Phase::Mended(Arc::new(it)))
            }
        };
        ended.unwrap_or_else(|error| match error {
            Error::Cancelled => Phase::Cancelled,
            error => Phase::Failed(Arc::new(error)),
        })
    }

    fn judge(
        &self,
        executor: &dyn Executor,
        options: &Options,
        on_phase: &(dyn Fn(Phase) + Sync),
    ) -> Result<Report, Error> {
        let current = Mutex::new(Stage::Building);
        let watch = |event: Event<'_>| {
            let mut stage = current.lock().unwrap_or_else(PoisonError::into_inner);
            match event {
                Event::Stage(next) => {
                    *stage = next;
                    on_phase(Phase::start(next));
                }
                Event::Progress { done, total } => {
                    let stage = *stage;
                    on_phase(Phase::Judging { stage, done, total });
                }
                _ => {}
            }
        };
        judge_on(executor, Submission::Source(&self.source), options, &watch)
    }
}
