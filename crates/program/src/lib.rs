//! The plain types that describe a program and its runs. Nothing here starts a process, so the
//! judge's logic and its wording can use them anywhere, a browser included.
//!
//! This crate is internal, and may change in any release. `marbles-runner` re-exports what is stable.

/// A regular expression that is compiled on first use. [`Regex`] is exported for its sake.
#[macro_export]
macro_rules! pattern {
    ($text:expr) => {{
        static PATTERN: std::sync::LazyLock<$crate::Regex> =
            std::sync::LazyLock::new(|| $crate::Regex::new($text).expect("a valid pattern"));
        &*PATTERN
    }};
}

pub mod adapt;
mod cancel;
mod error;
mod exit;
mod finding;
mod language;
mod limits;
mod run;
mod source;
mod warning;

pub use cancel::Cancel;
pub use error::{CompileError, Error};
pub use exit::Exit;
pub use finding::{AccessCause, Finding, FindingKind, findings_in};
pub use language::Language;
pub use limits::{Limits, MEBIBYTE};
pub use regex_lite::Regex;
pub use run::{Outcome, Output, Run, WrittenFile};
pub use source::{Code, FileEdits, FileKind, Layout, Place, Source, Syntax, Taken, line_at};
pub use warning::Warning;

/// The file, in a run's working folder, that the probes write.
pub const RECORDING_FILE: &str = "probes.out";
