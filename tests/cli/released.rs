//! What users stored with a release still opens. The files in `released/` are never made again.

use crate::support::marbles;

#[test]
fn a_released_board_file_gives_the_released_answers() {
    let file = "tests/cli/released/boards.txt";
    let run = marbles(&["solve", "--problem", "15653", file], "");
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    assert_eq!(run.stdout, include_str!("released/answers.txt"));
}

#[test]
fn a_task_file_of_version_1_keeps_its_meaning() {
    let problem = ["--problem", "tests/cli/released/task.toml"];
    let run = marbles(
        &[&["solve"], &problem[..]].concat(),
        "4 4\n####\n#RB#\n#OR#\n####\n",
    );
    assert_eq!((run.stdout.as_str(), run.stderr.as_str()), ("2\nDL\n", ""));
    let statement = marbles(&[&["problem"], &problem[..]].concat(), "").stdout;
    assert!(statement.starts_with("구슬 둘") && statement.contains("위로는 기울일 수 없다."));
}
