//! Writing a set of files whole or not at all.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{self, Component, Path, PathBuf};

use marbles_runner::Cancel;

use super::Error;

/// A path below the folder, with `/` between its parts, and the text to put there.
pub(super) type File = (String, String);

/// The files go first into a hidden folder on the same file system, which removes itself,
/// and are then renamed into place. A new folder appears in one rename. One that exists is
/// filled, not replaced, since it may be a mount point or the user's working directory.
pub(super) fn write(folder: &Path, files: &[File], cancel: &Cancel) -> Result<(), Error> {
    let (existing, missing) = split_at_first_missing(&path::absolute(folder)?)?;
    if missing.as_os_str().is_empty()
        && let Some(entry) = names_in(&existing)?.into_iter().min()
    {
        let entry = entry.into_os_string();
        return Err(Error::NotEmpty { entry });
    }
    let stage = tempfile::Builder::new()
        .prefix(".marbles-export-")
        .tempdir_in(&existing)?;
    for (name, text) in files {
        if cancel.is_cancelled() {
            return Err(Error::Cancelled);
        }
        let path = stage.path().join(&missing).join(name);
        fs::create_dir_all(path.parent().unwrap_or(stage.path()))?;
        fs::write(path, text)?;
    }
    Ok(move_all(stage.path(), &existing)?)
}

/// The deepest folder of the path that exists, and the rest of the path below it.
fn split_at_first_missing(path: &Path) -> Result<(PathBuf, PathBuf), Error> {
    let mut existing = PathBuf::new();
    for ancestor in path.ancestors() {
        match fs::symlink_metadata(ancestor) {
            Ok(_) if ancestor.is_dir() => {
                existing.push(ancestor);
                break;
            }
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) if error.kind() != ErrorKind::NotADirectory => return Err(error.into()),
            _ => return Err(Error::NotAFolder),
        }
    }
    let missing = path.strip_prefix(&existing).unwrap_or(path);
    // A `..` below a missing folder names nothing, and would lead out of the hidden folder.
    let only_descends = |part| matches!(part, Component::Normal(_));
    if !missing.components().all(only_descends) {
        return Err(io::Error::from(ErrorKind::NotFound).into());
    }
    Ok((existing, missing.to_owned()))
}

fn names_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?
        .map(|entry| Ok(entry?.file_name().into()))
        .collect()
}

/// Moves every entry of one folder to another, and moves them back if any cannot go.
fn move_all(from: &Path, to: &Path) -> io::Result<()> {
    let mut names = names_in(from)?;
    names.sort();
    for (moved, name) in names.iter().enumerate() {
        if let Err(error) = fs::rename(from.join(name), to.join(name)) {
            for name in &names[..moved] {
                // The first error is the one to report.
                let _ = fs::rename(to.join(name), from.join(name));
            }
            return Err(error);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn write_named(folder: &Path, names: &[&str], cancel: &Cancel) -> Result<(), Error> {
        let files: Vec<File> = names
            .iter()
            .map(|&name| (name.into(), "x".into()))
            .collect();
        write(folder, &files, cancel)
    }

    #[test]
    fn missing_parents_are_made_and_nothing_else() {
        let root = tempfile::tempdir().unwrap();
        write_named(&root.path().join("a/b"), &["c/1.in"], &Cancel::new()).unwrap();
        assert_eq!(fs::read(root.path().join("a/b/c/1.in")).unwrap(), b"x");
        assert_eq!(names_in(root.path()).unwrap(), [Path::new("a")]);
    }

    #[test]
    fn a_failed_or_cancelled_write_leaves_nothing() {
        let root = tempfile::tempdir().unwrap();
        let cancelled = Cancel::new();
        cancelled.cancel();
        for folder in [root.path().to_owned(), root.path().join("new/folder")] {
            let failed = write_named(&folder, &["1.in", "1.in/under-a-file"], &Cancel::new());
            assert!(matches!(failed, Err(Error::Io(_))));
            let stopped = write_named(&folder, &["1.in"], &cancelled);
            assert!(matches!(stopped, Err(Error::Cancelled)));
            assert!(names_in(root.path()).unwrap().is_empty());
        }
    }

    #[test]
    fn a_failed_move_is_undone() {
        let (from, to) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        write_named(from.path(), &["a", "b/ours"], &Cancel::new()).unwrap();
        write_named(to.path(), &["b/theirs"], &Cancel::new()).unwrap();
        assert!(move_all(from.path(), to.path()).is_err());
        assert_eq!(names_in(to.path()).unwrap(), [Path::new("b")]);
        assert!(to.path().join("b/theirs").exists());
    }

    #[test]
    #[cfg(unix)]
    fn a_path_that_climbs_out_of_a_missing_folder_writes_nothing() {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("missing/../..").join("escaped");
        assert!(write_named(&folder, &["1.in"], &Cancel::new()).is_err());
        assert!(names_in(root.path()).unwrap().is_empty());
    }
}
