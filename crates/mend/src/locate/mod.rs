//! Finding the faulty line by experiment. docs/internals/tracing.md has the method.
//!
//! `plan` orders the edits, `lab` runs them, `effect` compares each run with the `baseline`, and
//! `story` tells the wrong steps with the `lines` whose edits cured them.

mod baseline;
mod cure;
mod cures;
mod effect;
mod lab;
mod lines;
mod luck;
mod naming;
mod plan;
mod results;
mod sizes;
mod story;
mod tried;
mod unscored;

use marbles_mistakes::Mistake;
use marbles_program::Error;
use marbles_trace::{Line, Trace, Tracing, first_lines};

pub use cure::{Cure, Promise};
pub use cures::{Needs, cures};

/// `modelled` are the mistakes of a model that gives all the program's answers.
pub fn locate(trace: &Trace<'_>, modelled: &[Mistake]) -> Result<Tracing, Error> {
    let plan = plan::Plan::new(trace, modelled);
    // Only a few edits can be run on a program that tries every path, but many on a copy of it that
    // stops after a few tilts.
    let with_low_limit = || {
        if plan.shorten.is_empty() {
            return Ok::<_, Error>(None);
        }
        let plan = plan.shortened();
        let tracing = story::tell(
            trace,
            &plan,
            &lab::run(trace, &plan, &plan.shorten)?,
            modelled,
        );
        Ok(Some(tracing).filter(is_confirmed))
    };
    let is_long = trace.is_slow() || trace.dies_in_recursion();
    if is_long && let Some(tracing) = with_low_limit()? {
        return Ok(tracing);
    }
    let results = lab::run(trace, &plan, &[])?;
    let mut tracing = story::tell(trace, &plan, &results, modelled);
    if !is_confirmed(&tracing) && !is_long && results.has_open {
        tracing = with_low_limit()?.unwrap_or(tracing);
    }
    if !is_confirmed(&tracing) {
        let lines = sizes::enlarged(trace, &plan, &mut tracing.wrong_steps)?;
        tracing.lines = first_lines(lines.into_iter().chain(tracing.lines));
    }
    Ok(tracing)
}

fn is_confirmed(tracing: &Tracing) -> bool {
    tracing.lines.iter().any(Line::is_confirmed)
}
