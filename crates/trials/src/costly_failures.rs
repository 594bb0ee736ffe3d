//! Shrinking failures whose runs are costly: those stopped at a limit, and sanitized ones.

use marbles_program::Error;

use crate::reshape::area;
use crate::sanitize::{Access, access_on, invalid_access};
use crate::{Judging, Metered, Mode, SourceNote, Trial, Verdict};

/// Waiting out the whole limit on every candidate would take minutes, so candidates get a part
/// of it, and only the result is held to the real limit.
pub fn shrink_overrun(judging: Judging<'_>, first: Trial) -> Result<Trial, Error> {
    let mode = match first.verdict {
        Verdict::TimeLimit => Mode::ShortTime,
        _ => Mode::Plain,
    };
    let alike = |trial: &Trial| trial.verdict == first.verdict;
    let program = Metered::new(judging, mode, judging.allowances.shrinking.overrun_runs);
    let board = program.shrink(&first.board, alike);
    if board == first.board {
        return Ok(first);
    }
    Ok(judging.run_once(&board)?.filter(alike).unwrap_or(first))
}

/// The plain build's run on the smallest board found, and what the sanitizer said of that board.
pub fn shrink_access(judging: Judging<'_>, access: Access) -> Result<(Trial, SourceNote), Error> {
    let runs = judging.allowances.shrinking.sanitized_runs;
    let program = Metered::new(judging, Mode::QuickSanitized, runs);
    let shrunk = program.shrink(&access.board, |trial| invalid_access(trial).is_some());
    // Looking up the line again is slow, and not worth it for a few walls less.
    let smaller = match area(&shrunk) < area(&access.board) {
        true => access_on(judging, &shrunk)?,
        false => None,
    };
    let Access { board, note } = smaller.unwrap_or(access);
    let trial = judging.without_deadline().run_once(&board)?;
    Ok((trial.ok_or(Error::Cancelled)?, note))
}
