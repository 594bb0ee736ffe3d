//! The loop of saving, judging and debugging: `--watch`, `--save` and `--hints`.

use super::{Folder, PRINT, c_solver, judge, judge_json, wrong_solver};

#[test]
fn the_saved_board_is_run_by_the_command_given_and_overwrites_nothing() {
    needs!("main.c");
    let folder = Folder::new();
    let file = folder.write("it's 구슬; (2).c", wrong_solver());
    let mine = folder.write("saved here/failing-1.in", "my own notes");
    let saved_in = format!("{}/saved here", folder.path());
    let (code, report) = judge_json(&["--save", &saved_in, "--hints", "board", &file]);
    assert_eq!((code, &report["diagnosis"]), (1, &serde_json::json!([])));

    let read = |key: &str| std::fs::read_to_string(report["saved"][key].as_str().unwrap()).unwrap();
    assert_eq!(read("input_file"), report["counterexample"]["input"]);
    assert_eq!(read("answer_file"), "-1\n");
    assert_eq!(std::fs::read_to_string(mine).unwrap(), "my own notes");
    if cfg!(target_os = "linux") {
        let command = report["saved"]["command"].as_str().unwrap();
        let run = std::process::Command::new("sh")
            .args(["-c", command])
            .output()
            .unwrap();
        assert_eq!(run.stdout, b"0\n", "{command}: {run:?}");
    }
}

#[test]
fn what_cannot_be_watched_or_saved_is_refused_before_judging() {
    let folder = Folder::new();
    let file = folder.write("main.c", wrong_solver());
    for (arguments, cause) in [
        (&["--watch", folder.path()][..], "one source file"),
        (&["--watch", &file, &file], "one source file"),
        (&["--watch", "absent.c"], "absent.c"),
        (&["--save", &file, &file], "cannot save"),
        (&["--hints", "all", &file], "verdict, board, cause"),
    ] {
        let run = judge(arguments);
        assert_eq!((run.code, run.stdout.as_str()), (2, ""), "{arguments:?}");
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "slow: whole judgings"]
fn a_watched_file_is_judged_at_each_save_with_its_failing_boards_first() {
    use std::io::{BufRead, BufReader};
    use std::process::{Child, Stdio};

    use serde_json::Value;

    struct Watcher(Child);
    impl Drop for Watcher {
        fn drop(&mut self) {
            let _ = self.0.kill();
        }
    }

    needs!("main.c");
    let folder = Folder::new();
    let file = folder.write("main.c", wrong_solver());
    let mut command = crate::support::command(&["judge", "--watch", "--json", &file]);
    let mut watcher = Watcher(
        command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap(),
    );
    let mut lines = BufReader::new(watcher.0.stdout.take().unwrap()).lines();
    let mut round = || serde_json::from_str::<Value>(&lines.next().unwrap().unwrap()).unwrap();

    let first = round();
    assert!(first["verdict"] == "wrong-answer" && first["rechecked"].is_null());
    folder.write("main.c", "int main( {");
    assert_eq!(round()["verdict"], "compile-error");
    // As editors save: another file takes its name.
    std::fs::rename(folder.write("draft", c_solver(PRINT)), &file).unwrap();
    let last = round();
    assert!(
        last["verdict"] == "accepted" && last["own_boards"].is_null(),
        "{last}"
    );
    assert_eq!(
        last["rechecked"][0]["input"],
        first["counterexample"]["input"]
    );
    assert_eq!(last["rechecked"][0]["verdict"], "accepted");

    crate::support::send("-INT", &watcher.0);
    assert_eq!(watcher.0.wait().unwrap().code(), Some(0));
}
