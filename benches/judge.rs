//! How long `marbles judge` takes, builds included, in four parts:
//!
//! - `release`: accepting a right program, beside the last release. `MARBLES_RELEASE` names that
//!   binary; without it, it is built from the history.
//! - `wrong`: explaining a wrong program, against accepting a right one.
//! - `tracing`: what tracing adds to the judging of a wrong program.
//! - `bare`: against a bare loop that starts one process after another.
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
use marbles_puzzle::{Board, Problem, solve_obviously};
use marbles_runner::{Cancel, Runner, Source};
use serde_json::Value;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const RELEASE: &str = "c4c042e";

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
        "\n| accepting, seconds | {RELEASE} | now | ratio | ratio of CPU time | now, with an empty cache |"
    );
    println!("|---|---|---|---|---|---|");
    for (at, (language, file)) in programs.into_iter().enumerate() {
        let accept = |mut command: Command| {
            command
                .args(["judge", "--json", "--budget", "600"])
                .arg(&file);
            command.env("MARBLES_CACHE", folder.join(format!("cache-{at}")));
            let before = children_cpu_time();
            let run = time(&mut command, &nothing);
            assert_eq!(
                run.code,
                Some(0),
                "{}",
                String::from_utf8_lossy(&run.stdout)
            );
            [run.wall, children_cpu_time() - before]
        };
        let first = accept(marbles(&[]))[0].as_secs_f64();
        // They take turns, so that a change in the machine's load falls on both.
        let turns = [(); 3].map(|()| [accept(Command::new(&release)), accept(marbles(&[]))]);
        let [[old, now], [old_cpu, now_cpu]] = [0, 1].map(|clock| {
            [0, 1].map(|who| median(turns.map(|turn| turn[who][clock]).to_vec()).as_secs_f64())
        });
        let (ratio, cpu_ratio) = (old / now, old_cpu / now_cpu);
        println!("| {language} | {old:.2} | {now:.2} | {ratio:.1} | {cpu_ratio:.1} | {first:.2} |");
    }
}

/// The CPU time of every descendant that has been waited for. It is 0 where there is no `/proc`.
fn children_cpu_time() -> Duration {
    let stat = fs::read_to_string("/proc/self/stat").unwrap_or_default();
    let fields = stat.rsplit(')').next().unwrap().split_whitespace();
    let ticks = fields.skip(13).take(2).map(|it| it.parse::<u64>().unwrap());
    Duration::from_millis(10 * ticks.sum::<u64>())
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

fn beside_a_bare_loop(languages: &[Programs], folder: &Path) {
    let boards = suite::boards(Problem::Count);
    println!("\n| language | boards a second, bare loop | `marbles judge` | ratio |");
    println!("|---|---|---|---|");
    for &(language, right, _) in languages {
        let bare = match language {
            "Python" => bare_loop(python(), &boards, folder),
            "Java" => bare_loop(java(folder), &boards, folder),
            _ => continue,
        };
        let (judged, _) = judge(right, folder);
        let [bare, judged] = [bare, judged].map(|wall| boards.len() as f64 / wall.as_secs_f64());
        println!(
            "| {language} | {bare:.1} | {judged:.1} | {:.2} |",
            judged / bare
        );
    }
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
fn bare_loop(mut program: Command, boards: &[Board], folder: &Path) -> Duration {
    let input = folder.join("board");
    let mut run = |board: &Board| {
        fs::write(&input, board.to_string()).unwrap();
        let run = time(&mut program, &input);
        let outcome = solve_obviously(board);
        let expected = Problem::Count.answer(outcome.path().filter(|path| path.len() <= 10));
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
