//! A copy of a program that leaves a recording of itself in a file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use marbles_program::adapt::c::Standard;
use marbles_program::{Grammar, MEBIBYTE};

use crate::compilation::Compilation;
use crate::language::{compile_c_as, recipe};
use crate::{Cancel, Error, Language, Program, Runner, Source};

/// Far more than the probes write.
const MOST_BYTES: u64 = 64 * MEBIBYTE;

impl Runner {
    /// Builds a copy with probes, as quickly as may be. Each of its runs has the text of `file`.
    #[doc(hidden)]
    pub fn build_probed(
        &self,
        copy: &Source,
        language: Language,
        standard: Standard,
        file: &'static str,
        cancel: &Cancel,
    ) -> Result<Program, Error> {
        let steps = |compilation: &mut Compilation| match language.grammar() {
            Some(Grammar::C) => compile_c_as(compilation, standard, &["-O0", "-w"]),
            _ => (recipe(language).build)(compilation),
        };
        let mut program = Compilation::new(self, copy, language, cancel)?.build(steps)?;
        program.recording_file = Some(file);
        // Probes write their file as the process ends.
        program.service = None;
        Ok(program)
    }
}

/// Nothing, if the run died before it could write.
pub(crate) fn read(path: &Path) -> String {
    let mut bytes = Vec::new();
    // Opening a pipe of that name would wait for ever.
    if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes));
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
