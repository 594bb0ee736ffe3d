//! An array that is too small. Only the sanitizer can tell that a larger one cures it.

use marbles_program::{AccessCause, Error};
use marbles_source::edits::Edit;
use marbles_source::{Change, Kind, Node, apply};
use marbles_trace::{Cure, Experiment, Grounds, Line, StepKind, Trace, WrongStep, first_lines};
use marbles_trials::{Judging, Mode, Submission, Trial, with_judging};

use super::plan::Plan;
use crate::facts::Repair;

/// Each costs two builds.
const MOST_EDITS: usize = 2;

/// The lines that declare it, which the step of the invalid access gains too.
pub fn enlarged(
    trace: &Trace<'_>,
    plan: &Plan,
    steps: &mut [WrongStep],
) -> Result<Vec<Line>, Error> {
    let (judging, text) = (trace.batches.judging, trace.batches.parsed.text);
    let mut trials = judging.cache.trials(Mode::Sanitized);
    trials.retain(|trial| {
        (trial.findings.iter()).any(|it| it.cause == Some(AccessCause::PastTheEnd))
    });
    let step = steps.iter_mut().find(|it| it.kind == StepKind::Crash);
    let Some(step) = step.filter(|it| trials.iter().any(|trial| trial.board == it.board)) else {
        return Ok(Vec::new());
    };
    let boards = Vec::from_iter(trials.iter().map(|it| it.board.clone()));
    let access = String::from_iter(step.lines.iter().map(|it| it.text.as_str()));
    let is_named = |change: &Change| is_named(trace, change, &access);
    for edit in likeliest(trace, plan, &access) {
        let copy = trace.batches.source.with_text(apply(text, &edit.changes));
        let passes = |it: Judging<'_>| {
            let trials = it.scan(Mode::Sanitized, &boards, Trial::failed)?;
            Ok(trials.len() == boards.len() && trials.iter().all(|it| !it.failed()))
        };
        match with_judging(
            judging.executor,
            Submission::Source(&copy),
            judging.options,
            &|_| judging.suite.to_vec(),
            &|_| {},
            passes,
        ) {
            Ok(true) => {}
            Ok(false) | Err(Error::Compile(_)) => continue,
            Err(error) => return Err(error),
        }
        let how = if edit.changes.len() > 1 {
            Experiment::ChangedWithOthers
        } else {
            Experiment::Changed
        };
        let grounds = Grounds::Confirmed(how, Cure::SomeBoards(boards.len()));
        let has_named = edit.changes.iter().any(is_named);
        let changes = edit.changes.iter().filter(|it| !has_named || is_named(it));
        let lines = first_lines(changes.map(|it| Line::at(text, it.bytes.clone(), grounds)));
        step.lines = first_lines(lines.iter().chain(&step.lines).cloned());
        return Ok(lines);
    }
    Ok(Vec::new())
}

/// The smallest of the arrays that the line of the access names goes first.
pub fn likeliest<'p>(trace: &Trace<'_>, plan: &'p Plan, access: &str) -> Vec<&'p Edit<Repair>> {
    let mut edits = Vec::from_iter(&plan.sizes);
    edits.sort_by_key(|it| {
        (
            !it.changes.iter().any(|it| is_named(trace, it, access)),
            it.changes.len(),
        )
    });
    edits.dedup_by_key(|it| it.changes[0].bytes.clone());
    edits.truncate(MOST_EDITS);
    edits
}

fn is_named(trace: &Trace<'_>, change: &Change, access: &str) -> bool {
    let mut sizes = trace.batches.parsed.root().all(Kind::Dimension);
    let array = sizes.find(|it| it.bytes().contains(&change.bytes.start));
    let name = array.and_then(Node::first_name);
    name.is_some_and(|name| access.contains(name))
}
