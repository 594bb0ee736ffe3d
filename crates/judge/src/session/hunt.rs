//! Looking for the first failure: the user's boards, the suite, the sanitizers, fresh boards.

use std::sync::Arc;

use marbles_puzzle::Board;
use marbles_runner::{Cancel, Error};

use super::sanitizer::Sanitizer;
use super::{Event, Session, Stage};
use crate::{Caution, Report, Trial, Verdict, suite};

/// How many of the suite's boards the sanitized build runs, as it starts ten times slower.
const SANITIZED_BOARDS: usize = 48;

/// Fresh boards are made this many at a time, and two of each batch are also run sanitized.
const FRESH_BATCH: usize = 64;

/// Where some boards come from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lot {
    /// Each is run and shown, even after one has failed.
    Own,
    Suite,
    /// Those that pass are forgotten, as there is no end to them.
    Fresh,
}

impl Session<'_, '_> {
    /// Gives the earliest run that failed or, if it passed, made an invalid access.
    /// Without one, it leaves the verdict in the report.
    pub(super) fn hunt(self, report: &mut Report, cancel: &Cancel) -> Result<Option<Trial>, Error> {
        let own = &self.options.own_boards;
        report.boards_planned = own.len() + self.suite.len();
        self.crew.begin(Stage::Testing, Some(report.boards_planned));
        let mut failure = self.first_failure(own, Lot::Own, report, cancel)?;
        if failure.is_none() {
            failure = self.first_failure(self.suite, Lot::Suite, report, cancel)?;
        }
        if failure.is_some() || report.boards_run < report.boards_planned {
            return Ok(failure);
        }

        if let Some(sanitizer) = self.sanitizer {
            let mut sample = own[..own.len().min(SANITIZED_BOARDS)].to_vec();
            sample.extend(Sanitizer::sample(self.suite, SANITIZED_BOARDS));
            self.crew.begin(Stage::Sanitizing, Some(sample.len()));
            if let Some(access) = sanitizer.first_access(&sample, cancel)? {
                return Ok(self
                    .examiner
                    .recall(&access.board)
                    .map(Arc::unwrap_or_clone));
            }
            report.boards_sanitized = sanitizer.boards_run();
            if cancel.is_cancelled() {
                return Ok(None);
            }
        }
        report.verdict = Verdict::Accepted;
        if self.options.thorough {
            self.explore(report, cancel)
        } else {
            Ok(None)
        }
    }

    fn explore(self, report: &mut Report, cancel: &Cancel) -> Result<Option<Trial>, Error> {
        self.crew.begin(Stage::Exploring, None);
        let mut fresh = suite::fresh(self.options.problem, self.options.seed);
        while !cancel.is_cancelled() {
            let batch: Vec<_> = fresh.by_ref().take(FRESH_BATCH).collect();
            if let Some(failure) = self.first_failure(&batch, Lot::Fresh, report, cancel)? {
                return Ok(Some(failure));
            }
            let Some(sanitizer) = self.sanitizer else {
                continue;
            };
            if let Some(access) = sanitizer.first_access(&Sanitizer::sample(&batch, 2), cancel)? {
                let plain = self.examiner.run(&access.board, self.interrupt)?;
                return Ok(Some(plain));
            }
            report.boards_sanitized = sanitizer.boards_run();
        }
        Ok(None)
    }

    /// Runs the boards and counts them.
    fn first_failure(
        self,
        mut boards: &[Board],
        lot: Lot,
        report: &mut Report,
        cancel: &Cancel,
    ) -> Result<Option<Trial>, Error> {
        let pauses = |trial: &Trial| match lot {
            Lot::Own => trial.verdict == Verdict::TimeLimit,
            Lot::Suite | Lot::Fresh => trial.failed(),
        };
        let mut failure = None;
        while !boards.is_empty() && !cancel.is_cancelled() && (lot == Lot::Own || failure.is_none())
        {
            let trials = self.examiner.run_fresh(boards, cancel, pauses)?;
            boards = &boards[trials.len()..];
            for trial in trials {
                let Some(trial) = self.settled(trial, report, cancel)? else {
                    break;
                };
                report.count(&trial);
                if trial.failed() && failure.is_none() {
                    self.crew.tell(Event::Failed(&trial));
                    failure = Some(trial.clone());
                }
                if lot == Lot::Own {
                    report.own_trials.push(trial.clone());
                }
                if lot != Lot::Fresh || trial.failed() {
                    self.examiner.record(&Arc::new(trial));
                }
            }
        }
        Ok(failure)
    }

    /// A time-out stands only if it happens again with nothing else running, since a virus scan or
    /// a busy machine can cause one. `None` if the budget ends before that is known.
    fn settled(
        self,
        trial: Trial,
        report: &mut Report,
        cancel: &Cancel,
    ) -> Result<Option<Trial>, Error> {
        if trial.verdict != Verdict::TimeLimit {
            return Ok(Some(trial));
        }
        let again = match self.examiner.run(&trial.board, cancel) {
            Err(Error::Cancelled) => return Ok(None),
            again => again?,
        };
        let is_noted = |caution: &Caution| matches!(caution, Caution::TimedOutOnce(_));
        if !again.failed() && !report.cautions.iter().any(is_noted) {
            report.cautions.push(Caution::TimedOutOnce(trial.board));
        }
        Ok(Some(again))
    }
}
