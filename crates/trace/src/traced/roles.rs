//! What each of a program's expressions is for, as its values show.

use std::collections::{BTreeMap, BTreeSet};

use marbles_puzzle::Color;
use marbles_source::{SiteId, SiteKind};

use super::dependence::names_in;
use super::{At, Traced};
use crate::facts::{Order, Roles, StateSite};
use crate::layout::{Encoding, Layout};
use crate::recorded::Slot;

/// The first states of each board that are learnt from.
const SAMPLE: usize = 12;

/// Which of the marbles' four numbers a name stands for. A name may serve both marbles, or both axes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Coordinate {
    pub color: Option<Color>,
    pub is_row: Option<bool>,
}

impl Traced<'_> {
    pub fn roles(&self) -> Roles {
        let recorded = self.recorded;
        let line = |site| recorded.site(site).span.line;
        let state_site = |layout: &Layout| StateSite {
            line: line(layout.site()),
            marbles: layout.slots().map(|it| recorded.expression(it)).collect(),
            count: layout.count.map(|it| recorded.expression(it)),
            is_grid: layout.red.is_letter,
        };
        let put_sites = BTreeSet::from_iter(self.states().filter_map(|it| self.put_site(it)));
        let layouts = self.reading.puts.layouts.iter();
        let call = |line| StateSite {
            line,
            marbles: Vec::new(),
            count: None,
            is_grid: false,
        };
        let puts = match self.reading.order {
            Order::Recursion => BTreeSet::from_iter(put_sites.iter().map(|&it| line(it)))
                .into_iter()
                .map(call)
                .collect(),
            _ => layouts
                .filter(|it| put_sites.contains(&it.site()))
                .map(state_site)
                .collect(),
        };
        let is_contained = matches!(self.reading.order, Order::Queue | Order::Stack);
        let queue = put_sites
            .first()
            .filter(|_| is_contained)
            .and_then(|&it| self.container(it));
        let direction = self
            .directions
            .turn
            .map(|it| recorded.site(it).values.join(", "));
        let sample = self
            .states()
            .filter(|it| it.state < SAMPLE && it.case < SAMPLE);
        let behind = BTreeSet::from_iter(sample.flat_map(|it| self.sites_behind(it)).map(line));
        let grid = self.grid();
        Roles {
            order: Some(self.reading.order),
            take: state_site(&self.reading.take),
            puts,
            first_count: self.reading.first_count,
            visited: self.visited([&grid, &queue]),
            grid,
            direction: direction.filter(|it| !it.is_empty()),
            queue,
            tilt_lines: behind.into_iter().collect(),
        }
    }

    /// The queue, if it is an array that states are stored into by index.
    pub fn indexed_queue(&self) -> Option<String> {
        let put = self.states().find_map(|it| self.put_site(it))?;
        let is_stored = self.recorded.site(put).kind != SiteKind::Call
            && self.reading.order != Order::Recursion;
        self.container(put).filter(|_| is_stored)
    }

    /// The variable that a statement stores into, or calls a method of.
    pub fn container(&self, site: SiteId) -> Option<String> {
        let site = self.recorded.site(site);
        let method = site.callees.first().and_then(|it| it.split_once('.'));
        match site.kind {
            SiteKind::Call if !site.keeps_result => names_in(method?.0).next().map(str::to_owned),
            _ if site.kind == SiteKind::Store || site.indices > 0 => site.names.first().cloned(),
            _ => None,
        }
    }

    /// A table with the board's border that a loop looks into.
    pub(super) fn grid(&self) -> Option<String> {
        let recorded = self.recorded;
        let mut sites = recorded
            .site_ids()
            .filter(|&it| recorded.site(it).kind == SiteKind::Tables);
        sites.find_map(|site| {
            let first = recorded
                .cases
                .iter()
                .find_map(|it| Some(it.recording.event(*it.recording.of_site(site).first()?)))?;
            let &(member, _) = first
                .numbers
                .iter()
                .find(|it| recorded.members.is_in_table(it.0))?;
            Some(recorded.expression(Slot { site, member }))
        })
    }

    /// Another container that is given red's place in the states, and that some test asks.
    fn visited(&self, others: [&Option<String>; 2]) -> Option<String> {
        let recorded = self.recorded;
        let is_marked_by = |site: SiteId| {
            let (mut marks, mut passes) = (0, 0);
            for (case, search) in recorded.cases.iter().zip(&self.searches) {
                let reds = search
                    .states
                    .iter()
                    .map(|it| self.reading.take.red.encoding.encode(it.position.red, case));
                let reds =
                    BTreeSet::from_iter(reds.flat_map(|[row, col]| [(row, col), (col, row)]));
                for &event in case.recording.of_site(site).iter().take(SAMPLE) {
                    let numbers = case.recording.event(event).numbers;
                    let holds = |it: &[(_, i64)]| {
                        reds.contains(&(it[0].1, it[1].1)) || reds.contains(&(it[0].1, it[0].1))
                    };
                    marks += usize::from(numbers.windows(2).any(holds));
                    passes += 1;
                }
            }
            passes > recorded.cases.len() && 10 * marks >= 9 * passes
        };
        let is_asked = |name: &String| {
            let mut sites = recorded.probed.sites.iter();
            sites.any(|it| it.kind == SiteKind::Test && it.names.contains(name))
        };
        recorded.site_ids().find_map(|site| {
            let name = self.container(site).filter(is_asked)?;
            // A set is keyed by the marbles, where a queue only holds them.
            let about = recorded.site(site);
            let is_keyed = about.kind == SiteKind::Call || about.indices > 1;
            let is_other = others.iter().all(|it| it.as_ref() != Some(&name));
            (is_keyed && is_other && is_marked_by(site)).then_some(name)
        })
    }

    /// A tilt leaves half of the marbles' numbers as they were. So in the work on the start, a name
    /// mostly holds the number that it stands for. These boards have four different ones.
    pub(super) fn learn_coordinates(
        &self,
        cases: impl Iterator<Item = usize>,
    ) -> BTreeMap<String, Coordinate> {
        let recorded = self.recorded;
        let Encoding::Pair { first } = self.reading.take.red.encoding else {
            return BTreeMap::new();
        };
        // For each name and each of the four: the boards on which it held that, and how often it did.
        let mut held = BTreeMap::<String, [(BTreeSet<usize>, usize); 4]>::new();
        let mut boards = 0;
        for index in cases {
            let (case, search) = self.of(index);
            let (red, blue) = (case.game.start.red, case.game.start.blue);
            let Some(&state) = search.taken.first() else {
                continue;
            };
            boards += 1;
            for event in self.work_on(At { case: index, state }, None) {
                let event = case.recording.event(event);
                for &(member, number) in event.numbers {
                    let slot = Slot {
                        site: event.site,
                        member,
                    };
                    let which = [red.0, red.1, blue.0, blue.1]
                        .iter()
                        .position(|it| it + first == number);
                    let expression = recorded.expression(slot);
                    for (name, which) in names_in(&expression).filter_map(|it| Some((it, which?))) {
                        let own = &mut held.entry(name.to_owned()).or_default()[which];
                        own.0.insert(index);
                        own.1 += 1;
                    }
                }
            }
        }
        let coordinate = |held: [(BTreeSet<usize>, usize); 4]| {
            let counts = held.map(|(on, count)| if on.len() == boards { count } else { 0 });
            let clearly = |[a, b]: [usize; 2], [c, d]: [usize; 2]| {
                let (one, other) = (counts[a] + counts[b], counts[c] + counts[d]);
                (one > 2 * other || other > 2 * one).then_some(one > other)
            };
            Coordinate {
                color: clearly([0, 1], [2, 3]).map(|it| if it { Color::Red } else { Color::Blue }),
                is_row: clearly([0, 2], [1, 3]),
            }
        };
        held.into_iter()
            .map(|(name, it)| (name, coordinate(it)))
            .collect()
    }
}
