//! `marbles judge`, with real programs and real toolchains.

/// Skips the test unless the file's toolchain is here.
macro_rules! needs {
    ($file:expr) => {
        if !super::can_build($file) {
            return;
        }
    };
}

mod around;
mod compilers;
mod editing;
mod flags;
mod group;
mod half_written;
mod hints;
mod kept;
mod lines;
#[cfg(target_os = "linux")]
mod machine;
mod manifest;
mod mending;
#[cfg(target_os = "linux")]
mod misbehaving;
#[cfg(unix)]
mod other_language;
mod output_files;
mod rare;
mod released;
mod reports;
mod several;
#[cfg(target_os = "linux")]
mod systems;
mod tasks;
mod trace;
mod which_problem;

use std::io::Write;
use std::path::Path;

use marbles_runner::{Cancel, Language, Runner};
use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Run, command, marbles};

/// Whether the file's toolchain is here. Its absence fails in CI, and is announced elsewhere.
fn can_build(file: &str) -> bool {
    let language = Language::from_path(Path::new(file)).unwrap();
    let found = Runner::new()
        .unwrap()
        .toolchain(language, &Cancel::new())
        .is_ok();
    if !found {
        assert!(
            std::env::var_os("CI").is_none(),
            "CI lacks {}",
            language.name()
        );
        let _ = writeln!(
            std::io::stderr(),
            "SKIPPED {file}: {}",
            language.install_hint()
        );
    }
    found
}

/// All the programs or, with `PROGRAM_STRIDE=N`, every Nth from the one that `PROGRAM_START` picks.
pub fn share<T>(programs: Vec<T>) -> impl Iterator<Item = T> {
    let number = |name| std::env::var(name).map_or(1, |it| it.parse().unwrap());
    let stride = programs.len().min(number("PROGRAM_STRIDE"));
    programs
        .into_iter()
        .skip(number("PROGRAM_START") % stride)
        .step_by(stride)
}

fn judge(arguments: &[&str]) -> Run {
    marbles(&[&["judge"], arguments].concat(), "")
}

fn judge_json(arguments: &[&str]) -> (i32, Value) {
    judge(&[&["--json"], arguments].concat()).json()
}

/// The sorted ids in a report's `diagnosis`, `warnings` or `observations`.
fn ids(list: &Value) -> Vec<&str> {
    let entries = list.as_array().unwrap().iter();
    let mut ids: Vec<_> = entries.map(|entry| entry["id"].as_str().unwrap()).collect();
    ids.sort_unstable();
    ids
}

/// A temporary folder of files.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        // A random name could hold a problem's number.
        let folders = std::iter::repeat_with(|| TempDir::new().unwrap());
        let mut plain = folders.filter(|folder| {
            let path = folder.path().to_str().unwrap();
            !path.contains("134") && !path.contains("156")
        });
        Self(plain.next().unwrap())
    }

    fn path(&self) -> &str {
        self.0.path().to_str().unwrap()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        path.to_str().unwrap().to_owned()
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// The sorted names in one of its folders.
    fn names_in(&self, name: &str) -> Vec<String> {
        let entries = std::fs::read_dir(self.0.path().join(name)).unwrap();
        let mut names: Vec<_> = entries
            .map(|it| it.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// Runs a command line, whose words have no spaces, from one of its folders.
    fn run(&self, inside: &str, line: &str) -> Run {
        let mut command = command(&line.split(' ').collect::<Vec<_>>());
        command.current_dir(self.0.path().join(inside));
        Run::from(command.env_remove("GITHUB_WORKSPACE").output().unwrap())
    }
}

/// A C program that solves 13460 into `answer`, and then does what `ending` says.
fn c_solver(ending: &str) -> String {
    include_str!("solver.c").replace("ENDING", ending)
}

/// It prints 0 where there is no win.
fn wrong_solver() -> String {
    c_solver(&format!("if (answer < 0) answer = 0; {PRINT}"))
}

const PRINT: &str = r#"printf("%d\n", answer);"#;
