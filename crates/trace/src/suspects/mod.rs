//! From a wrong step to the lines behind it.
//!
//! The line that hands on a bad state is rarely the faulty one. The evidence is the assignment that
//! made a value wrong and the tests that chose it, what ran in wrong steps and not in right ones,
//! where the search was left, and what looks like a slip in itself. The weights only set the order.

mod endings;
mod leaving;
mod origin;
mod positions;
mod ranking;

use std::collections::{BTreeMap, BTreeSet};

use marbles_program::pattern;
use marbles_source::{SiteId, SiteKind, TypoPattern};

use super::facts::{Part, SuspectLine};
use crate::recorded::{Case, Recorded};
pub(super) use endings::of_ending;
pub(super) use leaving::{exits_inside, leaving, leaving_directions};
pub(super) use origin::names_in;
pub(super) use positions::{Blame, of_position, of_stale_state};
pub(super) use ranking::{MOST_LINES, Ranking};

/// A probe and, for a test, how it came out.
type Branch = (SiteId, Option<i64>);

fn branches(recorded: &Recorded<'_>, case: &Case, events: &[usize]) -> BTreeSet<Branch> {
    let branch = |&event: &usize| {
        let event = case.recording.event(event);
        let is_test = recorded.site(event.site).kind == SiteKind::Test;
        (
            event.site,
            event.numbers.first().filter(|_| is_test).map(|it| it.1),
        )
    };
    events.iter().map(branch).collect()
}

/// For each branch of the first wrong step, how well it goes with being wrong, from 0 to 1.
///
/// This is the Ochiai coefficient, with the right steps weighed to be as many as the wrong ones.
fn suspicion(wrong: &[BTreeSet<Branch>], right: &[BTreeSet<Branch>]) -> BTreeMap<Branch, f64> {
    let share = |steps: &[BTreeSet<Branch>], branch| {
        steps.iter().filter(|it| it.contains(branch)).count() as f64 / steps.len().max(1) as f64
    };
    let score = |branch| {
        let (in_wrong, in_right) = (share(wrong, branch), share(right, branch));
        (*branch, in_wrong / (in_wrong + in_right).sqrt())
    };
    wrong
        .first()
        .into_iter()
        .flatten()
        .filter(|_| !right.is_empty())
        .map(score)
        .collect()
}

fn looks_for_hole(recorded: &Recorded<'_>, test: SiteId) -> bool {
    pattern!(r#"['"][Oo]['"]"#).is_match(recorded.text(test))
}

impl Ranking<'_> {
    fn add_site(&mut self, recorded: &Recorded<'_>, site: SiteId, part: Part, weight: f64) {
        self.add(&recorded.site(site).span, part, weight);
    }

    /// The tests around a statement, each weighing less than the one inside it.
    fn add_guards(&mut self, recorded: &Recorded<'_>, site: SiteId, mut weight: f64) {
        let line = recorded.site(site).span.line;
        let is_near = |&guard: &SiteId| recorded.site(guard).in_loop == recorded.site(site).in_loop;
        // A loop's own test chooses nothing within a turn.
        let is_a_branch = |&guard: &SiteId| !recorded.is_loop_test(guard);
        for guard in recorded
            .guards(site)
            .take_while(is_near)
            .filter(is_a_branch)
            .take(3)
        {
            self.add_site(recorded, guard, Part::Chose { line }, weight);
            weight *= 0.75;
        }
    }

    /// A branch that every step takes scores 0.71, and says nothing.
    fn add_suspicion(
        &mut self,
        recorded: &Recorded<'_>,
        suspicion: &BTreeMap<Branch, f64>,
        weight: f64,
    ) {
        for (&(site, outcome), &score) in suspicion.iter().filter(|(_, score)| **score > 0.8) {
            if !matches!(
                recorded.site(site).kind,
                SiteKind::Enter { .. } | SiteKind::Exit | SiteKind::Turn
            ) {
                let decides = if outcome.is_some() { 1.0 } else { 0.8 };
                self.add_site(
                    recorded,
                    site,
                    Part::RanInWrongSteps,
                    weight * decides * (score - 0.7) / 0.3,
                );
            }
        }
    }

    /// The typo patterns in statements that ran. A shallow copy matters only to a stale state.
    fn add_typo_patterns(
        &mut self,
        recorded: &Recorded<'_>,
        ran: &BTreeSet<SiteId>,
        wanted: &[TypoPattern],
        weight: f64,
    ) {
        for (pattern, span) in recorded
            .probed
            .typo_patterns
            .iter()
            .filter(|(it, _)| wanted.contains(it))
        {
            if ran.iter().any(|&it| {
                recorded.site(it).span.holds(span) || span.holds(&recorded.site(it).span)
            }) {
                self.add(span, Part::TypoPattern(*pattern), weight);
            }
        }
    }
}

pub(super) fn of_endless_loop(
    recorded: &Recorded<'_>,
    turn: SiteId,
    passed: &BTreeSet<SiteId>,
) -> Vec<SuspectLine> {
    let mut lines = Ranking::new(recorded.source);
    lines.add_site(recorded, turn, Part::Loops, 1.0);
    for &site in passed
        .iter()
        .filter(|&&it| recorded.loops(it).any(|it| it == turn))
    {
        let weight = match recorded.site(site).kind {
            SiteKind::Test => 0.5,
            // It runs at every turn, and gets nowhere.
            SiteKind::Assign { .. } if recorded.site(site).guard != recorded.site(turn).guard => {
                0.45
            }
            _ => continue,
        };
        lines.add_site(recorded, site, Part::RanInWrongSteps, weight);
    }
    lines.add_typo_patterns(
        recorded,
        passed,
        &[
            TypoPattern::SelfComparison,
            TypoPattern::ComparisonWithDigitZero,
            TypoPattern::AssignmentInTest,
        ],
        1.0,
    );
    lines.best()
}

/// The loops and tests that looked for the marbles before the search began, at `begun`.
pub(super) fn of_start(recorded: &Recorded<'_>, case: &Case, begun: usize) -> Vec<SuspectLine> {
    let mut lines = Ranking::new(recorded.source);
    let is_early = |&it: &SiteId| {
        case.recording
            .of_site(it)
            .first()
            .is_some_and(|&it| it < begun)
    };
    let names_a_marble = |&it: &SiteId| pattern!(r#"['"][RB]['"]"#).is_match(recorded.text(it));
    for site in recorded.site_ids().filter(is_early).filter(names_a_marble) {
        for (turn, weight) in recorded.loops(site).zip([1.0, 0.7]) {
            lines.add_site(recorded, turn, Part::FindsMarbles, weight);
        }
    }
    lines.best()
}

/// The lines that spell the directions, those that use them, and those that print.
pub(super) fn of_path(recorded: &Recorded<'_>) -> Vec<SuspectLine> {
    let mut lines = Ranking::new(recorded.source);
    let letters = pattern!(r#"['"]([LUD]|[LRUD]{4})['"]"#);
    let mut tables = BTreeSet::new();
    for (line, text) in (1..)
        .zip(recorded.source.text().lines())
        .filter(|(_, text)| letters.is_match(text))
    {
        lines.add_line(line, Part::BuildsPath, 0.8);
        tables.extend(names_in(text.split('=').next().unwrap_or_default()).pop());
    }
    for site in recorded.site_ids().filter(|&it| {
        recorded
            .cases
            .iter()
            .any(|case| !case.recording.of_site(it).is_empty())
    }) {
        if recorded
            .site(site)
            .names
            .iter()
            .any(|it| tables.contains(it.as_str()))
        {
            lines.add_site(recorded, site, Part::BuildsPath, 0.7);
        }
        if recorded.site(site).prints() && !recorded.text(site).contains("-1") {
            lines.add_site(recorded, site, Part::Printed, 0.6);
        }
    }
    lines.best()
}
