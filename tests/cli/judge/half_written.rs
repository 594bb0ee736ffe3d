//! Programs that have a tilt and no search.

use serde_json::{Value, json};

use super::{ids, judge_json};

fn judged(name: &str) -> Value {
    let (code, report) = judge_json(&[&format!("tests/tasks/half-written/{name}")]);
    assert_eq!(code, 1, "{report}");
    report
}

fn says(report: &Value, words: &str) -> bool {
    report["counterexample"]["message"]
        .as_str()
        .unwrap()
        .contains(words)
}

#[test]
fn the_tilt_that_is_there_is_held_against_the_rules() {
    needs!("a.py");
    let report = judged("tilt_only.py");
    assert!(
        says(&report, "There is no search yet. The tilt in `tilt`"),
        "{report}"
    );
    assert_eq!(
        ids(&report["diagnosis"]),
        ["no-search", "wrong-marble-first"]
    );
    assert_eq!(report["lines"], json!([11, 12, 13, 14]));
    assert_eq!(report["next"]["problem"], "tilt");
    let inline = judged("inline.py");
    assert_eq!(ids(&inline["diagnosis"]), ["marbles-overlap", "no-search"]);
}

#[test]
fn a_function_is_called_only_where_its_roles_are_clear() {
    needs!("a.py");
    let clear = judged("one_marble.py");
    assert!(
        says(&clear, "a copy of your program called it") && says(&clear, "are right"),
        "{clear}"
    );
    assert_eq!(clear["next"]["problem"], "roll");
    let unclear = judged("unclear.py");
    assert!(
        says(&unclear, "not clear how to call it, so it was not checked"),
        "{unclear}"
    );
    assert_eq!(unclear["next"]["problem"], "tilt");
}

#[test]
fn a_search_that_is_never_called_is_still_a_search() {
    needs!("a.py");
    assert_eq!(
        ids(&judged("uncalled_search.py")["diagnosis"]),
        ["no-output"]
    );
}

#[test]
#[ignore = "slow: two compilers"]
fn uncalled_functions_are_checked_in_compiled_languages() {
    needs!("a.cpp");
    needs!("a.java");
    let wrong = judged("uncalled.cpp");
    assert_eq!(
        ids(&wrong["diagnosis"]),
        ["no-search", "wrong-marble-steps-back"]
    );
    assert_eq!(wrong["lines"][0], 18);
    let right = judged("Uncalled.java");
    assert!(
        says(&right, "are right") && right["lines"] == json!([]),
        "{right}"
    );
}
