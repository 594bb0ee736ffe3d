use std::io::{Read, Write};
use std::process::Stdio;

use marbles_puzzle::random::Rng;
use marbles_puzzle::{Board, Path, solve_obviously};
use serde_json::{Value, json};

use crate::support::{command, marbles};

const ONE: &str = "3 5\n#####\n#BOR#\n#####\n";
const NEVER: &str = "3 5\n#####\n#ORB#\n#####\n";
const ELEVEN: &str = "5 7\n#######\n#...BR#\n#..#O.#\n#.#...#\n#######\n";

fn random_boards(count: usize) -> (Vec<Board>, String) {
    let mut rng = Rng::new(7);
    let mut board = |at| {
        let size = (
            rng.between(4, 10),
            if at % 500 == 499 {
                12
            } else {
                rng.between(4, 10)
            },
        );
        rng.board(size, at % 40, (1, 1)).unwrap()
    };
    let boards: Vec<_> = (0..count).map(&mut board).collect();
    let text = boards.iter().map(ToString::to_string).collect();
    (boards, text)
}

/// A board whose search needs far more than a megabyte.
fn crowded() -> String {
    Rng::new(3)
        .board((30, 30), 15, (12, 12))
        .unwrap()
        .to_string()
}

#[test]
fn each_problem_prints_what_its_judge_expects() {
    let text = [ONE, NEVER, ELEVEN].concat();
    for (arguments, expected) in [
        (&[][..], "1\n-1\n-1\n"),
        (&["solve", "--problem", "13459"], "1\n0\n0\n"),
        (&["solve", "--problem", "15644"], "1\nL\n-1\n-1\n"),
        (&["--problem", "15653"], "1\n-1\n11\n"),
        (&["solve", "--limit", "11", "-"], "1\n-1\n11\n"),
        (
            &["solve", "--problem", "15653", "--limit", "0"],
            "-1\n-1\n-1\n",
        ),
    ] {
        // Repeated, so that the boards take the fast lane as well as the tolerant one.
        let run = marbles(arguments, text.repeat(20));
        assert_eq!(
            (run.code, run.stdout, run.stderr),
            (0, expected.repeat(20), String::new())
        );
    }
}

#[test]
fn json_tells_the_outcomes_apart() {
    let run = marbles(&["solve", "--json"], [ONE, NEVER, ELEVEN].concat());
    let lines: Vec<Value> = run
        .stdout
        .lines()
        .map(|line| line.parse().unwrap())
        .collect();
    assert_eq!(
        lines,
        [
            json!({"outcome": "won", "count": 1, "path": "L"}),
            json!({"outcome": "impossible", "count": null, "path": null}),
            json!({"outcome": "over-limit", "count": null, "path": null, "needs": 11}),
        ]
    );
}

#[test]
fn many_boards_keep_their_order_on_any_number_of_threads() {
    let (boards, text) = random_boards(10_000);
    let counts: Vec<_> = boards
        .iter()
        .map(|board| {
            solve_obviously(board)
                .path()
                .map_or(-1, |path| path.len() as i64)
        })
        .collect();
    let expected: String = counts.iter().map(|count| format!("{count}\n")).collect();
    for threads in ["1", "2", "7"] {
        assert!(
            marbles(&["solve", "--limit", "none", "--threads", threads], &text).stdout == expected
        );
    }
    let run = marbles(&["solve", "--problem", "15644", "--limit", "none"], &text);
    let mut lines = run.stdout.lines();
    for (board, count) in boards.iter().zip(counts) {
        assert_eq!(lines.next().unwrap().parse(), Ok(count));
        if count > 0 {
            let path: Path = lines.next().unwrap().parse().unwrap();
            assert!(
                path.len() as i64 == count && board.is_won_by(&path),
                "{board}"
            );
        }
    }
}

#[test]
fn the_known_boards_give_their_noted_answers() {
    let text = std::fs::read_to_string("boards/traps.txt").unwrap();
    let notes: Vec<_> = text
        .lines()
        .filter_map(|line| line.strip_prefix("//"))
        .collect();
    let run = marbles(&["solve", "boards/traps.txt", "boards/traps.txt"], "");
    assert!(notes.len() > 10);
    assert_eq!(run.stdout.lines().collect::<Vec<_>>(), notes.repeat(2));
    assert_eq!(run.stderr, "");
}

#[test]
fn an_error_points_at_its_place_and_earlier_answers_stay() {
    let text = ONE.repeat(50_000) + "3 5\n#####\n#R\x1bO#\n#####\n" + &ONE.repeat(50_000);
    let run = marbles(&["solve", "--threads", "3"], text);
    assert!(run.code == 2 && run.stdout == "1\n".repeat(50_000));
    insta::assert_snapshot!(run.stderr, @r"
    error: <stdin>:200003:3: stray character '\u{1b}': a cell is one of # . O R B
           |
    200003 | #R␛O#
           |   ^
    ");
}

#[test]
fn a_missing_file_is_named() {
    let run = marbles(&["solve", "-", "없는 파일.txt"], ONE);
    assert_eq!((run.code, run.stdout.as_str()), (2, "1\n"));
    assert!(
        run.stderr.contains("없는 파일.txt: cannot read it"),
        "{}",
        run.stderr
    );
}

#[test]
fn a_zero_and_a_wrong_note_are_remarked_on() {
    let run = marbles(&[], ONE.replace('O', "0") + "//1\n" + NEVER + "//1\n");
    assert_eq!((run.code, run.stdout.as_str()), (0, "1\n-1\n"));
    insta::assert_snapshot!(run.stderr, @r"
    note: <stdin>:1: the digit 0 is read as the hole. A judge's input has the letter O.
    warning: <stdin>:6: the note says 1, but the answer is -1
    ");
    assert_eq!(
        marbles(&["solve", "--strict"], ONE.replace('O', "0")).code,
        2
    );
}

#[test]
fn a_board_outside_the_contest_gets_one_notice_that_blames_the_limit_only_when_due() {
    let widened = |board: &str| board.split_once('\n').unwrap().1.replace('\n', "######\n");
    for (board, answer, blames_limit) in [
        (ONE, "1\n", false),
        (NEVER, "-1\n", false),
        (ELEVEN, "-1\n", true),
    ] {
        let run = marbles(&[], widened(board));
        assert_eq!(
            (run.code, run.stdout.as_str(), run.stderr.lines().count()),
            (0, answer, 1)
        );
        assert_eq!(
            run.stderr.contains("10-tilt limit"),
            blames_limit,
            "{}",
            run.stderr
        );
    }
}

#[test]
fn a_spent_budget_is_exit_3_and_never_minus_one() {
    let text = [ONE, &crowded(), ONE].concat();
    for budget in [["--memory", "1M"], ["--time", "0.01"]] {
        let run = marbles(
            &[&["solve", "--limit", "none"], &budget[..]].concat(),
            &text,
        );
        assert_eq!((run.code, run.stdout.as_str()), (3, "1\n"));
        assert!(
            run.stderr.contains("at least") && run.stderr.contains(budget[0]),
            "{}",
            run.stderr
        );
    }
    let run = marbles(
        &["solve", "--limit", "none", "--memory", "1M", "--json"],
        &text,
    );
    let lines: Vec<Value> = run
        .stdout
        .lines()
        .map(|line| line.parse().unwrap())
        .collect();
    assert_eq!(
        (run.code, lines.len(), &lines[1]["outcome"]),
        (3, 3, &json!("gave-up"))
    );
    assert!(lines[1]["at_least"].as_u64() > Some(0));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = command(&[])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(ONE.repeat(2).as_bytes()).unwrap();
    // The first answer comes while the input is still open.
    let mut first = [0; 2];
    child.stdout.take().unwrap().read_exact(&mut first).unwrap();
    assert_eq!(&first, b"1\n");
    while stdin.write_all(ONE.repeat(1000).as_bytes()).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
