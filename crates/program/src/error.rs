use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use crate::{Language, Outcome};

/// Why a program could not be read, built or run. A program that runs and fails is an [`Outcome`].
///
/// A `name` is the file's, and a `source` is the system's reason.
#[allow(missing_docs, reason = "each variant's text covers its fields")]
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The [`Cancel`](crate::Cancel) handle was used.
    #[error("cancelled")]
    Cancelled,
    /// The compiler refused the source.
    #[error("the source does not compile:\n{}", .0.output)]
    Compile(CompileError),
    /// No working compiler or interpreter was found. See [`Language::install_hint`].
    #[error("no working toolchain for {}", .0.name())]
    MissingToolchain(Language),
    /// This machine's compiler refused the source, for a reason that Baekjoon's does not have.
    /// Its `output` has the user's file name and line numbers.
    #[error("{version} refuses what the judge's compiler accepts:\n{output}")]
    LocalCompiler {
        language: Language,
        version: String,
        output: String,
    },
    /// No language was given, and the extension names none.
    #[error("the extension of {name} names no known language")]
    UnknownLanguage { name: String },
    /// The file is binary, such as an executable or an archive.
    #[error("{name} is not a text file")]
    NotText { name: String },
    /// The file holds only white space, as when it was never saved.
    #[error("{name} is empty")]
    EmptySource { name: String },
    /// A notebook or a write-up holds no code in a known language.
    #[error("{name} holds no code in a known language")]
    NoCode { name: String },
    /// A notebook's JSON is broken, or is not that of a notebook. Reading stopped at `line`.
    #[error("{name} is not a notebook, from line {line}")]
    BadNotebook { name: String, line: u32 },
    /// A Java file has no `main` method.
    #[error("{name} has no main method")]
    NoMain { name: String },
    /// The file is too large to be a solution.
    #[error("{name} is larger than {limit_bytes} bytes")]
    SourceTooLarge { name: String, limit_bytes: u64 },
    /// The file could not be read.
    #[error("cannot read {}: {source}", path.display())]
    ReadSource { path: PathBuf, source: io::Error },
    /// A command's first word names no executable. It is empty for an empty command.
    #[error("no executable named {program:?}")]
    CommandNotFound { program: OsString },
    /// The system refused to start an executable.
    #[error("cannot start {}: {source}", program.display())]
    Start { program: PathBuf, source: io::Error },
    /// A tool or the program was refused memory under a limit on address space, as `ulimit -v` sets.
    #[error("memory was refused under an address-space limit of {limit_bytes} bytes")]
    AddressLimit { limit_bytes: u64 },
    /// The machine was too busy to give a run its CPU time.
    #[error("the machine is too busy")]
    Starved,
    /// Working in the scratch folder, or watching a process, failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// What a compiler said, and how it ended.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CompileError {
    /// The compiler's text, with the user's file name and line numbers.
    pub output: String,
    /// [`Outcome::Failed`], or the limit that the compiler ran into.
    pub outcome: Outcome,
}

impl CompileError {
    /// What a compiler that ended so has said.
    pub fn new(output: String, outcome: Outcome) -> Self {
        Self { output, outcome }
    }
}
