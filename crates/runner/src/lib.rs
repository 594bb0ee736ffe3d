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

#[macro_use]
extern crate marbles_program;

mod alias;
mod cache;
mod command;
mod compilation;
mod language;
mod left_files;
mod neighbours;
mod pool;
mod process;
mod program;
mod runner;
mod sanitizer;
mod scratch;
mod toolchain;
mod workers;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use cache::usual_folder as cache_folder;
pub use marbles_program::{
    Cancel, CompileError, Error, Exit, Finding, FindingKind, Language, Limits, Outcome, Output,
    Run, Source, Warning,
};
pub use neighbours::is_part_of_neighbour;

pub use program::Program;
pub use runner::Runner;
pub use sanitizer::Sanitized;
pub use toolchain::Toolchain;
pub use workers::Workers;

/// A panic in one build or run leaves nothing half done that the others share.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
