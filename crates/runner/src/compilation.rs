//! One build in progress: what a language's recipe works with.

use std::hash::Hash;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Stdio;
use std::{env, fs, io};

use marbles_program::Regex;

use marbles_program::Code;
use marbles_program::adapt::{Redirected, with_judges_system};

use crate::cache::{Maker, identity};
use crate::language::recipe;
use crate::process::{Access, Invocation, Job};
use crate::scratch::Scratch;
use crate::toolchain::compiler;
use crate::workers::Service;
use crate::{
    Cancel, CompileError, Error, Language, Limits, Outcome, Program, Run, Runner, Source,
    Toolchain, Warning, Workers,
};

/// Room for Go to compile its standard library on a slow machine.
pub(crate) const COMPILER_LIMITS: Limits = Limits::new(60, 2048);

/// Compiles the compilation's text, and says how to run the result.
pub(crate) type Steps = fn(&mut Compilation) -> Result<Invocation, Error>;

pub(crate) struct Compilation<'a> {
    pub runner: &'a Runner,
    pub language: Language,
    /// The compiler or interpreter.
    pub tool: Toolchain,
    /// What to compile. A recipe may change it, but never adds or removes a line.
    pub text: String,
    pub warnings: Vec<Warning>,
    /// How a worker can run the result.
    pub service: Option<Service>,
    /// Workers that may do the compiling.
    pub workers: Option<&'a Workers>,
    pub cancel: &'a Cancel,
    folder: Scratch,
    input_copies: Vec<String>,
    alias: Alias,
}

impl<'a> Compilation<'a> {
    pub(crate) fn new(
        runner: &'a Runner,
        source: &Source,
        language: Language,
        cancel: &'a Cancel,
    ) -> Result<Self, Error> {
        let tool = runner.toolchain(language, cancel)?;
        let folder = runner.scratch.subfolder("build-")?;
        let Redirected {
            text,
            copies,
            warning,
        } = Redirected::new(source.text(), recipe(language).syntax);
        let alias = Alias {
            folder: folder.path().to_string_lossy().into_owned(),
            copy: "",
            name: source.name().to_owned(),
        };
        Ok(Self {
            runner,
            language,
            tool,
            text: with_judges_system(&text, language),
            warnings: Vec::from_iter(warning),
            service: None,
            workers: None,
            folder,
            input_copies: copies,
            alias,
            cancel,
        })
    }

    pub(crate) fn build(
        mut self,
        steps: impl FnOnce(&mut Self) -> Result<Invocation, Error>,
    ) -> Result<Program, Error> {
        let mut program = Program::new(steps(&mut self)?, self.folder);
        program.language = Some(self.language);
        program.warnings = self.warnings;
        program.service = self.service;
        program.input_copies = self.input_copies;
        program.alias = Some(self.alias);
        Ok(program)
    }

    pub(crate) fn code(&self) -> Code {
        Code::new(&self.text, recipe(self.language).syntax)
    }

    /// The full path of a file in the build's folder.
    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Where a compiler should put its executable.
    pub(crate) fn executable(&self) -> PathBuf {
        self.path("main").with_extension(env::consts::EXE_EXTENSION)
    }

    /// A folder of the user's cache, which `make` fills once for each key and toolchain.
    pub(crate) fn cached(
        &self,
        kind: &str,
        key: impl Hash,
        make: impl FnOnce(&Maker<'_>) -> Result<(), Error>,
    ) -> Result<Option<PathBuf>, Error> {
        let (key, cancel) = (
            (identity(&self.tool.path), &self.tool.version, key),
            self.cancel,
        );
        (self.runner.cache).entry(kind, key, cancel, |folder| make(&Maker { folder, cancel }))
    }

    /// A script of this crate's, in a file that outlasts the build.
    pub(crate) fn script(&self, name: &str, text: &str) -> Result<Option<PathBuf>, Error> {
        let write = |maker: &Maker<'_>| Ok(fs::write(maker.folder.join(name), text)?);
        Ok((self.cached("script", text, write)?).map(|folder| folder.join(name)))
    }

    /// A folder that the compiler may write, and that this runner's builds of the language share.
    pub(crate) fn working_cache(&self) -> PathBuf {
        self.runner
            .scratch
            .path()
            .join(format!("cache-{}", self.language.id()))
    }

    /// Saves the text under an ASCII name, which messages will show as the user's own.
    pub(crate) fn save(&mut self, name: &'static str) -> Result<&'static str, Error> {
        self.alias.copy = name;
        fs::write(self.path(name), &self.text)?;
        Ok(name)
    }

    /// Writes a file of this crate's in the build's folder, and gives its full path.
    pub(crate) fn write(&self, name: &str, text: &str) -> Result<PathBuf, Error> {
        fs::write(self.path(name), text)?;
        Ok(self.path(name))
    }

    /// The compiler, without arguments.
    pub(crate) fn compiler(&self) -> Invocation {
        compiler(&self.tool.path)
    }

    /// Runs one step of the build in its folder, under limits.
    pub(crate) fn compile(&self, invocation: &Invocation) -> Result<(), Error> {
        let cache = self.working_cache();
        fs::create_dir_all(&cache)?;
        let access = Access::Confined {
            cache: Some(&cache),
        };
        let job = Job {
            invocation,
            folder: self.folder.path(),
            access,
            limits: COMPILER_LIMITS,
        };
        self.result_of(&job.run(Stdio::null(), self.cancel)?)
    }

    /// As [`Self::compile`], for a compiler that may fail before it has read the source. A refusal
    /// without `error` in it is the fault of the tool, and no verdict.
    pub(crate) fn compile_or_blame(
        &self,
        invocation: &Invocation,
        error: &Regex,
        tool: &Path,
    ) -> Result<(), Error> {
        match self.compile(invocation) {
            Err(Error::Compile(refusal))
                if matches!(refusal.outcome, Outcome::Failed(_))
                    && !error.is_match(&refusal.output) =>
            {
                Err(Error::Start {
                    program: tool.to_owned(),
                    source: io::Error::other(refusal.output),
                })
            }
            result => result,
        }
    }

    /// What a compiler's run means for the build.
    pub(crate) fn result_of(&self, run: &Run) -> Result<(), Error> {
        if run.outcome == Outcome::Success {
            return Ok(());
        }
        let output = self
            .alias
            .restore(&(run.stdout.text() + &run.stderr.text()));
        Err(Error::Compile(CompileError::new(
            output.replace("\r\n", "\n").trim_end().to_owned(),
            run.outcome,
        )))
    }

    /// A refusal that the judge's compiler would not make.
    pub(crate) fn local_refusal(&self, refusal: CompileError) -> Error {
        Error::LocalCompiler {
            language: self.language,
            version: self.tool.version.clone(),
            output: refusal.output,
        }
    }
}

/// The copy that tools saw, and the file that the user knows.
#[derive(Debug)]
pub(crate) struct Alias {
    folder: String,
    copy: &'static str,
    name: String,
}

impl Alias {
    /// Rewords a tool's message to speak of the user's file.
    pub(crate) fn restore(&self, message: &str) -> String {
        let Self { folder, copy, name } = self;
        message
            .replace(&format!("file://{folder}/"), "")
            .replace(&format!("{folder}{MAIN_SEPARATOR}"), "")
            .replace(&format!(".{MAIN_SEPARATOR}{copy}"), copy)
            .replace(copy, name)
    }
}
