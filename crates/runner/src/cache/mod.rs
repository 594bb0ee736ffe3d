//! What is slow to make and the same every time, kept in the user's cache folder.
//!
//! An entry is made from this crate's own text, in a job that sees nothing of a judged source.
//! Jobs that do see one may read the cache, and are given no right to write it.

mod maker;
mod stamp;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, SystemTime};
use std::{env, path, thread};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use tempfile::NamedTempFile;

use crate::{Cancel, Error, lock};
pub(crate) use maker::Maker;

/// Changes with the layout. Each version has a folder of its own, so releases can share a machine.
const VERSION: &str = "v1";

/// An entry that has not been used for this long is removed when another is made.
const UNUSED_FOR: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// The builds of one judging that may want the same entry.
const MOST_ASKS: usize = 2;

#[derive(Debug)]
pub(crate) struct Cache {
    root: PathBuf,
    /// Whether it outlasts this runner.
    pub is_lasting: bool,
    /// Entries that could not be made. The cause may pass, so a later runner tries again.
    failed: Mutex<BTreeSet<PathBuf>>,
    asked: Mutex<BTreeMap<PathBuf, usize>>,
}

/// The cache's folder: `MARBLES_CACHE`, or else in the system's place for caches. `None` if it is off.
pub fn usual_folder() -> Option<PathBuf> {
    match env::var_os("MARBLES_CACHE") {
        // An empty path is an error here, which is how the cache is turned off.
        Some(folder) => path::absolute(folder).ok(),
        None => Some(choose_native_strategy().ok()?.cache_dir().join("marbles")),
    }
}

/// Tells one installation of a tool from the next at the same path.
pub(crate) fn identity(tool: &Path) -> impl Hash + use<> {
    let facts = fs::metadata(tool).map(|facts| (facts.len(), facts.modified().ok()));
    (tool.to_owned(), tool.canonicalize().ok(), facts.ok())
}

impl Cache {
    /// In `folder` if that can be written, and otherwise under `scratch`.
    pub(crate) fn new(folder: Option<&Path>, scratch: &Path) -> Self {
        let lasting = (folder.map(|folder| folder.join(VERSION)))
            // MinGW cannot work under a Korean user name.
            .filter(|root| !cfg!(windows) || root.as_os_str().is_ascii())
            .filter(|root| fs::create_dir_all(root).is_ok() && tempfile::tempfile_in(root).is_ok());
        Self {
            is_lasting: lasting.is_some(),
            root: lasting.unwrap_or_else(|| scratch.join("cache")),
            failed: Mutex::default(),
            asked: Mutex::default(),
        }
    }

    /// The folder that `make` fills, made once for each key among all processes. It is `None` if
    /// making it fails: whatever is cached, the caller can do without.
    pub(crate) fn entry(
        &self,
        kind: &str,
        key: impl Hash,
        cancel: &Cancel,
        make: impl FnOnce(&Path) -> Result<(), Error>,
    ) -> Result<Option<PathBuf>, Error> {
        let folder = self.path(kind, key);
        let failed = || lock(&self.failed);
        let attempt = || {
            let _lock = self.lock(&folder, cancel)?;
            if stamp::matches(&folder) || failed().contains(&folder) {
                return Ok(());
            }
            self.remove_unused();
            stamp::remove(&folder);
            // It is made in place, as archives and precompiled headers record their paths.
            fs::create_dir(&folder)?;
            let made = make(&folder).and_then(|()| Ok(stamp::write(&folder)?));
            made.inspect_err(|_| stamp::remove(&folder))
        };
        match attempt() {
            Err(Error::Cancelled) => return Err(Error::Cancelled),
            Err(_) => drop(failed().insert(folder.clone())),
            Ok(()) => {}
        }
        Ok((!failed().contains(&folder)).then_some(folder))
    }

    /// A short text that [`Self::remember`] was given.
    pub(crate) fn recall(&self, kind: &str, key: impl Hash) -> Option<String> {
        let text = fs::read_to_string(self.path(kind, key)).ok()?;
        // Without its line end, it was cut short.
        text.strip_suffix('\n').map(str::to_owned)
    }

    pub(crate) fn remember(&self, kind: &str, key: impl Hash, text: &str) {
        if fs::create_dir_all(&self.root).is_ok()
            && let Ok(mut file) = NamedTempFile::new_in(&self.root)
            && writeln!(file, "{text}").is_ok()
        {
            let _ = file.persist(self.path(kind, key));
        }
    }

    /// Notes the question, and tells whether it was asked before this command began, or a few times since.
    pub(crate) fn was_asked_by_another(&self, kind: &str, key: impl Hash) -> bool {
        let mut asked = lock(&self.asked);
        let is_known = || self.recall(kind, &key).is_some();
        let count = (asked.entry(self.path(kind, &key)))
            .or_insert_with(|| if is_known() { MOST_ASKS } else { 0 });
        if *count == 0 {
            self.remember(kind, &key, "");
        }
        *count += 1;
        *count > MOST_ASKS
    }

    fn path(&self, kind: &str, key: impl Hash) -> PathBuf {
        // Another Rust release may hash otherwise, which costs one miss.
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        self.root.join(format!("{kind}-{:016x}", hasher.finish()))
    }

    /// Waits for whoever is making the entry. The lock file's date is that of the last use.
    fn lock(&self, folder: &Path, cancel: &Cancel) -> Result<File, Error> {
        fs::create_dir_all(&self.root)?;
        let lock = File::create(folder.with_extension("lock"))?;
        loop {
            match lock.try_lock() {
                Ok(()) => break,
                Err(TryLockError::WouldBlock) => cancel.check()?,
                Err(TryLockError::Error(error)) => return Err(error.into()),
            }
            thread::sleep(Duration::from_millis(2));
        }
        let _ = lock.set_modified(SystemTime::now());
        Ok(lock)
    }

    fn remove_unused(&self) {
        for file in fs::read_dir(&self.root).into_iter().flatten().flatten() {
            let (path, used) = (file.path(), file.metadata().and_then(|it| it.modified()));
            if path.extension().is_some_and(|it| it == "lock")
                && used.is_ok_and(|used| used.elapsed().is_ok_and(|age| age > UNUSED_FOR))
                && let Ok(lock) = File::open(&path)
                && lock.try_lock().is_ok()
            {
                stamp::remove(&path.with_extension(""));
            }
        }
    }
}
