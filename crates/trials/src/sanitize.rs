//! Running the sanitized build of a C or C++ program.

use std::cmp::Reverse;
use std::rc::Rc;

use marbles_program::{AccessCause, Error, Finding, FindingKind, Language, Outcome, Source};
use marbles_puzzle::Board;

use crate::reshape::{area, spread};
use crate::{Executor, Judging, Mode, PendingBuild, Trial, source_line};

/// The most notes of other undefined behaviour that are worth reading.
const MOST_NOTES: usize = 3;

/// What a sanitizer said about a place in the source.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SourceNote {
    /// The line's number, from 1, and its text, if the sanitizer named a line.
    pub line: Option<(u32, String)>,
    /// The sanitizer's own words.
    pub message: String,
    /// What kind of invalid access it was, if it was one and the report tells.
    pub cause: Option<AccessCause>,
}

/// An invalid access, and the board that brings it about.
#[derive(Clone)]
pub struct Access {
    pub board: Board,
    pub note: SourceNote,
}

pub fn applies(source: Option<&Source>) -> bool {
    matches!(
        source.map(Source::language),
        Some(Language::C | Language::Cpp)
    )
}

pub fn start_build<'a>(executor: &'a dyn Executor, source: Option<&Source>) -> PendingBuild<'a> {
    match source.filter(|_| applies(source)) {
        Some(source) => executor.build_sanitized(source),
        None => Box::new(|| None),
    }
}

/// `count` boards of the suite, in its order: half of them the largest, half of every size.
pub fn sample(suite: &[Board], count: usize) -> Vec<Board> {
    let mut by_size = suite.to_vec();
    by_size.sort_by_key(|board| Reverse(area(board)));
    let largest = by_size
        .iter()
        .take_while(|board| area(board) == area(&by_size[0]))
        .count();
    let mut chosen = spread(&by_size[..largest], count / 2);
    chosen.extend(spread(&by_size[largest..], count - chosen.len()));
    suite
        .iter()
        .filter(|board| chosen.contains(board))
        .cloned()
        .collect()
}

/// The first invalid access on these boards. One already seen still counts after the deadline.
pub fn first_access(judging: Judging<'_>, boards: &[Board]) -> Result<Option<Access>, Error> {
    let last = judging
        .scan(Mode::Sanitized, boards, |it| invalid_access(it).is_some())?
        .pop();
    Ok(last.and_then(|trial| {
        Some(Access {
            note: note(judging, invalid_access(&trial)?),
            board: trial.board.clone(),
        })
    }))
}

/// The plain build's run on the first of the boards that has an invalid access.
pub fn first_failure(judging: Judging<'_>, boards: &[Board]) -> Result<Option<Trial>, Error> {
    let Some(Access { board, .. }) = first_access(judging, boards)? else {
        return Ok(None);
    };
    match judging.cache.recall(Mode::Plain, &board) {
        Some(plain) => Ok(Some(Rc::unwrap_or_clone(plain))),
        None => judging.without_deadline().run_once(&board),
    }
}

pub fn access_on(judging: Judging<'_>, board: &Board) -> Result<Option<Access>, Error> {
    first_access(judging, std::slice::from_ref(board))
}

pub fn invalid_access(trial: &Trial) -> Option<&Finding> {
    (trial.findings.iter()).find(|finding| finding.kind == FindingKind::InvalidAccess)
}

/// The boards that the sanitized build ran to its end. A run that never started has checked nothing.
pub fn boards_checked(judging: Judging<'_>) -> usize {
    let trials = judging.cache.trials(Mode::Sanitized);
    let has_ended = |trial: &&Rc<Trial>| trial.outcome == Outcome::Success;
    trials.iter().filter(has_ended).count()
}

/// Whether the sanitized build never got going: it saw nothing, and died where the plain one did not.
fn never_started(judging: Judging<'_>) -> bool {
    let trials = judging.cache.trials(Mode::Sanitized);
    let died_unseen =
        |trial: &Rc<Trial>| trial.outcome != Outcome::Success && trial.findings.is_empty();
    let plain_lives = |trial: &Rc<Trial>| {
        (judging.cache.recall(Mode::Plain, &trial.board))
            .is_some_and(|plain| plain.outcome == Outcome::Success)
    };
    trials.iter().all(died_unseen) && trials.iter().any(plain_lives)
}

/// A note for each line with other undefined behaviour, or `None` if the sanitizers could not run.
pub fn other_findings(judging: Judging<'_>) -> Option<Vec<SourceNote>> {
    if applies(judging.source) && (judging.sanitized.get().is_none() || never_started(judging)) {
        return None;
    }
    let trials = judging.cache.trials(Mode::Sanitized);
    let all = trials.iter().flat_map(|trial| &trial.findings);
    let mut others: Vec<_> = all
        .filter(|finding| finding.kind == FindingKind::Other)
        .collect();
    others.sort_by_key(|finding| finding.line);
    others.dedup_by_key(|finding| finding.line);
    let notes = (others.into_iter().take(MOST_NOTES)).map(|finding| note(judging, finding));
    Some(notes.collect())
}

fn note(judging: Judging<'_>, finding: &Finding) -> SourceNote {
    let line = (finding.line).and_then(|number| source_line(judging.source?, number));
    SourceNote {
        line,
        message: finding.message.clone(),
        cause: finding.cause,
    }
}
