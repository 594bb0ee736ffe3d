//! What a study group's leader uses: `--select`, `--html`, `--csv` and `--github`.

use serde_json::Value;

use super::{Folder, judge, wrong_solver};

const SEVEN: &str = include_str!("../../programs/logic/limit_seven.py");

#[test]
fn only_our_problems_are_selected() {
    needs!("a.py");
    // None compiles, so none takes time.
    let (ours, other) = (
        "print(input() in ('R', 'B', 'O')",
        "print(input() in ('R', 'G', 'B')",
    );
    let write_up = format!("```python\n{ours}\n```");
    let folder = Folder::new();
    let wanted = [
        ("a/13459/main.py", other, 13459),
        ("b/구슬 탈출 3.py", other, 15644),
        (
            "c/\u{1100}\u{116e}\u{1109}\u{1173}\u{11af}탈출4.py",
            other,
            15653,
        ),
        ("d/2개의 사탕.py", other, 13460),
        ("e/by_code.py", ours, 13460),
        ("f/by_comment.py", "# acmicpc.net/problem/13460\n(", 13460),
        ("g/no_extension", ours, 13460),
        ("h/README.md", &write_up, 13460),
    ];
    let wanted = wanted.map(|(name, text, problem)| (folder.write(name, text), problem));
    for name in ["1000.py", "10026.swift", "구슬 탈출 스터디/1001.py"] {
        folder.write(name, other);
    }
    folder.write(
        "a/13459/README.md",
        "```python\nif c in ('R', 'B', 'O'):\n```",
    );
    folder.write("a/13459/input.txt", "3 5\n#####\n#BOR#\n#####\n");

    let run = judge(&["--select", "--json", folder.path()]);
    let judged = run.stdout.lines().map(|line| {
        let report: Value = serde_json::from_str(line).unwrap();
        let source = report["source"].as_str().unwrap().replace('\\', "/");
        (source, report["problem"].as_u64().unwrap())
    });
    let wanted = wanted.map(|(path, problem)| (path.replace('\\', "/"), problem));
    assert_eq!(judged.collect::<Vec<_>>(), wanted);
    assert!(
        run.stderr.contains("3 files were skipped"),
        "{}",
        run.stderr
    );
    let none = judge(&["--select", &format!("{}/1000.py", folder.path())]);
    assert!(none.code == 2 && none.stderr.contains("Without --select"));
}

/// Judges from inside the folder, and gives the exit code and standard output.
fn judge_inside(folder: &Folder, arguments: &[&str]) -> (i32, String) {
    let run = folder.run(".", &format!("judge {}", arguments.join(" ")));
    (run.code, run.stdout)
}

#[test]
fn names_and_outputs_stay_text_in_every_handout() {
    needs!("a.py");
    let folder = Folder::new();
    folder.write("=1+1,김&b.py", "\nprint('<script>' 100%");
    let flags = [
        "--html",
        "out",
        "--csv",
        "out/a.csv",
        "--github",
        "--lang",
        "ko",
    ];
    let (code, stdout) = judge_inside(
        &folder,
        &[&flags[..], &["=1+1,김&b.py", "lost.py"]].concat(),
    );
    assert_eq!(code, 2);
    let annotation = "\n::error file==1+1%2C김&b.py,line=2,title=컴파일 에러::";
    assert!(
        stdout.contains(annotation) && stdout.contains("100%25%0A"),
        "{stdout}"
    );

    let (index, page) = (
        folder.read("out/index.html"),
        folder.read("out/1-1-김-b-py.html"),
    );
    assert!(
        index.contains(r#"<a href="1-1-김-b-py.html">=1+1,김&amp;b.py</a>"#),
        "{index}"
    );
    assert!(
        page.contains("&lt;script&gt;") && !page.contains("<script"),
        "{page}"
    );
    let csv = folder.read("out/a.csv");
    assert!(csv.starts_with("\u{feff}\"파일\","), "{csv}");
    assert!(
        csv.contains("\r\n\"'=1+1,김&b.py\",13460,\"Python\",\"컴파일 에러\""),
        "{csv}"
    );
    assert!(
        csv.contains("\r\n\"lost.py\",13460,\"\",\"채점 불가\""),
        "{csv}"
    );
}

#[test]
fn no_file_of_the_users_is_overwritten() {
    let folder = Folder::new();
    let files = [("index.html", "<p>mine"), ("a.py", "("), ("b.py", ")")];
    files
        .iter()
        .for_each(|(name, text)| drop(folder.write(name, text)));
    for flags in [["--html", "."], ["--csv", "a.py"], ["--csv", "no/such.csv"]] {
        let run = judge_inside(&folder, &[&flags[..], &["b.py"]].concat());
        assert_eq!(run, (2, String::new()), "{flags:?}");
    }
    assert!(files.iter().all(|(name, text)| folder.read(name) == *text));
}

#[test]
#[ignore = "slow: three judgings"]
fn handouts_give_away_no_more_than_the_hints() {
    needs!("a.py");
    let folder = Folder::new();
    folder.write("kim/a.py", SEVEN);
    for (hints, has_board, has_line) in [
        ("line", true, true),
        ("board", true, false),
        ("verdict", false, false),
    ] {
        let flags = [
            "--html", "out", "--csv", "a.csv", "--github", "--hints", hints, ".",
        ];
        let (code, stdout) = judge_inside(&folder, &flags);
        let (page, csv) = (folder.read("out/kim-a-py.html"), folder.read("a.csv"));
        assert_eq!(code, 1);
        for text in [&stdout, &page, &csv] {
            assert_eq!(text.contains("####"), has_board, "{text}");
        }
        assert_eq!(
            stdout.contains("::error file=kim/a.py,line=62,"),
            has_line,
            "{stdout}"
        );
        assert_eq!(page.contains("cnt &gt;= 7"), has_line, "{page}");
        assert_eq!(csv.contains(",62,"), has_line, "{csv}");
        assert_eq!(csv.ends_with(",-1\r\n"), has_board, "{csv}");
    }
}

#[test]
fn whatever_is_passed_over_is_named() {
    needs!("a.py");
    let folder = Folder::new();
    let left_out = [
        ("kim/1000.py", "print(1)"),
        ("lee/풀이.md", "```python\nif c in ('R', 'B', 'O'):\n```"),
        ("lee/풀이.hwp", "\0"),
        ("target/main.py", "("),
    ];
    for (name, text) in [("kim/13460.py", "(")].iter().chain(&left_out) {
        folder.write(name, text);
    }
    let run = folder.run(".", "judge --select .");
    for name in ["1000.py", "풀이.md", "풀이.hwp", "target"] {
        assert!(run.stderr.contains(name), "{run:?}");
    }
    // Another problem's solution is no wrong answer to ours.
    let run = folder.run(".", "judge .");
    assert!(
        run.stderr.contains("1000.py") && run.stderr.contains("풀이.md"),
        "{run:?}"
    );
    assert!(
        run.stdout.contains("\nCompile error 1, Skipped 2\n"),
        "{run:?}"
    );
}

#[test]
fn the_summary_counts_every_row() {
    needs!("a.c");
    let folder = Folder::new();
    folder.write("a.c", wrong_solver());
    folder.write("b.c", "int main( {");
    folder.write("c.swift", "print(-1)");
    let run = folder.run(".", "judge --html out .");
    let summary: Vec<_> = run.stdout.lines().rev().take(3).map(str::trim).collect();
    assert_eq!(summary[2], "Wrong answer 1, Compile error 1, Not judged 1");
    assert!(summary[1].starts_with("1  no-failure-output"), "{run:?}");
    assert!(summary[0].starts_with('1') && summary[0].ends_with("No cause was named"));
    assert!(
        folder
            .read("out/index.html")
            .contains("<h3>No cause was named </h3><p>One program")
    );
}

#[test]
fn the_manuals_workflow_needs_nothing_that_a_fork_lacks() {
    let manual = include_str!("../../../docs/reference/study-groups.md");
    let workflow = manual
        .split("```yaml")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    assert!(!workflow.contains("vars.") && !workflow.contains("secrets."));
}

#[test]
fn a_group_is_reported_by_member() {
    needs!("a.py");
    let folder = Folder::new();
    folder.write("민지/1주차/a.py", SEVEN);
    folder.write("민지/2주차/a.py", "print(input()");
    folder.write("<준>/b.py", SEVEN);
    let run = folder.run(".", "judge --html out .");
    assert!(
        run.stdout.contains("2 programs, by 2 members") && run.stdout.contains("\n민지"),
        "{run:?}"
    );
    let index = folder.read("out/index.html");
    assert_eq!(index.matches(r#"<tr class="member">"#).count(), 2);
    let (_, commonest) = index.split_once(r#"<div class="causes">"#).unwrap();
    assert!(
        commonest.contains("limit-too-low") && commonest.matches("<svg").count() == 1,
        "{commonest}"
    );
    assert!(index.contains("&lt;준&gt;") && !index.contains("<준>"));
    let page = folder.read("out/member-민지.html");
    assert_eq!(
        page.matches("data-line=").count(),
        SEVEN.lines().count() + 1
    );
    assert!(page.contains(r#"class="marked confirmed""#), "{page}");
}
