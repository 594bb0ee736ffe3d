//! Finds a language's compiler or interpreter by trying it.

mod ask;
mod paths;
mod sample;
#[cfg(test)]
mod tests;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::cache::{Cache, identity};
use crate::process::Invocation;
use crate::scratch::Scratch;
use crate::{Cancel, Error, Language, lock};
use ask::ask;
use paths::search_path;
pub(crate) use paths::{compiler, in_home};
pub(crate) use sample::Sample;

/// A compiler or interpreter that was seen to work.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Toolchain {
    /// The real executable, behind any version manager's shim.
    pub path: PathBuf,
    /// The first line of its own account of its version.
    pub version: String,
}

/// What the builds of one runner share.
#[derive(Debug)]
pub(crate) struct Toolbox {
    pub scratch: Scratch,
    pub cache: Cache,
    /// Held by the build that is using a compiler's own cache.
    pub working_cache: Mutex<()>,
    found: [Mutex<Option<Toolchain>>; Language::ALL.len()],
}

impl Toolbox {
    pub(crate) fn new(cache: Option<&Path>) -> Result<Self, Error> {
        let scratch = Scratch::new()?;
        Ok(Self {
            cache: Cache::new(cache, scratch.path()),
            scratch,
            working_cache: Mutex::default(),
            found: std::array::from_fn(|_| Mutex::default()),
        })
    }

    pub(crate) fn toolchain(
        &self,
        language: Language,
        tool: &Tool,
        cancel: &Cancel,
    ) -> Result<Toolchain, Error> {
        let mut known = lock(&self.found[language as usize]);
        if known.is_none() {
            *known = tool.find(&search_path(), self, cancel)?;
        }
        known.clone().ok_or(Error::MissingToolchain(language))
    }
}

/// How to find one language's tool.
#[derive(Debug)]
pub(crate) struct Tool {
    /// Executable names, the most likely first.
    pub names: &'static [&'static str],
    /// The argument that makes a usable tool print its version and succeed.
    pub version: &'static str,
    pub locate: Option<(&'static [&'static str], PathIn)>,
    pub sample: Option<Sample>,
    /// Another maker's tool, for a machine without this one.
    pub fallback: Option<&'static Tool>,
}

/// Finds the executable in what a tool has printed.
type PathIn = fn(&str) -> Option<PathBuf>;

impl Tool {
    pub(crate) const fn new(names: &'static [&'static str], version: &'static str) -> Self {
        Self {
            names,
            version,
            locate: None,
            sample: None,
            fallback: None,
        }
    }

    /// Has it asked where it really is, as a shim costs more than a small program's whole run.
    pub(crate) const fn located(
        mut self,
        arguments: &'static [&'static str],
        path: PathIn,
    ) -> Self {
        self.locate = Some((arguments, path));
        self
    }

    /// The first executable that works. Being on the path proves nothing: the Microsoft Store's
    /// `python` and a bare macOS's `javac` only print an advertisement.
    pub(crate) fn find(
        &self,
        search_path: &OsStr,
        toolbox: &Toolbox,
        cancel: &Cancel,
    ) -> Result<Option<Toolchain>, Error> {
        let on_path = |name| which::which_in_global(name, Some(search_path)).ok();
        for candidate in self.names.iter().filter_map(on_path).flatten() {
            let candidate = std::path::absolute(candidate)?;
            if let Some(toolchain) = self.attempt(candidate, toolbox, cancel)? {
                return Ok(Some(toolchain));
            }
        }
        (self.fallback).map_or(Ok(None), |tool| tool.find(search_path, toolbox, cancel))
    }

    pub(crate) fn attempt(
        &self,
        mut path: PathBuf,
        toolbox: &Toolbox,
        cancel: &Cancel,
    ) -> Result<Option<Toolchain>, Error> {
        let cache = &toolbox.cache;
        let ask_for = |path: &Path, arguments: &[&str]| {
            let invocation = Invocation::new(path).args(arguments);
            ask(&toolbox.scratch, cancel, |_| Ok(invocation))
        };
        // A shim's choice depends on the folder and the environment, so it is asked every time.
        let mut is_real = false;
        if let Some((arguments, path_in)) = self.locate {
            let key = (identity(&path), arguments);
            let known = cache.recall("home", &key).map(PathBuf::from);
            let real = match known.filter(|real| is_same_file(real, &path)) {
                None => match ask_for(&path, arguments)? {
                    Some(answer) => path_in(answer.trim()),
                    None => return Ok(None),
                },
                known => known,
            };
            if let Some(real) = real.filter(|real| real.is_absolute() && real.is_file()) {
                if is_same_file(&real, &path) && cache.recall("home", &key).is_none() {
                    cache.remember("home", &key, &real.to_string_lossy());
                }
                (path, is_real) = (real, true);
            }
        }

        let key = (identity(&path), self.version);
        let version = match cache.recall("version", &key).filter(|_| is_real) {
            Some(version) => version,
            None => {
                let Some(answer) = ask_for(&path, &[self.version])? else {
                    return Ok(None);
                };
                let version = answer.trim().lines().next().unwrap_or_default();
                if is_real {
                    cache.remember("version", &key, version);
                }
                version.to_owned()
            }
        };
        let toolchain = Toolchain { path, version };
        Ok(match &self.sample {
            Some(sample) if !sample.is_built_by(&toolchain, toolbox, cancel)? => None,
            _ => Some(toolchain),
        })
    }
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    (one.canonicalize()).is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}
