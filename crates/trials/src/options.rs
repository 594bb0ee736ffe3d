//! What goes into a judging, and what it tells while it runs.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::time::Duration;

use marbles_program::Source;
use marbles_puzzle::{Board, Problem};

use crate::Trial;

/// What is to be judged.
#[derive(Clone, Copy, Debug)]
pub enum Submission<'a> {
    /// A source file, to be built.
    Source(&'a Source),
    /// An executable and its arguments.
    Command(&'a [OsString]),
}

impl<'a> Submission<'a> {
    pub fn source(self) -> Option<&'a Source> {
        match self {
            Self::Source(source) => Some(source),
            Self::Command(_) => None,
        }
    }
}

/// How to judge. Start from the default and set the fields.
#[derive(Clone, Debug)]
pub struct Options {
    /// Whose rules apply: one of the four problems, a step or a teacher's variant.
    pub problem: Problem,
    /// Problems that the program may be for instead. It is judged as the one whose answers it gives
    /// on the most of a few boards; in a tie, as `problem`, or else as the first of these.
    pub other_problems: Vec<Problem>,
    /// Chooses the boards that are made on the spot. The suite does not depend on it.
    pub seed: u64,
    /// How long the program is run for, once built: 60 s by default. A failure found near the end
    /// is given up to a quarter of this again, to be shrunk and explained.
    pub budget: Duration,
    /// After the suite, go on with fresh boards until the budget ends.
    pub thorough: bool,
    /// Boards to run before the suite. Each must be one that the problem's task
    /// [can judge](marbles_puzzle::Task::can_judge).
    pub own_boards: Vec<Board>,
    /// Whether to keep the statements that it ran on the boards of the report, to step through.
    pub keeps_playbacks: bool,
    /// How many runs go on at once: by default one a core, up to 8.
    pub jobs: NonZeroUsize,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            problem: Problem::default(),
            other_problems: Vec::new(),
            seed: 0,
            budget: Duration::from_secs(60),
            thorough: false,
            own_boards: Vec::new(),
            keeps_playbacks: false,
            jobs: usual_jobs(),
        }
    }
}

/// Each run may take a gigabyte, so a large machine does not get one for each core.
#[cfg(feature = "native")]
fn usual_jobs() -> NonZeroUsize {
    const MOST_JOBS: NonZeroUsize = NonZeroUsize::new(8).unwrap();
    std::thread::available_parallelism().map_or(NonZeroUsize::MIN, |n| n.min(MOST_JOBS))
}

#[cfg(not(feature = "native"))]
fn usual_jobs() -> NonZeroUsize {
    NonZeroUsize::MIN
}

/// News from a judging. It may come from any thread.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A stage has begun.
    Stage(Stage),
    /// A run has ended.
    Progress {
        /// The runs of this stage so far.
        done: usize,
        /// How many the stage has, if that is known.
        total: Option<usize>,
    },
    /// The first failure, as found and not yet shrunk.
    Failed(&'a Trial),
}

/// What a judging is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Compiling.
    Building,
    /// Running the user's boards and the suite.
    Testing,
    /// Running the sanitized build.
    Sanitizing,
    /// Running fresh boards, for [`Options::thorough`].
    Exploring,
    /// Looking for a smaller failing board.
    Shrinking,
    /// Looking for the mistake.
    Diagnosing,
    /// Running a copy with probes, to look for the line.
    Tracing,
}

impl Stage {
    /// A stable identifier, such as `building`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Building => "building",
            Self::Testing => "testing",
            Self::Sanitizing => "sanitizing",
            Self::Exploring => "exploring",
            Self::Shrinking => "shrinking",
            Self::Diagnosing => "diagnosing",
            Self::Tracing => "tracing",
        }
    }
}
