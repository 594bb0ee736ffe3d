//! The time from `marbles fix` to a proved diff, against that of judging the fixed copy.
//!
//! `cargo bench --bench fix`

mod common;

use std::fs;

use common::{marbles, median, time};
use serde_json::Value;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

const PROGRAMS: [(&str, &str); 8] = [
    ("C", "single/limit_nine.c"),
    ("C++", "single/limit_eleventh_tilt.cpp"),
    ("C++", "logic/dx_for_dy.cpp"),
    ("Java", "single/BothFallWins.java"),
    ("JavaScript", "single/hole_is_zero.js"),
    ("Python", "logic/limit_seven.py"),
    ("Python", "logic/one_direction_copied.py"),
    ("Python", "combined/four_mistakes.py"),
];

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let nothing = folder.path().join("nothing");
    fs::write(&nothing, "").unwrap();
    println!(
        "| language | program | edits | candidates | seconds to fix | to judge the fixed copy | ratio |"
    );
    println!("|---|---|---|---|---|---|---|");
    for (language, file) in PROGRAMS {
        let source = format!("{ROOT}/tests/programs/{file}");
        let copy = folder.path().join(file.rsplit('/').next().unwrap());
        let (mut mending, mut judging, mut report) = (Vec::new(), Vec::new(), Value::Null);
        for _ in 0..3 {
            let mended = time(
                marbles(&["fix", &source, "--problem", "13460", "--json", "--output"]).arg(&copy),
                &nothing,
            );
            report = serde_json::from_slice(&mended.stdout).unwrap();
            assert_eq!(report["mended"], true, "{report}");
            let judged = time(
                marbles(&["judge", "--problem", "13460"]).arg(&copy),
                &nothing,
            );
            assert_eq!(judged.code, Some(0));
            mending.push(mended.wall);
            judging.push(judged.wall);
        }
        let [mending, judging] = [mending, judging].map(|it| median(it).as_secs_f64());
        let (edits, candidates) = (
            report["edits"].as_array().unwrap().len(),
            &report["candidates"],
        );
        println!(
            "| {language} | {file} | {edits} | {candidates} | {mending:.1} | {judging:.1} | {:.1} |",
            mending / judging
        );
    }
}
