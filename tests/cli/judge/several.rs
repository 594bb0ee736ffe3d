//! A folder of programs, as a study group keeps it.

use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use super::{Folder, c_solver, judge, wrong_solver};

fn study_group() -> Folder {
    let folder = Folder::new();
    folder.write("README.md", "not a program");
    folder.write(".git/hook.c", "not looked at");
    folder.write("1 김민준/Main.swift", "print(-1)");
    folder.write(
        "2 이서연/boj13459.c",
        c_solver(r#"printf("%d\n", answer > 0);"#),
    );
    folder.write("3 jo/main.c", wrong_solver());
    folder.write("10 박/main.c", "int main( {");
    folder
}

#[test]
fn each_file_gets_an_aligned_row_and_none_stops_the_rest() {
    needs!("main.c");
    let folder = study_group();
    let run = judge(&["--lang", "ko", folder.path()]);
    assert_eq!(run.code, 2, "{}", run.stderr);
    let rows: Vec<_> = run
        .stdout
        .lines()
        .take_while(|line| !line.is_empty())
        .collect();
    let results = [
        "결과",
        "채점 불가",
        "맞았습니다!!",
        "틀렸습니다",
        "컴파일 에러",
    ];
    assert_eq!(rows.len(), results.len(), "{}", run.stdout);
    let column = |row: &str, result| row.split_once(result).expect(row).0.width();
    for (row, result) in rows.iter().zip(results) {
        assert_eq!(
            column(row, result),
            column(rows[0], results[0]),
            "{}",
            run.stdout
        );
    }
    assert!(rows[3].contains("13460*") && rows[3].ends_with("no-failure-output, 39번째 줄"));
    assert!(run.stdout.contains("[1] Main.swift"));
}

#[test]
#[ignore = "slow: several whole judgings"]
fn json_has_one_line_for_each_file() {
    needs!("main.c");
    let folder = study_group();
    let run = judge(&["--json", folder.path()]);
    let lines: Vec<Value> = run
        .stdout
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let verdicts: Vec<_> = lines.iter().map(|line| line["verdict"].as_str()).collect();
    assert_eq!(
        verdicts,
        [
            None,
            Some("accepted"),
            Some("wrong-answer"),
            Some("compile-error")
        ]
    );
    assert!(lines[0]["error"].is_string() && lines[1]["problem"] == 13459);
}
