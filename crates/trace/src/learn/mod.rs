//! Learning how a program keeps its states, by comparing its values with known boards.
//!
//! Each reading that is possible is tried on all the recordings, and the one under which the program
//! makes the most real tilts is kept. The learner's names for things play no part.

mod puts;
mod takes;

use std::collections::{BTreeMap, BTreeSet};

use marbles_puzzle::Board;
use marbles_source::SiteKind;

use super::facts::{Order, Roles, StateSite};
use super::search::{Move, RecordedSearch};
use crate::layout::Layout;
use crate::reading::{Puts, Reading, recursion_of};
use crate::recorded::{Recorded, Slot};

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
    let best_of = |follows_blue: bool| {
        let takes = candidates
            .iter()
            .filter(|it| it.blue.is_some() == follows_blue);
        let tried = takes
            .flat_map(|&take| readings(recorded, take))
            .filter_map(|reading| {
                let searches: Vec<_> = recorded
                    .cases
                    .iter()
                    .map(|case| RecordedSearch::new(recorded, &reading, case))
                    .collect();
                Some((merit(recorded, &reading, &searches)?, reading, searches))
            });
        // The first of equals is the earliest, and the others are copies of it.
        tried.min_by_key(|(merit, ..)| std::cmp::Reverse(*merit))
    };
    let (_, mut reading, searches) = best_of(true).or_else(|| best_of(false))?;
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

/// How well a reading makes a search of the recordings, if it makes one at all.
fn merit(
    recorded: &Recorded<'_>,
    reading: &Reading,
    searches: &[RecordedSearch],
) -> Option<(usize, isize)> {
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
    let [illegal, legal] = [false, true].map(|it| steps.get(&it).map_or(0, BTreeSet::len));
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
    is_a_search.then_some((4 * legal + illegal, -((strays + skipped) as isize)))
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

impl Reading {
    pub fn roles(&self, recorded: &Recorded<'_>, searches: &[RecordedSearch]) -> Roles {
        let expression = |slot: Slot| recorded.expression(slot);
        let state_site = |layout: &Layout| StateSite {
            line: recorded.site(layout.site()).span.line,
            marbles: layout.slots().map(expression).collect(),
            count: layout.count.map(expression),
            is_grid: layout.red.is_letter,
        };
        let is_used = |layout: &&Layout| {
            searches
                .iter()
                .flat_map(|it| &it.states)
                .any(|it| it.layout.as_ref() == Some(layout))
        };
        let mut puts: Vec<_> = self
            .puts
            .layouts
            .iter()
            .filter(is_used)
            .map(state_site)
            .collect();
        if self.order == Order::Recursion {
            let calls = recorded
                .cases
                .iter()
                .zip(searches)
                .flat_map(|(case, search)| {
                    search
                        .states
                        .iter()
                        .filter_map(|it| Some(recorded.site(case.site_of(it.put?)).span.line))
                });
            let call = |line| StateSite {
                line,
                marbles: Vec::new(),
                count: None,
                is_grid: false,
            };
            puts = calls
                .collect::<BTreeSet<_>>()
                .into_iter()
                .map(call)
                .collect();
        }
        Roles {
            order: self.order,
            take: state_site(&self.take),
            puts,
            first_count: self.first_count,
        }
    }
}
