//! What the judge and the page say to each other, a line of JSON at a time. `site/types.d.ts` has
//! the page's side.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::num::NonZeroUsize;

use marbles_program::Output;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The page's first line.
#[derive(Deserialize)]
pub struct Order {
    /// `judge` or `fix`.
    pub route: String,
    /// That route's body.
    pub body: String,
    /// How many runs go on at once.
    pub jobs: NonZeroUsize,
}

/// What the judge says. `Phase` and `Forget` get no reply.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[allow(missing_docs, reason = "the fields are the protocol")]
pub enum Message<'a> {
    /// How far the job has come, by language.
    Phase { phase: Value },
    /// Check a script's syntax, and keep it.
    Load {
        runtime: &'a str,
        name: &'a str,
        text: &'a str,
    },
    /// Compile C or C++, and keep the result.
    Compile {
        name: &'a str,
        compilation: Compilation,
    },
    /// Start a batch, and reply with its first run.
    Run { batch: Batch<'a> },
    /// Reply with the batch's next run.
    Next,
    /// No more of the batch is wanted.
    Stop,
    /// This program will not be run again.
    Forget { program: u32 },
}

#[derive(Serialize)]
pub struct Compilation {
    /// The compiler, and the flags that every step takes.
    pub command: Vec<String>,
    /// The arguments that compile and link `files` into `main.wasm`.
    pub inputs: Vec<String>,
    pub files: BTreeMap<String, String>,
    /// Includes that are compiled once, and read before the source.
    pub header: String,
    /// Whether a throw may be meant to be caught, so that a run which throws shows nothing.
    pub catches: bool,
}

#[derive(Serialize)]
pub struct Batch<'a> {
    pub program: u32,
    pub inputs: &'a [String],
    /// The files that hold a copy of the input.
    pub input_files: &'a [String],
    /// A real judge's limit. The page allows for the browser's slowness.
    pub seconds: f64,
    pub seconds_left: f64,
    pub memory_bytes: u64,
    pub output_bytes: u64,
    pub is_fresh: bool,
    pub looks_up_lines: bool,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum Reply {
    /// `waited` is the seconds that went on downloads.
    Built {
        program: u32,
        waited: f64,
    },
    Refused {
        messages: String,
        waited: f64,
    },
    Ran {
        run: Run,
    },
    /// The batch is over, or its deadline has passed.
    Ended,
    Interrupted,
}

#[derive(Deserialize)]
pub(crate) struct Run {
    pub ending: Ending,
    pub stdout: Printed,
    pub stderr: Printed,
    pub seconds: f64,
    /// How many times the batch's limit it was given.
    pub stretch: f64,
    /// `FILE:LINE` of each call that it crashed in, the innermost first, if they were looked up.
    #[serde(default)]
    pub places: Vec<String>,
    pub has_read_stdin: bool,
    pub is_warm: bool,
    /// The files that it wrote.
    pub files: BTreeMap<String, String>,
}

#[derive(Deserialize)]
pub(crate) struct Printed {
    head: String,
    omitted: u64,
    tail: String,
}

impl From<Printed> for Output {
    fn from(printed: Printed) -> Self {
        Self::new(printed.head, printed.omitted, printed.tail)
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ending {
    Exit(i32),
    Signal(i32),
    Time,
    Memory,
    Output,
}

/// Says something that gets no reply.
pub fn tell(message: &Message<'_>) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    io::stdout().write_all(&line)
}

pub(crate) fn ask(message: &Message<'_>) -> io::Result<Reply> {
    tell(message)?;
    read()
}

/// Waits for the page's next line.
pub fn read<T: DeserializeOwned>() -> io::Result<T> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    Ok(serde_json::from_str(&line)?)
}
