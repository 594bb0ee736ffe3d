//! Where the search is in the source, and what each number of a state is for. Edits are written
//! from this.

use std::collections::BTreeSet;
use std::ops::Range;

use marbles_puzzle::{Color, Direction};
use marbles_source::{SiteId, SiteKind, Step, Value};

use super::{At, Traced};
use crate::facts::Order;
use crate::layout::{Encoding, Layout};
use crate::recorded::Slot;

/// The first states of each board that are learnt from.
const SAMPLE: usize = 40;

/// Spans are those of statements, tests and headings.
#[derive(Clone, Debug)]
pub struct SearchCode {
    pub order: Order,
    pub first_count: Option<i64>,
    /// Where the taking of a state is complete.
    pub taken_by: Range<usize>,
    /// The numbers at the top of the work on a state. Several may have one role.
    pub take: Vec<Held>,
    /// The numbers in and beside each statement that puts a state into a container.
    pub puts: Vec<Vec<Held>>,
    /// The loop over the four tilts, and the tilt of each of its turns.
    pub tilts: Option<(Range<usize>, Vec<Direction>)>,
    /// What runs only where red can drop.
    pub wins: Vec<Range<usize>>,
    pub grid: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Row(Color),
    Column(Color),
    /// A table with the marbles as letters.
    Grid,
    Count,
}

impl Role {
    /// In the order that all lists of four coordinates have.
    pub const MARBLES: [Self; 4] = [
        Self::Row(Color::Red),
        Self::Column(Color::Red),
        Self::Row(Color::Blue),
        Self::Column(Color::Blue),
    ];
}

/// One number in a statement or a heading.
#[derive(Clone, Debug)]
pub struct Held {
    pub span: Range<usize>,
    /// Whether it is part of what is assigned to, and not of what is passed.
    pub is_target: bool,
    /// Which of those values it is part of, that value's text, and the way from there.
    pub place: usize,
    pub value: String,
    pub path: Vec<Step>,
    /// It leaves out a [`Step::Word`].
    pub expression: String,
    pub is_truth: bool,
    /// Whether it is the place of a letter in a table, which `expression` then names.
    pub is_in_table: bool,
    pub role: Option<Role>,
}

impl Traced<'_> {
    pub fn code(&self) -> SearchCode {
        let (take, span) = (self.reading.take, |it| self.span(it));
        let first = take.slots().map(|it| it.site).min().unwrap_or_default();
        let put_sites = self.states().filter_map(|it| self.put_site(it));
        let first_put = put_sites.filter(|&it| it > take.site()).min();
        let is_taken = |&site: &SiteId| {
            use SiteKind::*;
            let kind = self.recorded.site(site).kind;
            matches!(kind, Enter { .. } | Turn | Assign { .. })
                && first_put.is_none_or(|it| site < it)
                && (site >= first || take.count.is_some_and(|it| it.site == site))
        };
        let taken = self.beside(take.site()).filter(is_taken);
        let put = |layout: &Layout| {
            let kind = std::mem::discriminant(&self.recorded.site(layout.site()).kind);
            let is_alike =
                |&it: &SiteId| std::mem::discriminant(&self.recorded.site(it).kind) == kind;
            let sites = self.beside(layout.site()).filter(is_alike);
            self.held(sites, |slot| self.role_at_put(layout, slot))
        };
        SearchCode {
            order: self.reading.order,
            first_count: self.reading.first_count,
            taken_by: span(take.site()),
            take: self.held(taken, |slot| self.role_at_take(slot)),
            puts: self.reading.puts.layouts.iter().map(put).collect(),
            tilts: self
                .directions
                .turn
                .map(span)
                .zip(self.directions.by_turn(self.recorded.task)),
            wins: self.win_sites().into_iter().map(span).collect(),
            grid: self.grid(),
        }
    }

    fn span(&self, site: SiteId) -> Range<usize> {
        self.recorded.site(site).span.bytes.clone()
    }

    /// The sites of the same list of statements.
    fn beside(&self, site: SiteId) -> impl Iterator<Item = SiteId> {
        let block = |it| self.recorded.site(it).block;
        (self.recorded.site_ids()).filter(move |&it| block(it) == block(site))
    }

    fn held(
        &self,
        sites: impl Iterator<Item = SiteId>,
        role: impl Fn(Slot) -> Option<Role>,
    ) -> Vec<Held> {
        let (recorded, members) = (self.recorded, &self.recorded.members);
        let mut all = Vec::new();
        for site in sites {
            let firsts = recorded.cases.iter().filter_map(|case| {
                Some(case.recording.event(*case.recording.of_site(site).first()?))
            });
            let fullest = firsts.max_by_key(|it| it.numbers.len());
            for (member, value) in fullest.iter().flat_map(|it| it.values()) {
                let (slot, about) = (Slot { site, member }, recorded.site(site));
                if !members.is_length(member) && !recorded.is_index(slot) {
                    all.push(Held {
                        span: self.span(site),
                        is_target: matches!(about.kind, SiteKind::Assign { .. }),
                        place: members.value(member),
                        value: about.values[members.value(member)].clone(),
                        path: members.path(member),
                        expression: recorded.expression(slot),
                        is_truth: matches!(value, Value::Truth(_)),
                        is_in_table: members.is_in_table(member),
                        role: role(slot),
                    });
                }
            }
        }
        all
    }

    fn taken_sample(&self) -> impl Iterator<Item = At> {
        (self.states()).filter(|&it| it.state < SAMPLE && self.state(it).taken.is_some())
    }

    fn number(&self, at: At, slot: Slot) -> Option<i64> {
        self.searches[at.case].number(self.case(at), at.state, slot)
    }

    /// A copy of one of the layout's numbers has the same role.
    fn role_at_take(&self, slot: Slot) -> Option<Role> {
        let take = &self.reading.take;
        let copies = |own: Slot| {
            let pairs = self
                .taken_sample()
                .filter_map(|it| self.number(it, own).zip(self.number(it, slot)));
            let pairs = BTreeSet::from_iter(pairs);
            pairs.len() > 1 && pairs.iter().all(|it| it.0 == it.1)
        };
        let is_number = !self.recorded.members.is_in_table(slot.member) && !take.red.is_letter;
        let mut originals = take.slots().chain(take.count).filter(|_| is_number);
        role_in(take, slot).or_else(|| role_in(take, originals.find(|&it| copies(it))?))
    }

    /// The count is the number that the state has when it is taken.
    fn role_at_put(&self, layout: &Layout, slot: Slot) -> Option<Role> {
        let pair = |at: At| {
            let put = self
                .state(at)
                .put
                .filter(|_| self.state(at).layout == Some(*layout))?;
            let given = slot.read(&self.case(at).recording, put)?;
            Some((given, self.number(at, self.reading.take.count?)?))
        };
        role_in(layout, slot).or_else(|| {
            let pairs = Vec::from_iter(self.taken_sample().filter_map(pair));
            let alike = pairs.iter().filter(|it| it.0 == it.1).count();
            (10 * alike > 9 * pairs.len()).then_some(Role::Count)
        })
    }
}

fn role_in(layout: &Layout, slot: Slot) -> Option<Role> {
    let Some(at) = layout.slots().position(|it| it == slot) else {
        return (layout.count == Some(slot)).then_some(Role::Count);
    };
    match layout.red.encoding {
        _ if layout.red.is_letter => Some(Role::Grid),
        Encoding::Pair { .. } => Some(Role::MARBLES[at]),
        Encoding::Index { .. } => None,
    }
}
