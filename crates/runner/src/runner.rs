use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;

use marbles_program::adapt::c::Standard;
use marbles_program::adapt::in_real_language;

use crate::compilation::Compilation;
use crate::language::{compile_c_as, recipe};
use crate::pool::Pool;
use crate::process::{Invocation, address_limit};
use crate::toolchain::Toolbox;
use crate::{
    Cancel, Error, Language, Program, Sanitized, Source, Toolchain, Warning, cache, command,
    sanitizer,
};

/// Builds programs. Make one and share it: it remembers toolchains.
///
/// What is slow to make is kept in the user's cache folder, or in `MARBLES_CACHE` if that is set.
/// Its scratch folder is removed when the last clone, and the last program built, is dropped.
#[derive(Clone, Debug)]
pub struct Runner {
    pub(crate) toolbox: Arc<Toolbox>,
}

impl Runner {
    /// Makes the scratch folder. No toolchain is looked for until it is needed.
    pub fn new() -> Result<Self, Error> {
        Self::with_cache(cache::usual_folder().as_deref())
    }

    /// The same, with this cache folder or with none that lasts.
    pub fn with_cache(folder: Option<&Path>) -> Result<Self, Error> {
        let toolbox = Arc::new(Toolbox::new(folder)?);
        Ok(Self { toolbox })
    }

    /// Finds a language's toolchain. A failure is not remembered, so one installed later is found.
    pub fn toolchain(&self, language: Language, cancel: &Cancel) -> Result<Toolchain, Error> {
        (self.toolbox).toolchain(language, &recipe(language).tool, cancel)
    }

    /// Compiles a copy of the source, or checks its syntax. A refusal is [`Error::Compile`].
    pub fn build(&self, source: &Source, cancel: &Cancel) -> Result<Program, Error> {
        self.build_with(source, None, cancel)
    }

    pub(crate) fn build_with(
        &self,
        source: &Source,
        pool: Option<&Pool>,
        cancel: &Cancel,
    ) -> Result<Program, Error> {
        let mut program = in_real_language(source, |language| {
            self.compile(source, language, pool, cancel, recipe(language).build)
        })?;
        if program.language != Some(source.language()) {
            program.warnings.push(Warning::CppSavedAsC);
        }
        Ok(program)
    }

    /// Compiles C or C++ with the address and undefined-behaviour sanitizers.
    ///
    /// `None` is for another language, a compiler without them, a limit on address space, or a
    /// source that does not compile.
    pub fn build_sanitized(
        &self,
        source: &Source,
        cancel: &Cancel,
    ) -> Result<Option<Sanitized>, Error> {
        // The address sanitizer reserves terabytes.
        if !matches!(source.language(), Language::C | Language::Cpp) || address_limit().is_some() {
            return Ok(None);
        }
        let build = |language| self.compile(source, language, None, cancel, sanitizer::build);
        let source = source.clone();
        match in_real_language(&source, build) {
            Ok(program) => Ok(Some(Sanitized { program, source })),
            Err(Error::Compile(_) | Error::LocalCompiler { .. }) => Ok(None),
            Err(error) => Err(error),
        }
    }

    pub(crate) fn build_probed(
        &self,
        copy: &Source,
        language: Language,
        standard: Standard,
        pool: &Pool,
        cancel: &Cancel,
    ) -> Result<Program, Error> {
        let mut program =
            self.compile(copy, language, Some(pool), cancel, |it| match language {
                Language::C | Language::Cpp => {
                    it.is_aside = true;
                    compile_c_as(it, standard, &["-O0", "-w"])
                }
                _ => {
                    it.is_probed = true;
                    (recipe(language).build)(it)
                }
            })?;
        // Its driver makes many runs itself, so it needs no worker.
        (program.has_probes, program.service) = (true, None);
        Ok(program)
    }

    /// Takes any executable, with its arguments, as a program. No shell reads them.
    ///
    /// Each run has a folder of its own, so arguments that name existing files are made absolute.
    pub fn command(&self, argv: &[OsString], cancel: &Cancel) -> Result<Program, Error> {
        let invocation = command::resolve(argv, &self.toolbox, cancel)?;
        Ok(Program::new(invocation, self.toolbox.scratch.clone()))
    }

    fn compile(
        &self,
        source: &Source,
        language: Language,
        pool: Option<&Pool>,
        cancel: &Cancel,
        steps: impl FnOnce(&mut Compilation) -> Result<Invocation, Error>,
    ) -> Result<Program, Error> {
        let tool = self.toolchain(language, cancel)?;
        let mut compilation = Compilation::new(&self.toolbox, tool, source, language, cancel)?;
        compilation.pool = pool;
        let invocation = steps(&mut compilation)?;
        let mut program = compilation.finish(invocation);
        program.out_of_memory = recipe(language).out_of_memory;
        Ok(program)
    }
}
