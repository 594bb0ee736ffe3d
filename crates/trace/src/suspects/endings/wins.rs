//! The tests that let a win through, or kept it out.

use std::collections::BTreeSet;

use marbles_source::{SiteId, SiteKind};

use super::Evidence;
use crate::facts::Part;
use crate::recorded::Case;
use crate::suspects::looks_for_hole;

impl Evidence<'_> {
    pub(super) fn win_tests(&mut self, win_sites: &BTreeSet<SiteId>, weight: f64) {
        for site in self
            .ran()
            .intersection(win_sites)
            .copied()
            .collect::<Vec<_>>()
        {
            self.decision(site, Part::TestsWin, weight);
            if self.recorded.site(site).guard.is_some()
                && self.recorded.site(site).kind != SiteKind::Jump
            {
                self.add(site, Part::RanInWrongSteps, weight * 0.6);
            }
        }
    }

    /// The tests that stood between this state and the code for a win.
    pub(super) fn unreached_win(&mut self, win_sites: &BTreeSet<SiteId>) {
        let (recorded, ran) = (self.recorded, self.ran());
        for &site in win_sites.difference(&ran) {
            if let Some(test) = recorded.guards(site).find(|it| ran.contains(it)) {
                self.add(test, Part::TestsWin, 1.0);
            }
        }
        // The innermost test may have run only for the other tilts.
        let guards: Vec<_> = win_sites
            .iter()
            .flat_map(|&it| {
                recorded
                    .guards(it)
                    .filter(move |&guard| recorded.site(guard).in_loop == recorded.site(it).in_loop)
            })
            .collect();
        for &site in ran
            .iter()
            .filter(|&&it| recorded.site(it).kind == SiteKind::Test)
        {
            if guards.contains(&site) || looks_for_hole(recorded, site) {
                self.add(
                    site,
                    Part::TestsWin,
                    if guards.contains(&site) { 0.8 } else { 0.5 },
                );
            }
        }
    }

    pub(super) fn tests_that_never_hold(&mut self) {
        let recorded = self.recorded;
        let holds_on = |case: &Case, site: SiteId| {
            let mut outcomes = case
                .recording
                .of_site(site)
                .iter()
                .flat_map(|&it| case.recording.event(it).numbers);
            outcomes.any(|it| it.1 != 0)
        };
        for site in self
            .ran()
            .into_iter()
            .filter(|&it| recorded.site(it).kind == SiteKind::Test)
        {
            if !self.is_limit_test(site) && !recorded.cases.iter().any(|case| holds_on(case, site))
            {
                self.add(site, Part::RanInWrongSteps, 0.45);
            }
        }
    }
}
