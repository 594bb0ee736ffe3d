//! How a program keeps its states.

use std::collections::BTreeSet;

use marbles_source::{SiteId, SiteKind};

use crate::facts::{Order, Position};
use crate::layout::Layout;
use crate::recorded::{Case, Recorded};

/// Where it takes a state, where it hands one on, and in what order.
#[derive(Clone)]
pub(super) struct Reading {
    pub order: Order,
    pub take: Layout,
    pub puts: Puts,
    pub first_count: Option<i64>,
    /// Whether the probes may show other values than a state is handed on with. Then the order of
    /// taking alone tells which state is which.
    pub is_put_edited: bool,
}

impl Reading {
    /// The probes that show the search.
    pub fn sites(&self, recorded: &Recorded<'_>) -> BTreeSet<SiteId> {
        let function =
            recursion_of(recorded, &self.take).filter(|_| self.order == Order::Recursion);
        // A function's exit is the site after its start.
        let frames = function.into_iter().flat_map(|enter| [enter, enter + 1]);
        let slots = (self.puts.layouts.iter().chain([&self.take])).flat_map(Layout::slots);
        let sites = slots.map(|it| it.site).chain(frames);
        sites.chain(self.puts.sites.iter().copied()).collect()
    }

    /// The state that this event takes, if it takes one.
    pub fn taken_at(&self, case: &Case, event: usize) -> Option<Position> {
        let takes = case.site_of(event) == self.take.site();
        takes.then(|| self.take.read(case, event))?
    }
}

/// The statements that fill one container.
#[derive(Clone, Default)]
pub struct Puts {
    pub layouts: Vec<Layout>,
    /// All of its probes, with a layout or not.
    pub sites: Vec<SiteId>,
}

/// The function that a layout is at the top of, if it is recursive.
pub(super) fn recursion_of(recorded: &Recorded<'_>, take: &Layout) -> Option<SiteId> {
    let site = recorded.site(take.site());
    let is_its_top = |&it: &SiteId| {
        recorded.site(it).kind == SiteKind::Enter { is_recursive: true }
            && recorded.site(it).block == site.block
    };
    site.function.filter(is_its_top)
}
