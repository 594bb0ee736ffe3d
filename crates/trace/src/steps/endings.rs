//! Wrong decisions in a search's bookkeeping: what it drops, when it stops, and what it then says.

use std::collections::BTreeMap;

use marbles_mistakes::Mistake;

use super::cause::WrongEnding;
use super::finding::Finding;
use super::habits::Habits;
use super::names;
use crate::facts::StepKind;
use crate::lines::Seen;
use crate::traced::Traced;

/// Those of one kind are named together.
pub fn findings(
    traced: &Traced<'_>,
    habits: &Habits,
    endings: Vec<WrongEnding>,
    wrong_tilts: &[Mistake],
) -> Vec<Finding> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for ending in endings
        .into_iter()
        .filter(|it| !is_a_wrong_tilt(traced, it, wrong_tilts))
    {
        // One search can stop early in two ways, which are told apart by where it is left.
        let way = left_by(traced, &ending);
        groups
            .entry((ending.kind.id(), way))
            .or_default()
            .push(ending);
    }
    let mut findings = Vec::new();
    for ((_, left_by), group) in groups {
        let mistake = names::of(traced, habits, &group);
        for WrongEnding { at, mut kind } in group {
            let tilt = match &mut kind {
                StepKind::StoppedEarly { losing_tilt } => {
                    losing_tilt.take_if(|_| mistake != Some(Mistake::BlueEndsSearch));
                    *losing_tilt
                }
                StepKind::StateDropped { tilt } | StepKind::MissedWin { tilt } => Some(*tilt),
                StepKind::FalseWin { both_drop } => *both_drop,
                _ => traced.tilt_that(at, |it| it.wins()),
            };
            let mut finding = Finding::at(traced, at, kind, traced.work_on(at, tilt));
            finding.step.mistake = mistake;
            // After tilts that moved nothing, the way there would not be the way that it came.
            let is_stop = matches!(
                finding.step.kind,
                StepKind::StoppedEarly { losing_tilt: None }
            );
            (finding.step.from).take_if(|it| is_stop && it.1.len() != traced.state(at).depth);
            finding
                .step
                .lines
                .extend(left_by.map(|it| traced.recorded.line(it, Seen::Left)));
            if matches!(finding.step.kind, StepKind::FalseWin { both_drop: Some(_) }) {
                finding.step.lines.extend(
                    test_for_win(traced, habits, &finding)
                        .map(|it| traced.recorded.line(it, Seen::TookWin)),
                );
            }
            findings.push(finding);
        }
    }
    findings
}

fn left_by(traced: &Traced<'_>, WrongEnding { at, kind }: &WrongEnding) -> Option<usize> {
    let is_last = traced.searches[at.case].taken.last() == Some(&at.state);
    traced
        .search_left_by(at.case)
        .filter(|_| is_last && matches!(kind, StepKind::StoppedEarly { .. }))
}

/// A win that a wrong way of tilting gives is no second slip.
fn is_a_wrong_tilt(traced: &Traced<'_>, ending: &WrongEnding, wrong_tilts: &[Mistake]) -> bool {
    let StepKind::FalseWin {
        both_drop: Some(tilt),
    } = ending.kind
    else {
        return false;
    };
    let (game, from) = (
        &traced.case(ending.at).game,
        traced.state(ending.at).position,
    );
    let mut results = wrong_tilts
        .iter()
        .flat_map(|&it| game.wrong_results(it, from, tilt));
    results.any(|to| to.red == game.hole && to.blue != game.hole)
}

/// The test around the last statement of a step that runs only where red can drop.
fn test_for_win(traced: &Traced<'_>, habits: &Habits, finding: &Finding) -> Option<usize> {
    let (case, search) = traced.of(finding.case?);
    let is_last = finding.events.first()
        >= search.states[*search.taken.last()?]
            .taken
            .as_ref()
            .map(|it| &it.start);
    let mut sites = finding.events.iter().rev().map(|&it| case.site_of(it));
    let left_by = traced.search_left_by(finding.case?).filter(|_| is_last);
    let site = sites.find(|it| {
        habits.win_sites.contains(it)
            && left_by.is_none_or(|left| {
                traced.recorded.site(left).guard == traced.recorded.site(*it).guard
            })
    })?;
    let mut guards = traced.recorded.guards(site);
    (guards.find(|it| !habits.win_tests.contains(it)))
        .filter(|&it| !traced.recorded.is_loop_test(it))
}
