//! What the report on one program says.

use super::{Folder, PRINT, c_solver, can_build, ids, judge, judge_json};

#[test]
#[ignore = "slow: whole judgings"]
fn the_failing_board_can_be_pasted_in_either_language() {
    let file = "tests/programs/single/start_cells_block.c";
    needs!(file);
    let (_, report) = judge_json(&[file]);
    let board = format!(
        "\n\n{}\n",
        report["counterexample"]["input"].as_str().unwrap()
    );
    for (lang, verdict) in [("en", "\nWrong answer\n"), ("ko", "\n틀렸습니다\n")] {
        let run = judge(&["--lang", lang, file]);
        assert_eq!((run.code, run.stderr.as_str()), (1, ""));
        for part in [verdict, &board, "13460", "--problem"] {
            assert!(
                run.stdout.contains(part),
                "{part} is not in\n{}",
                run.stdout
            );
        }
    }
}

#[test]
fn what_a_program_prints_stays_text() {
    if can_build("main.c") {
        let folder = Folder::new();
        let ending = r#"puts("\033[2J\a"); fputs("\033]0;title\a", stderr);"#;
        let run = judge(&[&folder.write("main.c", c_solver(ending))]);
        assert!(run.stdout.contains(r"\u{1b}[2J") && run.stdout.contains(r"\u{1b}]0;title"));
        assert!(!run.stdout.contains(['\x1b', '\x07']));
    }
}

#[test]
#[ignore = "slow: several whole judgings"]
fn the_answer_is_found_wherever_the_debug_prints_are() {
    needs!("main.c");
    let folder = Folder::new();
    let zero = "if (answer < 0) answer = 0;";
    for (ending, named) in [
        (
            format!(r#"{PRINT} printf("took %ld\n", (long) clock());"#),
            &["debug-output"][..],
        ),
        (
            format!(r#"{PRINT} if (answer > 0) puts("-1");"#),
            &["debug-output"],
        ),
        (
            format!(r#"{zero} printf("%d %d\n", rows, cols); {PRINT} puts("done");"#),
            &["debug-output", "no-failure-output"],
        ),
    ] {
        let (_, report) = judge_json(&[&folder.write("main.c", c_solver(&ending))]);
        assert_eq!(ids(&report["diagnosis"]), named, "{ending}: {report}");
    }
}

#[test]
fn a_program_that_answers_two_ways_is_not_diagnosed() {
    if can_build("main.c") {
        let folder = Folder::new();
        let file = folder.write("main.c", c_solver(r#"printf("%d\n", (int) getpid());"#));
        let (_, report) = judge_json(&[&file]);
        let shown = &report["counterexample"];
        assert!(shown["other_actual"].is_string() && shown["other_actual"] != shown["actual"]);
        assert!(report["verdict"] == "wrong-answer" && ids(&report["diagnosis"]).is_empty());
    }
}

#[test]
fn a_bad_path_is_reported_with_its_tilt() {
    if can_build("main.c") {
        let folder = Folder::new();
        let ending = format!("{PRINT} while (answer-- > 0) putchar('x');");
        let (_, report) = judge_json(&[&folder.write("15644.c", c_solver(&ending))]);
        assert_eq!(ids(&report["diagnosis"]), ["bad-path"]);
        assert_eq!(report["counterexample"]["tilt"], 1);
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow: several whole judgings"]
fn the_sanitizer_names_the_line_and_only_an_access_changes_the_verdict() {
    needs!("main.c");
    let folder = Folder::new();
    let access = format!("volatile char seen[10] = {{0}}; (void) seen[cols]; {PRINT}");
    let (_, report) = judge_json(&[&folder.write("main.c", c_solver(&access))]);
    assert_eq!(report["verdict"], "runtime-error");
    assert_eq!(ids(&report["diagnosis"]), ["out-of-bounds"]);
    let shown = &report["counterexample"];
    assert!(
        shown["line"] == 39 && shown["actual"] == shown["expected"],
        "{shown}"
    );
    assert!(
        shown["input"].as_str().unwrap().starts_with("3 10\n"),
        "{shown}"
    );

    let overflow = format!("volatile int most = 2147483647; most += rows; {PRINT}");
    let (code, report) = judge_json(&[&folder.write("main.c", c_solver(&overflow))]);
    assert_eq!(
        (code, ids(&report["warnings"])),
        (0, vec!["undefined-behaviour"])
    );
}

#[test]
#[ignore = "slow: shrinks a flood of output in Java"]
fn what_a_real_judge_would_refuse_is_a_warning() {
    if can_build("Main.java") {
        let folder = Folder::new();
        let source = "package week3; public class 구슬 { public static void main(String[] a) { for (;;) System.out.println(a); } }";
        let (_, report) = judge_json(&[&folder.write("[백준] 구슬 탈출 2.java", source)]);
        assert_eq!(
            ids(&report["warnings"]),
            ["java-class-name", "java-package"]
        );
    }
}
