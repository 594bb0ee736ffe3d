//! Steps in a search's bookkeeping: what it drops, when it stops, and what it then says.
//!
//! These are looked for only on a board that was answered wrongly although every position on it was
//! right, so each is the cause of a wrong answer.

use std::collections::BTreeSet;

use marbles_mistakes::Mistake;
use marbles_puzzle::Direction;

use super::habits::Habits;
use super::misplaced::may_be_a_drop;
use super::names;
use super::wrong_ending::{Ending, WrongEnding};
use crate::facts::{Part, StepKind, WrongStep};
use crate::search::Move;
use crate::suspects;
use crate::traced::{At, Traced};

pub fn wrong_steps(
    traced: &Traced<'_>,
    misplaced: &BTreeSet<At>,
    wrong_tilts: &[Mistake],
) -> Vec<WrongStep> {
    let habits = Habits::of(traced);
    let mut groups: Vec<(_, Vec<WrongEnding>)> = Vec::new();
    for index in 0..traced.searches.len() {
        let (case, search) = traced.of(index);
        let is_clean = search.strays == 0
            && !search.taken.is_empty()
            && misplaced.iter().all(|it| it.case != index)
            && (0..search.states.len()).all(|state| {
                search.states[state].reached_by != Move::Illegal
                    || may_be_a_drop(traced, At { case: index, state })
            });
        let ending = Ending {
            traced,
            habits: &habits,
            index,
            case,
            search,
        };
        let Some(wrong) = (case.is_answered_wrongly() && is_clean)
            .then(|| ending.first_wrong())
            .flatten()
        else {
            continue;
        };
        // A win that a wrong way of tilting gives, or misses, is no second slip.
        let is_explained = |tilt: Direction| {
            let from = traced.state(wrong.at).position;
            let mut results = wrong_tilts
                .iter()
                .flat_map(|it| case.game.wrong_results(*it, from, tilt));
            results.any(|to| to.red == case.game.hole && to.blue != case.game.hole)
        };
        if matches!(wrong.kind, StepKind::FalseWin { both_drop: Some(tilt) } if is_explained(tilt))
        {
            continue;
        }
        // One search can stop early in two ways, which are told apart by where it is left.
        let way = matches!(wrong.kind, StepKind::StoppedEarly { .. })
            .then(|| suspects::leaving(traced, wrong.at).map(|it| case.site_of(it)));
        let key = (wrong.kind.id(), way);
        match groups.iter_mut().find(|(other, _)| *other == key) {
            Some((_, group)) => group.push(wrong),
            None => groups.push((key, vec![wrong])),
        }
    }
    let step = |(_, group): (_, Vec<WrongEnding>)| {
        let mistake = names::of(traced, &habits, &group);
        let WrongEnding { at, mut kind } = group[0].clone();
        if let StepKind::StoppedEarly { losing_tilt } = &mut kind {
            losing_tilt.take_if(|_| mistake != Some(Mistake::BlueEndsSearch));
        }
        let all: Vec<_> = group.iter().map(|it| it.at).collect();
        let lines = suspects::of_ending(traced, &kind, &all, &habits.win_sites);
        traced.step(at, kind, mistake, lines)
    };
    let mut steps: Vec<_> = groups.into_iter().map(step).collect();
    steps.sort_by_key(|it| it.mistake.is_none());
    // One wrong `break` loses wins in several ways, and is told once.
    let mut left_at = BTreeSet::new();
    steps.retain(|step| {
        step.lines
            .first()
            .is_none_or(|it| it.part != Part::Left || left_at.insert(it.number))
    });
    let mut told = BTreeSet::new();
    // Wrong positions and wrong counts make a search lose wins, which is then no news.
    let is_upset = !misplaced.is_empty()
        || steps
            .iter()
            .any(|it| matches!(it.kind, StepKind::WrongCount { .. }));
    let is_a_loss = |kind: &StepKind| {
        matches!(
            kind,
            StepKind::StateDropped { .. } | StepKind::StoppedEarly { .. } | StepKind::WrongOutput
        )
    };
    steps.retain(|it| {
        !(is_upset && it.mistake.is_none() && is_a_loss(&it.kind)) && told.insert(it.kind.id())
    });
    steps
}
