use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::layout::Layout;
use super::sieve::Sieve;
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
fn the_quick_depth_is_the_table_s_depth() {
    let (mut rng, mut table) = (Rng::new(2), Table::default());
    let mut layouts: Vec<_> = (0..20_000)
        .map(|_| {
            let size = Size::new(rng.between(3, 11), rng.between(5, 11)).unwrap();
            Layout::random(size, rng.below(60), &mut rng)
        })
        .collect();
    let mut walk = anneal::Walk::new(size("10x10"), 2);
    for _ in 0..50_000 {
        if walk.step() {
            layouts.push(walk.layout().clone());
        }
    }
    for layout in layouts {
        assert_eq!(table.depth(&layout), table.solve(&layout), "{layout:?}");
    }
}

#[test]
fn the_sieve_keeps_every_deep_hole_and_few_others() {
    let (mut rng, mut table, mut sieve) = (Rng::new(3), Table::default(), Sieve::default());
    for _ in 0..1000 {
        let size = Size::new(rng.between(3, 8), rng.between(5, 9)).unwrap();
        let floor = rng.next_u64() | rng.next_u64();
        let holeless = Layout::from_bits(size, floor, 0);
        for bit in (0..size.inner_area()).filter(|bit| floor >> bit & 1 == 1) {
            let layout = Layout::from_bits(size, floor, size.inner_cell(bit));
            table.solve(&layout);
            let answer = table.hardest(&layout).map_or(0, |(answer, _)| answer);
            let mut kept = |tilts| sieve.deep_holes(&holeless, tilts) >> bit & 1 == 1;
            assert!(kept(answer) && !kept(answer + 5), "{answer} {layout:?}");
        }
    }
}

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    pool.unwrap().install(work)
}

fn prove(size: Size) -> Record {
    prove_hardest(size, &|_| ControlFlow::Continue(()))
        .unwrap()
        .unwrap()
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
fn proofs_reach_the_known_maxima() {
    let known = [
        ("5x5", 7),
        ("6x5", 10),
        ("5x7", 15),
        ("4x10", 17),
        ("6x6", 17),
        ("8x5", 21),
        ("6x7", 26),
        ("7x7", 34),
    ];
    for (text, maximum) in known {
        let record = prove(size(text));
        assert_eq!((record.answer, record.proved), (maximum, true), "{text}");
        assert_eq!(obvious_answer(&record.board), Some(maximum));
        assert_eq!(Record::of(size(text)).unwrap().answer, maximum);
    }
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let work = || {
        let deep = generate(size("8x9"), Answer::Tilts(25), 5, 20);
        let scarce = generate(size("5x5"), Answer::Tilts(6), 5, usize::MAX);
        (deep, scarce, prove(size("6x6")))
    };
    assert_eq!(on_threads(1, work), on_threads(5, work));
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

    assert!(prove_hardest(size("10x10"), &|_| panic!("no search starts")).is_err());
    let cut_short = prove_hardest(size("8x8"), &|standing| enough(standing, 20))
        .unwrap()
        .unwrap();
    assert!(!cut_short.proved);
    assert_eq!(obvious_answer(&cut_short.board), Some(cut_short.answer));
}

fn enough(standing: Standing, tilts: usize) -> ControlFlow<()> {
    match standing.best >= tilts {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    }
}

#[test]
fn the_search_reaches_deep_boards() {
    for (text, tilts) in [("3x5", 1), ("7x7", 34), ("10x10", 75)] {
        let strides = AtomicUsize::new(0);
        let watcher = |standing| {
            enough(
                standing,
                if strides.fetch_add(1, Relaxed) < 10_000 {
                    tilts
                } else {
                    0
                },
            )
        };
        let record = on_threads(1, || search_hardest(size(text), 0, &watcher)).unwrap();
        assert!(record.answer >= tilts && !record.proved, "{record:?}");
        assert_eq!(obvious_answer(&record.board), Some(record.answer));
    }
}

#[test]
fn sizes_are_read_and_checked() {
    assert_eq!(" 7 X 32".parse(), Size::new(7, 32));
    for (error, texts) in [
        (BadSize::Malformed, ["10", "x", "5x5x5", "-5x5"]),
        (BadSize::NoRoom, ["3x4", "4x3", "2x10", "0x0"]),
        (
            BadSize::TooLarge,
            ["33x5", "5x33", "300x300", "5x99999999999999999999"],
        ),
    ] {
        assert_eq!(texts.map(str::parse::<Size>), [Err(error); 4]);
    }
}
