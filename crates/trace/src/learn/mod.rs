//! Learning how a program keeps its states, by comparing its values with known boards.
//!
//! Each reading that is possible is tried on all the recordings, and the one under which the program
//! makes the most real tilts is kept. The learner's names for things play no part.

mod puts;
pub(crate) mod takes;

use std::collections::{BTreeMap, BTreeSet};

use marbles_puzzle::Board;
use marbles_source::SiteKind;

use super::facts::Order;
use super::search::{Move, RecordedSearch, State};
use crate::layout::Layout;
use crate::reading::{Puts, Reading, recursion_of};
use crate::recorded::{Case, Recorded, Slot};

/// The best reading, and the search on each case under it.
pub(super) fn learn(
    recorded: &Recorded<'_>,
    learning: &[Board],
) -> Option<(Reading, Vec<RecordedSearch>)> {
    let cases: Vec<_> = recorded
        .cases
        .iter()
        .filter(|it| learning.contains(&it.game.board))
        .collect();
    let mut candidates = takes::candidates(recorded, &cases);
    candidates.sort_by_key(|it| {
        cases
            .iter()
            .find_map(|case| case.recording.of_site(it.site()).first())
    });
    let best_of = |takes: Vec<Layout>| {
        let readings = takes.into_iter().flat_map(|it| readings(recorded, it));
        let tried = readings.filter_map(|reading| {
            let cases = recorded.cases.iter();
            let searches =
                Vec::from_iter(cases.map(|it| RecordedSearch::new(recorded, &reading, it)));
            Some((merit(recorded, &reading, &searches)?, reading, searches))
        });
        // The first of equals is the earliest, and the others are copies of it.
        tried.min_by_key(|(merit, ..)| std::cmp::Reverse(*merit))
    };
    let (both, red_only) = candidates.into_iter().partition(|it| it.blue.is_some());
    let mut best = best_of(both).or_else(|| best_of(red_only))?;
    // The start alone cannot tell a row from a column that was put in its place.
    let [illegal, legal] = step_counts(&best.2);
    // Where nothing moves and yet long wins are found, these are not the marbles but their start.
    if illegal + legal == 0 && !explains_right_answers(recorded, &best.2) {
        return None;
    }
    if illegal > legal && best.1.take.blue.is_some() {
        let is_better = |it: &(_, _, Vec<_>)| {
            let [wrong, right] = step_counts(&it.2);
            right > legal && right > 2 * wrong
        };
        best = best_of(vec![best.1.take.transposed()])
            .filter(is_better)
            .unwrap_or(best);
    }
    let (_, mut reading, searches) = best;
    if let Some((slot, first)) = count(recorded, &reading, &searches) {
        (reading.take.count, reading.first_count) = (Some(slot), Some(first));
    }
    Some((reading, searches))
}

fn readings(recorded: &Recorded<'_>, take: Layout) -> Vec<Reading> {
    let reading = |order, puts| Reading {
        order,
        take,
        puts,
        first_count: None,
        is_put_edited: false,
    };
    if recursion_of(recorded, &take).is_some() {
        return vec![reading(Order::Recursion, Puts::default())];
    }
    let puts = puts::find(recorded, &take);
    let out_of_turn = |reading: &Reading| -> usize {
        recorded
            .cases
            .iter()
            .map(|case| RecordedSearch::new(recorded, reading, case).skipped)
            .sum()
    };
    let orders = [Order::Queue, Order::Stack].map(|order| reading(order, puts.clone()));
    orders
        .into_iter()
        .min_by_key(out_of_turn)
        .into_iter()
        .chain([reading(Order::Replay, Puts::default())])
        .collect()
}

/// How many different steps are against the rules, and how many are not.
fn step_counts(searches: &[RecordedSearch]) -> [usize; 2] {
    let mut steps = BTreeMap::<bool, BTreeSet<_>>::new();
    for (board, search) in searches.iter().enumerate() {
        for state in search.states.iter().filter(|it| it.taken.is_some()) {
            let from = state.parent.map(|it| search.states[it].position);
            if let Some(from) =
                from.filter(|&it| it != state.position && state.reached_by != Move::Unjudged)
            {
                steps
                    .entry(state.reached_by != Move::Illegal)
                    .or_default()
                    .insert((board, from, state.position));
            }
        }
    }
    [false, true].map(|it| steps.get(&it).map_or(0, BTreeSet::len))
}

/// How well a reading makes a search of the recordings, if it makes one at all.
fn merit(
    recorded: &Recorded<'_>,
    reading: &Reading,
    searches: &[RecordedSearch],
) -> Option<(bool, usize, isize)> {
    let [illegal, legal] = step_counts(searches);
    let total = |part: fn(&RecordedSearch) -> usize| searches.iter().map(part).sum::<usize>();
    let (takes, strays, skipped) = (
        total(|it| it.taken.len()),
        total(|it| it.strays),
        total(|it| it.skipped),
    );
    let site = recorded.site(reading.take.site());
    let is_a_search = match reading.order {
        // Only the steps themselves show that one state follows from the one before.
        Order::Replay => legal >= 20 && legal >= 4 * illegal,
        Order::Recursion => true,
        // A search that never hands a state on still takes its first one out of something.
        _ if legal + illegal == 0 => {
            strays == 0 && site.in_loop.is_some() && !site.callees.is_empty()
        }
        _ => 2 * strays < takes,
    };
    let disorder = (strays + skipped) as isize;
    (is_a_search && !is_only_a_call(reading, searches)).then(|| {
        let explains = explains_right_answers(recorded, searches);
        (explains, 4 * legal + illegal, -disorder)
    })
}

/// A function that is given each new state, as `push` is, takes it from no container.
fn is_only_a_call(reading: &Reading, searches: &[RecordedSearch]) -> bool {
    let states = searches.iter().flat_map(|it| &it.states);
    let mut waits = (states.filter_map(|it| Some(it.taken.as_ref()?.start - it.put?))).peekable();
    matches!(reading.order, Order::Queue | Order::Stack)
        && waits.peek().is_some()
        && waits.all(|it| it == 1)
}

/// Whether most wins that the program answers rightly were reached by real tilts.
fn explains_right_answers(recorded: &Recorded<'_>, searches: &[RecordedSearch]) -> bool {
    let is_reached = |(case, search): (&Case, &RecordedSearch)| {
        let tilts = case.answer.fewest_tilts()?;
        let wins = |it: &State| it.is_sound && case.game.tilts_to_win(it.position) == Some(1);
        (tilts > 2 && search.is_whole && case.answers_a_win())
            .then(|| search.states.iter().any(wins))
    };
    let all = Vec::from_iter(recorded.cases.iter().zip(searches).filter_map(is_reached));
    4 * all.iter().filter(|&&it| it).count() >= 3 * all.len()
}

/// The number in a state that starts alike on every board and mostly rises by one, and its start.
fn count(
    recorded: &Recorded<'_>,
    reading: &Reading,
    searches: &[RecordedSearch],
) -> Option<(Slot, i64)> {
    let block = recorded.site(reading.take.site()).block;
    let sites = recorded.site_ids().filter(|&it| {
        recorded.site(it).block == block
            && matches!(
                recorded.site(it).kind,
                SiteKind::Enter { .. } | SiteKind::Turn | SiteKind::Assign { .. }
            )
    });
    let case = recorded
        .cases
        .iter()
        .max_by_key(|it| it.recording.of_site(reading.take.site()).len())?;
    let slots = sites.flat_map(|site| {
        let numbers = case
            .recording
            .of_site(site)
            .first()
            .map(|&it| case.recording.event(it).numbers);
        numbers
            .unwrap_or_default()
            .iter()
            .map(move |&(member, _)| Slot { site, member })
    });
    let weigh = |slot: Slot| {
        let (mut firsts, mut steps, mut rises) = (BTreeSet::new(), 0, 0);
        for (case, search) in recorded.cases.iter().zip(searches) {
            let read = |state: usize| search.number(case, state, slot);
            firsts.extend(search.taken.first().and_then(|&it| read(it)));
            for &state in search.taken.iter().take(100) {
                if let Some((parent, own)) =
                    search.states[state].parent.and_then(read).zip(read(state))
                {
                    steps += 1;
                    rises += usize::from(own.checked_sub(parent) == Some(1));
                }
            }
        }
        let first = firsts
            .first()
            .filter(|&&it| firsts.len() == 1 && (-1..=1).contains(&it))?;
        (2 * rises > steps).then_some((rises, slot, *first))
    };
    let (_, slot, first) = slots
        .filter_map(weigh)
        .min_by_key(|&(rises, ..)| std::cmp::Reverse(rises))?;
    Some((slot, first))
}
