use std::fs::{self, File};
use std::path::Path;

use crate::process::{COMPILER_LIMITS, Invocation, Job};
use crate::{Cancel, CompileError, Error, Outcome};

/// Fills one folder of the user's cache. Its jobs may write there and nowhere else.
pub(crate) struct Maker<'a> {
    pub folder: &'a Path,
    pub cancel: &'a Cancel,
}

impl Maker<'_> {
    pub(crate) fn write(&self, files: &[(&str, &str)]) -> Result<(), Error> {
        let write = |(name, text): &(&str, &str)| fs::write(self.folder.join(name), text);
        Ok(files.iter().try_for_each(write)?)
    }

    pub(crate) fn run(&self, invocation: &Invocation) -> Result<(), Error> {
        self.run_on(invocation, "")
    }

    pub(crate) fn run_on(&self, invocation: &Invocation, input: &str) -> Result<(), Error> {
        let stdin = self.folder.join(".stdin");
        fs::write(&stdin, input)?;
        let mut limits = COMPILER_LIMITS;
        // This also bounds each file, and a precompiled header is large.
        limits.output_bytes = limits.memory_bytes;
        let job = Job::confined(invocation, self.folder, limits);
        let run = job.run(File::open(stdin)?.into(), self.cancel)?;
        let refusal = || Error::Compile(CompileError::new(run.stderr.text(), run.outcome));
        (run.outcome == Outcome::Success)
            .then_some(())
            .ok_or_else(refusal)
    }
}
