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
use marbles_trace::{Trace, Tracing};

use crate::repairs;

/// `modelled` are the mistakes of a model that gives all the program's answers.
pub fn locate(trace: &Trace<'_>, modelled: &[Mistake]) -> Result<Tracing, Error> {
    if std::env::var_os("DBG").is_some() { eprintln!("{:?} traced {:?}", trace.batches.judging.executor.now(), Vec::from_iter(trace.findings.iter().map(|it| (it.step.kind.id(), it.step.mistake)).collect::<std::collections::BTreeSet<_>>())); } // DBG
    let mut plan = plan::Plan::new(trace, modelled);
    let shorten = trace.is_slow().then(|| repairs::shortened(trace.batches.parsed, trace.batches.judging.task));
    // Only a few edits can be run on a program that tries every path. A copy that stops after a
    // few tilts tells which are worth it.
    if let Some(shorten) = shorten.filter(|it| !it.is_empty()) {
        let mut tried = lab::run(trace, &plan.apart_from(&shorten), &shorten)?.tried;
        tried.sort_by_key(|it| (it.fails, if it.fails { -it.gain } else { 0 }, plan::rank(trace, &it.edit)));
        plan.narrow_to(tried.into_iter().map(|it| it.edit));
    }
    let results = lab::run(trace, &plan, &[])?;
    Ok(story::tell(trace, &plan, &results, modelled))
}
