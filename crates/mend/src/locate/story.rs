//! From the findings and the experiments to one story: each slip once, with the line that cures it.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use marbles_mistakes::Mistake;
use marbles_source::edits::{Edit, Odds};
use marbles_source::{Change, Rewrite};
use marbles_trace::{
    Cure, Experiment, Grounds, Line, Seen, StepKind, Trace, Tracing, WrongStep, first_lines,
};

use super::lab::{Results, Tried};
use super::naming;
use super::plan::{Plan, rank};
use crate::facts::Repair;

struct Story<'a> {
    trace: &'a Trace<'a>,
    modelled: &'a [Mistake],
    steps: Vec<WrongStep>,
    /// Those that no wrong step goes with.
    lines: Vec<Line>,
    /// The findings that a confirmed line accounts for.
    cured: BTreeSet<usize>,
}

pub fn tell(trace: &Trace<'_>, plan: &Plan, results: &Results, modelled: &[Mistake]) -> Tracing {
    let mut story = Story {
        trace,
        modelled,
        steps: Vec::new(),
        lines: Vec::new(),
        cured: BTreeSet::new(),
    };
    let whole = results.tried.iter().filter(|it| !it.fails);
    let whole = whole.min_by_key(|it| (Reverse(it.fixed), rank(trace, &it.edit)));
    if let Some(tried) = whole {
        let cure = if results.is_shortened {
            Cure::ShortBoards
        } else {
            Cure::AllBoards
        };
        story.add_cure(tried, cure(tried.right));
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
        2 * group.iter().filter(|it| self.cured.contains(it)).count() >= group.len()
    }

    fn add_partial_cures(&mut self, plan: &Plan, results: &Results) {
        let mut ranked = Vec::from_iter(
            results
                .tried
                .iter()
                .filter(|it| is_no_luck(self.trace, it, results.failed)),
        );
        ranked.sort_by_key(|it| (Reverse(it.worth()), rank(self.trace, &it.edit)));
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
            let is_certain =
                tried.edit.odds == Odds::Certain && !tried.cured.is_subset(&self.cured);
            if is_certain
                || plan
                    .groups
                    .iter()
                    .any(|it| cures(it) && !self.accounts_for(it))
            {
                self.add_cure(tried, Cure::Step);
            } else if self.steps.is_empty()
                && self.lines.is_empty()
                && 3 * tried.fixed >= results.failed.max(9)
            {
                self.add_cure(tried, Cure::SomeBoards(tried.fixed));
            }
        }
    }

    fn add_cure(&mut self, tried: &Tried, cure: Cure) {
        let (trace, edit) = (self.trace, &tried.edit);
        let lines = lines_of(trace, edit, cure);
        let cured = tried
            .cured
            .difference(&self.cured)
            .map(|&it| &trace.findings[it]);
        // A step that the model tells of too, or else the first, which is on the smallest board.
        let shown = cured.min_by_key(|it| {
            (
                !it.is_cause,
                !self.modelled.is_empty() && self.name(&it.step).is_none(),
            )
        });
        match shown {
            Some(finding) => {
                let by_model = self
                    .name(&finding.step)
                    .filter(|it| self.modelled.contains(it));
                let mistake = by_model
                    .or_else(|| naming::of_cure(trace, finding, edit))
                    .or(self.name(&finding.step));
                self.steps.push(WrongStep {
                    lines,
                    mistake,
                    ..finding.step.clone()
                });
            }
            None => self.lines.extend(lines),
        }
        self.cured.extend(&tried.cured);
    }

    /// A model that gives every answer leaves no room for another name, unless it never wins.
    fn name(&self, step: &WrongStep) -> Option<Mistake> {
        let mut models = self
            .modelled
            .iter()
            .copied()
            .filter(|&it| it != Mistake::HoleNotSeen)
            .peekable();
        if models.peek().is_none() || step.mistake.is_some_and(|it| self.modelled.contains(&it)) {
            return step.mistake;
        }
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
        let is_loss = |it: &StepKind| {
            matches!(
                it,
                StepKind::StateDropped { .. }
                    | StepKind::StoppedEarly { .. }
                    | StepKind::MissedWin { .. }
                    | StepKind::WrongOutput
            )
        };
        // Wrong positions make a search lose wins, which is then no news.
        let is_upset = self.trace.findings.iter().any(|it| it.is_a_tilt());
        self.steps.retain(|it| {
            !(is_upset && is_loss(&it.kind) && it.mistake.is_none() && !is_confirmed(it))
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
            is_new_name.or(is_new_line).unwrap_or(is_new_kind) || is_new_line == Some(true)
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
            lines.splice(..0, self.trace.typos(&self.trace.findings));
        }
        Tracing {
            untraced: self.trace.untraced,
            wrong_steps: self.steps,
            lines: first_lines(lines),
            roles: self.trace.roles(),
            searches: Vec::new(),
        }
    }
}

/// Whether an edit that leaves the program wrong helps too much, and too cleanly, for that to be chance.
fn is_no_luck(trace: &Trace<'_>, tried: &Tried, failed: usize) -> bool {
    use Rewrite::*;
    let mut kinds = tried.cured.iter().map(|&it| &trace.findings[it].step.kind);
    let is_about_output =
        kinds.any(|it| matches!(it, StepKind::WrongOutput | StepKind::ExtraOutput));
    let (helped, surely) = (
        tried.helped,
        tried.built.min(tried.fixed.max(tried.righted)),
    );
    match (tried.edit.odds, tried.edit.kind) {
        (Odds::Certain, _) => helped >= 2.min(failed),
        (Odds::Likely, Repair::PrintNoWin | Repair::RemovePrint) => {
            helped >= 3.min(failed) && is_about_output
        }
        (Odds::Likely, _) => tried.built >= 3.min(failed),
        (Odds::Fair, Repair::General(Name | Comparison | Sign | Jump | Exchange | Condition)) => {
            surely >= 3.min(failed) && 8 * tried.harmed <= helped
        }
        (Odds::Fair, _) => surely >= 4.min(failed) && tried.harmed == 0,
        _ => 2 * surely >= failed.max(12) && tried.harmed == 0,
    }
}

/// The last test whose flip cures each of the steps that were tried, if they were several.
fn flipped(
    trace: &Trace<'_>,
    plan: &Plan,
    results: &Results,
    group: &[usize],
) -> Option<(usize, Line)> {
    let own = || plan.flips.iter().filter(|it| group.contains(&it.finding));
    let tried = BTreeSet::from_iter(own().map(|it| it.finding));
    let curing = || {
        results
            .flips
            .iter()
            .map(|&it| &plan.flips[it])
            .filter(|it| group.contains(&it.finding))
    };
    let cures_all = |test| {
        BTreeSet::from_iter(curing().filter(|it| it.test == test).map(|it| it.finding)) == tried
    };
    let flip = curing().find(|it| tried.len() > 1 && cures_all(it.test.clone()))?;
    let grounds = Grounds::Confirmed(Experiment::Flipped, Cure::Step);
    Some((
        flip.finding,
        Line::at(trace.batches.parsed.text, flip.test.clone(), grounds),
    ))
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

/// The lines of an edit that a learner would start from.
fn lines_of(trace: &Trace<'_>, edit: &Edit<Repair>, cure: Cure) -> Vec<Line> {
    let text = trace.batches.parsed.text;
    let line = |change: &Change| {
        let old = &text[change.bytes.clone()];
        let experiment = match change.text.trim() {
            _ if edit.kind == Repair::General(Rewrite::Move) => Experiment::Moved,
            "" | "{}" | "pass" => Experiment::Removed,
            _ if old.is_empty() || edit.kind == Repair::General(Rewrite::Blank) => {
                Experiment::Added
            }
            _ => Experiment::Changed,
        };
        Line::at(
            text,
            change.bytes.clone(),
            Grounds::Confirmed(experiment, cure),
        )
    };
    let changes = edit.changes.iter();
    first_lines(match edit.kind {
        // Each move is an arrival, and then a removal.
        Repair::General(Rewrite::Move) => changes.skip(1).step_by(2).map(line).collect(),
        Repair::General(_)
        | Repair::UseLetterO
        | Repair::RemovePrint
        | Repair::CorrectLimit
        | Repair::CopyRows => changes.map(line).collect(),
        _ => Vec::from_iter(changes.take(1).map(line)),
    })
}
