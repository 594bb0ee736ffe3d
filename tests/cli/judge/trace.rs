//! `marbles trace`, with real programs.

use serde_json::Value;

use super::{Folder, can_build};
use crate::support::{Run, marbles};

const SOLUTION: &str = "solutions/solution.py";
/// It is won by DRU. Right from the start drops blue.
const BOARD: &str = "5 6\n######\n#.BO.#\n#....#\n#R...#\n######\n";

fn trace(arguments: &[&str]) -> Run {
    marbles(&[&["trace", "--boards", "-"], arguments].concat(), BOARD)
}

fn trace_json(file: &str) -> (i32, Value) {
    trace(&["--json", file]).json()
}

#[test]
fn a_right_search_matches_ours_layer_by_layer() {
    needs!(SOLUTION);
    let (code, found) = trace_json(SOLUTION);
    assert!(code == 0 && found["traced"] == true, "{found}");
    let search = &found["searches"][0];
    assert!(
        search["input"] == BOARD && search["win"] == "DRU",
        "{found}"
    );
    let layer = search["layers"][1].as_array().unwrap();
    let paths: Vec<_> = layer.iter().map(|state| &state["right_path"]).collect();
    assert_eq!(paths, ["L", "U", "D"]);
    assert!(
        layer
            .iter()
            .all(|state| state["taken"]["is_wrong"] == false),
        "{found}"
    );
}

#[test]
fn a_wrong_step_is_exit_1_and_is_marked_in_the_search() {
    let file = "tests/programs/single/blue_ends_search_at_once.c";
    if can_build(file) {
        let run = trace(&[file]);
        assert_eq!(run.code, 1, "{}{}", run.stdout, run.stderr);
        for part in ["<- step 1", "not explored", "Seen in your program", "^^^"] {
            assert!(
                run.stdout.contains(part),
                "{part} is not in\n{}",
                run.stdout
            );
        }
    }
}

#[test]
fn what_cannot_be_traced_is_exit_3_with_the_reason() {
    needs!(SOLUTION);
    let folder = Folder::new();
    for (text, reason) in [("print(-1)", "no-states"), ("def (", "compile-error")] {
        let (code, found) = trace_json(&folder.write("main.py", text));
        assert!(code == 3 && found["traced"] == false, "{found}");
        assert_eq!(found["not_traced"]["id"], reason);
    }
    assert_eq!(trace(&[folder.path()]).code, 2);
}
