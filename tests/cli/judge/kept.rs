//! Files as learners keep them: pasted, in notebooks and write-ups, and spread over several.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use super::{Folder, can_build, ids, judge, judge_json};
use crate::support::command;

fn kept(name: &str) -> String {
    format!("tests/cli/judge/kept/{name}")
}

/// The report on a right program.
fn accepted(name: &str) -> Value {
    let (code, report) = judge_json(&[&kept(name), "--budget", "600"]);
    assert_eq!(
        (code, &report["verdict"]),
        (0, &json!("accepted")),
        "{report:#}"
    );
    report
}

fn assert_told(notes: &Value, id: &str, pieces: &[&str]) {
    let note = notes.as_array().unwrap().iter().find(|it| it["id"] == id);
    let message = note.unwrap_or_else(|| panic!("{notes:#}"))["message"].to_string();
    assert!(pieces.iter().all(|it| message.contains(it)), "{message}");
}

#[test]
#[ignore = "slow: a whole judging, with the sanitizers"]
fn invisible_characters_are_cleaned_and_named() {
    if can_build("a.cpp") {
        let pieces = ["no-break space U+00A0", "zero-width space U+200B", "25:"];
        assert_told(
            &accepted("nbsp.cpp")["warnings"],
            "invisible-characters",
            &pieces,
        );
    }
}

#[test]
#[ignore = "slow: a whole judging, with the sanitizers"]
fn scanf_s_is_accepted_with_a_warning() {
    if can_build("a.cpp") {
        let pieces = ["no `scanf_s` (line 23)"];
        assert_told(
            &accepted("vs_scanf_s.cpp")["warnings"],
            "visual-studio",
            &pieces,
        );
    }
}

#[test]
#[ignore = "slow: four whole judgings"]
fn the_code_of_a_notebook_or_a_write_up_is_accepted() {
    if can_build("a.py") {
        let notes = &accepted("notebook.ipynb")["observations"];
        assert_told(notes, "notebook-cells", &["Cell 1 was"]);
        assert_told(
            &accepted("writeup.md")["observations"],
            "code-block",
            &["6 to 30"],
        );
        accepted("colab_mount.ipynb");
        accepted("writefile_input.ipynb");
    }
}

#[test]
fn a_post_in_plain_text_is_selected_and_its_last_program_judged() {
    needs!("a.py");
    let (folder, right) = (
        Folder::new(),
        include_str!("../../../solutions/solution.py"),
    );
    let wrong = include_str!("../../programs/logic/limit_seven.py");
    folder.write(
        "post.txt",
        format!("틀린 코드\n{wrong}\n맞은 코드\n{right}\n다음에는 조건을 잘 읽자."),
    );
    let run = folder.run(".", "judge --select --json .");
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(report["verdict"], "accepted", "{report}");
    assert_told(&report["observations"], "code-block", &["was not"]);
}

#[test]
#[ignore = "slow: several Java builds"]
fn java_is_judged_with_its_neighbour_which_is_no_program() {
    needs!("a.java");
    let report = accepted("two_files/Main.java");
    assert_eq!(ids(&report["warnings"]), ["several-files"]);
    assert_told(
        &report["warnings"],
        "several-files",
        &["Board.java", "one file"],
    );
    let run = judge(&[&kept("two_files/Board.java")]);
    assert!(run.code == 2 && run.stderr.contains("Board.java cannot be run"));
}

/// Copies these files with one slip, checks where `judge` places it, and applies the diff of `fix`.
/// That must give the right files back, byte for byte.
fn assert_found_and_mended(names: &[&str], (right, wrong): (&str, &str), place: &str) {
    let folder = Folder::new();
    let read = |name| {
        fs::read_to_string(kept(name))
            .unwrap()
            .replace('\n', "\r\n")
    };
    for name in names {
        folder.write(name, read(name).replace(right, wrong));
    }
    let marbles = |arguments: &[&str]| {
        let mut command = command(arguments);
        command.args([names[0], "--budget", "600"]);
        command.current_dir(folder.path()).output().unwrap().stdout
    };
    let report = String::from_utf8(marbles(&["judge"])).unwrap();
    assert!(report.contains(place), "{report}");

    let diff = folder.write("diff", marbles(&["fix"]));
    let mut git = Command::new("git");
    git.args([
        "-c",
        "core.autocrlf=false",
        "apply",
        "--whitespace=nowarn",
        &diff,
    ]);
    assert!(git.current_dir(folder.path()).status().unwrap().success());
    for name in names {
        let mended = fs::read_to_string(format!("{}/{name}", folder.path())).unwrap();
        assert_eq!(mended, read(name));
    }
}

#[test]
#[ignore = "slow: two judgings and two mendings"]
fn a_slip_in_a_document_is_placed_and_mended_there() {
    if can_build("a.py") {
        let slip = ("t >= 10", "t >= 7");
        assert_found_and_mended(&["writeup.md"], slip, "--> writeup.md:19");
        assert_found_and_mended(&["notebook.ipynb"], slip, "--> notebook.ipynb:cell 1:14");
    }
}

#[test]
#[ignore = "slow: a judging and a mending of Java"]
fn a_slip_in_a_neighbour_is_placed_and_mended_there() {
    if can_build("a.java") {
        let (names, slip) = (
            ["two_files/Main.java", "two_files/Board.java"],
            ("< 10", "< 7"),
        );
        assert_found_and_mended(&names, slip, "two_files/Board.java:28");
    }
}
