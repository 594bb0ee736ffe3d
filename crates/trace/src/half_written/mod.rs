//! A program that has a tilt and no search. docs/internals/tracing.md has the method.
//!
//! `parts` lists the functions and loops that could be a tilt, `calls` calls one that the program
//! never does, and `reading` finds the marbles among its values and holds them against the rules.

mod calls;
mod parts;
mod reading;

use marbles_program::Error;

use crate::facts::{HalfWritten, Order, TiltCheck, Untraced};
use crate::lines::first_lines;
use crate::trace::Trace;
use crate::tracing::Tracing;
use parts::Part;
use reading::Reading;

/// `None` unless it is sure that there is no search.
pub fn half_written(trace: &Trace<'_>) -> Result<Option<Tracing>, Error> {
    let task = trace.batches.judging.task;
    // Tilts that are made one after the other can pass for a search that replays them.
    let is_searching = trace
        .traced
        .is_some_and(|it| it.reading.order != Order::Replay);
    let may_be =
        task.shape.is_pair() && !task.asks_for_lines() && !is_searching && trace.is_whole();
    let Some(recorded) = trace.recorded.filter(|_| may_be) else {
        return Ok(None);
    };
    let (parts, cases) = (parts::all(recorded, trace.batches.parsed), &recorded.cases);
    let Some(parts) = parts else {
        return Ok(None);
    };
    let (run, unrun): (Vec<Part>, Vec<Part>) =
        parts.into_iter().partition(|it| recorded.has_run(it.start));

    let of_run = |part: Part| {
        let passes = cases
            .iter()
            .flat_map(|case| (0..).zip(part.passes(recorded, case)));
        let passes = Vec::from_iter(passes);
        Some((Reading::learn(recorded, &part, &passes)?, part))
    };
    let mut readings = Vec::from_iter(run.into_iter().filter_map(of_run));
    let uncalled = Vec::from_iter(
        unrun
            .into_iter()
            .filter(|it| it.function.is_some() && it.rolls),
    );
    if readings.iter().all(|it| !it.0.check.moves_both) {
        for part in &uncalled {
            readings.extend(calls::read(trace, recorded, part)?.map(|it| (it, part.clone())));
        }
    }
    // The most that it has, read in the kindest way.
    let best = readings
        .into_iter()
        .min_by_key(|it| (!it.0.check.moves_both, it.0.check.wrong > 0));
    let told = |part: &Part, check: Option<TiltCheck>| HalfWritten {
        function: part.function.clone(),
        is_uncalled: !recorded.has_run(part.start),
        check,
    };
    let (half_written, step) = match (best, uncalled.last()) {
        (Some((reading, part)), _) => (told(&part, Some(reading.check)), reading.wrong_step),
        (None, Some(part)) => (told(part, None), None),
        (None, None) => return Ok(None),
    };
    Ok(Some(Tracing {
        untraced: Some(Untraced::NoStates),
        lines: first_lines(step.iter().flat_map(|it| it.lines.clone())),
        wrong_steps: Vec::from_iter(step),
        half_written: Some(half_written),
        ..Tracing::default()
    }))
}
