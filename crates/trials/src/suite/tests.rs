use std::collections::BTreeSet;

use marbles_puzzle::generate::records;
use marbles_puzzle::{Board, Problem, fewest_tilts};

use super::{boards, fresh};
use crate::reshape::{area, squared, symmetries};

#[test]
fn a_suite_has_every_shape_and_many_answers_near_the_limit_smallest_first() {
    for task in Problem::ALL.map(Problem::task) {
        let suite = boards(task);
        assert!((200..=400).contains(&suite.len()), "{}", suite.len());
        assert!(suite.iter().all(Board::is_contest));
        assert!(suite.is_sorted_by_key(area));
        assert_eq!(suite.iter().collect::<BTreeSet<_>>().len(), suite.len());
        let shapes: BTreeSet<_> = suite.iter().map(|it| (it.rows(), it.cols())).collect();
        assert_eq!(shapes.len(), 8 * 8 - 3);
        for tilts in 9..=12 {
            let count = suite
                .iter()
                .filter(|it| fewest_tilts(it) == Some(tilts))
                .count();
            assert!(count >= 10, "{task:?} has {count} boards of {tilts}");
        }
    }
}

#[test]
fn the_unlimited_suite_reaches_the_record() {
    let deepest = boards(Problem::Unlimited.task())
        .iter()
        .filter_map(fewest_tilts)
        .max();
    assert_eq!(deepest, records().iter().map(|it| it.answer).max());
}

#[test]
fn fresh_boards_are_seeded_new_and_often_deep() {
    let suite = boards(Problem::Count.task());
    let first = |seed| -> Vec<_> {
        fresh(Problem::Count.task(), &suite, seed)
            .take(200)
            .collect()
    };
    let made = first(1);
    assert_eq!(made, first(1));
    assert_ne!(made, first(2));
    let new: BTreeSet<_> = made.iter().filter(|it| !suite.contains(it)).collect();
    assert!(new.len() >= 180 && new.iter().all(|it| it.is_contest()));
    let deep = made
        .iter()
        .filter(|it| fewest_tilts(it).is_some_and(|n| n >= 9));
    assert!(deep.count() >= 30);
}

#[test]
fn turning_mirroring_and_squaring_keep_the_answer() {
    for board in boards(Problem::Count.task()).iter().step_by(7) {
        assert!(symmetries(board).all(|image| fewest_tilts(&image) == fewest_tilts(board)));
        assert_eq!(fewest_tilts(&squared(board)), fewest_tilts(board));
    }
}
