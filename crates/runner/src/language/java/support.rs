//! What is made once for each JDK: the workers' classes, and an archive that starts JVMs sooner.
//!
//! The JDK's own archive leaves out `Scanner`, regular expressions, formatting and the compiler,
//! and loading those takes longer than solving a board. Ours holds classes only, and no state.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::{JVM_FLAGS, OLD_LANGUAGE, java, javac, version};
use crate::Error;
use crate::compilation::Compilation;
use crate::language::File;

const SOURCES: [File; 4] = [
    support!("MarblesWorker.java"),
    support!("MarblesClasses.java"),
    support!("MarblesCompiler.java"),
    support!("Typical.java"),
];

const ARCHIVE: &str = "library.jsa";

const QUICK_START: &[&str] = &[
    // The JVM's remarks on an archive would go to standard output.
    "-Xlog:disable",
    // Not every JVM has those below.
    "-XX:+IgnoreUnrecognizedVMOptions",
    // Moving the archive to a random address is a sixth of a run.
    "-XX:ArchiveRelocationMode=0",
];

pub(super) struct Support {
    /// The folder that holds the workers' classes.
    pub workers: Option<PathBuf>,
    /// Flags that start a JVM from the archive, or none if this JDK cannot make one.
    pub quick_start: Vec<OsString>,
}

impl Support {
    pub(super) fn of(compilation: &Compilation) -> Result<Self, Error> {
        let workers = compilation.cached("java-workers", SOURCES, |maker| {
            maker.write(&SOURCES)?;
            maker.run(&javac(compilation, &[]).args(SOURCES.map(|(name, _)| name)))
        })?;
        Ok(Self {
            quick_start: quick_start(compilation, workers.as_deref())?,
            workers,
        })
    }
}

fn quick_start(compilation: &Compilation, workers: Option<&Path>) -> Result<Vec<OsString>, Error> {
    // An older JVM may ignore where the archive should go, and write over the JDK's own.
    let Some(workers) = workers.filter(|_| version(compilation) >= 11) else {
        return Ok(Vec::new());
    };
    let key = (SOURCES, JVM_FLAGS, QUICK_START);
    let folder = compilation.cached_on_second_use("java-archive", key, |maker| {
        let path = |name| maker.folder.join(name);
        maker.write(&[SOURCES[3], ("input.txt", "")])?;
        maker.run(
            &javac(compilation, &["-XX:DumpLoadedClassList=compiling".into()])
                .args(OLD_LANGUAGE)
                .args(["-d", "classes", "Typical.java"]),
        )?;
        let worker = java(compilation, &["-XX:DumpLoadedClassList=running".into()]);
        let worker = worker.arg("-cp").arg(workers).arg("MarblesWorker");
        maker.run_on(&worker, "classes\tTypical\n")?;
        let lists = fs::read_to_string(path("running"))? + &fs::read_to_string(path("compiling"))?;
        fs::write(path("list"), merged(&lists))?;

        let java = java(compilation, &flags(maker.folder));
        maker.run(&(java.clone()).args(["-Xshare:dump", "-XX:SharedClassListFile=list"]))?;
        // The JVM makes it read-only, which on Windows keeps it from being removed.
        fs::set_permissions(path(ARCHIVE), fs::metadata(path("list"))?.permissions())?;
        maker.run(&java.args(["-Xshare:on", "-cp", "classes", "Typical"]))
    })?;
    Ok(folder.as_deref().map(flags).unwrap_or_default())
}

fn flags(folder: &Path) -> Vec<OsString> {
    let mut archive = OsString::from("-XX:SharedArchiveFile=");
    archive.push(folder.join(ARCHIVE));
    // A locked flag is dropped unless it comes after this one.
    let mut flags = vec!["-XX:+UnlockDiagnosticVMOptions".into(), archive];
    flags.extend(QUICK_START.iter().map(OsString::from));
    flags
}

/// Each line of the class lists once. Each list has numbered its classes from 0, so the numbers go.
fn merged(lists: &str) -> String {
    let mut seen = BTreeSet::new();
    let lines = lists.lines().filter(|line| !line.contains(" source: "));
    lines
        .map(|line| line.split_once(" id: ").map_or(line, |(name, _)| name))
        .filter(|line| seen.insert(*line))
        .flat_map(|line| [line, "\n"])
        .collect()
}
