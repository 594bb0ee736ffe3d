//! Tests a Marble Escape solution, shrinks the board that breaks it and names its mistake.
//!
//! Start at `judge`, which the default feature `native` provides.

mod confirm;
mod explain_failure;
#[cfg(feature = "native")]
pub mod export;
mod hints;
mod look_inside;
#[cfg(feature = "native")]
mod native;
mod report;
mod stages;
pub mod suite;
#[cfg(test)]
mod tests;
mod unfinished;

pub use hints::{Hinted, Hints};
pub use marbles_mistakes::diagnosis::{
    Check, Contradiction, Diagnosis, Ending, Example, Miss, Movement, Named, Onward, Rule, Step,
    Story,
};
pub use marbles_mistakes::observed::{BadPath, Counterexample, Fault, PathFlaw, Slip};
pub use marbles_mistakes::{Mistake, Texts};
pub use marbles_trials::{Event, Options, SourceNote, Stage, Submission, Trial, Verdict};
#[cfg(feature = "native")]
pub use native::judge;
pub use report::{Caution, Report};
pub use stages::{judge_on, trace_on};
pub use unfinished::Unfinished;
