use std::fs;

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::support::marbles;

const THREE: &str = "#####\n#...#\n#BRO#\n#####\n";
const ELEVEN: &str = "#######\n#...BR#\n#..#O.#\n#.#...#\n#######\n";
const WALLED_OFF: &str = "######\n#O#RB#\n######\n";
const BOTH_DROP: &str = "#####\n#ORB#\n#####\n";
const BLUE_FIRST: &str = "######\n#R.###\n##.BO#\n######\n";
/// Down wins; after left, red can never stop above the hole again.
const TRAP: &str = "#######\n#..R.##\n###O#B#\n#######\n";

fn explain(flags: &[&str], board: &str) -> String {
    let run = marbles(&[&["explain"], flags].concat(), board);
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    run.stdout
}

fn facts(flags: &[&str], board: &str) -> Value {
    serde_json::from_str(&explain(&[flags, &["--json"]].concat(), board)).unwrap()
}

#[test]
fn solution() {
    assert_snapshot!("solution_en", explain(&[], THREE));
    assert_snapshot!("solution_ko", explain(&["--lang", "ko"], THREE));
}

#[test]
fn reasons_for_no_answer() {
    assert_snapshot!("out_of_reach", explain(&[], WALLED_OFF));
    assert_snapshot!("blue_drops_too", explain(&[], BOTH_DROP));
    assert_snapshot!("blue_drops_first", explain(&[], BLUE_FIRST));
    assert_snapshot!("too_long", explain(&[], ELEVEN));
}

#[test]
fn the_problem_sets_the_limit_and_the_answer() {
    for (flags, answer, outcome) in [
        (&[][..], "-1", "over-limit"),
        (&["--problem", "13459"], "0", "over-limit"),
        (&["--problem", "15653"], "11", "won"),
        (&["--limit", "11"], "11", "won"),
    ] {
        let facts = facts(flags, ELEVEN);
        assert_eq!(facts["answer"], answer, "{flags:?}");
        assert_eq!(facts["outcome"], outcome, "{flags:?}");
        assert_eq!(facts[if outcome == "won" { "count" } else { "needs" }], 11);
    }
}

#[test]
fn own_moves() {
    assert_snapshot!("moves_lose", explain(&["--moves", "l, r u"], THREE));
    let open = &facts(&["--moves", "LU"], THREE)["moves"];
    assert_eq!(
        (&open["outcome"], &open["rest"]),
        (&json!("open"), &json!("RD"))
    );
    assert!(open["message"].as_str().unwrap().contains("1 more than"));
    assert_eq!(facts(&["--moves", "URD"], THREE)["moves"]["outcome"], "won");
    let stuck = &facts(&["--moves", "UULRU"], TRAP)["moves"];
    assert_eq!(
        (&stuck["outcome"], &stuck["stuck_since"]),
        (&json!("stuck"), &json!(3))
    );
}

#[test]
fn search_layers() {
    assert_snapshot!("search_en", explain(&["--search"], THREE));
    assert_snapshot!("search_ko", explain(&["--search", "--lang=ko"], BOTH_DROP));
}

#[test]
fn several_marbles_and_a_board_too_wide_to_draw_whole() {
    assert_snapshot!("two_reds", explain(&[], "####\n#R.#\n#RO#\n####\n"));
    let wall = "#".repeat(256);
    let wide = format!("{wall}\n#OBR{}#\n{wall}\n", ".".repeat(251));
    assert_snapshot!("folded", explain(&["--moves", "R"], &wide));
}

#[test]
fn a_spent_budget_is_exit_3_and_no_answer() {
    let mut rng = marbles_puzzle::random::Rng::new(3);
    let board = rng.board((14, 14), 12, (12, 12)).unwrap().to_string();
    let run = marbles(&["explain", "--limit=none", "--memory=1M"], board);
    assert_eq!(run.code, 3, "{}", run.stdout);
    assert!(run.stdout.contains("ran out of memory") && !run.stdout.contains("Answer:"));
}

#[test]
fn pictures() {
    let folder = tempfile::tempdir().unwrap();
    let [svg, gif] = ["a.svg", "a.gif"].map(|name| folder.path().join(name));
    explain(
        &[
            "--svg",
            svg.to_str().unwrap(),
            "--gif",
            gif.to_str().unwrap(),
        ],
        THREE,
    );
    let strip = fs::read_to_string(svg).unwrap();
    assert_eq!(strip.matches("<use ").count(), 4);
    assert!(strip.contains(">3. Down (D)</text>") && strip.contains(">Won!</text>"));

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(fs::File::open(gif).unwrap()).unwrap();
    let frames: Vec<_> = decoder.into_iter().map(Result::unwrap).collect();
    assert_eq!(frames.len(), 1 + 3 * 9);
    let red = [0xd9, 0x38, 0x36, 0xff];
    assert!(frames[0].buffer.chunks(4).any(|pixel| pixel == red));
}

#[test]
fn bad_requests_are_exit_2_and_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("board.txt");
    fs::write(&file, format!("4 5\n{THREE}").repeat(2)).unwrap();
    let (before, name) = (fs::read(&file).unwrap(), file.to_str().unwrap());
    let picture = format!("{name}.svg");
    for (flags, cause) in [
        (["--moves", "LX\x1b"], "not 'X'"),
        (["--gif", name], "would be overwritten"),
        (["--svg", &picture], "the input has 2"),
    ] {
        let run = marbles(&[&["explain", name], &flags[..]].concat(), "");
        assert_eq!((run.code, run.stdout.as_str()), (2, ""));
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
    assert_eq!(fs::read(&file).unwrap(), before);
}
