use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::*;
use crate::generate::layout::Layout;
use crate::random::Rng;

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
fn layouts_vary_between_boards_and_between_seeds() {
    let layouts: BTreeSet<_> = [0, 1]
        .into_iter()
        .flat_map(|seed| generate(size("10x10"), Answer::Tilts(11), seed, 100))
        .map(|puzzle| puzzle.board.to_string().replace(['R', 'B', 'O'], "."))
        .collect();
    let densities: BTreeSet<_> = layouts
        .iter()
        .map(|walls| walls.matches('#').count())
        .collect();
    assert_eq!(layouts.len(), 200);
    assert!(densities.len() > 15, "{densities:?}");
}

/// Every board of a size, with nothing left out for symmetry, and its obvious answer.
fn every_board(size: Size) -> Vec<(Board, Option<usize>)> {
    let mut boards = BTreeSet::new();
    for floor in 0..1 << size.inner_area() {
        for hole in size.inner_cells() {
            let layout = Layout::from_bits(size, floor, hole);
            boards.extend(layout.placements().map(|placement| layout.board(placement)));
        }
    }
    boards
        .into_iter()
        .map(|board| (board.clone(), obvious_answer(&board)))
        .collect()
}

#[test]
fn small_sizes_give_every_board_and_then_say_so() {
    for size in ["3x5", "3x8", "4x4", "5x4", "5x5"].map(size) {
        let boards = every_board(size);
        let maximum = boards
            .iter()
            .filter_map(|&(_, answer)| answer)
            .max()
            .unwrap();
        assert_eq!(prove(size).answer, maximum, "{size}");
        for answer in [Answer::Tilts(maximum), Answer::Tilts(1), Answer::Unwinnable] {
            let fitting = boards.iter().filter(|&&(_, found)| answer.admits(found));
            let mut generator = Generator::new(size, answer, 0).unwrap();
            let mut missing: BTreeSet<_> = fitting.map(|(board, _)| board).collect();
            while !missing.is_empty() {
                assert!(missing.remove(&generator.next_puzzle(&|| false).unwrap().board));
            }
            assert_eq!(generator.next_puzzle(&|| false), Err(Shortfall::NoMore));
        }
    }
}

#[test]
fn what_cannot_be_had_is_refused_or_stopped() {
    let refusal = |text, tilts| Generator::new(size(text), Answer::Tilts(tilts), 0).err();
    assert_eq!(
        refusal("7x6", 27),
        Some(Shortfall::AboveMaximum { maximum: 26 })
    );
    assert_eq!(refusal("7x6", 26), None);
    assert_eq!(refusal("10x10", 0), Some(Shortfall::NoMore));

    let asked = AtomicUsize::new(0);
    let mut generator = Generator::new(size("10x10"), Answer::Tilts(500), 0).unwrap();
    let shortfall = generator.next_puzzle(&|| asked.fetch_add(1, Relaxed) > 20);
    assert!(matches!(
        shortfall,
        Err(Shortfall::Stopped { deepest: 20..500 })
    ));
}

#[test]
fn a_record_gives_every_answer_up_to_its_own() {
    let mut rng = Rng::new(4);
    for size in ["10x10", "5x8", "8x5"].map(size) {
        let record = Record::of(size).unwrap();
        for tilts in 1..=record.answer {
            let board = record.played_down_to(tilts, size, &mut rng).unwrap().board;
            assert_eq!(
                (board.rows(), obvious_answer(&board)),
                (size.rows(), Some(tilts))
            );
        }
        assert_eq!(
            record.played_down_to(record.answer + 1, size, &mut rng),
            None
        );
    }
}

#[test]
fn a_stopped_search_falls_back_on_the_record_once() {
    let mut generator = Generator::new(size("10x10"), Answer::Tilts(101), 0).unwrap();
    let board = generator.next_puzzle(&|| true).unwrap().board;
    assert_eq!(obvious_answer(&board), Some(101));
    assert_eq!(
        generator.next_puzzle(&|| true),
        Err(Shortfall::Stopped { deepest: 0 })
    );
}
