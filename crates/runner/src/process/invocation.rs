use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

const UTF8_LOCALE: &str = if cfg!(target_os = "macos") {
    "en_US.UTF-8"
} else {
    "C.UTF-8"
};

/// An executable, its arguments, and changes to the environment. No shell ever reads it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Invocation {
    pub program: PathBuf,
    arguments: Vec<OsString>,
    environment: Vec<(&'static str, Option<OsString>)>,
    /// Turns address randomisation off, on Linux.
    pub fixed_addresses: bool,
    /// A cap on the stack, on Unix, for a runtime whose every thread reserves that much.
    pub most_stack_bytes: u64,
}

impl Invocation {
    pub(crate) fn new(program: impl Into<PathBuf>) -> Self {
        Self {
            program: program.into(),
            arguments: Vec::new(),
            environment: Vec::new(),
            fixed_addresses: false,
            most_stack_bytes: u64::MAX,
        }
    }

    pub(crate) fn arg(mut self, argument: impl AsRef<OsStr>) -> Self {
        self.arguments.push(argument.as_ref().to_owned());
        self
    }

    pub(crate) fn args(self, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        arguments.into_iter().fold(self, Self::arg)
    }

    pub(crate) fn env(mut self, name: &'static str, value: impl AsRef<OsStr>) -> Self {
        self.environment
            .push((name, Some(value.as_ref().to_owned())));
        self
    }

    pub(crate) fn without_env(mut self, names: &[&'static str]) -> Self {
        self.environment
            .extend(names.iter().map(|&name| (name, None)));
        self
    }

    pub(crate) fn with_stack(mut self, most_bytes: u64) -> Self {
        self.most_stack_bytes = most_bytes;
        self
    }

    /// The command, with a UTF-8 locale and with its temporary files in `folder`.
    pub(super) fn command(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command.envs([("LC_ALL", UTF8_LOCALE), ("LANG", UTF8_LOCALE)]);
        command.envs([("PYTHONIOENCODING", "utf-8"), ("NO_COLOR", "1")]);
        command.env_remove("LANGUAGE").env_remove("FORCE_COLOR");
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        for (name, value) in &self.environment {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command
    }
}
