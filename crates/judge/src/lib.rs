//! Tests a Marble Escape solution, shrinks the board that breaks it and names its mistake.
//!
//! Start at `judge`, which the default feature `native` provides.

mod allowances;
mod answer_place;
mod catalogue;
mod check;
mod diagnosis;
mod executor;
#[cfg(feature = "native")]
pub mod export;
mod hints;
mod judging;
mod mending;
mod model;
#[cfg(feature = "native")]
mod native;
mod options;
mod oracle;
mod progress;
mod report;
mod run_cache;
mod shrink;
mod slip;
mod statement;
pub mod suite;
mod tracing;
mod trial;
mod verdict;

pub use catalogue::{Mistake, Texts};
pub use check::{BadPath, PathFlaw};
pub use diagnosis::{
    Check, Contradiction, Diagnosis, Ending, Example, Miss, Movement, Named, Onward, Rule, Step,
    Story,
};
#[doc(hidden)]
pub use judging::Unfinished;
#[cfg(feature = "native")]
pub use native::judge;
pub use options::{Event, Options, Stage, Submission};
pub use report::{Caution, Counterexample, Fault, Report, SourceNote};
pub use slip::Slip;
pub use trial::Trial;
pub use verdict::Verdict;

/// What the project's other crates need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::executor::{Batch, Executable, Executor, Observed, OnRun, PendingBuild, Start};
    pub use crate::hints::{Hinted, Hints};
    pub use crate::judging::{judge_on, trace_on};
    #[cfg(feature = "native")]
    pub use crate::native::Processes;
    pub use crate::tracing::facts::*;

    /// `marbles problem`.
    pub mod statement {
        pub use crate::statement::*;
    }

    /// `marbles fix`.
    pub mod mending {
        pub use crate::mending::facts::*;
        #[cfg(feature = "parser")]
        pub use crate::mending::mend_on;
    }
}
