//! Running a program on something other than the bare board.

use marbles_program::{Error, Language};

use crate::{Batch, Executable, OnRun, SanitizedBuild, Start};

/// A program that gets each input rewritten.
pub struct OtherInput<'a> {
    pub program: &'a dyn Executable,
    pub rewrite: fn(&str) -> String,
}

impl Executable for OtherInput<'_> {
    fn language(&self) -> Option<Language> {
        self.program.language()
    }

    fn run(&self, batch: &Batch<'_>, on_run: &OnRun<'_>) -> Result<(), Error> {
        let inputs: Vec<_> = batch.inputs.iter().map(|it| (self.rewrite)(it)).collect();
        // What a worker did is checked again later, and that would be on the bare board.
        let (inputs, start) = (&inputs, Start::Fresh);
        self.program.run(
            &Batch {
                inputs,
                start,
                ..*batch
            },
            on_run,
        )
    }
}

impl SanitizedBuild for Option<OtherInput<'_>> {
    fn get(&self) -> Option<&dyn Executable> {
        self.as_ref().map(|it| it as _)
    }
}
