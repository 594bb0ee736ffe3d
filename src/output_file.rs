//! The one rule for every flag that writes: only our own earlier output is replaced, unless the
//! user gives `--force`.
//!
//! The cache holds a digest of what was last written at each path, so an output that has been
//! edited since is the user's. A page carries its own digest too, and so is known on any machine.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use marbles_messages::{Lang, t};
use marbles_report::errors::io_cause;
use sha2::{Digest, Sha256};

use crate::failure::Failure;
use crate::save;

/// The cache's folder of digests. The number is the version of their form.
const DIGESTS: &str = "written-1";
/// More than any output has.
const MOST_BYTES: u64 = 256 << 20;

/// Whether these bytes show by themselves that `marbles` wrote them, just as they are.
pub type Mark = fn(&[u8]) -> bool;

/// For a form that has no place for a digest.
pub const NO_MARK: Mark = |_| false;

/// A path that may be written.
pub struct OutputFile {
    path: PathBuf,
    mark: Mark,
    is_forced: bool,
    lang: Lang,
}

impl OutputFile {
    /// Refuses a file that is not ours. Call it before the work, so that none is wasted.
    pub fn claim(path: PathBuf, mark: Mark, is_forced: bool, lang: Lang) -> Result<Self, Failure> {
        let file = Self {
            path,
            mark,
            is_forced,
            lang,
        };
        file.check().map_err(Failure::BadInput)?;
        Ok(file)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The rule is applied again, as the file may have been saved during the work.
    pub fn write(&self, bytes: &[u8]) -> Result<(), String> {
        self.check()?;
        save::whole(&self.path, bytes).map_err(|error| unwritten(&self.path, &error, self.lang))?;
        // Without it the next command asks for `--force`, and nothing is lost.
        let _ = self.digest_file().map(|file| {
            fs::create_dir_all(file.parent().unwrap_or(&file))?;
            fs::write(file, digest(bytes))
        });
        Ok(())
    }

    pub fn remove(&self) -> Result<(), String> {
        self.check()?;
        let _ = self.digest_file().map(fs::remove_file);
        fs::remove_file(&self.path).map_err(|error| unwritten(&self.path, &error, self.lang))
    }

    fn check(&self) -> Result<(), String> {
        // A device, a pipe or an empty file has nothing to lose.
        let has_contents = fs::metadata(&self.path).is_ok_and(|it| it.is_file() && it.len() > 0);
        if self.is_forced || !has_contents {
            return Ok(());
        }
        let (file, mut bytes) = (self.path.display().to_string(), Vec::new());
        let _ = File::open(&self.path).and_then(|it| it.take(MOST_BYTES).read_to_end(&mut bytes));
        match self
            .digest_file()
            .and_then(|it| fs::read_to_string(it).ok())
        {
            Some(written) if written == digest(&bytes) => Ok(()),
            _ if (self.mark)(&bytes) => Ok(()),
            Some(_) => Err(t!(self.lang, "output-edited", file = file)),
            None => Err(t!(self.lang, "output-not-ours", file = file)),
        }
    }

    fn digest_file(&self) -> Option<PathBuf> {
        let real = self.path.canonicalize().ok().filter(|it| it.is_file())?;
        let name = digest(real.as_os_str().as_encoded_bytes());
        Some(marbles_runner::cache_folder()?.join(DIGESTS).join(name))
    }
}

/// SHA-256, in hexadecimal.
pub fn digest(bytes: &[u8]) -> String {
    Sha256::digest(bytes)
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

pub fn unwritten(path: &Path, error: &io::Error, lang: Lang) -> String {
    let (file, cause) = (path.display().to_string(), io_cause(error, lang));
    t!(lang, "output-unwritten", file = file, cause = cause)
}
