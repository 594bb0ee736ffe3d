//! `judge --save`: the failing board as files, and the command that runs the program on it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use marbles_judge::{Hinted, Report, Trial};
use marbles_report::view::Saved;
use marbles_runner::{Language, Warning};

use crate::programs::{ListedProgram, Origin};
use crate::{save, shell};

/// `None` if the report shows no failing board.
pub fn write(folder: &Path, program: &ListedProgram, hinted: &Hinted) -> io::Result<Option<Saved>> {
    let report = hinted.report();
    let Some(shown) = &report.counterexample else {
        return Ok(None);
    };
    let base = write_files(folder, &shown.trial)?;
    let (input, answer) = (base.with_extension("in"), base.with_extension("out"));
    let run = match &program.origin {
        Origin::File(file) | Origin::Found(file) => run_file(file, &base, report),
        Origin::Command(argv) => {
            let words = argv.iter().map(|word| shell::word(word.to_str()?));
            words
                .collect::<Option<Vec<_>>>()
                .map(|words| words.join(" "))
        }
    };
    Ok(Some(Saved {
        command: (run.zip(shell::path(&input))).map(|(run, input)| format!("{run} < {input}")),
        input_file: input.display().to_string(),
        answer_file: answer.display().to_string(),
    }))
}

/// Uses the first number whose files are absent or hold just this, so nothing is overwritten.
/// Returns their path with no extension.
fn write_files(folder: &Path, trial: &Trial) -> io::Result<PathBuf> {
    let answer = format!("{}\n", trial.expected.trim_end());
    let files = [("in", trial.board.to_string()), ("out", answer)];
    let is_free = |base: &PathBuf| {
        files.iter().all(|(extension, text)| {
            let path = base.with_extension(extension);
            path.symlink_metadata().is_err()
                || fs::read(path).is_ok_and(|old| old == text.as_bytes())
        })
    };
    let mut bases = (1..).map(|number| folder.join(format!("failing-{number}")));
    let base = bases
        .find(is_free)
        .expect("a folder holds only so many files");
    for (extension, text) in &files {
        save::whole(&base.with_extension(extension), text.as_bytes())?;
    }
    Ok(base)
}

/// What is compiled goes beside the input, with the debugging information that a debugger needs.
fn run_file(source: &Path, base: &Path, report: &Report) -> Option<String> {
    // What was judged is not the file as it stands, which no tool would run.
    let was_changed = |warning: &Warning| {
        matches!(
            warning,
            Warning::InvisibleCharacters { .. }
                | Warning::CurlyQuotes { .. }
                | Warning::LineNumbers
                | Warning::VisualStudio { .. }
                | Warning::SeveralFiles { .. }
        )
    };
    if report.layout.taken.is_some() || report.source_warnings.iter().any(was_changed) {
        return None;
    }
    let file = shell::path(source)?;
    let built = shell::path(&base.with_extension(std::env::consts::EXE_EXTENSION))?;
    let compiled = |compiler: &str| format!("{compiler} {file} -o {built} && {built}");
    let checks = if cfg!(windows) {
        ""
    } else {
        " -fsanitize=address,undefined"
    };
    let edition = match report.source_warnings.contains(&Warning::NeedsCpp20) {
        true => 20,
        false => 17,
    };
    Some(match report.language? {
        Language::C => compiled(&format!("gcc -g{checks} -x c")).replacen(" &&", " -lm &&", 1),
        Language::Cpp => compiled(&format!("g++ -g{checks} -std=gnu++{edition} -x c++")),
        Language::Rust => compiled("rustc -g --edition 2021 --crate-name main"),
        Language::Java => run_java(source, base, report)?,
        Language::Python if cfg!(windows) => format!("py {file}"),
        Language::Python => format!("python3 {file}"),
        Language::PyPy => format!("pypy3 {file}"),
        Language::Node => format!("node {file}"),
        Language::Go => format!("go run {file}"),
        Language::Kotlin => {
            let jar = shell::path(&base.with_extension("jar"))?;
            format!("kotlinc {file} -include-runtime -d {jar} && java -jar {jar}")
        }
        _ => return None,
    })
}

/// `javac` wants the file named after its class, and `java` alone wants that class to come first.
fn run_java(source: &Path, base: &Path, report: &Report) -> Option<String> {
    let (mut prefix, mut main) = (String::new(), "Main");
    for warning in &report.source_warnings {
        match warning {
            Warning::JavaPackage { package } => prefix = format!("{package}."),
            Warning::JavaClassName { class } => main = class,
            _ => {}
        }
    }
    let (file, classes) = (shell::path(source)?, shell::path(base)?);
    if source.file_stem()? != main {
        return Some(format!("java {file}"));
    }
    let class = shell::word(&(prefix + main))?;
    Some(format!(
        "javac -g -d {classes} {file} && java -cp {classes} {class}"
    ))
}
