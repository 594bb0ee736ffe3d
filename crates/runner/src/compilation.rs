//! One build in progress: what a language's recipe works with.

use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::{env, fs, io};

use marbles_program::adapt::{Redirected, with_judges_system};
use marbles_program::{Code, Regex, Syntax};

use crate::alias::Alias;
use crate::cache::{Maker, identity};
use crate::pool::{Pool, Service};
use crate::process::{COMPILER_LIMITS, Invocation, Job};
use crate::scratch::Scratch;
use crate::toolchain::{Toolbox, compiler};
use crate::{
    Cancel, CompileError, Error, Language, Outcome, Program, Run, Source, Toolchain, Warning,
};

pub(crate) struct Compilation<'a> {
    pub toolbox: &'a Toolbox,
    pub language: Language,
    /// The compiler or interpreter.
    pub tool: Toolchain,
    /// What to compile. A recipe may change it, but never adds or removes a line.
    pub text: String,
    pub warnings: Vec<Warning>,
    /// How a worker can run the result.
    pub service: Option<Service>,
    /// Workers that may do the compiling.
    pub pool: Option<&'a Pool>,
    /// Whether it is of a copy with a driver, which makes many brief runs.
    pub is_probed: bool,
    /// Whether it only serves to look into the program, so that compiling proves nothing.
    pub is_aside: bool,
    pub cancel: &'a Cancel,
    folder: Scratch,
    input_copies: Vec<String>,
    alias: Alias,
}

impl<'a> Compilation<'a> {
    pub(crate) fn new(
        toolbox: &'a Toolbox,
        tool: Toolchain,
        source: &Source,
        language: Language,
        cancel: &'a Cancel,
    ) -> Result<Self, Error> {
        let folder = toolbox.scratch.subfolder("build-")?;
        let redirected = Redirected::new(source.text(), language);
        let alias = Alias {
            folder: folder.path().to_string_lossy().into_owned(),
            copy: "",
            name: source.name().to_owned(),
        };
        Ok(Self {
            toolbox,
            language,
            tool,
            text: with_judges_system(&redirected.text, language),
            warnings: Vec::from_iter(redirected.warning),
            service: None,
            pool: None,
            is_probed: false,
            is_aside: false,
            folder,
            input_copies: redirected.copies,
            alias,
            cancel,
        })
    }

    pub(crate) fn finish(self, invocation: Invocation) -> Program {
        Program {
            language: Some(self.language),
            warnings: self.warnings,
            service: self.service,
            input_copies: self.input_copies,
            alias: Some(self.alias),
            ..Program::new(invocation, self.folder)
        }
    }

    pub(crate) fn code(&self) -> Code {
        Code::new(&self.text, Syntax::of(self.language))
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
        let key = (identity(&self.tool.path), &self.tool.version, key);
        let cancel = self.cancel;
        (self.toolbox.cache).entry(kind, key, cancel, |folder| make(&Maker { folder, cancel }))
    }

    /// The same, for what takes longer to make than it saves one judging. It is `None` the first time
    /// that it is asked for, so that someone's first verdict does not wait for it.
    pub(crate) fn cached_on_second_use(
        &self,
        kind: &str,
        key: impl Hash,
        make: impl FnOnce(&Maker<'_>) -> Result<(), Error>,
    ) -> Result<Option<PathBuf>, Error> {
        let (cache, mark) = (&self.toolbox.cache, format!("{kind}-wanted"));
        if cache.is_lasting && cache.was_asked_by_another(&mark, &key) {
            return self.cached(kind, key, make);
        }
        Ok(None)
    }

    /// Files of this crate's, by name, in a folder that outlasts the build.
    pub(crate) fn scripts(&self, files: &[(&str, &str)]) -> Result<Option<PathBuf>, Error> {
        self.cached("script", files, |maker| maker.write(files))
    }

    /// A folder that the compiler may write, and that this runner's builds of the language share.
    pub(crate) fn working_cache(&self) -> PathBuf {
        let name = format!("cache-{}", self.language.id());
        self.toolbox.scratch.path().join(name)
    }

    /// Saves the text under an ASCII name, which messages will show as the user's own.
    pub(crate) fn save(&mut self, name: &'static str) -> Result<&'static str, Error> {
        self.alias.copy = name;
        fs::write(self.path(name), &self.text)?;
        Ok(name)
    }

    /// Writes a file of this crate's in the build's folder, and gives its full path.
    pub(crate) fn write(&self, (name, text): (&str, &str)) -> Result<PathBuf, Error> {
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
        let mut job = Job::confined(invocation, self.folder.path(), COMPILER_LIMITS);
        job.shared_folder = Some(&cache);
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
        let printed = run.stdout.text() + &run.stderr.text();
        let output = self.alias.restore(&printed).replace("\r\n", "\n");
        let refusal = CompileError::new(output.trim_end().to_owned(), run.outcome);
        Err(Error::Compile(refusal))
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
