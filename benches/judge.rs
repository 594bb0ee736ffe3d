//! `marbles judge` against a bare loop that starts one process after another, and the cost of
//! explaining a wrong program against that of accepting a right one. Every time includes the build.
//!
//! `cargo bench --bench judge [-- LANGUAGE…]`

mod common;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use common::{marbles, median, time};
use marbles_judge::suite;
use marbles_puzzle::{Board, Problem, solve_obviously};
use serde_json::Value;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// A wrong program, and the number of mistakes to be named in it.
type Wrong = (&'static str, usize);

/// A language, its right program, and wrong ones. Among those are some that fail late or match no
/// model, as these cost the most.
const LANGUAGES: [(&str, &str, &[Wrong]); 7] = [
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
    let boards = suite::boards(Problem::Count);

    println!("| language | program | mistakes named | seconds | to accepting |");
    println!("|---|---|---|---|---|");
    let mut accepting = Vec::new();
    let named: Vec<_> = (std::env::args().skip(1))
        .filter(|word| !word.starts_with('-'))
        .collect();
    for (language, right, wrong) in LANGUAGES {
        if !named.is_empty() && !named.iter().any(|name| name == language) {
            continue;
        }
        let (baseline, report) = judge(right, folder);
        assert_eq!(report["verdict"], "accepted", "{report}");
        println!(
            "| {language} | {right} | accepted | {:.2} | 1 |",
            baseline.as_secs_f64()
        );
        accepting.push((language, baseline));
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

    println!("\n| language | boards a second, bare loop | `marbles judge` | ratio |");
    println!("|---|---|---|---|");
    for (language, judged) in accepting {
        let bare = match language {
            "Python" => bare_loop(python(), &boards, folder),
            "Java" => bare_loop(java(folder), &boards, folder),
            _ => continue,
        };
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
