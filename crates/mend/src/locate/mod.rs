//! Finding the faulty line by experiment. docs/internals/tracing.md has the method.
//!
//! `plan` orders the edits, `lab` runs them, `effect` compares each run with the `baseline`, and
//! `story` tells the wrong steps with the lines whose edits cured them.

mod baseline;
mod effect;
mod lab;
mod naming;
mod plan;
mod story;

use marbles_mistakes::Mistake;
use marbles_program::Error;
use marbles_source::Change;
use marbles_trace::{Line, Trace, Tracing};

use crate::repairs;

/// `modelled` are the mistakes of a model that gives all the program's answers.
pub fn locate(trace: &Trace<'_>, modelled: &[Mistake]) -> Result<Tracing, Error> {
    let plan = plan::Plan::new(trace, modelled);
    let told = |plan: &plan::Plan, shorten: &[Change]| {
        Ok::<_, Error>(story::tell(
            trace,
            plan,
            &lab::run(trace, plan, shorten)?,
            modelled,
        ))
    };
    // Only a few edits can be run on a program that tries every path, but many on a copy of it that
    // stops after a few tilts.
    let (parsed, task) = (trace.batches.parsed, trace.batches.judging.task);
    let shorten = trace.is_slow().then(|| repairs::shortened(parsed, task));
    if let Some(shorten) = shorten.filter(|it| !it.is_empty()) {
        let tracing = told(&plan.apart_from(&shorten), &shorten)?;
        if tracing.lines.iter().any(Line::is_confirmed) {
            return Ok(tracing);
        }
    }
    told(&plan, &[])
}
