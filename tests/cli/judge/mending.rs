//! `marbles fix`.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use super::{Folder, ids, judge, share};
use crate::support::{Run, command, marbles};

const SEVEN: &str = "tests/programs/logic/limit_seven.py";

/// The budget is wide, so that a busy machine changes no result.
fn fix(arguments: &[&str]) -> Run {
    marbles(&[&["fix", "--budget", "600"], arguments].concat(), "")
}

fn fix_json(arguments: &[&str]) -> (i32, Value) {
    fix(&[&["--json"], arguments].concat()).json()
}

/// The file is mended with these kinds of edit, and its copy is accepted.
fn assert_mended(file: &str, problem: &str, edits: &[&str]) {
    let source = format!("tests/programs/{file}");
    needs!(&source);
    let folder = Folder::new();
    let copy = folder.write(file, "");
    let (code, report) = fix_json(&[&source, "--problem", problem, "--output", &copy]);
    assert_eq!((code, &report["mended"]), (0, &json!(true)), "{report:#}");
    assert_eq!(ids(&report["edits"]), edits, "{report:#}");
    for edit in report["edits"].as_array().unwrap() {
        assert_eq!(edit["rewritten"], edit["id"] == "rewritten");
    }
    let judged = judge(&[&copy, "--problem", problem, "--budget", "600"]);
    assert_eq!(judged.code, 0, "{}", judged.stdout);
}

#[test]
#[ignore = "slow: whole judgings"]
fn a_mend_names_its_line_and_a_board_that_it_cures() {
    let (code, report) = fix_json(&[SEVEN]);
    assert_eq!(
        (code, &report["result"], &report["lines"]),
        (0, &json!("mended"), &json!([62]))
    );
    let diff = report["diff"].as_str().unwrap();
    assert!(
        diff.contains("\n-        if cnt >= 7:\n+        if cnt >= 10:\n"),
        "{diff}"
    );
    let edit = &report["edits"][0];
    assert_eq!(edit["printed"], "-1");
    let answer = marbles(&["solve"], edit["input"].as_str().unwrap()).stdout;
    assert_eq!(answer.trim(), edit["expected"].as_str().unwrap().trim());
    assert!(["8", "9", "10"].contains(&answer.trim()));
}

#[test]
fn the_output_is_a_patch_that_keeps_the_encoding_and_the_line_ends() {
    let text = fs::read_to_string(SEVEN).unwrap().replace('\n', "\r\n");
    let (before, after) = text.split_once(">= 7:").unwrap();
    // 구슬, in CP949.
    let saved = |limit: &str| {
        [
            before.as_bytes(),
            limit.as_bytes(),
            b" # \xb1\xb8\xbd\xbd",
            after.as_bytes(),
        ]
        .concat()
    };
    let (folder, name) = (Folder::new(), "my code/풀이 1.py");
    let source = folder.write(name, saved(">= 7:"));
    let mut fixing = command(&[
        "fix", name, "--budget", "600", "--lang", "ko", "--output", "copy.py",
    ]);
    let printed = fixing.current_dir(folder.path()).output().unwrap();
    assert!(printed.status.success());
    assert!(String::from_utf8_lossy(&printed.stdout).contains("62번째 줄"));
    assert_eq!(fs::read(&source).unwrap(), saved(">= 7:"));
    assert_eq!(
        fs::read(format!("{}/copy.py", folder.path())).unwrap(),
        saved(">= 10:")
    );

    folder.write("fix.patch", printed.stdout);
    let tools: [&[&str]; 2] = [
        &["git", "-c", "core.autocrlf=false", "apply"],
        &["patch", "--binary", "-p1", "-i"],
    ];
    for tool in &tools[..if cfg!(target_os = "linux") { 2 } else { 1 }] {
        folder.write(name, saved(">= 7:"));
        let applied = Command::new(tool[0])
            .args(&tool[1..])
            .arg("fix.patch")
            .current_dir(folder.path())
            .output()
            .unwrap();
        assert!(applied.status.success(), "{applied:?}");
        assert_eq!(fs::read(&source).unwrap(), saved(">= 10:"), "{tool:?}");
    }
}

#[test]
fn a_right_program_gets_no_diff() {
    let (code, report) = fix_json(&["solutions/solution.py"]);
    assert_eq!(
        (code, &report["result"], &report["diff"]),
        (0, &json!("right"), &json!(""))
    );
}

#[test]
#[ignore = "slow: whole judgings"]
fn what_cannot_be_mended_says_so_and_writes_nothing() {
    let folder = Folder::new();
    let copy = format!("{}/copy.py", folder.path());
    for (text, result) in [
        ("input()\nprint(1)\n", "not-mended"),
        ("def (\n", "compile-error"),
    ] {
        let (code, report) = fix_json(&[&folder.write("main.py", text), "--output", &copy]);
        assert_eq!(
            (code, &report["result"], &report["diff"]),
            (1, &json!(result), &json!(""))
        );
        assert!(fs::metadata(&copy).is_err());
    }
}

#[test]
#[ignore = "slow: whole judgings"]
fn a_part_that_is_mended_is_not_called_the_whole() {
    let text = "import sys\nrows = sys.stdin.read().split()\nprint('rows:', rows)\nprint(1 if 'RO' in ''.join(rows) else -1)\n";
    let (code, report) = fix_json(&[&Folder::new().write("main.py", text)]);
    assert_eq!(
        (code, &report["result"], &report["mended"]),
        (1, &json!("partial"), &json!(false))
    );
    assert_eq!(ids(&report["edits"]), ["debug-output"]);
    assert_ne!(
        report["remaining"]["printed"],
        report["remaining"]["expected"]
    );
}

#[test]
fn the_source_is_refused_as_the_output() {
    let run = fix(&[SEVEN, "--output", &format!("./{SEVEN}")]);
    assert_eq!(run.code, 2);
    assert!(run.stderr.contains("never changed"), "{}", run.stderr);
}

#[test]
#[ignore = "slow: whole judgings"]
fn small_compile_errors_are_cured_first_and_the_work_goes_on() {
    let text = fs::read_to_string("tests/programs/single/limit_nine.c").unwrap();
    let text = text.replacen(");\n", ")\n", 1);
    let text = text.replace("int main", "int most = INT_MAX;\nint main");
    let folder = Folder::new();
    let (code, report) = fix_json(&[&folder.write("main.c", text)]);
    assert_eq!(code, 0, "{report:#}");
    assert_eq!(ids(&report["edits"]), ["import", "limit", "punctuation"]);
    let edits = report["edits"].as_array().unwrap();
    assert!(edits.is_sorted_by_key(|it| it["lines"][0].as_u64()));
    assert_eq!(edits[0]["verdict"], "compile-error");
}

#[test]
#[ignore = "slow: whole judgings"]
fn code_that_did_not_run_adds_no_candidate() {
    let unused = |it| {
        format!(
            "def unused{it}(a, b):\n    if a > 9 and b < a:\n        return a + 1\n    return b\n"
        )
    };
    let text = fs::read_to_string(SEVEN).unwrap();
    let longer = format!("{text}\n{}", String::from_iter((0..500).map(unused)));
    let folder = Folder::new();
    let [plain, padded] = [text, longer].map(|it| fix_json(&[&folder.write("main.py", it)]).1);
    assert_eq!(padded["mended"], true);
    assert_eq!(
        [&padded["candidates"], &padded["lines"]],
        [&plain["candidates"], &plain["lines"]]
    );
}

#[test]
#[cfg(unix)]
fn an_interrupt_leaves_the_file_as_it_was() {
    let (folder, scratch) = (Folder::new(), Folder::new());
    let text = fs::read_to_string("tests/programs/mending/every_path.py").unwrap();
    let (source, copy) = (
        folder.write("main.py", &text),
        format!("{}/copy.py", folder.path()),
    );
    let mut fixing = command(&["fix", "--json", &source, "--output", &copy]);
    let fixing = fixing
        .env("TMPDIR", scratch.path())
        .stdout(std::process::Stdio::piped())
        .stderr(std::process::Stdio::null())
        .spawn()
        .unwrap();
    // The scratch folder is made once the handler is set.
    while fs::read_dir(scratch.path()).unwrap().count() == 0 {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    crate::support::send("-INT", &fixing);
    assert_eq!(fixing.wait_with_output().unwrap().status.code(), Some(3));
    assert_eq!(fs::read_to_string(&source).unwrap(), text);
    assert!(fs::metadata(&copy).is_err());
}

/// Each program, its problem, and the ids of its edits.
const MENDED: [(&str, &str, &[&str]); 27] = [
    (
        "combined/four_mistakes.py",
        "13460",
        &[
            "blue-ignored",
            "condition",
            "count-per-state",
            "no-win-answer",
        ],
    ),
    (
        "combined/red_only_and_nine.c",
        "13460",
        &["limit", "visited-one-marble"],
    ),
    ("logic/dx_for_dy.cpp", "13460", &["limit", "name"]),
    ("logic/extra_minus_one.py", "13460", &["gives-up"]),
    (
        "logic/grid_not_restored.cpp",
        "13460",
        &["missing-statement"],
    ),
    (
        "logic/last_win_and_globals.cpp",
        "13460",
        &["last-win", "not-restored"],
    ),
    ("logic/one_direction_copied.py", "13460", &["name"]),
    ("logic/one_name_copied.js", "13460", &["name"]),
    ("logic/shared_path_15644.py", "15644", &["shared-path"]),
    ("mending/OneCell.java", "13460", &["rewritten"]),
    ("mending/dx_for_dy.kt", "13460", &["name"]),
    ("mending/every_path.py", "13460", &["no-visited"]),
    (
        "mending/unnamed.py",
        "13460",
        &["blue-ignored", "limit-untested", "overlap"],
    ),
    ("mending/whole_grids.js", "13460", &["rewritten"]),
    ("misleading/x_for_y.py", "13460", &["exchange"]),
    ("single/BothFallWins.java", "13460", &["blue-ignored"]),
    ("single/count_off_by_one.py", "13460", &["constant"]),
    ("single/hole_is_zero.js", "13460", &["zero-for-o"]),
    ("single/hole_only_at_stop.c", "13460", &["rolls-over-hole"]),
    ("single/limit_kept_15653.cpp", "15653", &["limit-unwanted"]),
    ("single/limit_missing.py", "13460", &["limit-untested"]),
    (
        "single/limit_tested_late_13459.cpp",
        "13459",
        &["limit-untested"],
    ),
    ("single/one_cell_steps.c", "13460", &["rewritten"]),
    ("single/out_of_bounds_lucky.c", "13460", &["array-size"]),
    ("single/shallow_copy.py", "13460", &["shallow-copy"]),
    (
        "unlisted/layer_size_read_each_time.cpp",
        "13460",
        &["count-per-state"],
    ),
    ("unlisted/ring_queue_too_small.c", "13460", &["array-size"]),
];

#[test]
#[ignore = "slow: mends and judges many programs"]
fn slips_of_logic_are_mended() {
    for (file, problem, edits) in share(MENDED.to_vec()) {
        assert_mended(file, problem, edits);
    }
}
