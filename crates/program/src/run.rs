//! What comes of one run.

use std::time::Duration;

use crate::Exit;

/// One finished run. None of its processes is left.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    /// How it ended.
    pub outcome: Outcome,
    /// Its standard output.
    pub stdout: Output,
    /// Its standard error, with the user's file name in stack traces.
    pub stderr: Output,
    /// User and system time.
    pub cpu_time: Duration,
    /// Elapsed time.
    pub wall_time: Duration,
    /// Peak resident memory, or `None` for a run too small and brief to measure.
    pub memory_bytes: Option<u64>,
    /// What its probes wrote, if it has any.
    pub recording: String,
    /// A small file that it left in its folder. One is looked for only if it printed no digit.
    pub written_file: Option<WrittenFile>,
    /// Whether it was seen to read from its standard input.
    pub has_read_stdin: bool,
}

/// A file that a program wrote.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenFile {
    /// Its name in the run's folder.
    pub name: String,
    /// What it holds.
    pub text: String,
}

impl WrittenFile {
    /// A larger file is a log.
    const MOST_BYTES: u64 = 64 * 1024;

    /// Whether a run that printed this may have put its answer in a file.
    pub fn is_looked_for(stdout: &str) -> bool {
        !stdout.contains(|letter: char| letter.is_ascii_digit())
    }

    /// Of files with these names and sizes, the likeliest to hold an answer.
    pub fn likeliest(files: impl Iterator<Item = (String, u64)>) -> Option<String> {
        let small = files.filter(|(_, size)| (1..=Self::MOST_BYTES).contains(size));
        (small.map(|(name, _)| name))
            .min_by_key(|name| (!name.to_lowercase().contains("out"), name.clone()))
    }
}

impl Run {
    /// A run that printed nothing and used nothing. Its maker sets the other fields.
    pub fn new(outcome: Outcome) -> Self {
        Self {
            outcome,
            stdout: Output::default(),
            stderr: Output::default(),
            cpu_time: Duration::ZERO,
            wall_time: Duration::ZERO,
            memory_bytes: None,
            recording: String::new(),
            written_file: None,
            has_read_stdin: false,
        }
    }
}

/// How a run ended. Of several limits passed at once, output comes first, then memory, then time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Exit code 0, within every limit.
    Success,
    /// It crashed or gave another exit code, within every limit.
    Failed(Exit),
    /// It used too much CPU time.
    CpuLimit,
    /// It slept or waited for too long. Time in which it was kept from the CPU does not count.
    WallLimit,
    /// It used too much memory, or died for want of more.
    MemoryLimit,
    /// It printed too much.
    OutputLimit,
}

/// A stream's text: all of it up to 64 KiB, or else 32 KiB of each end.
///
/// Bytes that are not UTF-8 become U+FFFD. Control characters stay, so escape them for a terminal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Output {
    /// The start, or everything when nothing is omitted.
    pub head: String,
    /// How much lay between the head and the tail.
    pub omitted_bytes: u64,
    /// The end, which is empty when nothing is omitted.
    pub tail: String,
}

impl Output {
    /// A stream of which `omitted_bytes` were left out between the two ends.
    pub fn new(head: String, omitted_bytes: u64, tail: String) -> Self {
        Self {
            head,
            omitted_bytes,
            tail,
        }
    }

    /// The head and the tail, with a line `…` for what is omitted.
    pub fn text(&self) -> String {
        if self.omitted_bytes == 0 {
            self.head.clone()
        } else {
            format!("{}\n…\n{}", self.head, self.tail)
        }
    }
}
