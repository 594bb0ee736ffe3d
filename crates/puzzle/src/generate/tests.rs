use std::collections::BTreeSet;

use super::layout::Layout;
use super::table::Table;
use super::*;
use crate::random::Rng;
use crate::solve_obviously;

fn obvious_answer(board: &Board) -> Option<usize> {
    solve_obviously(board).path().map(|path| path.len())
}

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

fn generate(size: Size, answer: Answer, seed: u64, count: usize) -> Vec<Puzzle> {
    let mut generator = Generator::new(size, answer, seed).unwrap();
    (0..count)
        .map_while(|_| generator.next_puzzle(&|| false).ok())
        .collect()
}

#[test]
fn the_table_agrees_with_the_obvious_solver_on_every_placement() {
    let (mut rng, mut table) = (Rng::new(1), Table::default());
    for _ in 0..150 {
        let size = Size::new(rng.between(3, 9), rng.between(5, 9)).unwrap();
        let layout = Layout::random(size, rng.below(50), &mut rng);
        let depth = table.solve(&layout);
        for placement in layout.placements() {
            let board = layout.board(placement);
            assert_eq!(table.answer(placement), obvious_answer(&board), "{board}");
        }
        let hardest = table.hardest(&layout).map_or(0, |(answer, _)| answer);
        assert!(hardest == depth || hardest + 1 == depth, "{layout:?}");
    }
}

#[test]
fn generated_boards_are_distinct_and_have_the_answer() {
    for (text, answer, count) in [
        ("10x10", Answer::Tilts(1), 50),
        ("10x10", Answer::Tilts(11), 200),
        ("10x10", Answer::Tilts(40), 5),
        ("10x10", Answer::Unwinnable, 50),
        ("10x10", Answer::Any, 50),
        ("9x4", Answer::Tilts(10), 20),
        ("3x10", Answer::Unwinnable, 20),
        ("6x6", Answer::Tilts(17), 2),
        ("32x20", Answer::Tilts(30), 2),
    ] {
        let puzzles = generate(size(text), answer, 7, count);
        let boards: BTreeSet<_> = puzzles.iter().map(|puzzle| &puzzle.board).collect();
        assert_eq!(boards.len(), count, "{text} {answer:?}");
        for Puzzle {
            board,
            answer: claimed,
        } in &puzzles
        {
            assert_eq!(format!("{}x{}", board.rows(), board.cols()), text);
            assert_eq!(*claimed, obvious_answer(board), "{board}");
            assert!(answer.admits(*claimed), "{board}");
        }
    }
}

#[test]
fn every_record_has_its_answer() {
    let records = records();
    assert!(records.len() >= 9);
    for Record { board, answer, .. } in records {
        assert!(board.is_contest() && board.rows() <= board.cols());
        assert_eq!(obvious_answer(&board), Some(answer), "{board}");
    }
}
