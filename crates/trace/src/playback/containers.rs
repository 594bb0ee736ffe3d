//! What the queue and the visited set hold, event by event.

use std::collections::BTreeMap;

use marbles_source::SiteKind;

use crate::facts::{Marbles, Order};
use crate::played::Entry;
use crate::recorded::Slot;
use crate::traced::{At, Traced};

/// The states that wait, and those that have been taken.
pub fn states(
    traced: &Traced<'_>,
    index: usize,
    queue: Option<&String>,
    misplaced: &[At],
) -> [Vec<Entry<(Marbles, bool)>>; 2] {
    let (search, first_put) = (&traced.searches[index], start_put(traced, index, queue));
    let entry = |state: usize, during| {
        let is_wrong = misplaced.contains(&At { case: index, state });
        let marbles = traced.reading.take.marbles(search.states[state].position);
        let value = (marbles, is_wrong);
        Entry { value, during }
    };
    let taken_at = |state: usize| {
        search.states[state]
            .taken
            .as_ref()
            .map_or(usize::MAX, |it| it.start)
    };
    let waiting = (search.states.iter().enumerate()).filter_map(|(state, own)| {
        let during = match traced.reading.order {
            Order::Recursion => own.taken.clone()?,
            Order::Queue | Order::Stack => {
                own.put.or(first_put.filter(|_| state == 0))?..taken_at(state)
            }
            Order::Replay => return None,
        };
        Some(entry(state, during))
    });
    let taken = (search.taken.iter()).map(|&state| entry(state, taken_at(state)..usize::MAX));
    [waiting.collect(), taken.collect()]
}

/// The last event before the search at which the queue is filled or made.
fn start_put(traced: &Traced<'_>, index: usize, queue: Option<&String>) -> Option<usize> {
    let ((case, search), recorded) = (traced.of(index), traced.recorded);
    let taken = search.states[*search.taken.first()?].taken.as_ref()?.start;
    let names_it = |&event: &usize| {
        let site = recorded.site(case.site_of(event));
        site.in_loop.is_none() && queue.is_some_and(|it| site.names.contains(it))
    };
    let puts = |&event: &usize| traced.reading.puts.sites.contains(&case.site_of(event));
    (0..taken).find(puts).or_else(|| (0..taken).rfind(names_it))
}

/// The keys are the program's own numbers. The search has `begun` at an event.
pub fn visited(
    traced: &Traced<'_>,
    index: usize,
    name: &String,
    begun: usize,
) -> Vec<Entry<Vec<i64>>> {
    let (recorded, case) = (traced.recorded, traced.of(index).0);
    let sites = (recorded.site_ids()).filter(|&it| traced.container(it).as_ref() == Some(name));
    let mut events = Vec::from_iter(sites.flat_map(|it| case.recording.of_site(it)).copied());
    events.sort_unstable();
    let (mut entries, mut present) = (Vec::<Entry<_>>::new(), BTreeMap::new());
    for event in events {
        let (site, numbers) = (case.site_of(event), case.recording.event(event).numbers);
        let about = recorded.site(site);
        let is_key =
            |member| about.kind == SiteKind::Call || recorded.is_index(Slot { site, member });
        let numbers = numbers
            .iter()
            .filter(|it| !recorded.members.is_length(it.0));
        let (key, stored): (Vec<&(_, i64)>, Vec<_>) = numbers.partition(|it| is_key(it.0));
        let key = Vec::from_iter(key.iter().map(|it| it.1));
        // A loop before the search fills the table with whatever means "not yet".
        if key.is_empty() || event < begun && about.in_loop.is_some() {
            continue;
        }
        let method = about.callees.first().and_then(|it| it.rsplit('.').next());
        let removes = matches!(method, Some("remove" | "erase" | "discard" | "delete"));
        match present.get(&key).copied() {
            Some(at) if removes || stored.first().is_some_and(|it| it.1 <= 0) => {
                let Entry { during, .. } = &mut entries[at];
                during.end = event;
                present.remove(&key);
            }
            None if !removes => {
                present.insert(key.clone(), entries.len());
                let during = event..usize::MAX;
                entries.push(Entry { value: key, during });
            }
            _ => {}
        }
    }
    entries
}
