//! The lines behind a wrong ending in a search's bookkeeping.

mod answer;
mod limit;
mod rejections;
mod wins;

use std::collections::BTreeSet;

use marbles_source::{SiteId, SiteKind, TypoPattern};

use super::origin::behind_test;
use super::{Ranking, leaving, leaving_directions};
use crate::facts::{Order, Part, StepKind, SuspectLine};
use crate::recorded::{Case, Recorded};
use crate::search::RecordedSearch;
use crate::traced::{At, Traced};

/// One wrong ending, and the evidence gathered against lines so far.
struct Evidence<'a> {
    traced: &'a Traced<'a>,
    recorded: &'a Recorded<'a>,
    at: At,
    case: &'a Case,
    search: &'a RecordedSearch,
    /// The work on the state, and on a child in which the game is over.
    events: Vec<usize>,
    lines: Ranking<'a>,
}

/// `all` are the states at which this kind of wrong ending was seen, the one to show first.
pub fn of_ending(
    traced: &Traced<'_>,
    kind: &StepKind,
    all: &[At],
    win_sites: &BTreeSet<SiteId>,
) -> Vec<SuspectLine> {
    let (at, recorded) = (all[0], traced.recorded);
    let (case, search) = traced.of(at.case);
    let is_over = |&&it: &&usize| search.states[it].reached_by.ends_game();
    let states = search.states[at.state]
        .children
        .iter()
        .filter(is_over)
        .chain([&at.state]);
    let mut events: Vec<_> = states.flat_map(|&it| search.own_events(it)).collect();
    events.sort_unstable();
    let mut evidence = Evidence {
        traced,
        recorded,
        at,
        case,
        search,
        events,
        lines: Ranking::new(recorded.source),
    };
    match kind {
        StepKind::StoppedLate { .. } => {
            evidence.limit_tests(1.0);
            evidence.win_tests(win_sites, 0.4);
            evidence.printed_value(0.3);
        }
        StepKind::StoppedEarly { losing_tilt } => {
            evidence.leaving(1.0);
            evidence.limit_tests(if losing_tilt.is_some() { 0.0 } else { 0.5 });
        }
        StepKind::FalseWin { .. } => {
            evidence.win_tests(win_sites, 0.9);
            evidence.leaving(0.6);
        }
        StepKind::MissedWin { .. } => {
            evidence.unreached_win(win_sites);
            evidence.broken_off();
            evidence.tests_that_never_hold();
            evidence.leaving(0.5);
            evidence.typo_patterns();
        }
        StepKind::StateDropped { .. } => {
            evidence.rejections(all);
            evidence.broken_off();
            evidence.tests_that_never_hold();
            evidence.leaving(0.7);
            evidence.typo_patterns();
        }
        StepKind::LongerWin {
            found_shorter: true,
            ..
        } => evidence.printed_value(1.0),
        StepKind::LongerWin { .. } => {
            evidence.lines.add_site(
                recorded,
                traced.reading.take.site(),
                Part::Took,
                if traced.reading.order == Order::Stack {
                    1.2
                } else {
                    0.4
                },
            );
            evidence.leaving(1.0);
        }
        StepKind::WrongCount { .. } => {
            evidence.miscounted_step();
            evidence.printed_value(1.0);
        }
        _ => {
            evidence.printed_value(1.0);
            evidence.end_of_search();
        }
    }
    evidence.lines.best()
}

impl Evidence<'_> {
    fn site(&self, event: usize) -> SiteId {
        self.case.site_of(event)
    }

    fn ran(&self) -> BTreeSet<SiteId> {
        self.events.iter().map(|&it| self.site(it)).collect()
    }

    fn add(&mut self, site: SiteId, part: Part, weight: f64) {
        if weight > 0.0 {
            self.lines.add_site(self.recorded, site, part, weight);
        }
    }

    fn typo_patterns(&mut self) {
        let slips = [
            TypoPattern::ComparisonWithDigitZero,
            TypoPattern::SelfComparison,
            TypoPattern::AssignmentInTest,
            TypoPattern::FallThrough,
        ];
        self.lines
            .add_typo_patterns(self.recorded, &self.ran(), &slips, 1.5);
    }

    /// The test around a statement, and what set the flag that the test reads.
    fn decision(&mut self, site: SiteId, part: Part, weight: f64) {
        let recorded = self.recorded;
        let is_test = recorded.site(site).kind == SiteKind::Test;
        let Some(test) = if is_test {
            Some(site)
        } else {
            recorded.guards(site).next()
        }
        .filter(|&it| is_test || recorded.site(it).in_loop == recorded.site(site).in_loop) else {
            return;
        };
        self.add(test, part, weight);
        for hop in behind_test(recorded, &self.case.recording, &self.events, test) {
            if recorded.site(hop.site).guard.is_some()
                && recorded.site(hop.site).kind != (SiteKind::Assign { computes: true })
            {
                self.add(hop.site, Part::RanInWrongSteps, weight * 0.85);
                self.lines.add_guards(recorded, hop.site, weight * 0.6);
            }
        }
    }

    fn leaving(&mut self, weight: f64) {
        let Some(site) = leaving(self.traced, self.at).map(|it| self.site(it)) else {
            return;
        };
        let is_limit = self
            .recorded
            .guards(site)
            .next()
            .into_iter()
            .chain([site])
            .any(|it| self.is_limit_test(it));
        // The number is in the test, and the statement under it only obeys.
        self.add(site, Part::Left, weight * if is_limit { 0.7 } else { 1.0 });
        let line = self.recorded.site(site).span.line;
        self.decision(
            site,
            if is_limit {
                Part::TestsLimit
            } else {
                Part::Chose { line }
            },
            weight * 0.9,
        );
    }

    fn broken_off(&mut self) {
        if let Some(site) = leaving_directions(self.traced, self.at) {
            self.add(site, Part::Left, 1.2);
        }
    }
}
