//! Running the sanitized build of a C or C++ program.

use std::cell::{LazyCell, RefCell};
use std::cmp::Reverse;

use marbles_puzzle::Board;
use marbles_runner::{Cancel, Error, Finding, FindingKind, Sanitized, Source};

use super::crew::Crew;
use super::spread;
use crate::shrink::Subject;
use crate::suite::reshape::area;
use crate::{Caution, SourceNote};

/// The most notes of other undefined behaviour that are worth reading.
const MOST_NOTES: usize = 3;

/// Waits for the sanitized build, which is made beside the first runs of the plain one.
pub(super) type PendingBuild<'a> = Box<dyn FnOnce() -> Option<Sanitized> + 'a>;

pub(super) struct Sanitizer<'a> {
    build: LazyCell<Option<Sanitized>, PendingBuild<'a>>,
    source: &'a Source,
    crew: &'a Crew<'a>,
    /// Each board that was run, with what was found on it.
    log: RefCell<Vec<(Board, Vec<Finding>)>>,
}

/// An invalid access, and the board that brings it about.
#[derive(Clone)]
pub(super) struct Access {
    pub board: Board,
    pub note: SourceNote,
}

impl<'a> Sanitizer<'a> {
    pub fn new(build: PendingBuild<'a>, source: &'a Source, crew: &'a Crew<'a>) -> Self {
        Self {
            build: LazyCell::new(build),
            source,
            crew,
            log: RefCell::default(),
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

    /// The first invalid access on these boards.
    pub fn first_access(&self, boards: &[Board], cancel: &Cancel) -> Result<Option<Access>, Error> {
        let Some(build) = &*self.build else {
            return Ok(None);
        };
        let mut log = self.log.take();
        let work = |board: &Board, cancel: &Cancel| {
            let findings = match log.iter().find(|(known, _)| known == board) {
                Some((_, findings)) => findings.clone(),
                None => build.run(board.to_string().as_bytes(), cancel)?,
            };
            Ok((board.clone(), findings))
        };
        let runs = self
            .crew
            .run_until(boards, cancel, work, |run| invalid(&run.1).is_some())?;
        let last = runs.last().map(|(board, _)| board.clone());
        for run in runs {
            if !log.contains(&run) {
                log.push(run);
            }
        }
        self.log.replace(log);
        Ok(last.and_then(|board| self.known_access(&board)))
    }

    /// The invalid access that an earlier run saw on this board.
    pub fn known_access(&self, board: &Board) -> Option<Access> {
        let log = self.log.borrow();
        let (_, findings) = log.iter().find(|(known, _)| known == board)?;
        Some(Access {
            board: board.clone(),
            note: self.note(invalid(findings)?),
        })
    }

    pub fn boards_run(&self) -> usize {
        self.log.borrow().len()
    }

    /// One caution for each line with other undefined behaviour.
    pub fn cautions(&self) -> Vec<Caution> {
        if self.build.is_none() {
            return vec![Caution::NoSanitizer];
        }
        let log = self.log.borrow();
        let all = log.iter().flat_map(|(_, findings)| findings);
        let mut others: Vec<_> = all
            .filter(|finding| finding.kind == FindingKind::Other)
            .collect();
        others.sort_by_key(|finding| finding.line);
        others.dedup_by_key(|finding| finding.line);
        let notes = others
            .into_iter()
            .take(MOST_NOTES)
            .map(|finding| self.note(finding));
        notes.map(Caution::UndefinedBehaviour).collect()
    }

    /// The program as a subject for shrinking, which fails where it seems to make an invalid
    /// access. Only [`Self::first_access`] is sure of that.
    pub fn subject<'s>(&'s self, runs: usize, cancel: &'s Cancel) -> Option<impl Subject + 's> {
        let log = self.log.borrow();
        let known = (log.iter()).map(|(board, found)| (board.clone(), invalid(found).is_some()));
        Some(Probes {
            build: self.build.as_ref()?,
            crew: self.crew,
            results: RefCell::new(known.collect()),
            most_results: log.len() + runs,
            cancel,
        })
    }

    fn note(&self, finding: &Finding) -> SourceNote {
        let line = finding.line.and_then(|number| {
            let text = self
                .source
                .text()
                .lines()
                .nth((number as usize).checked_sub(1)?)?;
            Some((number, text.trim().to_owned()))
        });
        SourceNote {
            line,
            message: finding.message.clone(),
        }
    }
}

fn invalid(findings: &[Finding]) -> Option<&Finding> {
    findings
        .iter()
        .find(|finding| finding.kind == FindingKind::InvalidAccess)
}

struct Probes<'s> {
    build: &'s Sanitized,
    crew: &'s Crew<'s>,
    /// Each board that was run, and whether it failed.
    results: RefCell<Vec<(Board, bool)>>,
    most_results: usize,
    cancel: &'s Cancel,
}

impl Subject for Probes<'_> {
    fn first_failing(&self, boards: &[Board]) -> Option<Board> {
        let (known, build) = (self.evidence(), self.build);
        let probe = |board: &Board, cancel: &Cancel| {
            let fails = match known.iter().find(|(other, _)| other == board) {
                Some(&(_, fails)) => fails,
                None => build.probe(board.to_string().as_bytes(), cancel)?,
            };
            Ok((board.clone(), fails))
        };
        let runs = self.crew.run_until(boards, self.cancel, probe, |run| run.1);
        let runs = runs.ok()?;
        let new = runs.iter().filter(|run| !known.contains(run));
        self.results.borrow_mut().extend(new.cloned());
        runs.last().filter(|run| run.1).map(|run| run.0.clone())
    }

    fn evidence(&self) -> Vec<(Board, bool)> {
        self.results.borrow().clone()
    }

    fn runs_left(&self) -> usize {
        match self.cancel.is_cancelled() {
            true => 0,
            false => self
                .most_results
                .saturating_sub(self.results.borrow().len()),
        }
    }
}
