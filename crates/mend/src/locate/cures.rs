//! The edits that a fix may go on with, as the experiments on one program show them.

use marbles_program::Error;
use marbles_puzzle::Board;
use marbles_source::Change;
use marbles_source::edits::{Edit, Odds};
use marbles_trace::{StartWatch, StepKind, Trace};
use marbles_trials::{Mode, Trial};

use super::lab;
use super::luck::is_no_luck;
use super::plan::{Plan, rank};
use super::results::Results;
use super::sizes;
use super::tried::Tried;
use crate::facts::Repair;

/// How many of each promise are kept.
const MOST: usize = 3;
/// Enough to read a board, and to fill a table with four dimensions.
const STEPS_TO_START: u64 = 40_000;

pub struct Cure {
    pub edit: Edit<Repair>,
    pub promise: Promise,
    /// One that it makes right, or removes a wrong step on.
    pub board: Option<Board>,
    /// The findings that it cures.
    pub cured: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Promise {
    /// It was right on every board of the experiments.
    Whole,
    /// It cures a part, too well for that to be chance.
    Part,
    /// It helps, or is the usual cure for what no experiment can show.
    Some,
}

impl Cure {
    /// One that has not been seen to help on any board.
    pub fn untried(edit: Edit<Repair>, promise: Promise) -> Self {
        Self {
            edit,
            promise,
            board: None,
            cured: Vec::new(),
        }
    }
}

/// The best first, and how many edits were run. Code that `is_settled` is left alone.
pub fn cures(
    trace: &Trace<'_>,
    is_too_slow: bool,
    is_settled: impl Fn(&Change) -> bool,
) -> Result<(Vec<Cure>, usize), Error> {
    let is_too_slow = is_too_slow && trace.is_slow();
    let mut plan = Plan::new(trace, &[]);
    plan.flips.clear();
    for edits in [&mut plan.edits, &mut plan.costly] {
        edits.retain(|it| !it.changes.iter().any(&is_settled));
    }
    let is_long = trace.is_slow() || trace.dies_in_recursion();
    let (mut cures, mut count) = (Vec::new(), 0);
    let mut has_open = false;
    // With no wrong step in sight, it may only be too slow.
    let rounds = if is_too_slow && trace.findings.is_empty() && trace.roles().is_some() {
        0
    } else {
        2
    };
    for is_shortened in [is_long, !is_long].into_iter().take(rounds) {
        let results = match is_shortened {
            _ if cures.iter().any(|it: &Cure| it.promise < Promise::Some) => break,
            true if plan.shorten.is_empty() || !is_long && !has_open => continue,
            true => lab::run(trace, &plan.shortened(), &plan.shorten)?,
            // What the lower limit hides is the limit itself.
            false if count > 0 && trace.is_slow() => lab::run(trace, &plan.likely(), &[])?,
            false => lab::run(trace, &plan, &[])?,
        };
        (count, has_open) = (count + results.count, results.has_open);
        cures.extend(of_results(trace, &results));
    }
    if cures.iter().all(|it| it.promise == Promise::Some) {
        cures.extend(starting(trace, &plan)?);
    }
    let crash = trace
        .findings
        .iter()
        .find(|it| it.step.kind == StepKind::Crash);
    let larger = crash
        .into_iter()
        .flat_map(|it| sizes::likeliest(trace, &plan, &it.step));
    let all = plan.edits.iter().chain(&plan.costly);
    let is_usual = |it: &&Edit<Repair>| {
        it.odds == Odds::Certain || it.kind == Repair::AddVisited && is_too_slow
    };
    // A search of every path is too long to try each change of its limit on.
    let trials = trace.batches.judging.cache.trials(Mode::Plain);
    let is_at_limit = |it: &Trial| {
        it.answer
            .fewest_tilts()
            .is_some_and(|tilts| tilts + 2 >= it.answer.task.likely_limit())
    };
    let is_limit = trace.is_slow()
        && cures.is_empty()
        && trials
            .iter()
            .filter(|it| it.failed())
            .all(|it| is_at_limit(it));
    let limits = plan
        .edits
        .iter()
        .filter(|it| is_limit && it.kind == Repair::CorrectLimit)
        .take(MOST);
    for edit in all.filter(is_usual).chain(larger).chain(limits) {
        if cures.iter().all(|it| it.edit.changes != edit.changes) {
            cures.push(Cure::untried(edit.clone(), Promise::Some));
        }
    }
    cures.sort_by_key(|it| {
        (
            it.promise,
            it.promise == Promise::Some && it.edit.odds > Odds::Likely,
        )
    });
    Ok((cures, count))
}

fn of_results(trace: &Trace<'_>, results: &Results) -> Vec<Cure> {
    let cure = |tried: &Tried, promise| {
        let step = tried
            .cured
            .first()
            .map(|&it| trace.findings[it].step.board.clone());
        Cure {
            edit: tried.edit.clone(),
            promise,
            board: tried.first_fixed.clone().or(step),
            cured: tried.cured.iter().copied().collect(),
        }
    };
    // One that makes a search far longer has switched its visited set off.
    let has_visited = trace.roles().is_some_and(|it| it.visited.is_some());
    let is_fair = |it: &&Tried| !(has_visited && it.is_far_longer && it.edit.odds > Odds::Likely);
    let helping = results
        .by_worth(trace)
        .into_iter()
        .filter(|it| it.fails && it.gain > 0);
    let (parts, others): (Vec<_>, Vec<_>) =
        helping.partition(|it| is_no_luck(trace, it, results.failed));
    let (usual, others): (Vec<_>, Vec<_>) =
        Vec::into_iter(others).partition(|it| it.edit.odds <= Odds::Likely);
    let all = [results.whole(trace), parts, usual, others].into_iter();
    let all = all.zip([Promise::Whole, Promise::Part, Promise::Some, Promise::Some]);
    all.flat_map(|(own, promise)| {
        own.into_iter()
            .filter(is_fair)
            .take(MOST)
            .map(move |it| cure(it, promise))
    })
    .collect()
}

/// Where the search never gets the start position, the edits with which it does. No answer need
/// improve, as the next slip may only now come into play.
fn starting(trace: &Trace<'_>, plan: &Plan) -> Result<Vec<Cure>, Error> {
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
