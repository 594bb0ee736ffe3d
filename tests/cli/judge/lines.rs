//! A whole judging sends the learner to the faulty lines, and to no right one.

use serde_json::Value;

use super::{Folder, can_build, ids, judge, judge_json, share};

const TABLE: &str = include_str!("../../programs/logic/lines.tsv");

fn assert_traced(path: &str) {
    let row = TABLE.lines().find(|row| row.starts_with(path)).unwrap();
    let [_, steps, lines, _what] = row.split('\t').collect::<Vec<_>>()[..] else {
        panic!("not four columns: {row}");
    };
    let file = format!("tests/programs/{path}");
    if can_build(&file) {
        let (code, report) = judge_json(&[&file]);
        let (seen, given) = (
            ids(&report["wrong_steps"]),
            report["lines"].as_array().unwrap(),
        );
        assert!(
            code == 1 && report["traced"] == true && given.len() <= 5,
            "{report}"
        );
        assert!(
            steps.split(',').all(|it| seen.contains(&it)),
            "{path}: {seen:?}"
        );
        let is_given = |line: &str| given.contains(&line.parse().unwrap());
        assert!(lines.split(',').all(is_given), "{path}: {given:?}");
    }
}

#[test]
fn a_slip_is_traced_to_its_line_in_python_and_c() {
    assert_traced("logic/limit_seven.py");
    assert_traced("logic/cell_indexes.c");
}

#[test]
#[ignore = "slow: judges every program of the table"]
fn so_is_one_in_every_language_however_the_state_is_kept() {
    let paths = TABLE.lines().skip(1).filter_map(|it| it.split('\t').next());
    share(paths.collect()).for_each(assert_traced);
}

/// Each of these programs invites a false sentence, or a right line.
fn assert_not_misled(row: &str) {
    let [name, lines, confirmed, wanted, unwanted] = row.split('\t').collect::<Vec<_>>()[..] else {
        panic!("not five columns: {row}");
    };
    let file = format!("tests/programs/misleading/{name}");
    if can_build(&file) {
        let (_, report) = judge_json(&["--budget", "10", &file]);
        let list = |key: &str| report[key].to_string().trim_matches(['[', ']']).to_owned();
        let listed = |text: &str| text.replace('-', "");
        assert_eq!(
            [list("lines"), list("confirmed_lines")],
            [lines, confirmed].map(listed),
            "{name}"
        );
        let text = report.to_string();
        let has = |words: &str| text.contains(words);
        assert!(
            wanted.split('|').all(has) && !unwanted.split('|').any(has),
            "{name}: {text}"
        );
    }
}

#[test]
#[ignore = "slow: judges twelve programs"]
fn no_report_misleads() {
    let table = include_str!("../../programs/misleading/expected.tsv");
    share(table.lines().skip(1).collect()).for_each(assert_not_misled);
}

#[test]
#[ignore = "slow: a whole judging"]
fn a_cure_names_what_was_done() {
    let source = include_str!("../../programs/single/other_marbles_variable.py");
    let folder = Folder::new();
    let file = folder.write("a.py", source.replace("(bi, rj, di", "(bj, bj, di"));
    if can_build(&file) {
        let (_, report) = judge_json(&[&file]);
        assert_eq!(report["confirmed_lines"], Value::from([28]), "{report}");
        assert_eq!(report["wrong_steps"][0]["mistake"], "row-for-column");
    }
}

#[test]
#[ignore = "slow: judges twice"]
fn one_mistake_is_shown_until_all_are_asked_for() {
    let file = "tests/programs/misleading/exit_at_ten.py";
    if can_build(file) {
        let [short, whole] = [&[file][..], &["--all", file]].map(|it| judge(it).stdout);
        let count = |text: &str| {
            text.matches("Seen in your program").count() + text.matches("Confirmed by").count()
        };
        assert!(
            short.contains("more finding") && short.lines().count() < 60,
            "{short}"
        );
        assert!(
            !whole.contains("more finding") && count(&whole) > count(&short),
            "{whole}"
        );
    }
}

#[test]
fn a_program_that_notices_the_probes_is_not_traced() {
    let folder = Folder::new();
    let file = folder.write("a.py", "print(-1 if '_probe_test' in globals() else 7)\n");
    if can_build(&file) {
        let (_, report) = judge_json(&[&file]);
        assert_eq!(report["not_traced"]["id"], "output-differs");
        assert!(
            report["traced"] == false && ids(&report["wrong_steps"]).is_empty(),
            "{report}"
        );
    }
}

#[test]
fn a_program_that_reads_a_file_is_traced_like_any_other() {
    let source = include_str!("../../programs/single/limit_nine.c");
    for name in ["input.txt", "data/sample.in"] {
        let (folder, opening) = (
            Folder::new(),
            format!("freopen({name:?}, \"r\", stdin); scanf("),
        );
        let file = folder.write("a.c", source.replacen("scanf(", &opening, 1));
        if can_build(&file) {
            let (_, report) = judge_json(&[&file]);
            assert_eq!(report["confirmed_lines"], Value::from([22]), "{report}");
        }
    }
}
