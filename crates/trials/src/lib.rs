//! Runs a program on boards, finds one that it fails, and makes that board small. It knows nothing
//! of why a program is wrong.
//!
//! [`with_judging`] builds a program on an [`Executor`], and [`find_failure`] is the first stage.

#![allow(
    missing_docs,
    reason = "internal, but for what `marbles-judge` exports"
)]

mod allowances;
pub mod answer_place;
pub mod costly_failures;
mod executor;
mod find_answer_place;
pub mod find_failure;
mod judging;
mod metered;
mod options;
mod other_input;
mod pace;
#[cfg(feature = "native")]
mod processes;
mod progress;
pub mod reshape;
mod run_cache;
pub mod sanitize;
mod shrink;
mod source_line;
mod start;
pub mod suite;
mod trial;
pub mod variant_runs;
mod verdict;
mod which_problem;
pub mod workers;

pub use allowances::Allowances;
pub use executor::{Batch, Executable, Executor, Observed, OnRun, PendingBuild, Start};
pub use find_answer_place::{find_answer_place, may_hide_its_answer};
pub use judging::{Judging, SanitizedBuild};
pub use metered::Metered;
pub use options::{Event, Options, Stage, Submission};
pub use other_input::OtherInput;
#[cfg(feature = "native")]
pub use processes::{Cores, Processes};
pub use progress::Progress;
pub use run_cache::{Mode, RunCache};
pub use sanitize::SourceNote;
pub use source_line::{crash_line, may_open_its_input, source_line};
pub use start::with_judging;
pub use trial::{Reply, Trial};
pub use verdict::Verdict;
