//! What a program does on all the boards together.

use std::collections::{BTreeMap, BTreeSet};

use marbles_source::{SiteId, SiteKind};

use crate::game::Tilted;
use crate::traced::{At, Traced};

pub struct Habits {
    /// The statements that deal with a win, and the tests that only such code comes to.
    pub win_sites: BTreeSet<SiteId>,
    pub win_tests: BTreeSet<SiteId>,
    /// Those of both that every real win was seen to pass, in the work on its state.
    pub accepting_sites: BTreeSet<SiteId>,
    /// The sites that nearly every state passes on the way to its children.
    work_sites: Vec<SiteId>,
    /// The greatest depth from which it was seen to hand a state on.
    pub deepest_parent: usize,
}

impl Habits {
    pub fn of(traced: &Traced<'_>) -> Self {
        let parents: Vec<_> = traced
            .states()
            .filter(|&it| !traced.state(it).children.is_empty())
            .collect();
        let mut passes = BTreeMap::<SiteId, usize>::new();
        let detailed: Vec<_> = parents
            .iter()
            .filter(|&&it| traced.is_detailed(it))
            .collect();
        for site in detailed.iter().flat_map(|&&it| traced.sites_of(it)) {
            *passes.entry(site).or_default() += 1;
        }
        let about_wins = traced.win_sites();
        let (win_sites, win_tests) = about_wins.iter().partition(|&&it| {
            let kind = traced.recorded.site(it).kind;
            !matches!(kind, SiteKind::Test | SiteKind::Turn | SiteKind::Tables)
        });
        // The first shortest win on each board that it got right is the one that it must have kept.
        let wins = (0..traced.searches.len()).filter_map(|index| {
            let (case, search) = traced.of(index);
            let mut taken = search.taken.iter().map(|&state| At { case: index, state });
            let first = taken.find(|&it| {
                let state = traced.state(it);
                state.is_sound
                    && Some(state.depth + 1) == case.answer.fewest_tilts()
                    && traced.tilt_that(it, Tilted::wins).is_some()
            });
            first.filter(|&it| case.answers_a_win() && traced.is_detailed(it))
        });
        let passed = wins.map(|it| &traced.sites_of(it) & &about_wins);
        let common = passed.filter(|it| !it.is_empty()).reduce(|a, b| &a & &b);
        Self {
            accepting_sites: common.unwrap_or_default(),
            win_sites,
            win_tests,
            work_sites: passes
                .into_iter()
                .filter(|&(_, count)| 10 * count >= 9 * detailed.len())
                .map(|(site, _)| site)
                .collect(),
            deepest_parent: parents
                .iter()
                .map(|&it| traced.state(it).depth)
                .max()
                .unwrap_or(0),
        }
    }

    /// Whether the program set about a state's tilts, and did not just drop it.
    pub fn worked_on(&self, traced: &Traced<'_>, at: At) -> bool {
        let sites = traced.sites_of(at);
        let passed = self
            .work_sites
            .iter()
            .filter(|it| sites.contains(it))
            .count();
        !traced.state(at).children.is_empty()
            || traced.state(at).taken.is_some()
                && (!traced.is_detailed(at) || 2 * passed >= self.work_sites.len())
    }
}
