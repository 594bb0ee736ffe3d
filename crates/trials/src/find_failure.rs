//! Looking for the first failure: the user's boards, the suite, the sanitizers, fresh boards.

use std::collections::BTreeSet;
use std::time::Duration;

use marbles_program::Error;
use marbles_puzzle::Board;

use crate::pace::Pace;
use crate::{Event, Judging, Mode, Stage, Trial, Verdict, sanitize, suite, workers};

/// What running the boards has shown.
#[derive(Default)]
pub struct Testing {
    /// The earliest run that failed or, if it passed, made an invalid access.
    pub failure: Option<Trial>,
    /// Accepted or incomplete. It holds only if nothing failed.
    pub verdict: Verdict,
    pub boards_run: usize,
    pub boards_planned: usize,
    pub boards_sanitized: usize,
    pub slowest: Duration,
    pub peak_memory_bytes: Option<u64>,
    pub own_trials: Vec<Trial>,
    /// The first board that ran out of time, and passed when run again.
    pub timed_out_once: Option<Board>,
    /// How long the runs had taken, if the budget ended before the suite did.
    pub ran_out_after: Option<Duration>,
    /// The usual suite, or the light one.
    pub suite: Vec<Board>,
    /// Whether a worker and a fresh process answered differently, which voids all the rest.
    was_misled: bool,
}

/// Where some boards come from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    /// Each is run and shown, even after one has failed.
    Own,
    /// The usual suite, which is left once the program proves slow.
    Opening,
    Suite,
    /// Those that pass are forgotten, as there is no end to them.
    Fresh,
}

pub fn run(judging: Judging<'_>) -> Result<Testing, Error> {
    match test(judging)? {
        testing if testing.was_misled => test(workers::without_workers(judging)),
        testing => Ok(testing),
    }
}

/// Runs more boards, after the suite has passed. Only one that fails is remembered.
pub fn among(judging: Judging<'_>, boards: &[Board]) -> Result<Testing, Error> {
    let mut testing = Testing::default();
    testing.run(judging, boards, Origin::Fresh)?;
    if testing.was_misled {
        let judging = workers::without_workers(judging);
        testing = Testing {
            failure: test(judging)?.failure,
            ..Testing::default()
        };
        testing.run(judging, boards, Origin::Fresh)?;
    }
    Ok(testing)
}

fn test(judging: Judging<'_>) -> Result<Testing, Error> {
    let own = &judging.options.own_boards;
    let mut testing = Testing {
        boards_planned: own.len() + judging.suite.len(),
        suite: judging.suite.to_vec(),
        ..Testing::default()
    };
    judging
        .progress
        .begin(Stage::Testing, Some(testing.boards_planned));
    let started = judging.executor.now();
    testing.run(judging, own, Origin::Own)?;
    testing.run_suite(judging)?;
    let spent = judging.executor.now() - started;
    testing.measure(judging.without_deadline())?;
    if testing.has_ended() {
        return Ok(testing);
    }
    if testing.boards_run < testing.boards_planned {
        testing.ran_out_after = Some(spent);
        return Ok(testing);
    }

    if sanitize::applies(judging.source) {
        let count = judging.allowances.sanitizing.boards;
        let mut sample = own[..own.len().min(count)].to_vec();
        sample.extend(sanitize::sample(&testing.suite, count));
        judging
            .progress
            .begin(Stage::Sanitizing, Some(sample.len()));
        testing.sanitize(judging, &sample)?;
        if testing.failure.is_some() || judging.is_over() {
            return Ok(testing);
        }
    }
    testing.verdict = Verdict::Accepted;
    if judging.options.thorough {
        testing.explore(judging)?;
    }
    Ok(testing)
}

impl Testing {
    fn has_ended(&self) -> bool {
        self.failure.is_some() || self.was_misled
    }

    /// The smallest boards come first, as a failure among them is the easiest to explain. A slow
    /// program is given the light suite instead.
    fn run_suite(&mut self, judging: Judging<'_>) -> Result<(), Error> {
        let Some(light) = suite::light(judging.task) else {
            return self.run(judging, judging.suite, Origin::Suite).map(drop);
        };
        let done = self.run(judging, judging.suite, Origin::Opening)?;
        if self.has_ended() || judging.is_over() || done.len() == judging.suite.len() {
            return Ok(());
        }
        let rest = Vec::from_iter(light.iter().filter(|it| !done.contains(it)).cloned());
        (self.suite, self.boards_planned) = (light, self.boards_run + rest.len());
        judging.progress.begin(Stage::Testing, Some(rest.len()));
        self.run(judging, &rest, Origin::Suite).map(drop)
    }

    /// Runs in fresh processes the boards that cost workers the most, as only those figures count,
    /// and before an acceptance one board of each answer.
    fn measure(&mut self, judging: Judging<'_>) -> Result<(), Error> {
        if self.has_ended() {
            return Ok(());
        }
        let trials = judging.cache.trials(Mode::Plain);
        let mut boards = workers::costliest(&trials, judging.allowances.costliest_boards);
        if self.boards_run == self.boards_planned {
            boards.extend(workers::other_answers(&trials, &boards));
        }
        for trial in judging.run_fresh(Mode::Plain, &boards, Trial::failed)? {
            self.was_misled |= trial.failed();
            self.note_usage(&trial);
        }
        Ok(())
    }

    fn note_usage(&mut self, trial: &Trial) {
        if !trial.is_warm {
            self.slowest = self.slowest.max(trial.cpu_time);
            self.peak_memory_bytes = self.peak_memory_bytes.max(trial.memory_bytes);
        }
    }

    fn explore(&mut self, judging: Judging<'_>) -> Result<(), Error> {
        judging.progress.begin(Stage::Exploring, None);
        let mut fresh = suite::fresh(judging.task, judging.suite, judging.options.seed);
        while !self.has_ended() && !judging.is_over() {
            let batch: Vec<_> = fresh
                .by_ref()
                .take(judging.allowances.fresh_batch)
                .collect();
            self.run(judging, &batch, Origin::Fresh)?;
            if !self.has_ended() {
                let count = judging.allowances.sanitizing.fresh_boards;
                self.sanitize(judging, &sanitize::sample(&batch, count))?;
            }
        }
        Ok(())
    }

    fn sanitize(&mut self, judging: Judging<'_>, boards: &[Board]) -> Result<(), Error> {
        self.failure = sanitize::first_failure(judging, boards)?;
        if self.failure.is_none() {
            self.boards_sanitized = sanitize::boards_checked(judging);
        }
        Ok(())
    }

    /// Runs the boards and counts them. It gives those that it counted.
    fn run(
        &mut self,
        judging: Judging<'_>,
        mut boards: &[Board],
        origin: Origin,
    ) -> Result<BTreeSet<Board>, Error> {
        // A run that is cut off could have been the one that passes the time limit.
        let judging = judging.finishing_runs();
        let mut counted = BTreeSet::new();
        let pace = Pace::new(judging.options.budget / judging.allowances.slow_divisor);
        let limits = judging.limits;
        let pauses = |trial: &Trial| match origin {
            Origin::Opening if pace.is_slow_after(trial) => true,
            // It counts only once it is confirmed, so that must not wait for the budget's end.
            _ if trial.is_warm && workers::is_near_limit(trial, &limits) => true,
            Origin::Own => trial.verdict == Verdict::TimeLimit,
            _ => trial.failed(),
        };
        while !boards.is_empty()
            && !judging.is_over()
            && !self.was_misled
            && (origin == Origin::Own || self.failure.is_none())
        {
            let trials = match origin {
                // Their times are shown.
                Origin::Own if boards.len() <= judging.allowances.costliest_boards => {
                    judging.run_fresh(Mode::Plain, boards, pauses)?
                }
                _ => judging.run_warm(Mode::Plain, boards, pauses)?,
            };
            boards = match pace.is_slow() {
                true => &[],
                false => &boards[trials.len()..],
            };
            for trial in trials {
                let Some(trial) = self.settled(judging.without_deadline(), trial)? else {
                    break;
                };
                self.boards_run += 1;
                counted.insert(trial.board.clone());
                self.note_usage(&trial);
                if trial.failed() && self.failure.is_none() {
                    judging.progress.tell(Event::Failed(&trial));
                    self.failure = Some(trial.clone());
                }
                if origin == Origin::Own {
                    self.own_trials.push(trial.clone());
                }
                if origin != Origin::Fresh || trial.failed() {
                    judging.record(Mode::Plain, trial);
                }
            }
        }
        Ok(counted)
    }

    /// A time-out stands only if it happens again with nothing else running, since a virus scan or
    /// a busy machine can cause one. A worker's failure stands only in a fresh process. `None` if the
    /// user interrupts before that is known, or the worker was wrong.
    fn settled(&mut self, judging: Judging<'_>, mut trial: Trial) -> Result<Option<Trial>, Error> {
        if trial.is_warm && (trial.failed() || workers::is_near_limit(&trial, &judging.limits)) {
            let fresh = match trial.verdict {
                Verdict::TimeLimit => judging.run_alone(&trial.board)?,
                _ => judging.run_once(&trial.board)?,
            };
            let Some(fresh) = fresh else {
                return Ok(None);
            };
            let is_overrun = trial.verdict.is_overrun() || fresh.verdict.is_overrun();
            if !is_overrun && !workers::agrees(&trial, &fresh) {
                self.was_misled = true;
                return Ok(None);
            }
            if trial.verdict == fresh.verdict {
                return Ok(Some(fresh));
            }
            trial = fresh;
        }
        if trial.verdict != Verdict::TimeLimit {
            return Ok(Some(trial));
        }
        let again = judging.run_alone(&trial.board)?;
        if again.as_ref().is_some_and(|again| !again.failed()) {
            self.timed_out_once.get_or_insert(trial.board);
        }
        Ok(again)
    }
}
