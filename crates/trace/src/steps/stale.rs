//! Signs that a tilt began from what an earlier one had left behind.

use std::collections::BTreeSet;

use marbles_puzzle::Direction;
use marbles_source::SiteKind;

use crate::facts::{Order, Place, Position};
use crate::layout::Marble;
use crate::recorded::Slot;
use crate::suspects::names_in;
use crate::traced::{At, Traced};

/// What the variables of the parent's state held when this state's tilt began, if an earlier tilt
/// had changed them and nothing had put them back.
pub fn left_in_variables(traced: &Traced<'_>, at: At) -> Option<Position> {
    let (recorded, (case, search)) = (traced.recorded, traced.of(at.case));
    let parent = At {
        state: traced.state(at).parent?,
        ..at
    };
    let taken = traced.state(parent).taken.as_ref()?.start;
    let own_tilt = traced.making_of(at);
    let begun = *own_tilt.first().filter(|&&it| it < search.detailed_until)?;
    let number = |slot: Slot| {
        let name = recorded.expression(slot);
        let assigned = |&event: &usize| {
            let seen = case.recording.event(event);
            let SiteKind::Assign { computes } = recorded.site(seen.site).kind else {
                return None;
            };
            let is_it = |it: &&(_, i64)| {
                recorded.expression(Slot {
                    site: seen.site,
                    member: it.0,
                }) == name
            };
            seen.numbers.iter().find(is_it).map(|it| (it.1, computes))
        };
        let own = search.number(case, parent.state, slot)?;
        let is_shared =
            traced.reading.order == Order::Recursion && recorded.is_outer_variable(slot);
        let function = recorded.site(slot.site).function;
        let mut earlier: Vec<_> = if is_shared {
            (taken..begun).collect()
        } else {
            search.own_events(parent.state)
        };
        earlier.retain(|&it| {
            it < begun && (is_shared || recorded.site(case.site_of(it)).function == function)
        });
        // It is set afresh if the first statement of the tilt that names it only writes it.
        let variable = name.split(['.', '[']).next().unwrap_or_default();
        let site_of = |event: usize| case.site_of(event);
        let names_it = |&&it: &&usize| {
            recorded
                .site(site_of(it))
                .names
                .iter()
                .any(|it| it == variable)
        };
        let is_put_back = own_tilt.iter().find(names_it).is_some_and(|first| {
            let plain = recorded
                .text(site_of(*first))
                .split_once('=')
                .filter(|(left, _)| !left.ends_with(['+', '-']));
            let source = plain.map_or(variable, |(_, right)| right);
            assigned(first)
                .is_some_and(|it| it == (own, false) || !names_in(source).contains(&variable))
        });
        Some(
            earlier
                .iter()
                .rev()
                .find_map(assigned)
                .filter(|_| !is_put_back)
                .map_or(own, |it| it.0),
        )
    };
    let place = |marble: Marble| {
        let [row, col] = marble.slots.map(number);
        (!marble.is_letter).then_some(marble.encoding.decode([row?, col?], case))
    };
    let take = traced.reading.take;
    Some(Position {
        red: place(take.red)?,
        blue: place(take.blue?)?,
    })
    .filter(|&it| it != traced.state(parent).position)
}

/// The result of an earlier tilt from which this tilt leads to the state.
pub fn explaining_start(traced: &Traced<'_>, at: At, tilt: Direction) -> Option<Position> {
    let ((case, search), state) = (traced.of(at.case), traced.state(at));
    let (game, to, parent) = (&case.game, state.position, state.parent?);
    let own_start = search.states[parent].position;
    let leads_there = |&from: &Position| {
        let marble = |from, to| {
            if game.is_dropped(from) {
                game.is_dropped(to)
            } else {
                game.roll_alone(from, tilt) == to
            }
        };
        from != own_start
            && (game.tilt(from, tilt).is_some_and(|it| it.to == to)
                || marble(from.red, to.red) && marble(from.blue, to.blue))
    };
    let just_before = (parent + 1..at.state)
        .rev()
        .take(2)
        .map(|it| search.states[it].position);
    just_before
        .chain(game.tilts(own_start).map(|(_, it)| it.to))
        .find(leads_there)
}

/// The cells where other tilts had brought a marble to rest before this state was made.
pub fn resting_cells(traced: &Traced<'_>, at: At, tilt: Direction) -> Vec<Place> {
    let (case, search) = traced.of(at.case);
    let from = traced.state(at).parent.map(|it| search.states[it].position);
    let tried = from
        .into_iter()
        .flat_map(|it| case.game.tilts(it))
        .filter(|it| it.0 != tilt)
        .map(|(_, it)| it.to);
    let earlier = search.states[..at.state].iter().map(|it| it.position);
    let cells: BTreeSet<_> = earlier
        .chain(tried)
        .flat_map(|it| [it.red, it.blue])
        .collect();
    cells
        .into_iter()
        .filter(|&it| it != case.game.hole)
        .collect()
}
