//! What the judge asks of whatever runs programs: processes, a browser's workers, or a test's fake.

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::time::Duration;

use marbles_program::adapt::c::Standard;
use marbles_program::{Error, Finding, Language, Limits, Run, Source, Warning};

/// Builds programs, and keeps the time.
pub trait Executor {
    /// Builds a source as a judge would. A refusal is [`Error::Compile`].
    fn build(&self, source: &Source) -> Result<Box<dyn Executable + '_>, Error>;

    /// Takes an executable and its arguments as a program.
    fn command(&self, argv: &[OsString]) -> Result<Box<dyn Executable + '_>, Error> {
        let program = argv.first().cloned().unwrap_or_default();
        Err(Error::CommandNotFound { program })
    }

    /// Starts a build with the sanitizers, which may go on beside other work. The result waits
    /// for it, and gives `None` if the compiler has none.
    fn build_sanitized(&self, _source: &Source) -> PendingBuild<'_> {
        Box::new(|| None)
    }

    /// Builds a copy with probes, whose runs have a [`Run::recording`]. Its speed does not matter.
    fn build_probed(
        &self,
        _copy: &Source,
        language: Language,
        _standard: Standard,
    ) -> Result<Box<dyn Executable + '_>, Error> {
        Err(Error::MissingToolchain(language))
    }

    /// Tells of a [`Self::build_probed`] to come, which may then go on beside other work.
    fn expect_probed(&self, _copy: Source, _language: Language, _standard: Standard) {}

    /// The most time that it has given a run under this limit, if it is slower than a judge.
    fn stretched(&self, _limit: Duration) -> Option<Duration> {
        None
    }

    /// The time since some fixed moment. Deadlines are on this clock.
    fn now(&self) -> Duration;

    /// Whether the user has asked for all work to stop.
    fn is_interrupted(&self) -> bool;
}

/// A build that has been started.
pub type PendingBuild<'a> = Box<dyn FnOnce() -> Option<Box<dyn Executable + 'a>> + 'a>;

/// Takes a run, with the index of its input. It may be called from any thread, in any order.
pub type OnRun<'a> = dyn Fn(usize, Observed) -> ControlFlow<()> + Sync + 'a;

/// A built program.
pub trait Executable {
    /// The language that it was built as, or `None` for a command.
    fn language(&self) -> Option<Language>;

    /// What a real judge would refuse in its source.
    fn warnings(&self) -> Vec<Warning> {
        Vec::new()
    }

    /// Runs the batch, with no state passing from one run to the next.
    ///
    /// Once `on_run` breaks, later inputs may be left out, but every earlier one is still run.
    /// Runs that the deadline or an interruption cuts off are left out, and are no error.
    fn run(&self, batch: &Batch<'_>, on_run: &OnRun<'_>) -> Result<(), Error>;
}

/// Runs that may be made side by side.
#[derive(Clone, Copy, Debug)]
pub struct Batch<'a> {
    /// Each run's standard input.
    pub inputs: &'a [String],
    pub limits: Limits,
    /// When to give up, on the executor's clock. [`Duration::MAX`] is never.
    pub deadline: Duration,
    /// No run begins after this time. Those under way go on.
    pub last_start: Duration,
    /// Whether findings need their lines, which are slow to look up.
    pub looks_up_lines: bool,
    /// Whether each run must have a process of its own.
    pub start: Start,
}

/// How a run may be started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// As a judge starts it. Only such a run proves a failure, a time or a memory figure.
    Fresh,
    /// The same, while no other judging makes a run either.
    Alone,
    /// In a worker that has made other runs, where there is one. It is many times quicker.
    MayBeWarm,
}

/// One run, and what was seen inside it.
#[derive(Clone, Debug)]
pub struct Observed {
    /// How it ended, and what it printed.
    pub run: Run,
    /// What the sanitizers reported, if it was built with them.
    pub findings: Vec<Finding>,
    pub is_warm: bool,
}

impl From<Run> for Observed {
    fn from(run: Run) -> Self {
        Self {
            run,
            findings: Vec::new(),
            is_warm: false,
        }
    }
}
