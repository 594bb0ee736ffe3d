//! Cures for what no score of the steps or the answers can show.

use marbles_program::{AccessCause, Error};
use marbles_puzzle::Board;
use marbles_source::edits::{Edit, Odds};
use marbles_trace::{StartWatch, StepKind, Trace};
use marbles_trials::{Mode, Verdict, sanitize};

use super::cure::{Cure, MOST, Promise};
use super::plan::{Plan, rank};
use super::{lab, sizes};
use crate::facts::Repair;
use crate::program::with_program;
use crate::repairs;

const SANITIZED_BOARDS: usize = 8;
/// Enough to read a board, and to fill a table with four dimensions.
const STEPS_TO_START: u64 = 40_000;

/// Of a search of every path, which is too long to try each change of its limit on.
pub fn fails_at_limit_alone(trace: &Trace<'_>) -> bool {
    let judging = trace.batches.judging;
    let mut failed = judging.cache.trials(Mode::Plain);
    failed.retain(|it| it.verdict == Verdict::WrongAnswer);
    let is_at_limit = |tilts: usize| tilts + 2 >= judging.task.likely_limit();
    trace.is_slow()
        && !failed.is_empty()
        && failed
            .iter()
            .all(|it| it.answer.fewest_tilts().is_some_and(is_at_limit))
}

/// For an access that the sanitizer finds, or a crash: larger arrays, and a test of the index.
pub fn of_access(trace: &Trace<'_>, plan: &Plan) -> Result<Vec<Edit<Repair>>, Error> {
    let judging = trace.batches.judging;
    let access = match sanitize::applies(judging.source) {
        true => sanitize::first_access(
            judging,
            &trace.boards[..trace.boards.len().min(SANITIZED_BOARDS)],
        )?,
        false => None,
    };
    let crash = trace
        .findings
        .iter()
        .find(|it| it.step.kind == StepKind::Crash);
    let crash = crash
        .and_then(|it| it.step.lines.first())
        .map(|it| (it.number, it.text.clone()));
    let (line, cause) = access.map_or((None, None), |it| (it.note.line, it.note.cause));
    let Some((number, text)) = line.or(crash) else {
        return Ok(Vec::new());
    };
    let guards = with_program(trace, |program, _| repairs::guards(program, number));
    let larger = sizes::likeliest(trace, plan, &text).into_iter();
    let larger = Vec::from_iter(larger.map(|it| Edit {
        odds: Odds::Likely,
        ..it.clone()
    }));
    Ok(match cause {
        Some(AccessCause::NegativeIndex) => guards,
        _ => [larger, guards].concat(),
    })
}

/// Where the search never gets the start position, the edits with which it does. No answer need
/// improve, as the next slip may only now come into play.
pub fn starting(trace: &Trace<'_>, plan: &Plan) -> Result<Vec<Cure>, Error> {
    let Some(watch) = StartWatch::of(trace) else {
        return Ok(Vec::new());
    };
    let mut batches = trace.batches.clone();
    batches.probed = Some(watch.probed.clone());
    let edits = &plan.edits[..plan.edits.len().min(lab::EDITS_A_BUILD)];
    let copies = Vec::from_iter(
        edits
            .iter()
            .map(|it| it.changes.clone())
            .chain([Vec::new()]),
    );
    let (builds, inputs) = (
        batches.build(&copies)?,
        Vec::from_iter(watch.boards.iter().map(Board::to_string)),
    );
    let starting = |copies: &[usize], boards: usize| {
        let runs = batches.run(&builds, copies, &inputs[..boards], STEPS_TO_START)?;
        Ok::<_, Error>(Vec::from_iter(
            runs.into_iter()
                .filter(|it| watch.sees_start(&it.1))
                .map(|it| it.0),
        ))
    };
    if !starting(&[edits.len()], inputs.len())?.is_empty() {
        return Ok(Vec::new());
    }
    let mut found = starting(&starting(&Vec::from_iter(0..edits.len()), 1)?, inputs.len())?;
    found.sort_by_key(|&it| rank(trace, &edits[it]));
    Ok(Vec::from_iter(
        found
            .into_iter()
            .take(MOST)
            .map(|it| Cure::untried(edits[it].clone(), Promise::Part)),
    ))
}
