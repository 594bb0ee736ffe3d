//! The edits that a fix may go on with, as the experiments on one program show them.

use marbles_mistakes::Mistake;
use marbles_program::Error;
use marbles_source::Change;
use marbles_source::edits::{Edit, Odds};
use marbles_trace::{Finding, StepKind, Trace};

use super::cure::{Cure, MOST, Promise};
use super::lab;
use super::luck::is_no_luck;
use super::plan::{Plan, suggests};
use super::results::Results;
use super::tried::Tried;
use super::unscored::{fails_at_limit_alone, of_access, of_runaway, starting};
use crate::facts::Repair;

const MOST_PAIRS: usize = 300;

#[derive(Clone, Copy)]
pub struct Needs {
    pub is_too_slow: bool,
    /// Whether more builds are spent when the first shows no cure.
    pub is_thorough: bool,
}

/// The best first, and how many edits were run. Code that `is_settled` is left alone.
pub fn cures(
    trace: &Trace<'_>,
    Needs {
        is_too_slow,
        is_thorough,
    }: Needs,
    is_settled: impl Fn(&Change) -> bool,
) -> Result<(Vec<Cure>, usize), Error> {
    let is_too_slow = is_too_slow && trace.is_slow();
    let mut plan = Plan::new(trace, &[]);
    plan.flips.clear();
    plan.costly
        .retain(|it| is_thorough || it.odds <= Odds::Likely);
    for edits in [&mut plan.edits, &mut plan.costly, &mut plan.sizes] {
        edits.retain(|it| !it.changes.iter().any(&is_settled));
    }
    // With no wrong step in sight, it may only be too slow.
    let is_only_slow = is_too_slow && trace.findings.is_empty() && trace.roles().is_some();
    let (mut cures, count) = match is_only_slow {
        true => Default::default(),
        false => by_experiment(trace, &plan)?,
    };
    let is_stuck = is_thorough
        && !(is_only_slow && trace.runs_away())
        && cures.iter().all(|it| it.promise == Promise::Some);
    if is_stuck {
        cures.extend(starting(trace, &plan)?);
        if !trace.is_slow() {
            cures.extend(in_pairs(trace, &plan)?);
        }
    }
    let has_crash = trace.has(StepKind::Crash);
    let mut untried = of_runaway(trace, &plan);
    if is_stuck || has_crash && cures.iter().all(|it| it.promise != Promise::Whole) {
        untried.extend(of_access(trace, &plan)?);
        untried.retain(|it| !it.changes.iter().any(&is_settled));
    }
    let is_usual = |it: &&Edit<Repair>| {
        it.odds == Odds::Certain || it.kind == Repair::AddVisited && is_too_slow
    };
    untried.extend(
        plan.edits
            .iter()
            .chain(&plan.costly)
            .filter(is_usual)
            .cloned(),
    );
    let mistake = |it: &Finding| match it.step.kind {
        StepKind::LongerWin {
            found_shorter: true,
            ..
        } => Some(Mistake::LastWinKept),
        _ => it.step.mistake,
    };
    for mistake in trace
        .findings
        .iter()
        .filter_map(mistake)
        .filter(|_| is_stuck)
    {
        untried.extend(
            plan.edits
                .iter()
                .find(|it| suggests(mistake, it.kind))
                .cloned(),
        );
    }
    // A queue that is too small may only lose states.
    let is_queue = |it: &&Edit<Repair>| {
        it.changes[0]
            .text
            .parse()
            .is_ok_and(|it: u64| (1000..100_000).contains(&it))
    };
    untried.extend(
        plan.sizes
            .iter()
            .find(is_queue)
            .filter(|_| is_stuck)
            .cloned(),
    );
    if cures.is_empty() && fails_at_limit_alone(trace) {
        let limits = plan
            .edits
            .iter()
            .filter(|it| it.kind == Repair::CorrectLimit);
        untried.extend(limits.take(MOST).cloned());
    }
    for edit in untried {
        if cures.iter().all(|it| it.edit.changes != edit.changes) {
            cures.push(Cure::untried(edit, Promise::Some));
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

fn by_experiment(trace: &Trace<'_>, plan: &Plan) -> Result<(Vec<Cure>, usize), Error> {
    let is_long = trace.is_slow() || trace.dies_in_recursion();
    let (mut cures, mut count, mut has_open) = (Vec::<Cure>::new(), 0, false);
    for is_shortened in [is_long, !is_long] {
        let results = match is_shortened {
            _ if cures.iter().any(|it| it.promise < Promise::Some) => break,
            true if plan.shorten.is_empty() || !is_long && !has_open => continue,
            true => lab::run(trace, &plan.shortened(), &plan.shorten)?,
            // What the lower limit hides is the limit itself.
            false if count > 0 && trace.is_slow() => lab::run(trace, &plan.likely(), &[])?,
            false => lab::run(trace, plan, &[])?,
        };
        (count, has_open) = (count + results.count, results.has_open);
        cures.extend(of_results(trace, &results));
    }
    Ok((cures, count))
}

/// Two slips can hide each other so well that curing either shows nothing.
fn in_pairs(trace: &Trace<'_>, plan: &Plan) -> Result<Vec<Cure>, Error> {
    let mut plan = plan.likely();
    let likely = std::mem::take(&mut plan.edits);
    let is_apart = |one: &Edit<Repair>, other: &Edit<Repair>| {
        one.kind != other.kind && !one.overlaps(&other.changes)
    };
    let pairs = likely
        .iter()
        .enumerate()
        .flat_map(|(at, one)| likely[..at].iter().map(move |other| (one, other)));
    let pairs = Vec::from_iter(pairs.filter(|it| is_apart(it.0, it.1)).take(MOST_PAIRS));
    let joined = |&(one, other): &(&Edit<Repair>, &Edit<Repair>)| Edit {
        changes: [&one.changes[..], &other.changes].concat(),
        ..*one
    };
    plan.edits = pairs.iter().map(joined).collect();
    if pairs.is_empty() {
        return Ok(Vec::new());
    }
    let results = lab::run(trace, &plan, &[])?;
    let parted = |cure: Cure| {
        let (one, other) = pairs[plan
            .edits
            .iter()
            .position(|it| it.changes == cure.edit.changes)?];
        (cure.promise == Promise::Whole).then(|| Cure {
            partner: Some(other.clone()),
            ..Cure::untried(one.clone(), Promise::Whole)
        })
    };
    Ok(of_results(trace, &results)
        .into_iter()
        .filter_map(parted)
        .collect())
}

fn of_results(trace: &Trace<'_>, results: &Results) -> Vec<Cure> {
    let cure = |tried: &Tried, promise| {
        let step = tried
            .cured
            .first()
            .map(|&it| trace.findings[it].step.board.clone());
        Cure {
            edit: tried.edit.clone(),
            partner: None,
            promise,
            board: tried.first_fixed.clone().or(step),
            cured: tried.cured.iter().copied().collect(),
            is_sure: promise < Promise::Some
                && (tried.edit.odds <= Odds::Likely
                    || tried.harmed == 0
                        && tried
                            .proved
                            .iter()
                            .any(|&it| trace.findings[it].is_a_tilt())),
        }
    };
    // One that makes a search of right tilts far longer may have switched its visited set off.
    let has_visited = trace.roles().is_some_and(|it| it.visited.is_some())
        && !trace.findings.iter().any(Finding::is_a_tilt);
    let is_fair = |it: &&Tried| !(has_visited && it.is_far_longer && it.edit.odds > Odds::Likely);
    let whole = results.whole(trace);
    let last_resort = whole
        .first()
        .filter(|it| !is_fair(it))
        .map(|it| cure(it, Promise::Some));
    let helping = results
        .by_worth(trace)
        .into_iter()
        .filter(|it| it.fails && it.gain > 0);
    let (parts, others): (Vec<_>, Vec<_>) =
        helping.partition(|it| is_no_luck(trace, it, results.failed));
    let (usual, others): (Vec<_>, Vec<_>) =
        Vec::into_iter(others).partition(|it| it.edit.odds <= Odds::Likely);
    let all = [whole, parts, usual, others].into_iter();
    let all = all.zip([Promise::Whole, Promise::Part, Promise::Some, Promise::Some]);
    all.flat_map(|(own, promise)| {
        own.into_iter()
            .filter(is_fair)
            .take(MOST)
            .map(move |it| cure(it, promise))
    })
    .chain(last_resort)
    .collect()
}
