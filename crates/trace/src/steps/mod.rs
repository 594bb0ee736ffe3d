//! Checking a program's steps against the rules.
//!
//! [`cause`] finds the step that made one board's answer wrong, [`moves`] and [`endings`] say what
//! the steps of all boards have in common, and [`failures`] looks at the runs that give no answer.

mod cause;
mod endings;
mod explanation;
mod failures;
mod finding;
mod habits;
mod leftovers;
mod moves;
mod names;

use marbles_mistakes::Mistake;

use crate::facts::StepKind;
use crate::traced::{At, Traced};
use cause::{Cause, Search};
use habits::Habits;
use moves::Moves;

pub(super) use failures::{crash, endless_loop, extra_output, wrong_path};
pub use finding::Finding;

/// The cause of each wrong answer, in the order of the boards, and then the other wrong tilts.
pub(super) fn check(traced: &Traced<'_>) -> (Vec<Finding>, Vec<At>) {
    let habits = Habits::of(traced);
    let cases = 0..traced.searches.len();
    let mut findings = Vec::from_iter(cases.clone().filter_map(|it| wrong_start(traced, it)));
    let (mut misplaced, mut ended) = (Vec::new(), Vec::new());
    for cause in cases.filter_map(|it| Search::new(traced, &habits, it)?.cause()) {
        match cause {
            Cause::Move(at) => misplaced.push(at),
            Cause::Ending(ending) => ended.push(ending),
        }
    }
    let moves = Moves::of(traced, &misplaced);
    findings.extend(misplaced.iter().filter_map(|&it| moves.finding(it)));
    findings.extend(endings::findings(traced, &habits, ended, &moves.mistakes()));
    findings.sort_by_key(|it| it.case);

    let others = moves
        .others()
        .into_iter()
        .filter(|it| !misplaced.contains(it));
    let others = others.filter_map(|it| moves.finding(it));
    findings.extend(others.map(|it| Finding {
        is_cause: false,
        ..it
    }));
    misplaced.extend(moves.certain);
    (findings, misplaced)
}

/// A failed run whose first state is not the start.
fn wrong_start(traced: &Traced<'_>, index: usize) -> Option<Finding> {
    let (case, search) = traced.of(index);
    let state = &search.states[*search.taken.first()?];
    let (start, at) = (case.game.start, state.position);
    if at == start || state.parent.is_some() || !case.trial.as_ref()?.failed() {
        return None;
    }
    let marbles = traced.reading.take.marbles(at);
    let events = Vec::from_iter(0..=state.taken.as_ref()?.start);
    let mut finding = Finding::on_board(
        traced.recorded,
        index,
        StepKind::WrongStart { at: marbles },
        events,
    );
    let is_exchanged = [(at.red, start.red), (at.blue, start.blue)]
        .iter()
        .all(|&((row, col), real)| (col, row) == real);
    finding.step.mistake = is_exchanged.then_some(Mistake::RowForColumn);
    Some(finding)
}
