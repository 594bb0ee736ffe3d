//! From the findings and the experiments to one story: each slip once, with the line that cures it.

use std::collections::BTreeSet;

use marbles_mistakes::Mistake;
use marbles_source::edits::Odds;
use marbles_trace::{
    Cure, Experiment, Finding, Grounds, Line, Seen, StepKind, Trace, Tracing, WrongStep,
    first_lines,
};

use super::lines::{flipped, lines_of};
use super::luck::{is_no_luck, is_usual_cure};
use super::naming;
use super::plan::Plan;
use super::results::Results;
use super::tried::Tried;

/// A learner can follow this many tilts by hand.
const EARLY_TILTS: usize = 3;

struct Story<'a> {
    trace: &'a Trace<'a>,
    modelled: &'a [Mistake],
    steps: Vec<WrongStep>,
    /// Those that no wrong step goes with.
    lines: Vec<Line>,
    /// The findings that a confirmed line accounts for.
    cured: BTreeSet<usize>,
    /// Those that its edit was tried on.
    tested: BTreeSet<usize>,
}

pub fn tell(trace: &Trace<'_>, plan: &Plan, results: &Results, modelled: &[Mistake]) -> Tracing {
    let mut story = Story {
        trace,
        modelled,
        steps: Vec::new(),
        lines: Vec::new(),
        cured: BTreeSet::new(),
        tested: BTreeSet::new(),
    };
    let whole = results.whole(trace).first().copied();
    if let Some(tried) = whole {
        let is_left = |(at, it): (usize, &Finding)| {
            it.step.kind == StepKind::Crash && !tried.cured.contains(&at)
        };
        let cure = match trace.findings.iter().enumerate().any(is_left) || tried.misprints {
            true => Cure::SomeBoards(tried.fixed),
            false if results.is_shortened => Cure::ShortBoards(tried.right),
            false => Cure::AllBoards(tried.right),
        };
        story.add_cure(tried, cure);
    } else {
        story.add_partial_cures(plan, results);
    }
    for group in &plan.groups {
        let first = &trace.findings[group[0]];
        // With every answer right, whatever else was seen is harmless. Memory is not known to be.
        let is_open = whole.is_none()
            || results.is_shortened && first.step.mistake == Some(Mistake::LimitTooHigh)
            || matches!(first.step.kind, StepKind::Crash | StepKind::ExtraOutput);
        if is_open && !story.accounts_for(group) {
            story.add_seen(group, flipped(trace, plan, results, group));
        }
    }
    story.finish()
}

impl Story<'_> {
    fn accounts_for(&self, group: &[usize]) -> bool {
        let count = |set: &BTreeSet<usize>| group.iter().filter(|it| set.contains(it)).count();
        2 * count(&self.cured) >= count(&self.tested).max(1)
    }

    fn add_partial_cures(&mut self, plan: &Plan, results: &Results) {
        let mut ranked = results.by_worth(self.trace);
        ranked.retain(|it| is_no_luck(self.trace, it, results.failed));
        for tried in ranked {
            // A general edit that comes second most often makes up for the first one's slip.
            let is_general = tried.edit.odds > Odds::Likely && !self.cured.is_empty();
            if is_general
                && (tried.harmed > 0 || tried.cured.iter().any(|it| self.cured.contains(it)))
            {
                continue;
            }
            let new = |group: &Vec<usize>| {
                group
                    .iter()
                    .filter(|it| tried.cured.contains(it) && !self.cured.contains(it))
                    .count()
            };
            let cures = |group: &Vec<usize>| 2 * new(group) >= group.len().min(8);
            let is_certain = tried.edit.odds == Odds::Certain
                && !tried.cured.is_subset(&self.cured)
                || is_usual_cure(self.trace, tried) && tried.cured.is_disjoint(&self.cured);
            let proved = tried.proved.difference(&self.cured).count();
            let is_proved = proved
                >= if tried.edit.odds > Odds::Likely {
                    tried.cured.len().clamp(1, 2)
                } else {
                    1
                };
            let is_only_help = self.steps.is_empty()
                && self.lines.is_empty()
                && (tried.deep_wins > 1 || tried.edit.odds <= Odds::Likely)
                && 3 * tried.fixed >= results.failed.max(9);
            let mut groups = plan.groups.iter();
            if is_proved && (is_certain || groups.any(|it| cures(it) && !self.accounts_for(it))) {
                self.add_cure(tried, Cure::Step);
            } else if is_certain && tried.fixed > 0 || is_only_help {
                self.add_cure(tried, Cure::SomeBoards(tried.fixed));
            }
        }
    }

    fn add_cure(&mut self, tried: &Tried, cure: Cure) {
        let (trace, edit) = (self.trace, &tried.edit);
        let lines = lines_of(trace, edit, cure);
        let cured = if cure == Cure::Step {
            &tried.proved
        } else {
            &tried.cured
        };
        let cured = cured.difference(&self.cured).map(|&it| &trace.findings[it]);
        let cured = Vec::from_iter(cured);
        let is_untold = |it: &Finding| !self.modelled.is_empty() && self.name(&it.step).is_none();
        // A wrong tilt names the slip better than what follows from it, and shows it better if it
        // comes early. Of equals, the first is on the smallest board.
        let named = cured
            .iter()
            .min_by_key(|it| (is_untold(it), !it.is_a_tilt(), it.step.mistake.is_none()));
        let shown = cured.iter().min_by_key(|it| {
            let tilts = (it.step.from.as_ref()).map_or(0, |it| it.1.len());
            let lateness = match it.is_a_tilt() {
                true if tilts <= EARLY_TILTS => usize::from(it.step.mistake.is_none()),
                true => tilts,
                false => EARLY_TILTS,
            };
            (!it.is_cause, is_untold(it), lateness)
        });
        match shown.zip(named) {
            Some((finding, named)) => {
                let own = self.name(&named.step);
                let is_settled =
                    |it: &Mistake| self.modelled.contains(it) || *it == Mistake::OneDirectionCopied;
                let has_room = !self.has_model() || named.is_a_tilt();
                let mistake = (own.filter(is_settled))
                    .or_else(|| naming::of_cure(trace, finding, edit).filter(|_| has_room))
                    .or(own);
                self.steps.push(WrongStep {
                    lines,
                    mistake,
                    ..finding.step.clone()
                });
            }
            None => self.lines.extend(lines),
        }
        self.cured.extend(&tried.cured);
        self.tested.extend(&tried.tested);
    }

    /// Whether a model gives every answer. One that never wins does so by accident.
    fn has_model(&self) -> bool {
        self.modelled.iter().any(|&it| it != Mistake::HoleNotSeen)
    }

    /// A model leaves no room for another name.
    fn name(&self, step: &WrongStep) -> Option<Mistake> {
        if !self.has_model() || step.mistake.is_some_and(|it| self.modelled.contains(&it)) {
            return step.mistake;
        }
        let models = self.modelled.iter().copied();
        let fitting = Vec::from_iter(models.filter(|&it| naming::shows_as(it, &step.kind)));
        (fitting.len() == 1).then(|| fitting[0])
    }

    fn add_seen(&mut self, group: &[usize], flipped: Option<(usize, Line)>) {
        let (shown, line) =
            flipped.map_or((group[0], None), |(finding, line)| (finding, Some(line)));
        let mut step = self.trace.findings[shown].step.clone();
        step.mistake = self.name(&step);
        step.lines = line.map_or(step.lines, |it| vec![it]);
        self.steps.push(step);
    }

    fn finish(mut self) -> Tracing {
        let is_confirmed = |step: &WrongStep| step.lines.iter().any(Line::is_confirmed);
        // What follows from a mistake that is already told is no news.
        let is_upset = self.trace.findings.iter().any(|it| it.is_a_tilt());
        let is_known = |it: &WrongStep| it.mistake.is_some() || is_confirmed(it);
        let is_tilt_told = (self.steps.iter()).any(|it| it.kind.is_a_tilt() && is_known(it));
        let is_modelled = self.has_model() && self.steps.iter().any(is_known);
        self.steps.retain(|step| match step.kind {
            _ if is_known(step) => true,
            StepKind::Crash
            | StepKind::EndlessLoop
            | StepKind::ExtraOutput
            | StepKind::WrongPath => true,
            _ if is_modelled => false,
            _ if step.kind.is_a_tilt() => !is_tilt_told,
            // To end the program in the middle of a recursion is a slip of its own.
            StepKind::StoppedEarly { .. }
                if self.trace.exits_in_recursion() && !step.lines.is_empty() =>
            {
                true
            }
            StepKind::StateDropped { .. }
            | StepKind::StoppedEarly { .. }
            | StepKind::MissedWin { .. }
            | StepKind::FalseWin { .. }
            | StepKind::LongerWin { .. }
            | StepKind::WrongCount { .. }
            | StepKind::WrongOutput => !is_upset,
            _ => true,
        });
        self.steps.sort_by_key(|it| {
            (
                it.lines.first().map_or(u8::MAX, weakness),
                !is_confirmed(it) && it.mistake.is_none(),
            )
        });
        let (mut names, mut kinds, mut lines) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        self.steps.retain(|step| {
            let is_new_line = step.lines.first().map(|it| lines.insert(it.number));
            let is_new_kind = kinds.insert(step.kind.id());
            let is_new_name = step.mistake.map(|it| names.insert(it));
            match is_new_line {
                Some(is_new) if is_new || is_confirmed(step) => is_new,
                _ => is_new_name.or(is_new_line).unwrap_or(is_new_kind),
            }
        });

        // Beside a confirmed line, one where a value only came to light would lead astray.
        if !self.lines.is_empty() || self.steps.iter().any(is_confirmed) {
            self.steps.iter_mut().for_each(|it| {
                it.lines
                    .retain(|it| weakness(it) < 4 || it.grounds == Grounds::Seen(Seen::Crashed))
            });
        }
        let own = self.steps.iter().flat_map(|it| it.lines.clone());
        let mut lines = Vec::from_iter(self.lines.into_iter().chain(own));
        if !lines.iter().any(Line::is_confirmed) {
            lines.splice(..0, self.trace.typos());
        }
        Tracing {
            untraced: self.trace.untraced,
            wrong_steps: self.steps,
            lines: first_lines(lines),
            roles: self.trace.roles(),
            ..Tracing::default()
        }
    }
}

/// A line that is itself what went wrong comes before one where something wrong came to light.
fn weakness(line: &Line) -> u8 {
    match line.grounds {
        Grounds::Confirmed(Experiment::Flipped, _) => 1,
        Grounds::Confirmed(..) => 0,
        Grounds::Seen(Seen::Printed | Seen::Typo(_)) => 2,
        Grounds::Seen(Seen::WroteLetter | Seen::Left | Seen::Loops) => 3,
        Grounds::Seen(_) => 4,
    }
}
