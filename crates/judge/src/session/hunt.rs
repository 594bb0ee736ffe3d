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

impl Session<'_, '_> {
    /// Gives the earliest run that failed or, if it passed, made an invalid access.
    /// Without one, it leaves the verdict in the report.
    pub(super) fn hunt(self, report: &mut Report, cancel: &Cancel) -> Result<Option<Trial>, Error> {
        let own = &self.options.own_boards;
        report.boards_planned = own.len() + self.suite.len();
        self.crew.begin(Stage::Testing, Some(report.boards_planned));
        report.own_trials = self.run_own(report, cancel)?;
        if let Some(failure) = report.own_trials.iter().find(|trial| trial.failed()) {
            self.crew.tell(Event::Failed(failure));
            return Ok(Some(failure.clone()));
        }
        let failure = self.first_failure(self.suite, true, report, cancel)?;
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

    /// Runs every one of the user's boards, whether or not an earlier one failed.
    fn run_own(self, report: &mut Report, cancel: &Cancel) -> Result<Vec<Trial>, Error> {
        let own = &self.options.own_boards;
        while report.boards_run < own.len() && !cancel.is_cancelled() {
            self.run_to_failure(&own[report.boards_run..], true, report, cancel)?;
        }
        let trials = own[..report.boards_run]
            .iter()
            .filter_map(|board| self.examiner.recall(board));
        Ok(trials.map(Arc::unwrap_or_clone).collect())
    }

    fn explore(self, report: &mut Report, cancel: &Cancel) -> Result<Option<Trial>, Error> {
        self.crew.begin(Stage::Exploring, None);
        let mut fresh = suite::fresh(self.options.problem, self.options.seed);
        while !cancel.is_cancelled() {
            let batch: Vec<_> = fresh.by_ref().take(FRESH_BATCH).collect();
            if let Some(failure) = self.first_failure(&batch, false, report, cancel)? {
                return Ok(Some(failure));
            }
            let Some(sanitizer) = self.sanitizer else {
                continue;
            };
            if let Some(access) = sanitizer.first_access(&Sanitizer::sample(&batch, 2), cancel)? {
                let plain = self.examiner.run(&access.board, &Cancel::new())?;
                return Ok(Some(plain));
            }
            report.boards_sanitized = sanitizer.boards_run();
        }
        Ok(None)
    }

    fn first_failure(
        self,
        boards: &[Board],
        remember: bool,
        report: &mut Report,
        cancel: &Cancel,
    ) -> Result<Option<Trial>, Error> {
        let failure = self.run_to_failure(boards, remember, report, cancel)?;
        failure
            .iter()
            .for_each(|trial| self.crew.tell(Event::Failed(trial)));
        Ok(failure)
    }

    /// Runs the boards until one fails, and counts them. A time-out counts as a failure only if it
    /// happens again with nothing else running: a virus scan or a busy machine can cause one.
    fn run_to_failure(
        self,
        mut boards: &[Board],
        remember: bool,
        report: &mut Report,
        cancel: &Cancel,
    ) -> Result<Option<Trial>, Error> {
        while !boards.is_empty() && !cancel.is_cancelled() {
            let trials = self.examiner.run_fresh(boards, cancel, Trial::failed)?;
            boards = &boards[trials.len()..];
            for mut trial in trials {
                if trial.verdict == Verdict::TimeLimit {
                    trial = match self.examiner.run(&trial.board, cancel) {
                        Err(Error::Cancelled) => return Ok(None),
                        again => again?,
                    };
                    if !trial.failed() {
                        note_time_out(report, &trial.board);
                    }
                }
                report.count(&trial);
                if remember || trial.failed() {
                    self.examiner.record(&Arc::new(trial.clone()));
                }
                if trial.failed() {
                    return Ok(Some(trial));
                }
            }
        }
        Ok(None)
    }
}

fn note_time_out(report: &mut Report, board: &Board) {
    if !report
        .cautions
        .iter()
        .any(|caution| matches!(caution, Caution::TimedOutOnce(_)))
    {
        report.cautions.push(Caution::TimedOutOnce(board.clone()));
    }
}
