//! Builds one source file, as people keep it, and runs it under limits on Linux, macOS and Windows.
//!
//! ```no_run
//! use marbles_runner::{Cancel, Outcome, Runner, Source};
//!
//! let cancel = Cancel::new();
//! let source = Source::from_bytes("double.py", b"print(int(input()) * 2)", None)?;
//! let program = Runner::new()?.build(&source, &cancel)?;
//! let run = program.run(b"21\n", &program.limits(), &cancel)?;
//! assert_eq!(run.outcome, Outcome::Success);
//! assert_eq!(run.stdout.text().trim(), "42");
//! # Ok::<(), marbles_runner::Error>(())
//! ```
//!
//! The limits guard against mistakes, not against malice: a program can read whatever its user can.

/// A regular expression that is compiled on first use.
macro_rules! pattern {
    ($text:expr) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($text).expect("a valid pattern"));
        &*PATTERN
    }};
}

mod cancel;
mod command;
mod error;
mod language;
mod limits;
mod process;
mod program;
mod run;
mod runner;
mod sanitizer;
mod scratch;
mod source;
mod toolchain;
mod warning;
mod workshop;

pub use cancel::Cancel;
pub use error::{CompileError, Error};
pub use language::Language;
pub use limits::Limits;
pub use program::Program;
pub use run::{Exit, Outcome, Output, Run};
pub use runner::Runner;
pub use sanitizer::{Finding, FindingKind, Sanitized};
pub use source::Source;
pub use toolchain::Toolchain;
pub use warning::Warning;
