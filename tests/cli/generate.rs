use std::collections::BTreeSet;

use marbles_puzzle::{Board, solve_obviously};
use serde_json::Value;

use crate::support::{Run, marbles};

fn run(line: &str) -> Run {
    marbles(&line.split(' ').collect::<Vec<_>>(), "")
}

fn boards(text: &str, rows: usize) -> Vec<Board> {
    let lines: Vec<_> = text.lines().collect();
    let board = |lines: &[&str]| Board::from_rows(&lines[1..]).unwrap();
    let boards: Vec<_> = lines.chunks(rows + 1).map(board).collect();
    assert_eq!(
        boards.iter().map(Board::to_string).collect::<String>(),
        text
    );
    boards
}

fn answer(board: &Board) -> Option<usize> {
    solve_obviously(board).path().map(|path| path.len())
}

#[test]
fn boards_are_distinct_and_have_the_answer() {
    for (asked, expected) in [("11", Some(11)), ("none", None), ("-1", None)] {
        let run = run(&format!("generate --size 7x10 --answer {asked} --count 30"));
        assert_eq!((run.code, &*run.stderr), (0, ""));
        let boards: BTreeSet<_> = boards(&run.stdout, 7).into_iter().collect();
        assert_eq!(boards.len(), 30);
        assert!(
            boards
                .iter()
                .all(|board| board.is_contest() && answer(board) == expected)
        );
    }
}

#[test]
fn a_seed_decides_the_boards_on_every_platform() {
    let line = "generate --size 8x8 --answer 25 --count 2";
    let first = run(line).stdout;
    assert_eq!(
        first.replace('\n', "/"),
        "8 8/########/##R#...#/##....##/#..#.O##/#..#.#.#/#B#....#/#...#..#/########/\
         8 8/########/#.#..O.#/###BR..#/#..###.#/#...#..#/#.#...##/#..###.#/########/"
    );
    assert!(run(&format!("{line}0 --seed 0")).stdout.starts_with(&first));
    assert_ne!(run(&format!("{line} --seed 1")).stdout, first);
}

#[test]
fn json_gives_each_board_with_its_answer() {
    let run = run("generate --size 6x6 --count 40 --json");
    let mut answers = BTreeSet::new();
    for line in run.stdout.lines() {
        let object: Value = serde_json::from_str(line).unwrap();
        let answer = answer(&boards(object["input"].as_str().unwrap(), 6)[0]);
        assert_eq!(object["answer"], Value::from(answer));
        answers.insert(answer);
    }
    assert!(answers.contains(&None) && answers.len() > 3, "{answers:?}");
}

#[test]
fn an_unmet_request_keeps_its_boards_and_says_what_was_reached() {
    for (flags, rows, kept, message) in [
        ("3x5 --answer 1 --count 9", 3, 2, "made 2 of 9 boards"),
        ("7x6 --answer 27", 7, 0, "the largest answer is 26"),
        ("7x6 --answer 27 --lang ko", 7, 0, "가장 큰 답은 26입니다"),
        (
            "10x10 --answer 900 --seconds 0.2",
            10,
            0,
            "The search reached an answer of",
        ),
    ] {
        let run = run(&format!("generate --size {flags}"));
        assert_eq!((run.code, boards(&run.stdout, rows).len()), (3, kept));
        assert!(run.stderr.contains(message), "{}", run.stderr);
    }
}

#[test]
fn bad_flags_are_refused_with_what_they_take() {
    for (line, message) in [
        ("generate", "--size"),
        ("generate --size 3x4", "3 or more cells inside"),
        ("generate --size 33x10", "3 to 32"),
        ("generate --size 5x5 --answer 0", "from 1"),
        ("generate --size 5x5 --count 0", "1 to 1000000"),
        ("hardest --size 5x5", "--exhaustive"),
        (
            "hardest --size 5x5 --seconds 1 --exhaustive",
            "cannot go with",
        ),
        ("hardest --size 5x5 --seconds nan", "more than 0"),
        ("hardest --size 10x10 --exhaustive", "Use --seconds"),
    ] {
        let run = run(line);
        assert_eq!((run.code, &*run.stdout), (2, ""), "{line}");
        assert!(run.stderr.contains(message), "{line}: {}", run.stderr);
    }
}

#[test]
fn hardest_prints_only_the_board() {
    let proof = run("hardest --size 6x5 --exhaustive");
    assert_eq!(
        (proof.code, answer(&boards(&proof.stdout, 6)[0])),
        (0, Some(10))
    );
    assert!(
        proof.stderr.contains("the answer is 10"),
        "{}",
        proof.stderr
    );

    let search = run("hardest --size 9x10 --seconds 0.1 --json");
    let object: Value = serde_json::from_str(&search.stdout).unwrap();
    let board = &boards(object["input"].as_str().unwrap(), 9)[0];
    assert_eq!((search.code, &object["proved"]), (0, &Value::from(false)));
    assert_eq!(object["answer"], answer(board).unwrap());
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_prints_the_best_so_far() {
    use std::process::Stdio;

    for (flags, rows, code) in [
        (&["10x10", "--seconds", "60"][..], 10, 0),
        (&["8x8", "--exhaustive"], 8, 3),
    ] {
        let mut command = crate::support::command(&["hardest", "--size"]);
        let child = command
            .args(flags)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // Once it has used a fifth of a second of CPU, it is searching.
        let ticks = || {
            let stat = std::fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap();
            assert_ne!(stat.split(' ').nth(2), Some("Z"), "it ended by itself");
            stat.split(' ').nth(13).unwrap().parse::<u64>().unwrap()
        };
        while ticks() < 20 {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        crate::support::send("-INT", &child);
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(code));
        assert!(answer(&boards(&String::from_utf8(output.stdout).unwrap(), rows)[0]) > Some(5));
    }
}
