//! Programs for the steps and for teachers' variants. tests/tasks/README.md describes the data.

use std::fs::read_to_string;

use marbles_puzzle::{Question, TaskFile};
use serde_json::{Value, json};

use super::{Folder, can_build, ids, judge_json, share};
use crate::support::marbles;

const STEPS: [&str; 4] = ["read", "roll", "tilt", "reach"];
const VARIANTS: [&str; 5] = ["two-reds", "large", "no-blue", "short", "no-left"];

fn data(name: &str) -> String {
    read_to_string(format!("{}/tests/tasks/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The value of `--problem`, and the program with `old` replaced by `new`.
fn program(task: &str, name: &str, [old, new]: [&str; 2]) -> (String, String) {
    let edited = |text: String| {
        assert!(text.contains(old), "{name} has no {old}");
        text.replace(old, new)
    };
    if STEPS.contains(&task) {
        return (task.to_owned(), edited(data(&format!("steps/{name}"))));
    }
    let file = format!("variants/{task}.toml");
    let rules = TaskFile::parse(&data(&file)).unwrap().variant.task();
    let ways = String::from_iter(rules.directions.alphabetical().iter().map(|it| it.letter()));
    let output = match rules.question {
        Question::CanWin => "decide",
        Question::FewestTilts => "count",
        _ => "path",
    };
    let text = edited(data(&format!("variants/{name}")))
        .replace("@LIMIT@", &rules.limit.unwrap_or(1_000_000).to_string())
        .replace("@WAYS@", &ways)
        .replace("@OUTPUT@", output);
    (format!("tests/tasks/{file}"), text)
}

fn run(command: &str, task: &str, name: &str, edit: [&str; 2]) -> (i32, Value) {
    let ((problem, text), folder) = (program(task, name, edit), Folder::new());
    marbles(
        &[
            command,
            "--json",
            "--problem",
            &problem,
            &folder.write(name, text),
        ],
        "",
    )
    .json()
}

fn is_accepted(task: &str, name: &str) {
    let (code, report) = run("judge", task, name, ["", ""]);
    assert!(code == 0 && report["verdict"] == "accepted", "{report}");
    assert_eq!(report["warnings"], json!([]), "{report}");
    assert!(report["problem"].as_str().unwrap().contains(task));
}

#[test]
fn passing_a_step_points_to_the_next() {
    needs!("a.py");
    let next = [json!("roll"), json!("tilt"), json!("reach"), json!(13460)];
    for (step, next) in STEPS.into_iter().zip(next) {
        let (code, report) = run("judge", step, &format!("{step}.py"), ["", ""]);
        assert!(code == 0 && report["problem"] == step, "{report}");
        assert_eq!(report["next"]["problem"], next);
    }
}

#[test]
#[ignore = "slow: nine tasks in three languages"]
fn right_programs_are_accepted() {
    let steps = STEPS.map(|it| (it, it));
    let tasks = steps.into_iter().chain(VARIANTS.map(|it| (it, "any")));
    let all = tasks
        .flat_map(|(task, stem)| ["py", "cpp", "java"].map(|it| (task, format!("{stem}.{it}"))));
    for (task, name) in share(all.collect()).filter(|it| can_build(&it.1)) {
        is_accepted(task, &name);
    }
}

#[test]
#[ignore = "slow: judges every slip"]
fn planted_slips_are_caught_and_named() {
    let table = data("slips.tsv");
    for row in share(table.lines().skip(1).collect()) {
        let [task, name, old, new, mistake, line] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not six columns: {row}");
        };
        if !can_build(name) {
            continue;
        }
        let [old, new] = [old, new].map(|it| it.replace("\\n", "\n"));
        let (code, report) = run("judge", task, name, [&old, &new]);
        assert_eq!(code, 1, "{row}");
        assert_eq!(
            ids(&report["diagnosis"]).join(","),
            mistake.trim_start_matches('-'),
            "{row}"
        );
        assert!(
            line == "-" || report["confirmed_lines"][0] == line.parse::<u64>().unwrap(),
            "{row}\n{report}"
        );
    }
}

#[test]
#[ignore = "slow: makes five suites"]
fn a_solution_of_13460_fails_every_variant() {
    needs!("a.py");
    for task in share(VARIANTS.into()) {
        let problem = format!("tests/tasks/variants/{task}.toml");
        let (code, report) = judge_json(&[
            "--hints",
            "board",
            "--problem",
            &problem,
            "solutions/solution.py",
        ]);
        assert!(
            code == 1 && report["counterexample"].is_object(),
            "{report}"
        );
    }
}

#[test]
fn a_wrong_line_of_a_step_is_drawn_beside_the_right_one_and_fixed() {
    needs!("a.py");
    let slip = ["rsteps > bsteps", "rsteps < bsteps"];
    let (_, report) = run("judge", "tilt", "tilt.py", slip);
    let shown = &report["counterexample"];
    assert_eq!(shown["input"], "3 5\n#####\n#ORB#\n#####\n");
    assert_eq!(shown["frames"].as_array().unwrap().len(), 2);
    let message = shown["message"].as_str().unwrap();
    assert!(
        message.contains("(Right) should be \"1 2 1 3\", and is \"1 3 1 2\""),
        "{message}"
    );
    let (code, fix) = run("fix", "tilt", "tilt.py", slip);
    assert!(
        code == 0
            && fix["diff"]
                .as_str()
                .unwrap()
                .contains("+            if rsteps > bsteps:"),
        "{fix}"
    );
    assert!(fix.to_string().contains("is 1 2 1 3 on line 2"), "{fix}");
}

#[test]
fn a_blank_line_is_not_the_wrong_line_of_a_fix() {
    needs!("a.py");
    let slip = ["print(rx, ry)", "print()\nprint(ry, ry)"];
    let (_, fix) = run("fix", "read", "read.py", slip);
    let evidence = fix["edits"][0]["evidence"].as_str().unwrap();
    assert!(
        evidence.contains("on line 1") && !evidence.contains("nothing"),
        "{fix}"
    );
}

#[test]
#[ignore = "slow: a trace and a fix"]
fn trace_and_fix_follow_a_variant() {
    needs!("a.py");
    let slip = ["\"@WAYS@\"", "\"DLRU\""];
    let (_, trace) = run("trace", "two-reds", "any.py", slip);
    assert!(
        trace["traced"] == true && trace["confirmed_lines"][0] == 4,
        "{trace}"
    );
    let (code, fix) = run("fix", "two-reds", "any.py", slip);
    assert!(
        code == 0 && fix["diff"].as_str().unwrap().contains("+WAYS = \"DLR\""),
        "{fix}"
    );
}
