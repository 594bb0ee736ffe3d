//! The lines behind a wrong position.

use std::collections::BTreeSet;

use marbles_puzzle::Direction;
use marbles_source::{SiteId, SiteKind, TypoPattern};

use super::origin::{Hop, follow, names_in};
use super::{Branch, Ranking, branches, looks_for_hole, suspicion};
use crate::facts::{Order, Part, Position, SuspectLine};
use crate::search::Move;
use crate::traced::{At, Traced};

/// The most steps of each kind whose branches are counted.
const MOST_STEPS: usize = 400;

/// Some wrong steps of one kind, each by the state that it reached.
pub struct Blame {
    pub shown: At,
    pub all: Vec<At>,
    /// What the shown step should have reached.
    pub should_be: Option<Position>,
    /// Whether a marble should have dropped in it.
    pub drops: bool,
    /// The direction, if only one goes wrong.
    pub only_tilt: Option<Direction>,
}

fn branches_of(traced: &Traced<'_>, steps: impl Iterator<Item = At>) -> Vec<BTreeSet<Branch>> {
    let detailed = steps.filter(|&it| {
        traced
            .state(it)
            .put
            .is_some_and(|put| put < traced.searches[it.case].detailed_until)
    });
    detailed
        .take(MOST_STEPS)
        .map(|at| branches(traced.recorded, traced.case(at), &traced.making_of(at)))
        .collect()
}

fn right_steps<'a>(
    traced: &'a Traced<'_>,
    is_wanted: impl Fn(Direction) -> bool + 'a,
) -> impl Iterator<Item = At> + 'a {
    // The first few of each board, so that no large one outweighs the rest.
    let is_right = move |&at: &At| {
        at.state < 30
            && traced.state(at).is_sound
            && matches!(traced.state(at).reached_by, Move::Plays(it) if is_wanted(it))
    };
    traced.states().filter(is_right)
}

/// For each wrong coordinate of a step: its value, the right one, and the way that it came.
fn wrong_values(
    traced: &Traced<'_>,
    blame: &Blame,
    events: &[usize],
) -> Vec<(i64, Option<i64>, Vec<Hop>)> {
    let (recorded, (case, _), state) = (
        traced.recorded,
        traced.of(blame.shown.case),
        traced.state(blame.shown),
    );
    let (layout, event) = match (state.layout, state.put, &state.taken) {
        (Some(layout), Some(put), _) => (layout, put),
        (None, _, Some(taken)) => (traced.reading.take, taken.start),
        _ => return Vec::new(),
    };
    let mut events = events.to_vec();
    events.extend((traced.reading.order == Order::Recursion).then_some(event));
    let marbles = [
        (Some(layout.red), blame.should_be.map(|it| it.red)),
        (layout.blue, blame.should_be.map(|it| it.blue)),
    ];
    let mut wrong = Vec::new();
    for (marble, real) in marbles
        .into_iter()
        .filter_map(|(it, real)| Some((it.filter(|it| !it.is_letter)?, real)))
    {
        let real = real.map(|it| marble.encoding.encode(it, case));
        for (axis, slot) in marble.slots.into_iter().enumerate() {
            let should_be = real.map(|it| it[axis]);
            if let Some(value) = slot
                .read(&case.recording, event)
                .filter(|&it| Some(it) != should_be)
            {
                let expression = recorded.expression(slot);
                // A variable outside the recursion is not passed by the call.
                let passed = events.len() - usize::from(recorded.is_outer_variable(slot));
                let hops = follow(
                    recorded,
                    &case.recording,
                    &events[..passed],
                    value,
                    &expression,
                );
                wrong.push((value, should_be, hops));
            }
        }
    }
    wrong
}

/// The lines, and whether the one direction that goes wrong has code of its own.
/// `rolls` says that the slip is in how a single marble rolls.
pub fn of_position(traced: &Traced<'_>, blame: &Blame, rolls: bool) -> (Vec<SuspectLine>, bool) {
    let (recorded, (case, _)) = (traced.recorded, traced.of(blame.shown.case));
    let events = traced.making_of(blame.shown);
    let site = |event: usize| case.site_of(event);
    let ran: BTreeSet<_> = events.iter().map(|&it| site(it)).collect();
    let put = traced.state(blame.shown).put.map(site);
    let mut lines = Ranking::new(recorded.source);

    let outer_loops: Vec<_> = put
        .into_iter()
        .flat_map(|it| recorded.loops(it))
        .chain(recorded.loops(traced.reading.take.site()))
        .collect();
    let rolling_loop = |site: SiteId| {
        recorded
            .site(site)
            .in_loop
            .filter(|it| !outer_loops.contains(it))
    };
    let (mut loops, mut last_write) = (BTreeSet::new(), 0);
    for (value, should_be, hops) in wrong_values(traced, blame, &events) {
        for hop in hops.iter().filter(|it| {
            matches!(
                recorded.site(it.site).kind,
                SiteKind::Assign { .. } | SiteKind::Called | SiteKind::Return
            )
        }) {
            lines.add_guards(recorded, hop.site, if hop.makes_it { 0.8 } else { 0.7 });
        }
        if let Some(hop) = hops.last().filter(|it| it.makes_it) {
            // A rolling loop's own step is the same for every cell, so it is seldom the slip.
            let weight = if rolling_loop(hop.site).is_some() {
                0.6
            } else {
                1.0
            };
            lines.add_site(
                recorded,
                hop.site,
                Part::Assigned {
                    variable: hop.expression.clone(),
                    value,
                    should_be,
                },
                weight,
            );
            rolling_loop(hop.site).inspect(|&it| lines.add_guards(recorded, it, 0.8));
            loops.extend(rolling_loop(hop.site));
            last_write = last_write.max(hop.event);
        }
    }
    let moves_a_marble = |test: SiteId| {
        let computes = |&it: &SiteId| recorded.site(it).kind == SiteKind::Assign { computes: true };
        recorded
            .site_ids()
            .filter(computes)
            .any(|it| recorded.guards(it).any(|guard| guard == test))
    };
    for &event in events
        .iter()
        .filter(|&&it| recorded.site(site(it)).kind == SiteKind::Test)
    {
        let test = site(event);
        if blame.drops && looks_for_hole(recorded, test) {
            // Copied directions share one stretch of events, and this one's are the last.
            let distance = events.iter().filter(|&&it| it > event).count() as f64;
            lines.add_site(
                recorded,
                test,
                Part::TestsWin,
                0.4 + 0.5 / (1.0 + distance / 8.0),
            );
        }
        let weight = match rolling_loop(test) {
            Some(turn) if loops.contains(&turn) => {
                if rolls {
                    1.0
                } else {
                    0.55
                }
            }
            Some(_) => {
                if rolls {
                    0.7
                } else if loops.is_empty() && last_write == 0 {
                    0.45
                } else {
                    0.0
                }
            }
            // It could have put the marble right, and did not.
            None if event > last_write
                && moves_a_marble(test)
                && !put.is_some_and(|it| recorded.guards(it).any(|it| it == test)) =>
            {
                0.5
            }
            None => 0.0,
        };
        if weight > 0.0 {
            lines.add_site(recorded, test, Part::Rolled, weight);
        }
    }
    put.inspect(|&it| lines.add_site(recorded, it, Part::Stored, 0.45));

    let wrong = branches_of(
        traced,
        [blame.shown].into_iter().chain(blame.all.iter().copied()),
    );
    let right = branches_of(traced, right_steps(traced, |_| true));
    lines.add_suspicion(recorded, &suspicion(&wrong, &right), 0.7);
    let slips = [
        TypoPattern::SelfComparison,
        TypoPattern::ComparisonWithDigitZero,
        TypoPattern::FallThrough,
        TypoPattern::AssignmentInTest,
    ];
    lines.add_typo_patterns(recorded, &ran, &slips, 1.5);

    let others = blame
        .only_tilt
        .map(|wrong| branches_of(traced, right_steps(traced, move |it| it != wrong)));
    let is_own = |&&(site, _): &&Branch| {
        others
            .as_ref()
            .is_some_and(|it| it.iter().flatten().all(|other| other.0 != site))
    };
    let own: Vec<_> = wrong
        .first()
        .into_iter()
        .flatten()
        .filter(is_own)
        .filter(|it| it.1.is_some())
        .collect();
    for &&(test, _) in &own {
        lines.add_site(recorded, test, Part::RanInWrongSteps, 1.0);
    }
    (lines.best(), !own.is_empty())
}

/// The lines, and whether a shallow copy of the grid is among them.
pub fn of_stale_state(traced: &Traced<'_>, blame: &Blame) -> (Vec<SuspectLine>, bool) {
    let (recorded, (case, search), state) = (
        traced.recorded,
        traced.of(blame.shown.case),
        traced.state(blame.shown),
    );
    let mut lines = Ranking::new(recorded.source);
    let (Some(parent), Some(put)) = (state.parent, state.put) else {
        return (Vec::new(), false);
    };
    let site = |event: usize| case.site_of(event);
    let events: Vec<_> = search
        .own_events(parent)
        .into_iter()
        .filter(|&it| it <= put)
        .collect();
    let (own_tilt, put_site) = (traced.making_of(blame.shown), site(put));
    let directions = recorded.site(put_site).in_loop;

    // What undoes a tilt stands after the call that goes on from it.
    let is_restoring = |&it: &SiteId| {
        let about = recorded.site(it);
        it > put_site
            && about.span.line > recorded.site(put_site).span.line
            && about.function == recorded.site(put_site).function
            && directions.is_some_and(|turn| recorded.loops(it).any(|it| it == turn))
            && matches!(about.kind, SiteKind::Assign { .. } | SiteKind::Call)
    };
    let restoring: Vec<_> = recorded
        .site_ids()
        .filter(is_restoring)
        .filter(|_| traced.reading.order == Order::Recursion)
        .collect();
    restoring
        .iter()
        .for_each(|&it| lines.add_site(recorded, it, Part::Restores, 0.8));
    let earlier = events
        .iter()
        .take_while(|it| Some(*it) != own_tilt.first())
        .last();
    if let Some(&jump) = earlier
        .filter(|&&it| recorded.site(site(it)).kind == SiteKind::Jump && !restoring.is_empty())
    {
        lines.add_site(recorded, site(jump), Part::Left, 1.2);
    }

    let is_grid = |event: usize| {
        case.recording
            .event(event)
            .numbers
            .iter()
            .any(|it| recorded.members.is_in_table(it.0))
    };
    let grids: BTreeSet<_> = (0..=put).filter(|&it| is_grid(it)).map(site).collect();
    let is_copy = |(pattern, span): &(TypoPattern, _)| {
        *pattern == TypoPattern::ShallowCopy
            && events
                .iter()
                .any(|&it| grids.contains(&site(it)) && recorded.site(site(it)).span.holds(span))
    };
    let copies: Vec<_> = recorded
        .probed
        .typo_patterns
        .iter()
        .filter(|it| is_copy(it))
        .collect();
    copies
        .iter()
        .for_each(|(pattern, span)| lines.add(span, Part::TypoPattern(*pattern), 1.5));

    // The writes to the state itself, which the next tilt then sees.
    let shared: BTreeSet<_> = traced
        .reading
        .take
        .slots()
        .flat_map(|it| {
            recorded
                .site(it.site)
                .values
                .get(recorded.members.value(it.member))
        })
        .flat_map(|it| names_in(it))
        .collect();
    for &event in &events {
        let (seen, about) = (case.recording.event(event), recorded.site(site(event)));
        let (SiteKind::Assign { .. }, Some(variable), Some(&(_, value))) =
            (about.kind, about.values.first(), seen.numbers.first())
        else {
            continue;
        };
        let is_letter =
            variable.contains('[') && [i64::from(b'R'), i64::from(b'B')].contains(&value);
        let is_state = about.in_loop.is_some()
            && about.block != recorded.site(traced.reading.take.site()).block
            && names_in(variable)
                .first()
                .is_some_and(|it| shared.contains(it));
        if is_letter || is_state {
            let part = if is_letter {
                Part::RanInWrongSteps
            } else {
                Part::Assigned {
                    variable: variable.clone(),
                    value,
                    should_be: None,
                }
            };
            lines.add_site(
                recorded,
                seen.site,
                part,
                if restoring.is_empty() { 0.9 } else { 0.5 },
            );
        }
    }
    directions.inspect(|&it| lines.add_site(recorded, it, Part::Restores, 0.7));
    lines.add_site(recorded, put_site, Part::Stored, 0.6);
    (lines.best(), !copies.is_empty())
}
