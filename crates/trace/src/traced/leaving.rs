//! Where a program broke off its work on a state.

use marbles_source::{SiteId, SiteKind};

use super::{At, Traced};
use crate::facts::Order;

impl Traced<'_> {
    /// The statement or test that ended the whole search, in the work on the last state that it
    /// took. `None` if the search ran out.
    pub fn search_left_by(&self, case: usize) -> Option<SiteId> {
        let (recorded, (case, search)) = (self.recorded, self.of(case));
        let last = search
            .taken
            .last()
            .filter(|_| search.detailed_until == case.recording.len())?;
        let sites = (search.states[*last].taken.as_ref()?.start..case.recording.len())
            .map(|it| case.site_of(it));
        let take = self.reading.take.site();
        let has_waiting = search.states.iter().any(|it| it.taken.is_none());
        if self.reading.order == Order::Recursion {
            let is_own = |&it: &SiteId| recorded.site(it).function == recorded.site(take).function;
            return sites.filter(is_own).find(|&it| recorded.site(it).exits());
        }
        let outermost = recorded.loops(take).last()?;
        let is_inside =
            |&it: &SiteId| it == outermost || recorded.loops(it).any(|it| it == outermost);
        let inside = Vec::from_iter(sites.filter(is_inside));
        let (&site, about) = inside.last().map(|it| (it, recorded.site(*it)))?;
        // `if queue is empty: break` is how such a loop runs out.
        let has_turned = inside.contains(&outermost) && site != outermost;
        let leaves = match about.kind {
            _ if has_waiting => {
                matches!(about.kind, SiteKind::Return | SiteKind::Jump)
                    || recorded.is_loop_test(site) && about.callees.is_empty()
            }
            SiteKind::Return | SiteKind::Jump => !has_turned,
            _ => false,
        };
        (leaves || about.exits()).then_some(site)
    }

    /// The `break` or `return` that cut short the loop over a state's tilts, if one did.
    pub fn tilts_left_by(&self, at: At) -> Option<SiteId> {
        let leaves = |&it: &SiteId| {
            let about = self.recorded.site(it);
            about.in_loop.is_some()
                && about.in_loop == self.directions.turn
                && matches!(about.kind, SiteKind::Return | SiteKind::Jump)
        };
        self.sites_of(at).into_iter().find(leaves)
    }
}
