//! What a new state's marbles were worked out from.

use std::collections::BTreeSet;

use marbles_source::{Event, SiteId, SiteKind};

use super::{At, Traced};
use crate::facts::Position;
use crate::layout::Encoding;
use crate::recorded::Slot;

pub fn names_in(expression: &str) -> impl Iterator<Item = &str> {
    let words = expression.split(|it: char| !it.is_alphanumeric() && it != '_');
    words.filter(|it| it.starts_with(|first: char| !first.is_ascii_digit()))
}

impl Traced<'_> {
    /// The statement that last worked out a number of a state that differs from the `real` one, and
    /// from its parent's. It must lead to the state, and its target must stand for that axis.
    pub fn last_computed(&self, at: At, real: Option<Position>) -> Option<SiteId> {
        let (recorded, case) = (self.recorded, self.case(at));
        let Encoding::Pair { first } = self.reading.take.red.encoding else {
            return None;
        };
        let (from, to) = (
            self.state(self.parent(at)?).position,
            self.state(at).position,
        );
        let numbers = |it: Position| [it.red.0, it.red.1, it.blue.0, it.blue.1];
        let is_wrong = |&it: &usize| {
            numbers(to)[it] != numbers(from)[it]
                && real.map_or(!self.follows_blue(), |real| {
                    numbers(real)[it] != numbers(to)[it]
                })
        };
        let wrong = (0..4).find(is_wrong)?;
        let behind = self.sites_behind(at);
        let fits = |name: &str| {
            self.coordinates.get(name).is_some_and(|it| {
                it.is_row == Some(wrong % 2 == 0)
                    && it.color.is_none_or(|it| it as usize == wrong / 2)
            })
        };
        let events = self
            .making_of(at)
            .into_iter()
            .rev()
            .map(|it| case.recording.event(it));
        let mut events = events.filter(|it| {
            behind.contains(&it.site)
                && recorded.site(it.site).kind == SiteKind::Assign { computes: true }
        });
        let sets_it = |it: &Event| {
            it.numbers.iter().any(|&(member, number)| {
                number == numbers(to)[wrong] + first
                    && !recorded.is_index(Slot {
                        site: it.site,
                        member,
                    })
                    && names_in(&recorded.expression(Slot {
                        site: it.site,
                        member,
                    }))
                    .last()
                    .is_some_and(fits)
            })
        };
        events
            .find(sets_it)
            .map(|it| it.site)
            .filter(|_| self.is_detailed(self.parent(at).unwrap_or(at)))
    }

    /// Of the sites that made a state, those whose values reach it, and the tests that chose them.
    ///
    /// The probes know nothing of references, so a variable is followed by its name.
    pub fn sites_behind(&self, at: At) -> BTreeSet<SiteId> {
        let (recorded, case) = (self.recorded, self.case(at));
        let ran = BTreeSet::from_iter(self.making_of(at).into_iter().map(|it| case.site_of(it)));
        let mut behind = BTreeSet::from_iter(self.put_site(at));
        loop {
            let names = behind.iter().flat_map(|&it| &recorded.site(it).names);
            let wanted = BTreeSet::from_iter(names.map(String::as_str));
            let is_called = |function: SiteId| {
                recorded
                    .site(function)
                    .names
                    .iter()
                    .any(|it| wanted.contains(&**it))
            };
            let reaches = |&site: &SiteId| {
                let about = recorded.site(site);
                let mut targets = about.values.iter().filter_map(|it| names_in(it).next());
                match about.kind {
                    SiteKind::Assign { .. } | SiteKind::Called | SiteKind::Turn => {
                        targets.any(|it| wanted.contains(it))
                    }
                    SiteKind::Return => about.function.is_some_and(is_called),
                    SiteKind::Test => behind
                        .iter()
                        .any(|&it| recorded.guards(it).any(|it| it == site)),
                    SiteKind::Jump => behind
                        .iter()
                        .any(|&it| recorded.site(it).in_loop == about.in_loop),
                    _ => false,
                }
            };
            let more = Vec::from_iter(ran.difference(&behind).copied().filter(reaches));
            if more.is_empty() {
                return behind;
            }
            behind.extend(more);
        }
    }
}
