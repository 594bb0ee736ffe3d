//! How long `marbles judge` takes, builds included, in four parts:
//!
//! - `release`: accepting a right program, beside the last release. `MARBLES_RELEASE` names that
//!   binary; without it, it is built from the history.
//! - `wrong`: explaining a wrong program, against accepting a right one.
//! - `tracing`: what tracing adds to the judging of a wrong program.
//! - `bare`: boards a second, beside the release and a bare loop that starts one process after another.
//!
//! `cargo bench --bench judge [-- PART… LANGUAGE…]`

mod common;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::{Duration, Instant};
use std::{env, fs};

use common::{marbles, median, time};
use marbles_judge::{Event, Options, Stage, Submission, suite};
use marbles_puzzle::random::Rng;
use marbles_puzzle::{Board, Problem, solve_obviously};
use marbles_runner::{Cancel, Runner, Source};
use serde_json::Value;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const RELEASE: &str = "c4c042e";
const OWN_BOARDS: usize = 6000;

/// A wrong program, and the number of mistakes to be named in it.
type Wrong = (&'static str, usize);

/// A language, its right program, and wrong ones. Among those are some that fail late or match no
/// model, as these cost the most.
type Programs = (&'static str, &'static str, &'static [Wrong]);

const LANGUAGES: [Programs; 7] = [
    (
        "C++",
        "solutions/solution.cpp",
        &[
            ("single/limit_eleventh_tilt.cpp", 1),
            ("unlisted/visited_hash_collides.cpp", 0),
            ("single/rows_for_columns_bounds.cpp", 1),
        ],
    ),
    (
        "Python",
        "solutions/solution.py",
        &[
            ("combined/four_mistakes.py", 4),
            ("single/limit_missing.py", 1),
            ("single/rows_for_columns_scan.py", 1),
            ("unlisted/visited_forgets_colours.py", 0),
        ],
    ),
    (
        "Java",
        "solutions/Main.java",
        &[
            ("single/BothFallWins.java", 1),
            ("combined/StartCellsAndBlueEnds.java", 2),
        ],
    ),
    (
        "Rust",
        "solutions/solution.rs",
        &[
            ("single/visited_red_only.rs", 1),
            ("unlisted/visited_mask_too_narrow.rs", 0),
        ],
    ),
    (
        "C",
        "tests/programs/right/direction_bits_13459.c",
        &[
            ("single/limit_tested_late.c", 1),
            ("unlisted/ring_queue_too_small.c", 0),
            ("single/out_of_bounds_lucky.c", 1),
        ],
    ),
    (
        "Node.js",
        "tests/programs/right/memoised_13460.js",
        &[("single/hole_is_zero.js", 1)],
    ),
    (
        "Go",
        "tests/programs/right/front_first_15653.go",
        &[("unlisted/flood_fill_shortcut.go", 0)],
    ),
];

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let words: Vec<_> = env::args().collect();
    let named = |all: &[&'static str]| -> Vec<&str> {
        let named = all
            .iter()
            .filter(|name| words.iter().any(|word| word == *name));
        Some(named.copied().collect::<Vec<_>>())
            .filter(|it| !it.is_empty())
            .unwrap_or(all.to_vec())
    };
    let names = named(&LANGUAGES.map(|(name, ..)| name));
    let mut languages = LANGUAGES.to_vec();
    languages.retain(|(name, ..)| names.contains(name));
    for part in named(&["release", "wrong", "tracing", "bare"]) {
        match part {
            "release" => beside_the_release(&languages, folder),
            "wrong" => wrong_programs(&languages, folder),
            "tracing" => tracing(&languages),
            _ => beside_a_bare_loop(&languages, folder),
        }
    }
}

fn beside_the_release(languages: &[Programs], folder: &Path) {
    let (release, nothing) = (release(), folder.join("nothing"));
    fs::write(&nothing, "").unwrap();
    let mut programs = Vec::new();
    for &(language, right, _) in languages {
        let file = Path::new(ROOT).join(right);
        programs.push((language, file.clone()));
        if language == "C++" {
            let (text, copy) = (
                fs::read_to_string(file).unwrap(),
                folder.join("bits_13460.cpp"),
            );
            fs::write(&copy, format!("#include <bits/stdc++.h>\n{text}")).unwrap();
            programs.push(("C++ with `bits/stdc++.h`", copy));
        }
    }
    println!(
        "\n| accepting, seconds | {RELEASE} | now | ratio | first: {RELEASE} | now | ratio | second: {RELEASE} | now |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    for (language, file) in programs {
        let caches = tempfile::tempdir().unwrap();
        let accept = |(mut command, cache): (Command, String)| {
            command
                .args(["judge", "--json", "--budget", "600"])
                .arg(&file);
            let run = time(
                command.env("MARBLES_CACHE", caches.path().join(cache)),
                &nothing,
            );
            assert_eq!(
                run.code,
                Some(0),
                "{}",
                String::from_utf8_lossy(&run.stdout)
            );
            run.wall
        };
        // They take turns, so that a change in the machine's load falls on both.
        let turn = |cache: usize| {
            [
                (Command::new(&release), format!("old-{cache}")),
                (marbles(&[]), format!("now-{cache}")),
            ]
            .map(accept)
        };
        // Each of three caches is empty at first.
        let [[first_old, first], [second_old, second], [old, now]] = [(); 3].map(|()| {
            let turns = [0, 1, 2].map(turn);
            [0, 1].map(|who| median(turns.map(|it| it[who]).to_vec()).as_secs_f64())
        });
        let (ratio, first_ratio) = (now / old, first / first_old);
        println!(
            "| {language} | {old:.2} | {now:.2} | {ratio:.2} | {first_old:.2} | {first:.2} | {first_ratio:.2} | {second_old:.2} | {second:.2} |"
        );
    }
}

fn release() -> PathBuf {
    if let Some(binary) = env::var_os("MARBLES_RELEASE") {
        return binary.into();
    }
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(RELEASE);
    fs::create_dir_all(&folder).unwrap();
    let script = r#"git -C "$0" archive "$1" | tar -x && cargo build --release --locked --target-dir target"#;
    let mut build = Command::new("sh");
    build
        .args(["-c", script, ROOT, RELEASE])
        .current_dir(&folder);
    assert!(build.status().unwrap().success());
    folder.join("target/release/marbles")
}

fn wrong_programs(languages: &[Programs], folder: &Path) {
    println!("\n| language | program | mistakes named | seconds | to accepting |");
    println!("|---|---|---|---|---|");
    for &(language, right, wrong) in languages {
        let (baseline, report) = judge(right, folder);
        assert_eq!(report["verdict"], "accepted", "{report}");
        println!(
            "| {language} | {right} | accepted | {:.2} | 1 |",
            baseline.as_secs_f64()
        );
        for &(file, mistakes) in wrong {
            let (wall, report) = judge(&format!("tests/programs/{file}"), folder);
            assert!(report["counterexample"].is_object(), "{report}");
            assert_eq!(
                report["diagnosis"].as_array().unwrap().len(),
                mistakes,
                "{report}"
            );
            let (seconds, ratio) = (wall.as_secs_f64(), wall.div_duration_f64(baseline));
            println!("| {language} | {file} | {mistakes} | {seconds:.2} | {ratio:.2} |");
        }
    }
}

/// Tracing is the last stage, so its share is the time from its start to the report.
fn tracing(languages: &[Programs]) {
    println!("\n| language | program | seconds in all | of which tracing | to the rest |");
    println!("|---|---|---|---|---|");
    for &(language, _, wrong) in languages {
        let path = Path::new(ROOT).join("tests/programs").join(wrong[0].0);
        let source = Source::read(&path, None).unwrap();
        let once = || {
            let (started, traced_from) = (Instant::now(), OnceLock::new());
            let watch = |event: Event<'_>| {
                if matches!(event, Event::Stage(Stage::Tracing)) {
                    traced_from.get_or_init(Instant::now);
                }
            };
            let (runner, submission) = (Runner::new().unwrap(), Submission::Source(&source));
            let report = marbles_judge::judge(
                &runner,
                submission,
                &Options::default(),
                &Cancel::new(),
                &watch,
            );
            assert!(!report.unwrap().tracing.unwrap().lines.is_empty());
            [started.elapsed(), traced_from.get().unwrap().elapsed()]
        };
        if marbles_source::grammar_of(source.language()).is_some() {
            let runs = [(); 3].map(|()| once());
            let [all, traced] =
                [0, 1].map(|it| median(runs.map(|run| run[it]).to_vec()).as_secs_f64());
            let ratio = traced / (all - traced);
            println!(
                "| {language} | {} | {all:.2} | {traced:.2} | {ratio:.2} |",
                wrong[0].0
            );
        }
    }
}

/// A judging's rate is that of the boards added with `--boards`, so that it is charged for no build.
fn beside_a_bare_loop(languages: &[Programs], folder: &Path) {
    let (release, nothing, file) = (release(), folder.join("nothing"), folder.join("boards"));
    let (mut rng, suite) = (Rng::new(1), suite::boards(Problem::Count));
    let boards = (0..OWN_BOARDS).map(|_| rng.board((10, 10), 20, (1, 1)).unwrap().to_string());
    fs::write(&file, String::from_iter(boards)).unwrap();
    fs::write(&nothing, "").unwrap();
    println!("\n| boards a second | bare loop | {RELEASE} | now | to the loop | to {RELEASE} |");
    println!("|---|---|---|---|---|---|");
    for &(language, right, _) in languages {
        let (problem, program) = match language {
            "C" => (Problem::Decide, compiled("gcc", right, folder)),
            "C++" => (Problem::Count, compiled("g++", right, folder)),
            "Python" => (Problem::Count, python()),
            "Java" => (Problem::Count, java(folder)),
            _ => continue,
        };
        let bare = suite.len() as f64 / bare_loop(program, problem, &suite, folder).as_secs_f64();
        let [old, now] = [Command::new(&release), marbles(&[])].map(|mut command| {
            command
                .args(["judge", "--json", "--budget", "600", right])
                .current_dir(ROOT);
            let wall = |command: &mut Command| {
                median([(); 3].map(|()| time(command, &nothing).wall).to_vec())
            };
            let without = wall(&mut command);
            OWN_BOARDS as f64 / (wall(command.arg("--boards").arg(&file)) - without).as_secs_f64()
        });
        println!(
            "| {language} | {bare:.0} | {old:.0} | {now:.0} | {:.1} | {:.1} |",
            now / bare,
            now / old
        );
    }
}

fn compiled(compiler: &str, file: &str, folder: &Path) -> Command {
    let (mut build, program) = (Command::new(compiler), folder.join("compiled"));
    build
        .args(["-O2", file, "-o"])
        .arg(&program)
        .current_dir(ROOT);
    assert!(build.status().unwrap().success());
    Command::new(program)
}

/// The median time of three judgings, or of nine quick ones, and the report.
fn judge(file: &str, folder: &Path) -> (Duration, Value) {
    let nothing = folder.join("nothing");
    fs::write(&nothing, "").unwrap();
    let mut command = marbles(&["judge", "--json", file]);
    let mut run = || time(command.current_dir(ROOT), &nothing);
    let mut runs = vec![run()];
    let count = if runs[0].wall < Duration::from_secs(2) {
        9
    } else {
        3
    };
    runs.resize_with(count, run);
    let report = serde_json::from_slice(&runs[0].stdout).expect(file);
    (median(runs.iter().map(|run| run.wall).collect()), report)
}

/// The median of three loops, timed inside the processes alone: the loop is charged for no build and no checking.
fn bare_loop(mut program: Command, problem: Problem, boards: &[Board], folder: &Path) -> Duration {
    let input = folder.join("board");
    let mut run = |board: &Board| {
        fs::write(&input, board.to_string()).unwrap();
        let run = time(&mut program, &input);
        let outcome = solve_obviously(board);
        let expected = problem.answer(outcome.path().filter(|path| path.len() <= 10));
        assert_eq!(String::from_utf8_lossy(&run.stdout).trim(), expected);
        run.wall
    };
    median((0..3).map(|_| boards.iter().map(&mut run).sum()).collect())
}

/// The real interpreter, since a version manager's shim would slow the loop unfairly.
fn python() -> Command {
    let asked = Command::new("python3")
        .args(["-c", "import sys; print(sys.executable)"])
        .output();
    let mut python = Command::new(String::from_utf8(asked.unwrap().stdout).unwrap().trim());
    python
        .args(["-W", "ignore"])
        .arg(format!("{ROOT}/solutions/solution.py"));
    python
}

fn java(folder: &Path) -> Command {
    let mut javac = Command::new("javac");
    javac
        .args(["-encoding", "UTF-8", "-d"])
        .arg(folder)
        .arg(format!("{ROOT}/solutions/Main.java"));
    assert!(javac.status().unwrap().success());
    let mut java = Command::new("java");
    java.args(["-Xss512m", "-XX:+UseSerialGC", "-cp"])
        .arg(folder)
        .arg("Main");
    java
}
