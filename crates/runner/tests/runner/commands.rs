//! Limits, kills and commands, on an executable that needs no toolchain: this test binary itself.

use std::fs::TryLockError::WouldBlock;
use std::fs::{self, File};
use std::hint::black_box;
use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, thread};

use marbles_runner::{Cancel, Error, Exit, Outcome, Program};
use tempfile::{NamedTempFile, TempDir};

use crate::support::{answer, command, limits, roomy, run};

const AS_SUBJECT: [&str; 4] = ["--ignored", "--exact", "commands::subject", "--nocapture"];

#[test]
#[ignore = "the program that the other tests run"]
fn subject() {
    let Ok(input) = env::var("CHILD_INPUT").or_else(|_| fs::read_to_string("input.txt")) else {
        return;
    };
    let (word, rest) = input.split_once(' ').unwrap_or((&input, ""));
    let start_child = || {
        Command::new(env::current_exe().unwrap())
            .args(AS_SUBJECT)
            .env("CHILD_INPUT", rest)
            .spawn()
            .unwrap()
    };
    let filler = "filler ".repeat(10_000);
    match word {
        "spin" => loop {
            black_box(&filler);
        },
        "sleep" => thread::sleep(Duration::from_secs(600)),
        "flood" => loop {
            println!("{filler}");
        },
        "chatter" => (0..10).for_each(|_| println!("{filler}")),
        "grumble" => (0..1000).for_each(|_| eprintln!("{filler}")),
        "eat" => {
            let blocks = Vec::from_iter((0..rest.parse().unwrap()).map(|_| vec![1u8; 1 << 20]));
            thread::sleep(Duration::from_millis(200));
            black_box(blocks);
        }
        "exit" => std::process::exit(rest.parse().unwrap()),
        "abort" => std::process::abort(),
        "claim" => drop(File::create_new("mine").unwrap()),
        "hold" => {
            let file = File::open(rest).unwrap();
            file.lock().unwrap();
            File::create("holding").unwrap();
            thread::sleep(Duration::from_secs(600));
        }
        "delegate" => drop(start_child().wait()),
        "abandon" => {
            drop(start_child());
            wait_for(|| Path::new("holding").exists());
        }
        _ => panic!("{input}"),
    }
    eprintln!("last words");
    println!("last words");
    std::io::stdout().flush().unwrap();
    std::process::exit(0);
}

fn wait_for(condition: impl Fn() -> bool) {
    while !condition() {
        thread::sleep(Duration::from_millis(5));
    }
}

fn subject_at(executable: &Path) -> Program {
    command([executable].into_iter().chain(AS_SUBJECT.map(Path::new))).unwrap()
}

fn program() -> Program {
    subject_at(&env::current_exe().unwrap())
}

/// A file that a process locks for as long as it lives.
struct Lock(NamedTempFile);

impl Lock {
    fn new() -> Self {
        Self(NamedTempFile::new().unwrap())
    }

    fn order(&self, verb: &str) -> String {
        format!("{verb} hold {}", self.0.path().display())
    }

    fn is_held(&self) -> bool {
        matches!(self.0.reopen().unwrap().try_lock(), Err(WouldBlock))
    }
}

#[test]
fn spinning_passes_the_cpu_limit() {
    for input in ["spin", "delegate spin"] {
        let run = run(&program(), input, limits(50, 512));
        assert_eq!(run.outcome, Outcome::CpuLimit, "{input}: {run:?}");
        assert!(run.cpu_time > Duration::from_millis(50));
    }
}

#[test]
fn sleeping_passes_the_wall_limit() {
    let run = run(&program(), "sleep", limits(300, 512));
    assert_eq!(run.outcome, Outcome::WallLimit);
    assert!(run.wall_time >= Duration::from_millis(1600));
}

#[test]
fn a_memory_eater_is_stopped_while_it_eats() {
    for input in ["eat 2000", "delegate eat 2000"] {
        let run = run(&program(), input, limits(30_000, 64));
        assert_eq!(run.outcome, Outcome::MemoryLimit, "{input}");
        assert!(!run.stdout.text().contains("last words"));
    }
}

#[test]
fn memory_is_the_run_s_own() {
    let (program, ballast) = (program(), vec![1u8; 160 << 20]);
    let large = run(&program, "eat 100", roomy()).memory_bytes.unwrap() >> 20;
    assert!((100..150).contains(&large), "{large} MiB");
    let small = run(&program, "eat 1", limits(30_000, 64));
    assert_eq!(small.outcome, Outcome::Success, "{small:?}");
    black_box(ballast);
}

#[test]
fn a_flood_passes_the_output_limit_and_little_is_kept() {
    let run = run(&program(), "flood", roomy());
    assert_eq!(run.outcome, Outcome::OutputLimit);
    assert!(run.stdout.text().len() < 70_000 && run.stdout.omitted_bytes > 900_000);
}

#[test]
fn long_output_keeps_both_ends() {
    let run = run(&program(), "chatter", roomy());
    assert_eq!(run.outcome, Outcome::Success);
    assert!(run.stdout.head.contains("running 1 test"));
    assert!(run.stdout.tail.ends_with("filler \nlast words\n"));
}

#[test]
fn standard_error_is_never_judged() {
    let run = run(&program(), "grumble", roomy());
    assert_eq!(run.outcome, Outcome::Success);
    assert!(run.stderr.head.starts_with("filler") && run.stderr.omitted_bytes > 1 << 20);
}

#[test]
fn exit_codes_and_crashes_are_told_apart() {
    let [exited, aborted] = ["exit 7", "abort"].map(|it| run(&program(), it, roomy()).outcome);
    assert_eq!(exited, Outcome::Failed(Exit::Code(7)));
    let crash = match cfg!(windows) {
        true => "STATUS_STACK_BUFFER_OVERRUN",
        false => "SIGABRT",
    };
    assert!(matches!(aborted, Outcome::Failed(exit) if exit.name() == Some(crash)));
}

#[test]
fn a_stray_child_is_killed_and_not_waited_for() {
    let lock = Lock::new();
    assert!(answer(&program(), &lock.order("abandon")).ends_with("last words"));
    assert!(!lock.is_held());
}

#[test]
fn cancelling_kills_the_whole_tree() {
    let (lock, cancel) = (Lock::new(), Cancel::new());
    thread::scope(|scope| {
        let running = scope
            .spawn(|| program().run(lock.order("delegate").as_bytes(), &roomy(), &cancel.child()));
        wait_for(|| lock.is_held() || running.is_finished());
        cancel.cancel();
        assert!(matches!(running.join().unwrap(), Err(Error::Cancelled)));
    });
    assert!(!lock.is_held());
}

#[test]
fn no_two_runs_share_a_folder() {
    let program = program();
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                (0..3).for_each(|_| assert!(answer(&program, "claim").ends_with("last words")))
            });
        }
    });
}

#[test]
fn an_executable_may_be_in_a_korean_folder() {
    let folder = TempDir::with_prefix_in("내 풀이 [1] ", env!("CARGO_TARGET_TMPDIR")).unwrap();
    let executable = folder.path().join("구슬 탈출.exe");
    let original = env::current_exe().unwrap();
    fs::hard_link(&original, &executable)
        .or_else(|_| fs::copy(&original, &executable).map(drop))
        .unwrap();
    assert!(answer(&subject_at(&executable), "claim").ends_with("last words"));
}

#[test]
fn a_missing_executable_is_named() {
    for words in [&["no-such-program-here"][..], &[]] {
        let Err(Error::CommandNotFound { program }) = command(words) else {
            panic!("{words:?} was found")
        };
        assert_eq!(program, *words.concat());
    }
}

#[cfg(unix)]
#[test]
fn a_relative_argument_still_names_its_file() {
    let program = command(["cat", "Cargo.toml"]).unwrap();
    assert!(answer(&program, "").contains("marbles-runner"));
}
