use std::ffi::OsString;
use std::io::Write;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use marbles_runner::{Cancel, Error, Language, Limits, Outcome, Program, Run, Runner, Source};

/// Fails in CI. Elsewhere it prints a notice that the test harness does not hide.
pub fn skip(reason: &str) {
    assert!(std::env::var_os("CI").is_none(), "{reason}");
    let _ = writeln!(std::io::stderr(), "SKIPPED: {reason}");
}

/// The runner of the tests now running, if it has this language.
pub fn runner_for(language: Language) -> Option<Arc<Runner>> {
    // Weak, as a static is never dropped and would leave its scratch folder behind.
    static SHARED: Mutex<Weak<Runner>> = Mutex::new(Weak::new());
    let runner = {
        let mut shared = SHARED.lock().unwrap();
        let runner = shared
            .upgrade()
            .unwrap_or_else(|| Arc::new(Runner::new().unwrap()));
        *shared = Arc::downgrade(&runner);
        runner
    };
    match runner.toolchain(language, &Cancel::new()) {
        Err(Error::MissingToolchain(_)) => {
            skip(&format!("no {language:?}: {}", language.install_hint()));
            None
        }
        found => found.map(|_| runner).map(Some).unwrap(),
    }
}

pub fn source(name: &str, text: impl AsRef<[u8]>) -> Source {
    Source::from_bytes(name, text.as_ref(), None).unwrap()
}

pub fn try_build(runner: &Runner, name: &str, text: &str) -> Result<Program, Error> {
    runner.build(&source(name, text), &Cancel::new())
}

pub fn command<T: Into<OsString>>(words: impl IntoIterator<Item = T>) -> Result<Program, Error> {
    let argv: Vec<_> = words.into_iter().map(T::into).collect();
    Runner::new()?.command(&argv, &Cancel::new())
}

pub fn warning_ids(program: &Program) -> Vec<&'static str> {
    program.warnings().iter().map(|it| it.id()).collect()
}

pub fn build(source: &Source) -> Option<Program> {
    let built = runner_for(source.language())?.build(source, &Cancel::new());
    Some(built.unwrap_or_else(|error| panic!("{}: {error}", source.name())))
}

pub fn limits(milliseconds: u64, mebibytes: u64) -> Limits {
    let mut limits = Limits::default();
    limits.cpu_time = Duration::from_millis(milliseconds);
    limits.memory_bytes = mebibytes << 20;
    limits
}

/// Limits that a busy machine does not reach by accident.
pub fn roomy() -> Limits {
    limits(30_000, 512)
}

pub fn run(program: &Program, input: &str, limits: Limits) -> Run {
    let run = program.run(input.as_bytes(), &limits, &Cancel::new());
    run.unwrap()
}

/// What a run that must succeed prints.
pub fn answer(program: &Program, input: &str) -> String {
    let run = run(program, input, roomy());
    assert_eq!(run.outcome, Outcome::Success, "{run:?}");
    run.stdout.text().trim().to_owned()
}

/// Whether a process exists and is more than a zombie.
#[cfg(unix)]
pub fn is_running(process: &str) -> bool {
    let process: u32 = process.parse().expect(process);
    if cfg!(target_os = "linux") {
        let line = std::fs::read(format!("/proc/{process}/cmdline"));
        return line.is_ok_and(|line| !line.is_empty());
    }
    let mut ps = std::process::Command::new("ps");
    let output = ps
        .args(["-o", "stat=", "-p", &process.to_string()])
        .output();
    !matches!(output.unwrap().stdout.trim_ascii(), [] | [b'Z', ..])
}
