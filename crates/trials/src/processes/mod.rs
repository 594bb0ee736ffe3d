//! The executor that runs programs as processes of this machine.

mod cores;
mod pool;

use std::cell::RefCell;
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::panic;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use marbles_program::adapt::c::Standard;
use marbles_runner::{
    Cancel, Error, Finding, FindingKind, Language, Outcome, Program, Run, Runner, Sanitized,
    Source, Warning, Workers,
};

use crate::{Batch, Executable, Executor, Observed, OnRun, PendingBuild, Start};
pub use cores::Cores;

/// The executor over the runner.
pub struct Processes<'a> {
    runner: &'a Runner,
    workers: Arc<Workers>,
    expected: RefCell<Option<Expected>>,
    cores: Arc<Cores>,
    cancel: &'a Cancel,
}

/// The text of a copy with probes, and its build.
type Expected = (String, Background<Result<Program, Error>>);

impl<'a> Processes<'a> {
    /// It makes up to `jobs` runs at once, until `cancel` is used.
    pub fn new(runner: &'a Runner, jobs: NonZeroUsize, cancel: &'a Cancel) -> Self {
        Self::sharing(runner, Arc::new(Cores::new(jobs, 1)), cancel)
    }

    /// The same, for one of several judgings that go on at once.
    pub fn sharing(runner: &'a Runner, cores: Arc<Cores>, cancel: &'a Cancel) -> Self {
        let (workers, expected) = (Arc::new(Workers::new(runner)), RefCell::default());
        Self {
            runner,
            workers,
            expected,
            cores,
            cancel,
        }
    }

    fn run_batch(
        &self,
        batch: &Batch<'_>,
        on_run: &OnRun<'_>,
        run: impl Fn(&[u8], &Cancel) -> Result<Observed, Error> + Sync,
    ) -> Result<(), Error> {
        let cores = &*self.cores;
        let work = |index: usize, cancel: &Cancel| {
            if cores.now() >= batch.last_start {
                return Err(Error::Cancelled);
            }
            let run = || run(batch.inputs[index].as_bytes(), cancel);
            Ok(on_run(index, cores.run(batch.start == Start::Alone, run)?))
        };
        pool::within(
            || batch.deadline.saturating_sub(cores.now()),
            self.cancel,
            |cancel| pool::run_until(batch.inputs.len(), || cores.jobs_each(), cancel, work),
        )
    }
}

impl Executor for Processes<'_> {
    fn build(&self, source: &Source) -> Result<Box<dyn Executable + '_>, Error> {
        Ok(Box::new(Built(
            self,
            self.workers.build(source, self.cancel)?,
        )))
    }

    fn command(&self, argv: &[OsString]) -> Result<Box<dyn Executable + '_>, Error> {
        Ok(Box::new(Built(
            self,
            self.runner.command(argv, self.cancel)?,
        )))
    }

    fn build_sanitized(&self, source: &Source) -> PendingBuild<'_> {
        let (runner, source, language) = (self.runner.clone(), source.clone(), source.language());
        let build = Background::start(self.cancel, move |cancel| {
            runner.build_sanitized(&source, cancel)
        });
        Box::new(move || Some(Box::new(Built(self, (build.wait()?.ok()??, language)))))
    }

    fn build_probed(
        &self,
        copy: &Source,
        language: Language,
        standard: Standard,
    ) -> Result<Box<dyn Executable + '_>, Error> {
        let expected = self.expected.borrow_mut().take_if(|it| it.0 == copy.text());
        let program = (expected.and_then(|it| it.1.wait())).unwrap_or_else(|| {
            self.workers
                .build_probed(copy, language, standard, self.cancel)
        });
        Ok(Box::new(Built(self, program?)))
    }

    fn expect_probed(&self, copy: Source, language: Language, standard: Standard) {
        let (text, workers) = (copy.text().to_owned(), self.workers.clone());
        let build = Background::start(self.cancel, move |cancel| {
            workers.build_probed(&copy, language, standard, cancel)
        });
        self.expected.replace(Some((text, build)));
    }

    fn now(&self) -> Duration {
        self.cores.now()
    }

    fn is_interrupted(&self) -> bool {
        self.cancel.is_cancelled()
    }
}

struct Built<'a, P>(&'a Processes<'a>, P);

impl Executable for Built<'_, Program> {
    fn language(&self) -> Option<Language> {
        self.1.language()
    }

    fn warnings(&self) -> Vec<Warning> {
        self.1.warnings().to_vec()
    }

    fn run(&self, batch: &Batch<'_>, on_run: &OnRun<'_>) -> Result<(), Error> {
        let Self(executor, program) = self;
        let workers = &executor.workers;
        executor.run_batch(batch, on_run, |input, cancel| {
            if batch.start == Start::MayBeWarm
                && let Some(run) = workers.run(program, input, &batch.limits, cancel)?
            {
                return Ok(Observed {
                    is_warm: true,
                    ..run.into()
                });
            }
            program
                .run(input, &batch.limits, cancel)
                .map(Observed::from)
        })
    }
}

impl Executable for Built<'_, (Sanitized, Language)> {
    fn language(&self) -> Option<Language> {
        Some(self.1.1)
    }

    fn run(&self, batch: &Batch<'_>, on_run: &OnRun<'_>) -> Result<(), Error> {
        let Self(executor, (program, _)) = self;
        let workers = &executor.workers;
        executor.run_batch(batch, on_run, |input, cancel| {
            let warm = match batch.start == Start::MayBeWarm && batch.looks_up_lines {
                true => workers.observe(program, input, cancel)?,
                false => None,
            };
            // Only a fresh process proves a failure.
            let is_harmless = |(run, findings): &(Run, Vec<Finding>)| {
                run.outcome == Outcome::Success
                    && findings
                        .iter()
                        .all(|it| it.kind != FindingKind::InvalidAccess)
            };
            let (run, findings) = match warm.filter(is_harmless) {
                Some(warm) => warm,
                None => program.observe(input, batch.looks_up_lines, cancel)?,
            };
            Ok(Observed {
                findings,
                ..run.into()
            })
        })
    }
}

/// Work on a thread of its own. Dropping it cancels the work and waits, so no process outlives it.
struct Background<T> {
    cancel: Cancel,
    thread: Option<JoinHandle<T>>,
}

impl<T: Send + 'static> Background<T> {
    fn start(parent: &Cancel, work: impl FnOnce(&Cancel) -> T + Send + 'static) -> Self {
        let cancel = parent.child();
        let its_cancel = cancel.clone();
        let thread = thread::Builder::new().spawn(move || work(&its_cancel)).ok();
        Self { cancel, thread }
    }

    /// `None` if the thread could not be started.
    fn wait(mut self) -> Option<T> {
        let result = self.thread.take()?.join();
        Some(result.unwrap_or_else(|cause| panic::resume_unwind(cause)))
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
