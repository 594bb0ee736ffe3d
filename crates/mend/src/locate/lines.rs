//! The lines that an edit, or a flipped test, confirms.

use std::collections::BTreeSet;

use marbles_source::edits::Edit;
use marbles_source::{Change, Kind, Node, Rewrite};
use marbles_trace::{Cure, Experiment, Grounds, Line, Trace, first_lines};

use super::plan::{Flip, Plan, is_spread};
use super::results::Results;
use crate::facts::Repair;

/// The lines of an edit that a learner would start from.
pub fn lines_of(trace: &Trace<'_>, edit: &Edit<Repair>, cure: Cure) -> Vec<Line> {
    let (text, root) = (trace.batches.parsed.text, trace.batches.parsed.root());
    let line = |change: &Change| {
        let old = &text[change.bytes.clone()];
        let experiment = match change.text.trim() {
            _ if edit.kind == Repair::General(Rewrite::Move) => Experiment::Moved,
            _ if is_spread(text, edit) => Experiment::ChangedWithOthers,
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
        // The test is where a new state is taken for an old one.
        Repair::VisitBothMarbles => {
            let tests = Vec::from_iter(root.all(Kind::If).filter_map(Node::condition));
            let is_tested = |own: &Change| {
                tests
                    .iter()
                    .any(|it| (it.start()..=it.end()).contains(&own.bytes.start))
            };
            let (tested, others): (Vec<_>, Vec<_>) = changes.partition(|it| is_tested(it));
            tested.into_iter().chain(others).map(line).collect()
        }
        Repair::General(_)
        | Repair::UseLetterO
        | Repair::RemovePrint
        | Repair::CorrectLimit
        | Repair::OrderDirections
        | Repair::RemoveDirection
        | Repair::CopyRows => changes.map(line).collect(),
        _ => Vec::from_iter(changes.take(1).map(line)),
    })
}

/// The test whose flip cures most of the steps that were tried, if that is several. Of equals, it is
/// the last to run, unless that only ran because another of them held.
pub fn flipped(
    trace: &Trace<'_>,
    plan: &Plan,
    results: &Results,
    group: &[usize],
) -> Option<(usize, Line)> {
    let (parsed, all) = (trace.batches.parsed, results.flips.iter());
    let mut curing = Vec::from_iter(all.map(|&it| &plan.flips[it]));
    curing.retain(|it| group.contains(&it.finding));
    let cured = |own: &Flip| {
        let alike = curing.iter().filter(|it| it.test == own.test);
        BTreeSet::from_iter(alike.map(|it| it.finding)).len()
    };
    let most = (curing.iter().map(|it| cured(it)).max()).filter(|&it| it > 1)?;
    let best = || curing.iter().filter(|it| cured(it) == most);
    let is_led_to = |own: &Flip| {
        let around = parsed.root().all(Kind::If);
        let around = around.filter(|it| it.bytes().contains(&own.test.start));
        let mut tests = around.filter_map(|it| Some(it.condition()?.bytes()));
        tests.any(|test| test != own.test && best().any(|it| it.test == test))
    };
    let flip = best().find(|it| !is_led_to(it))?;
    let grounds = Grounds::Confirmed(Experiment::Flipped, Cure::Step);
    let line = Line::at(parsed.text, flip.test.clone(), grounds);
    Some((flip.finding, line))
}
