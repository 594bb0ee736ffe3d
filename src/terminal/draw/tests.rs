use anstream::adapter::strip_str;
use insta::assert_snapshot;
use marbles_messages::Lang;
use marbles_puzzle::random::Rng;
use marbles_puzzle::{Board, Cell, Color, Marble, Path};
use marbles_report::frames::{Frame, play};
use unicode_width::UnicodeWidthStr;

use super::{compare, frames};

fn story(rows: &str, path: &str, lang: Lang) -> Vec<Frame> {
    let board = Board::from_rows(rows.split('/')).unwrap();
    play(&board, &path.parse::<Path>().unwrap(), lang)
}

fn plain(text: &str) -> String {
    strip_str(text).to_string()
}

#[test]
fn positions_that_the_rules_forbid() {
    let board = Board::from_rows(["######", "#RB.O#", "######"]).unwrap();
    let at = |col, color| Marble {
        cell: Cell::new(1, col),
        color,
    };
    let forbidden = [
        Frame::placed(&board, [at(3, Color::Blue), at(3, Color::Red)]),
        Frame::placed(&board, [at(4, Color::Red), at(1, Color::Blue)]),
    ];
    assert_snapshot!(plain(&frames(&forbidden, 80)));
}

#[test]
fn two_stories_side_by_side_in_korean() {
    let rows = "#####/#...#/#BRO#/#####";
    let (left, right) = (story(rows, "UR", Lang::Ko), story(rows, "R", Lang::Ko));
    let sides = [("올바른 동작", &left[..]), ("내 코드의 동작", &right[..])];
    assert_snapshot!(plain(&compare(sides, 80)));
}

#[test]
fn colours() {
    let story = story("######/#O.RB#/######", "L", Lang::En);
    assert_snapshot!(frames(&story, 80).replace('\x1b', "␛"));
}

#[test]
fn nothing_is_wider_than_the_terminal() {
    let mut rng = Rng::new(7);
    let path: Path = "LDRU".parse().unwrap();
    for (side, marbles) in [(5, (1, 1)), (10, (2, 2)), (45, (1, 1)), (256, (30, 30))] {
        let board = rng.board((side, side), 10, marbles).unwrap();
        for (lang, width) in [
            (Lang::En, 20),
            (Lang::Ko, 21),
            (Lang::Ko, 50),
            (Lang::En, 131),
        ] {
            let story = play(&board, &path, lang);
            let both = compare([("a", &story), ("b", &story[..1])], width);
            for line in plain(&(frames(&story, width) + &both)).lines() {
                assert!(line.width() <= width, "{side} in {width}: {line}");
            }
        }
    }
}
