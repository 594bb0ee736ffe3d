//! Tests a Marble Escape solution, shrinks the board that breaks it and names its mistake.
//!
//! ```no_run
//! use marbles_judge::{Options, Submission, Verdict, judge};
//! use marbles_runner::{Cancel, Runner, Source};
//!
//! let source = Source::from_bytes("pessimist.py", b"print(-1)", None)?;
//! let submission = Submission::Source(&source);
//! let report = judge(&Runner::new()?, submission, &Options::default(), &Cancel::new(), &|_| {})?;
//! assert_eq!(report.verdict, Verdict::WrongAnswer);
//! println!("{}", report.counterexample.unwrap().trial.board);
//! # Ok::<(), marbles_runner::Error>(())
//! ```

mod catalogue;
mod check;
mod diagnosis;
pub mod export;
mod model;
mod oracle;
mod reading;
mod report;
mod session;
mod shrink;
pub mod suite;
mod trial;
mod verdict;

pub use catalogue::{Mistake, Texts};
pub use check::{BadPath, PathFlaw};
pub use diagnosis::{
    Check, Contradiction, Diagnosis, Ending, Example, Miss, Movement, Named, Onward, Rule, Step,
    Story,
};
pub use report::{Caution, Counterexample, Fault, Report, SourceNote};
pub use session::{Event, Options, Stage, Submission, judge};
pub use trial::Trial;
pub use verdict::Verdict;
