//! What is said of a program whose search is not at fault. The manifest has their ids.

use serde_json::Value;

use super::{Folder, PRINT, c_solver, can_build, ids, judge, judge_json};

/// The report on a failing program of `tests/programs/around/`, which must blame no rule.
fn report(name: &str) -> Option<Value> {
    let file = format!("tests/programs/around/{name}");
    let (code, report) = can_build(&file).then(|| judge_json(&["--problem", "13460", &file]))?;
    assert!(code == 1 && report["unexplained"].is_null(), "{report}");
    Some(report)
}

fn assert_says(name: &str, words: &str, is_right_beneath: bool) -> Option<Value> {
    let report = report(name)?;
    let message = report["diagnosis"][0]["message"].as_str().unwrap();
    assert!(message.contains(words), "{report}");
    let observed = ids(&report["observations"]);
    assert_eq!(
        observed == ["otherwise-right"],
        is_right_beneath,
        "{report}"
    );
    Some(report)
}

#[test]
fn a_right_search_is_credited_beneath_an_exit_code() {
    assert_says("exit_code.c", "exit code 1", true);
}

#[test]
#[ignore = "slow: several whole judgings"]
fn a_right_search_is_credited_beneath_a_file_a_prompt_or_a_count() {
    assert_says("freopen_output.cpp", "\"output.txt\"", true);
    assert_says("prompt.py", "a prompt", true);
    assert_says("test_count.cpp", "the number of test cases first", true);
}

#[test]
#[ignore = "slow: several whole judgings"]
fn silence_and_a_pasted_sample_are_called_that() {
    assert_says("never_prints.py", "printed nothing", false);
    assert_says("embedded_sample.py", "never reads the input", false);
}

#[test]
fn a_crash_on_every_board_has_its_line() {
    if let Some(report) = assert_says("crash_always.py", "crashed on all", false) {
        assert_eq!(report["counterexample"]["line"], 2);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_missing_ampersand_is_a_bad_pointer() {
    if let Some(report) = assert_says("scanf_without_ampersand.c", "a bad pointer", false) {
        assert_eq!(report["counterexample"]["line"], 4);
        assert_eq!(report["diagnosis"][0]["cause"], "bad-pointer");
    }
}

#[test]
#[ignore = "slow: several whole judgings"]
fn a_c_program_that_reads_and_gives_up_is_not_said_to_ignore_its_input() {
    needs!("main.c");
    let folder = Folder::new();
    for (reading, id) in [
        (r#"scanf("%d", &n);"#, "hole-not-seen"),
        (
            r#"fscanf(fopen("input.txt", "r"), "%d", &n);"#,
            "hole-not-seen",
        ),
        ("", "input-not-read"),
    ] {
        let text = format!("#include <stdio.h>\nint n; int main() {{ {reading} puts(\"-1\"); }}");
        let (_, report) = judge_json(&[&folder.write("main.c", text)]);
        assert_eq!(ids(&report["diagnosis"]), [id], "{reading}");
    }
}

#[test]
fn a_right_program_for_another_problem_is_told_that_first() {
    if can_build("main.c") {
        let folder = Folder::new();
        let file = folder.write("main.c", c_solver(&format!("answer = answer > 0; {PRINT}")));
        let text = judge(&[&file]).stdout;
        let told = text.find("13459").unwrap();
        assert!(told < text.find("####").unwrap(), "{text}");
    }
}
