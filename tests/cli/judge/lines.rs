//! A whole judging sends the learner to the faulty lines, in each traced language. The other test
//! programs are traced from saved runs, in crates/trace.

use super::{Folder, can_build, ids, judge_json};

fn assert_traced(path: &str) {
    let table = include_str!("../../programs/logic/lines.tsv");
    let row = table.lines().find(|row| row.starts_with(path)).unwrap();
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
#[ignore = "slow: builds three times, and waits out a time limit"]
fn so_is_one_in_cpp_java_and_javascript() {
    assert_traced("logic/dx_for_dy.cpp");
    assert_traced("logic/ParallelQueues.java");
    assert_traced("logic/endless_roll.js");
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
