//! Checking a program's steps against the rules.
//!
//! [`moves`] judges where it puts the marbles, [`endings`] when it stops and what it then says,
//! and [`failures`] the runs that give no answer.

mod endings;
mod failures;
mod habits;
mod misplaced;
mod moves;
mod names;
mod stale;
mod wrong_ending;

use std::collections::BTreeSet;

use crate::facts::{StepKind, WrongStep};
use crate::recorded::Case;
use crate::suspects;
use crate::traced::{At, Traced};
pub(super) use failures::{crash, endless_loop, extra_output, wrong_path};

/// The wrong steps, and the states that they reached.
pub(super) fn judge(traced: &Traced<'_>) -> (Vec<WrongStep>, BTreeSet<At>) {
    let misplaced = misplaced::misplaced(traced);
    let (mut steps, wrong_tilts) = moves::wrong_steps(traced, &misplaced);
    let is_stale = steps
        .iter()
        .any(|it| matches!(it.kind, StepKind::StateChanged { .. }));
    if traced.reading.take.blue.is_some() && !is_stale {
        steps.extend(endings::wrong_steps(traced, &misplaced, &wrong_tilts));
    }
    (steps, misplaced)
}

/// A failed run whose first state is not the start, in a program that mostly does start there.
pub(super) fn wrong_start(traced: &Traced<'_>) -> Option<WrongStep> {
    let first = |case: usize| {
        let (case, search) = traced.of(case);
        let state = &search.states[*search.taken.first()?];
        Some((case, state.position, state.taken.as_ref()?.start)).filter(|_| state.parent.is_none())
    };
    let firsts: Vec<_> = (0..traced.searches.len()).filter_map(first).collect();
    let wrong: Vec<_> = firsts
        .iter()
        .filter(|(case, at, _)| *at != case.game.start)
        .collect();
    let has_failed = |case: &Case| case.trial.as_ref().is_some_and(|it| it.failed());
    let is_mostly_right = 2 * wrong.len() < firsts.len();
    let &&(case, at, event) = wrong
        .iter()
        .find(|it| has_failed(it.0) && is_mostly_right)?;
    Some(case.step(
        StepKind::WrongStart { at },
        suspects::of_start(traced.recorded, case, event),
    ))
}
