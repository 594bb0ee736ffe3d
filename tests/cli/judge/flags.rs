//! What each flag does, and what is refused.

use marbles_judge::suite;
use marbles_puzzle::Problem;

use super::{Folder, PRINT, c_solver, can_build, ids, judge, judge_json};
use crate::support::command;

const MARBLES: &str = env!("CARGO_BIN_EXE_marbles");

#[test]
fn a_command_is_judged_with_its_arguments() {
    let solve = ["--command", MARBLES, "solve", "--problem", "15644"];
    let (code, report) = judge_json(&[&["--problem", "15644"], &solve[..]].concat());
    assert!(code == 0 && report["verdict"] == "accepted", "{report}");

    let (code, report) = judge_json(&[&["--problem", "13459"], &solve[..]].concat());
    assert!(code == 1 && report["verdict"] == "wrong-answer", "{report}");
    assert!(
        ids(&report["observations"]).contains(&"fits-other-problem"),
        "{report}"
    );
}

#[test]
fn a_spent_budget_is_never_an_acceptance() {
    let (code, report) = judge_json(&["--budget", "0.001", "--command", MARBLES, "solve"]);
    assert!(code == 3 && report["verdict"] == "incomplete", "{report}");
}

#[test]
#[ignore = "slow: several whole judgings"]
fn thorough_finds_what_the_suite_cannot() {
    needs!("main.c");
    let suite = suite::boards(Problem::Count);
    let grids = suite
        .iter()
        .map(|board| board.to_string().lines().skip(1).collect::<String>());
    let known = format!("/{}/", grids.collect::<Vec<_>>().join("/"));
    let ending = format!(r#"if (!strstr("{known}", grid)) answer = 99; {PRINT}"#);
    let folder = Folder::new();
    let file = folder.write("main.c", c_solver(&ending));

    assert_eq!(judge_json(&[&file]).1["verdict"], "accepted");
    let (code, report) = judge_json(&["--thorough", &file]);
    assert!(
        code == 1 && report["counterexample"]["actual"] == "99",
        "{report}"
    );
    assert!(report["boards_run"].as_u64().unwrap() > suite.len() as u64);
}

#[test]
#[ignore = "slow: several whole judgings"]
fn the_report_does_not_depend_on_the_threads() {
    let file = "tests/programs/unlisted/ring_queue_too_small.c";
    if can_build(file) {
        let with = |threads| judge(&["--json", "--seed", "5", "--threads", threads, file]).stdout;
        let alone = with("1");
        assert!(alone.contains("wrong-answer"));
        assert_eq!(alone, with("5"));
    }
}

#[test]
fn own_boards_run_first_and_each_is_shown() {
    let file = "tests/programs/single/failure_prints_zero.c";
    needs!(file);
    let folder = Folder::new();
    let boards = "3 7\r\n#######\r\n#R.B.O#\r\n#######\r\n\r\n3 5\r\n#####\r\n#BOR#\r\n#####";
    let (code, report) = judge_json(&["--boards", &folder.write("mine.txt", boards), file]);
    let own = report["own_boards"].as_array().unwrap();
    let verdicts: Vec<_> = own.iter().map(|board| &board["verdict"]).collect();
    assert_eq!(verdicts, ["wrong-answer", "accepted"]);
    assert_eq!((code, &report["boards_run"]), (1, &2.into()));
    let shrunk = report["counterexample"]["input"].as_str().unwrap();
    assert!(
        shrunk.starts_with("3 5") || shrunk.starts_with("5 3"),
        "{shrunk}"
    );
}

#[test]
#[ignore = "slow: explains a failure under PyPy"]
fn the_language_can_be_chosen() {
    if can_build("main.pypy") {
        let folder = Folder::new();
        let file = folder.write("main.py", "import sys\nprint(sys.implementation.name)");
        let (_, report) = judge_json(&["--language", "pypy", "--budget", "20", &file]);
        assert_eq!(report["counterexample"]["actual"], "pypy");
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let folder = Folder::new();
    let two_reds = folder.write("boards.txt", "3 6\n######\n#RRBO#\n######\n");
    for (arguments, cause) in [
        (&["absent.py"][..], "no such file"),
        (&[&folder.write("main.swift", "print(-1)")], "--command"),
        (&[&folder.write("unsaved.py", "\n")], "is empty"),
        (&[Folder::new().path()], "no source files"),
        (
            &["--boards", &two_reds, "solutions/solution.py"],
            "one red marble",
        ),
        (&["--command", "no-such-program"], "no executable"),
        (&["--budget", "0", "solutions/solution.py"], "--budget"),
        (&["--language", "cobol", "solutions/solution.py"], "pypy"),
        (&[], "SOURCE"),
    ] {
        let run = judge(arguments);
        assert_eq!((run.code, run.stdout.as_str()), (2, ""), "{arguments:?}");
        assert!(run.stderr.contains(cause), "{arguments:?}: {}", run.stderr);
    }
}

#[test]
fn a_missing_toolchain_says_what_to_install() {
    let empty = Folder::new();
    let mut judge = command(&["judge", "solutions/solution.rs"]);
    let output = judge.env("PATH", empty.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(3));
    let hint = marbles_runner::Language::Rust.install_hint();
    assert!(String::from_utf8(output.stderr).unwrap().contains(hint));
}
