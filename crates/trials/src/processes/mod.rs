//! The executor that runs programs as processes of this machine.

mod pool;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::panic;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use marbles_program::adapt::c::Standard;
use marbles_runner::{
    Cancel, Error, Language, Program, Runner, Sanitized, Source, Warning, Workers,
};

use crate::{Batch, Executable, Executor, Observed, OnRun, PendingBuild, Start};

/// The executor over the runner.
pub struct Processes<'a> {
    runner: &'a Runner,
    workers: Workers,
    jobs: NonZeroUsize,
    cancel: &'a Cancel,
    started: Instant,
}

impl<'a> Processes<'a> {
    /// It makes up to `jobs` runs at once, until `cancel` is used.
    pub fn new(runner: &'a Runner, jobs: NonZeroUsize, cancel: &'a Cancel) -> Self {
        let started = Instant::now();
        Self {
            runner,
            workers: Workers::new(runner),
            jobs,
            cancel,
            started,
        }
    }

    fn run_batch(
        &self,
        batch: &Batch<'_>,
        on_run: &OnRun<'_>,
        run: impl Fn(&[u8], &Cancel) -> Result<Observed, Error> + Sync,
    ) -> Result<(), Error> {
        let started = self.started;
        let work = |index: usize, cancel: &Cancel| {
            if started.elapsed() >= batch.last_start {
                return Err(Error::Cancelled);
            }
            Ok(on_run(index, run(batch.inputs[index].as_bytes(), cancel)?))
        };
        pool::within(
            batch.deadline.saturating_sub(self.now()),
            self.cancel,
            |cancel| pool::run_until(batch.inputs.len(), self.jobs, cancel, work),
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
        let program = self
            .workers
            .build_probed(copy, language, standard, self.cancel)?;
        Ok(Box::new(Built(self, program)))
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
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
        executor.run_batch(batch, on_run, |input, cancel| {
            if batch.start == Start::MayBeWarm
                && let Some(run) = (executor.workers).run(program, input, &batch.limits, cancel)?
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
        executor.run_batch(batch, on_run, |input, cancel| {
            let (run, findings) = program.observe(input, batch.looks_up_lines, cancel)?;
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
