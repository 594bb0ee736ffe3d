//! An executor whose program is a function, and whose clock moves only when that is called.

use std::cell::Cell;
use std::io;
use std::time::Duration;

use marbles_program::{CompileError, Error, Exit, Finding, Language, Outcome, Output, Run, Source};
use marbles_puzzle::{Answer, Board, Problem};
use marbles_trials::{Batch, Executable, Executor, Observed, OnRun, PendingBuild, Start};

use crate::{Options, Report, Submission};

/// How long each run takes.
pub const TICK: Duration = Duration::from_millis(10);

pub struct Fake<'a> {
    pub program: &'a dyn Fn(&Board) -> Run,
    /// What the sanitizers find, if the compiler has them.
    pub sanitizer: Option<Sanitizer<'a>>,
    /// What the program does with its input as text, where that is not left to `program`.
    pub reader: &'a dyn Fn(&str) -> Option<Run>,
    /// With workers, this tells the program how it is started, and runs take the time that they report.
    pub workers: Option<&'a Cell<Start>>,
    pub clock: Cell<Duration>,
    pub compiles: bool,
    pub runs: Cell<u32>,
    /// The user interrupts after this many runs.
    pub patience: u32,
    /// The run that the machine fails to start, once.
    pub failing_run: u32,
}

impl<'a> Fake<'a> {
    pub fn new(program: &'a dyn Fn(&Board) -> Run) -> Self {
        Self {
            program,
            sanitizer: Some(&|_| Vec::new()),
            reader: &|input| (!is_one_board(input)).then(crashing),
            workers: None,
            // Not zero, or a time could pass for a duration.
            clock: Cell::new(Duration::from_secs(1000)),
            compiles: true,
            runs: Cell::new(0),
            patience: u32::MAX,
            failing_run: u32::MAX,
        }
    }

    pub fn judge(&self, options: &Options) -> Result<Report, Error> {
        let name = self.workers.map_or("fake.c", |_| "fake.go");
        let source = Source::from_bytes(name, b"first line\nsecond line\n", None).unwrap();
        crate::judge_on(self, Submission::Source(&source), options, &|_| {})
    }

    pub fn report(&self) -> Report {
        self.judge(&Options::default()).unwrap()
    }
}

pub fn printing(text: impl ToString) -> Run {
    let mut run = Run::new(Outcome::Success);
    run.stdout = Output::new(text.to_string(), 0, String::new());
    run
}

pub fn crashing() -> Run {
    let mut run = Run::new(Outcome::Failed(Exit::Code(1)));
    run.stderr = Output::new("fake.c:2: it broke".to_owned(), 0, String::new());
    run
}

pub fn is_one_board(input: &str) -> bool {
    input.lines().next().is_some_and(|line| line.contains(' '))
}

pub fn right(problem: Problem, board: &Board) -> Run {
    printing(Answer::of(problem.task(), board))
}

impl Executor for Fake<'_> {
    fn build(&self, _: &Source) -> Result<Box<dyn Executable + '_>, Error> {
        let refusal = CompileError::new("no".to_owned(), Outcome::Failed(Exit::Code(1)));
        match self.compiles {
            true => Ok(Box::new(Build(self, None))),
            false => Err(Error::Compile(refusal)),
        }
    }

    fn build_sanitized(&self, _: &Source) -> PendingBuild<'_> {
        Box::new(|| Some(Box::new(Build(self, Some(self.sanitizer?)))))
    }

    fn now(&self) -> Duration {
        self.clock.get()
    }

    fn is_interrupted(&self) -> bool {
        self.runs.get() >= self.patience
    }
}

type Sanitizer<'a> = &'a dyn Fn(&Board) -> Vec<Finding>;

struct Build<'a>(&'a Fake<'a>, Option<Sanitizer<'a>>);

impl Executable for Build<'_> {
    fn language(&self) -> Option<Language> {
        Some(self.0.workers.map_or(Language::C, |_| Language::Go))
    }

    fn run(&self, batch: &Batch<'_>, on_run: &OnRun<'_>) -> Result<(), Error> {
        let Self(fake, sanitizer) = self;
        for (index, input) in batch.inputs.iter().enumerate() {
            if fake.now() >= batch.deadline.min(batch.last_start) || fake.is_interrupted() {
                break;
            }
            fake.runs.set(fake.runs.get() + 1);
            if fake.runs.get() == fake.failing_run {
                return Err(io::Error::from(io::ErrorKind::StorageFull).into());
            }
            fake.workers.inspect(|it| it.set(batch.start));
            let mut observed = (fake.reader)(input).map_or_else(
                || {
                    let board = input.parse().unwrap();
                    let mut observed = Observed::from((fake.program)(&board));
                    observed.findings = sanitizer.map_or(Vec::new(), |find| find(&board));
                    observed
                },
                Observed::from,
            );
            observed.is_warm = fake.workers.is_some() && batch.start == Start::MayBeWarm;
            let end = fake.now() + fake.workers.map_or(TICK, |_| observed.run.cpu_time);
            fake.clock.set(end.min(batch.deadline));
            if end > batch.deadline || on_run(index, observed).is_break() {
                break;
            }
        }
        Ok(())
    }
}
