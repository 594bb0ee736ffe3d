//! Runs that skip a language's start-up, in processes that stay from one run to the next.

use std::sync::atomic::Ordering;
use std::time::Duration;

use marbles_program::adapt::c::Standard;

use crate::pool::{Pool, is_large};
use crate::sanitizer::LOOSE_LIMITS;
use crate::{
    Cancel, Error, Finding, Language, Limits, Outcome, Program, Run, Runner, Sanitized, Source,
};

/// A program that takes this long gains nothing from a worker, and may be slower in one.
const SLOW: Duration = Duration::from_secs(1);

/// Workers, each started when a run finds none idle. Dropping this ends them all.
///
/// Their runs are a guide: confirm a failure, a time or a memory figure with [`Program::run`].
pub struct Workers {
    runner: Runner,
    pool: Pool,
}

impl Workers {
    /// Starts nothing.
    pub fn new(runner: &Runner) -> Self {
        Self {
            runner: runner.clone(),
            pool: Pool::new(runner.toolbox.scratch.clone()),
        }
    }

    /// As [`Runner::build`]. A compiler may stay too, for the next build.
    pub fn build(&self, source: &Source, cancel: &Cancel) -> Result<Program, Error> {
        (self.runner).build_with(source, Some(&self.pool), cancel)
    }

    /// Builds a copy with probes, as quickly as may be. Each of its runs has their recording.
    pub fn build_probed(
        &self,
        copy: &Source,
        language: Language,
        standard: Standard,
        cancel: &Cancel,
    ) -> Result<Program, Error> {
        (self.runner).build_probed(copy, language, standard, &self.pool, cancel)
    }

    /// Runs the program in a worker, confined as a fresh process is, and with no state left from
    /// any earlier run. `None` means that this run takes a fresh process.
    pub fn run(
        &self,
        program: &Program,
        input: &[u8],
        limits: &Limits,
        cancel: &Cancel,
    ) -> Result<Option<Run>, Error> {
        let run = self.run_verbatim(program, input, limits, cancel)?;
        // A worker's memory is not the program's alone.
        Ok(run
            .map(|it| program.interpret(it))
            .filter(|it| it.outcome != Outcome::MemoryLimit))
    }

    /// The same for a sanitized build, as [`Sanitized::observe`] with lines.
    pub fn observe(
        &self,
        sanitized: &Sanitized,
        input: &[u8],
        cancel: &Cancel,
    ) -> Result<Option<(Run, Vec<Finding>)>, Error> {
        let run = self.run_verbatim(&sanitized.program, input, &LOOSE_LIMITS, cancel)?;
        Ok(run.map(|it| sanitized.with_findings(it)))
    }

    fn run_verbatim(
        &self,
        program: &Program,
        input: &[u8],
        limits: &Limits,
        cancel: &Cancel,
    ) -> Result<Option<Run>, Error> {
        let service = program.service.as_ref();
        let Some(service) = service.filter(|it| !it.is_refused.load(Ordering::Relaxed)) else {
            return Ok(None);
        };
        let run = self.pool.serve(
            service,
            limits,
            cancel,
            |folder| program.give_input(folder, input),
            |folder, mut run| {
                program.look_for_answer(folder, &mut run);
                Ok(run)
            },
        )?;
        let run = run.filter(|run| !is_large(run, limits));
        if run.as_ref().is_some_and(|run| run.cpu_time > SLOW) {
            service.is_refused.store(true, Ordering::Relaxed);
        }
        Ok(run)
    }
}
