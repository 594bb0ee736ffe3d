//! Programs that pass the whole suite, and are wrong.

use marbles_puzzle::{Board, solve_obviously};
use serde_json::{Value, json};

use super::{Folder, ids, judge_json, share};
use crate::support::marbles;

const KEY_31: &str = "tests/programs/rare/key31.c";

/// It fails only after the suite, on a board whose answer the plainest search confirms.
fn assert_caught(file: &str, verdict: &str) -> Value {
    let (code, report) = judge_json(&["--budget", "600", file]);
    assert_eq!(
        (code, &report["verdict"]),
        (1, &json!(verdict)),
        "{file}: {report:#}"
    );
    let suite = marbles_judge::suite::boards(marbles_puzzle::Problem::Count);
    assert_eq!(report["boards_run"], suite.len() + 1, "{file}");
    let shown = &report["counterexample"];
    let board: Board = shown["input"].as_str().unwrap().parse().unwrap();
    let tilts = solve_obviously(&board).path().map(|it| it.len() as i64);
    let expected = tilts.filter(|&it| it <= 10).unwrap_or(-1).to_string();
    assert_eq!(shown["expected"], expected, "{file}");
    assert!(verdict != "wrong-answer" || shown["actual"].as_str().unwrap().trim() != expected);
    report
}

#[test]
fn a_shared_key_is_caught_and_named_with_its_line() {
    needs!(KEY_31);
    let report = assert_caught(KEY_31, "wrong-answer");
    assert_eq!(
        ids(&report["diagnosis"]),
        ["visited-key-shared"],
        "{report:#}"
    );
    assert_eq!(report["confirmed_lines"], json!([12]), "{report:#}");
}

/// Exchanging two of its parameters makes it right on the failing boards too, by luck.
#[test]
fn an_edit_that_only_moves_a_collision_is_not_the_cure() {
    let file = "tests/programs/rare/two_hashes.py";
    needs!(file);
    let report = assert_caught(file, "wrong-answer");
    let named = ids(&report["diagnosis"]);
    assert_eq!(named, ["visited-key-shared"], "{report:#}");
    assert_eq!(report["confirmed_lines"][0], 25, "{report:#}");
}

#[test]
#[ignore = "slow: whole judgings"]
fn each_rarely_wrong_program_is_caught() {
    let programs = vec![
        ("NarrowLayer.java", "runtime-error"),
        ("ThreeBits.java", "wrong-answer"),
        ("capped_search.py", "wrong-answer"),
        ("cells_by_rows.py", "wrong-answer"),
        ("flat_index.cpp", "wrong-answer"),
        ("hash_remainder.js", "wrong-answer"),
        ("mask_typo.cpp", "wrong-answer"),
        ("queue_of_600.cpp", "runtime-error"),
        ("ring_of_128.c", "wrong-answer"),
        ("six_bits.kt", "wrong-answer"),
    ];
    for (name, verdict) in share(programs) {
        let file = format!("tests/programs/rare/{name}");
        needs!(&file);
        assert_caught(&file, verdict);
    }
}

#[test]
#[ignore = "slow: whole judgings"]
fn a_fix_must_cure_the_rare_slip_too() {
    needs!(KEY_31);
    let arguments = [
        "fix",
        "--json",
        "--budget",
        "600",
        "tests/programs/rare/key31_limit.c",
    ];
    let (_, report) = marbles(&arguments, "").json();
    assert_eq!(report["mended"], true, "{report:#}");
    assert_eq!(ids(&report["edits"]), ["limit", "shared-key"], "{report:#}");
}

#[test]
fn a_queue_that_is_just_large_enough_gets_a_note_and_a_roomy_one_none() {
    needs!(KEY_31);
    let right = std::fs::read_to_string(KEY_31)
        .unwrap()
        .replace("* 31", "* 100");
    for (room, notes) in [("800", &["queue-nearly-full"][..]), ("10000", &[])] {
        let folder = Folder::new();
        let file = folder.write("main.c", right.replace("q[10000]", &format!("q[{room}]")));
        let (code, report) = judge_json(&["--budget", "600", &file]);
        assert_eq!(
            (code, &ids(&report["warnings"])[..]),
            (0, notes),
            "{report:#}"
        );
    }
}

/// Its marbles are in a list with an entry for each depth, of which the first never changes.
#[test]
fn a_search_that_is_not_understood_gets_no_note() {
    needs!("main.py");
    let text = "n, m = map(int, input().split())
g = ''.join(input().strip() for _ in range(n))
at, best = [[divmod(g.find(mark), m) for mark in 'RB']], {}
def roll(p, d):
    while g[p] != 'O' and g[p + d] != '#':
        p += d
    return p
def tilted(k, d):
    r, b = roll(at[k][0][0] * m + at[k][0][1], d), roll(at[k][1][0] * m + at[k][1][1], d)
    if r == b and g[r] != 'O':
        r, b = (r - d, b) if (at[k][0] < at[k][1]) == (d > 0) else (r, b - d)
    return r, b
def go(k):
    least = 11
    for d in (1, -1, m, -m)[:4 * (k < 10)]:
        r, b = tilted(k, d)
        if g[b] != 'O' and g[r] == 'O':
            return k + 1
        if g[b] != 'O' and best.get((r, b), 11) > k:
            best[r, b] = k
            at.append([divmod(r, m), divmod(b, m)])
            least = min(least, go(k + 1))
            at.pop()
    return least
answer = go(0)
print(answer if answer <= 10 else -1)
";
    let folder = Folder::new();
    let (code, report) = judge_json(&["--budget", "600", &folder.write("main.py", text)]);
    assert_eq!((code, ids(&report["warnings"]).len()), (0, 0), "{report:#}");
}
