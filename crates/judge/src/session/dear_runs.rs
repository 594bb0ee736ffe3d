//! Shrinking failures whose runs are dear: those stopped at a limit, and sanitized ones.

use marbles_puzzle::Board;
use marbles_runner::{Cancel, Error};

use super::Session;
use super::sanitizer::Access;
use super::witness::Witness;
use crate::reading::Reading;
use crate::shrink::shrink;
use crate::suite::reshape::area;
use crate::{Counterexample, Fault, Trial, Verdict};

/// While a time-out is shrunk, runs get this fraction of the time limit.
const PROBE_TIME_DIVISOR: u32 = 8;
const OVERRUN_SHRINK_RUNS: usize = 240;
const SANITIZED_SHRINK_RUNS: usize = 36;

impl Session<'_, '_> {
    /// Waiting out the whole limit on every candidate would take minutes, so candidates get a part
    /// of it, and only the result is held to the real limit.
    pub(super) fn shrink_overrun(self, first: Trial, cancel: &Cancel) -> Result<Trial, Error> {
        let mut limits = self.examiner.limits;
        if first.verdict == Verdict::TimeLimit {
            limits.cpu_time /= PROBE_TIME_DIVISOR;
        }
        let examiner = &self.examiner.with_limits(limits);
        let most_cost = examiner.cost() + OVERRUN_SHRINK_RUNS;
        let witness = Witness {
            examiner,
            reading: Reading::default(),
            most_cost,
            cancel,
        };
        let alike = |trial: &Trial| trial.verdict == first.verdict;
        let board = shrink(&first.board, &witness.subject(alike), self.options.seed);
        if board == first.board {
            return Ok(first);
        }
        let confirmed = self.examiner.run_fresh(&[board], cancel, alike)?.pop();
        Ok(confirmed.filter(alike).unwrap_or(first))
    }

    pub(super) fn shrink_access(
        self,
        access: Access,
        cancel: &Cancel,
    ) -> Result<Counterexample, Error> {
        let subject = (self.sanitizer).and_then(|it| it.subject(SANITIZED_SHRINK_RUNS, cancel));
        let shrunk = subject.map(|it| shrink(&access.board, &it, self.options.seed));
        // Looking up the line again is slow, and not worth it for a few walls less.
        let smaller = match shrunk.filter(|board| area(board) < area(&access.board)) {
            Some(board) => self.access_on(&board, cancel)?,
            None => None,
        };
        let Access { board, note } = smaller.unwrap_or(access);
        Ok(Counterexample {
            trial: self.examiner.run(&board, self.interrupt)?,
            fault: Fault::InvalidAccess(note),
        })
    }

    /// The invalid access on this board. One already seen still counts after the budget has ended.
    pub(super) fn access_on(self, board: &Board, cancel: &Cancel) -> Result<Option<Access>, Error> {
        let Some(sanitizer) = self.sanitizer else {
            return Ok(None);
        };
        sanitizer.first_access(std::slice::from_ref(board), cancel)?;
        Ok(sanitizer.known_access(board))
    }
}
