//! Every program of `tests/programs/` and `solutions/` gets exactly the report that it should.

use marbles_puzzle::{Board, Problem, solve_obviously};
use serde_json::Value;

use super::{can_build, ids, judge_json, share};

const MANIFEST: &str = include_str!("../../programs/manifest.tsv");
/// A search of every path needs many minutes for the suite, and shows its growth long before.
const BRUTE_FORCE_BUDGET: &str = "20";
/// Far more than any other program needs, even on a busy machine.
const AMPLE_BUDGET: &str = "600";

fn list(column: &str) -> Vec<&str> {
    let mut ids: Vec<_> = column.split(',').filter(|&id| id != "-").collect();
    ids.sort_unstable();
    ids
}

fn cells(board: &Board) -> usize {
    board.rows() * board.cols()
}

/// What is wrong with the report on the program of one row.
fn complaints(row: &str) -> Vec<String> {
    let [path, problem, verdict, diagnosis, warnings, smallest, _what] =
        row.split('\t').collect::<Vec<_>>()[..]
    else {
        panic!("not seven columns: {row}");
    };
    let file = format!("tests/programs/{path}");
    if !can_build(&file) {
        return Vec::new();
    }
    let is_brute_force = warnings.contains("no-visited-set");
    let budget = if is_brute_force {
        BRUTE_FORCE_BUDGET
    } else {
        AMPLE_BUDGET
    };
    let (code, report) = judge_json(&["--problem", problem, "--budget", budget, &file]);

    let mut complaints = Vec::new();
    let mut check = |holds: bool, what: String| {
        complaints.extend((!holds).then(|| format!("{path}: {what}")));
    };
    let ran_out = is_brute_force && report["verdict"] == "incomplete" && code == 3;
    let is_judged_so = report["verdict"] == verdict && code == i32::from(verdict != "accepted");
    check(
        ran_out || is_judged_so,
        format!("{} with exit code {code}", report["verdict"]),
    );
    let named = ids(&report["diagnosis"]);
    check(
        named == list(diagnosis),
        format!("diagnosed as {named:?}, not {diagnosis}"),
    );
    let mut warned = ids(&report["warnings"]);
    // That one may be the doing of a busy machine.
    warned.retain(|&id| id != "timed-out-once");
    check(
        warned == list(warnings),
        format!("warned {}", report["warnings"]),
    );

    if verdict == "accepted" {
        check(
            report["counterexample"].is_null(),
            "has a counterexample".into(),
        );
    } else if let Some(board) = failing_board(&report, problem.parse().unwrap()) {
        let smallest = Board::from_rows(smallest.split('/')).expect(path);
        check(
            4 * cells(&board) <= 5 * cells(&smallest),
            format!("{} cells where {} will do", cells(&board), cells(&smallest)),
        );
        let checklist = report["unexplained"]["checklist"].as_array();
        let has_checklist = checklist.is_some_and(|checks| !checks.is_empty());
        check(diagnosis != "-" || has_checklist, "has no checklist".into());
    } else {
        check(false, "has no counterexample".into());
    }
    complaints
}

/// The counterexample, once it has been checked against the rules.
fn failing_board(report: &Value, problem: Problem) -> Option<Board> {
    let shown = &report["counterexample"];
    let board: Board = shown["input"].as_str()?.parse().unwrap();
    assert!(
        board.is_contest() && shown["input"] == board.to_string(),
        "{report}"
    );

    let outcome = solve_obviously(&board);
    let win = outcome
        .path()
        .filter(|path| problem.task().allows(path.len()));
    let expected = shown["expected"].as_str().unwrap();
    assert_eq!(
        expected.lines().next(),
        problem.answer(win).lines().next(),
        "{report}"
    );
    assert!(
        report["verdict"] != "wrong-answer" || shown["actual"] != expected,
        "{report}"
    );
    Some(board)
}

/// Checks the programs whose paths start so.
fn check_rows(start: &str, at_least: usize) {
    let rows: Vec<_> = MANIFEST
        .lines()
        .filter(|row| row.starts_with(start))
        .collect();
    assert!(rows.len() >= at_least);
    let complaints: Vec<_> = share(rows).flat_map(complaints).collect();
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
}

#[test]
fn a_program_in_each_quick_language_gets_its_report() {
    for path in [
        "single/limit_nine.c",
        "combined/both_fall_and_eleventh_tilt.cpp",
        "combined/start_cells_and_zero.py",
        "right/bitboards_13459.rs",
        "right/front_first_15653.go",
    ] {
        check_rows(path, 1);
    }
}

#[test]
#[ignore = "slow: these languages take long to start"]
fn a_wrong_program_in_each_slow_language_is_caught() {
    for (language, path) in [
        ("java", "single/BothFallWins.java"),
        ("node", "unlisted/roll_ends_with_red.js"),
        ("pypy", "unlisted/positions_not_reset.py"),
    ] {
        if can_build(&path.replace(".py", ".pypy")) {
            let file = format!("tests/programs/{path}");
            let (code, report) =
                judge_json(&["--language", language, "--budget", AMPLE_BUDGET, &file]);
            assert!(code == 1 && report["verdict"] == "wrong-answer", "{report}");
            assert_eq!(report["language"], language);
            assert!(failing_board(&report, Problem::Count).is_some(), "{report}");
        }
    }
}

#[test]
#[ignore = "slow: judges a whole folder of programs"]
fn each_mistake_alone_is_named() {
    // That every mistake has its program is checked with the manual.
    check_rows("single/", 45);
}

#[test]
#[ignore = "slow: judges a whole folder of programs"]
fn mistakes_made_together_are_all_named() {
    check_rows("combined/", 11);
}

#[test]
#[ignore = "slow: judges a whole folder of programs"]
fn mistakes_without_a_model_are_caught_and_named_only_by_a_trace() {
    check_rows("unlisted/", 10);
    check_rows("logic/", 1);
    check_rows("misleading/", 2);
}

#[test]
#[ignore = "slow: judges a whole folder of programs"]
fn slips_around_the_search_are_named() {
    check_rows("around/", 11);
}

#[test]
#[ignore = "slow: judges a whole folder of programs"]
fn right_programs_are_accepted() {
    check_rows("right/", 8);
}

#[test]
#[ignore = "slow: judges a whole folder of programs"]
fn the_solutions_are_accepted() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/solutions")).unwrap();
    let paths = folder.map(|entry| entry.unwrap().path());
    let sources: Vec<_> = paths
        .filter(|path| marbles_runner::Language::from_path(path).is_some())
        .collect();
    assert!(sources.len() >= 4);
    let suite = marbles_judge::suite::boards(Problem::Count);
    for file in sources
        .iter()
        .map(|path| path.to_str().unwrap())
        .filter(|file| can_build(file))
    {
        let (code, report) = judge_json(&["--problem", "13460", "--budget", AMPLE_BUDGET, file]);
        assert!(code == 0 && report["verdict"] == "accepted", "{report}");
        assert_eq!(report["boards_run"], suite.len());
        assert!(ids(&report["diagnosis"]).is_empty() && ids(&report["warnings"]).is_empty());
    }
}
