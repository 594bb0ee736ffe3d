use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::*;

#[test]
fn every_record_has_its_answer() {
    let records = records();
    let sizes = (3..=10).flat_map(|rows| (rows..=10).flat_map(move |cols| Size::new(rows, cols)));
    assert!(sizes.map(Record::of).eq(records.iter().cloned().map(Some)));
    for Record { board, answer, .. } in records {
        assert!(board.is_contest() && board.rows() <= board.cols());
        assert_eq!(obvious_answer(&board), Some(answer), "{board}");
    }
}

#[test]
fn proofs_reach_the_known_maxima() {
    let sizes = ["5x5", "6x5", "5x7", "4x10", "6x6", "8x5", "6x7", "7x7"].map(size);
    for (size, maximum) in sizes.into_iter().zip([7, 10, 15, 17, 17, 21, 26, 34]) {
        let record = prove(size);
        assert_eq!((record.answer, record.proved), (maximum, true), "{size}");
        assert_eq!(obvious_answer(&record.board), Some(maximum));
        assert_eq!(Record::of(size).unwrap().answer, maximum);
    }
}

fn prove_records_again(inner_cells: RangeInclusive<usize>) {
    for Record {
        board,
        answer,
        proved,
    } in records()
    {
        let size = Size::new(board.rows(), board.cols()).unwrap();
        if proved && inner_cells.contains(&size.inner_area()) {
            assert_eq!(prove(size).answer, answer, "{size}");
        }
    }
}

#[test]
fn the_small_proved_records_are_maxima() {
    prove_records_again(3..=21);
}

#[test]
#[ignore = "takes minutes"]
fn the_large_proved_records_are_maxima() {
    prove_records_again(22..=64);
}

fn enough(standing: Standing, tilts: usize) -> ControlFlow<()> {
    match standing.best >= tilts {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    }
}

#[test]
fn a_proof_is_refused_when_too_long_and_void_when_stopped() {
    assert!(prove_hardest(size("10x10"), &|_| panic!("no search starts")).is_err());
    let cut_short = prove_hardest(size("8x8"), &|standing| enough(standing, 20))
        .unwrap()
        .unwrap();
    assert!(!cut_short.proved);
    assert_eq!(obvious_answer(&cut_short.board), Some(cut_short.answer));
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
