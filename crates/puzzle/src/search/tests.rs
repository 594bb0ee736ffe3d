use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::twin_tests::{boards, check_all};
use crate::{Board, Budget, Outcome, Resource, solve};

#[test]
fn equals_the_obvious_search_on_both_sides_of_each_change_of_search() {
    for size in [(10, 10), (10, 11), (11, 10), (4, 11)] {
        for marbles in [(1, 1), (1, 0), (2, 0), (1, 2), (2, 1)] {
            check_all(boards(60, size, (5, 40), marbles), solve);
        }
    }
}

/// Winnable boards for the large search, a bitboard and a list, with their answers.
fn winnable() -> Vec<(Board, usize)> {
    let kinds = [((60, 60), (1, 1)), ((11, 11), (5, 4)), ((24, 24), (2, 1))];
    let boards = kinds
        .into_iter()
        .flat_map(|(size, marbles)| boards(8, size, (12, 20), marbles));
    let answer = |board: &Board| {
        solve(board, &Budget::default())
            .path()
            .map(|path| path.len())
    };
    boards
        .filter_map(|board| answer(&board).map(|tilts| (board, tilts)))
        .collect()
}

/// A board whose search outlasts any budget.
fn hopeless() -> Board {
    boards(1, (40, 40), (5, 5), (16, 4)).next().unwrap()
}

#[test]
fn too_little_memory_gives_a_true_lower_bound_that_more_memory_raises() {
    let mut bounds_past_the_first = 0;
    for (board, answer) in winnable() {
        let mut proved = 1;
        for memory in std::iter::successors(Some(0), |bytes| Some(bytes * 5 / 4 + 4096)) {
            match solve(&board, &Budget::default().with_memory(memory)) {
                Outcome::GaveUp {
                    at_least,
                    spent: Resource::Memory,
                } => {
                    assert!((proved..=answer).contains(&at_least), "{at_least}\n{board}");
                    bounds_past_the_first += usize::from(proved > 1 && at_least > proved);
                    proved = at_least;
                }
                Outcome::Won(path) if memory > 0 && path.len() == answer => break,
                outcome => panic!("{outcome:?} in {memory} bytes\n{board}"),
            }
        }
    }
    assert!(bounds_past_the_first > 20);
}

#[test]
fn no_time_gives_a_true_lower_bound() {
    for (board, answer) in winnable() {
        let outcome = solve(&board, &Budget::default().with_time(Some(Duration::ZERO)));
        let Outcome::GaveUp {
            at_least,
            spent: Resource::Time,
        } = outcome
        else {
            panic!("{outcome:?}\n{board}");
        };
        assert!((1..=answer).contains(&at_least));
    }
}

#[test]
fn time_can_run_out_in_the_middle_of_a_search() {
    let budget = Budget::default().with_time(Some(Duration::from_millis(20)));
    let outcome = solve(&hopeless(), &budget);
    assert!(
        matches!(
            outcome,
            Outcome::GaveUp {
                spent: Resource::Time,
                ..
            }
        ),
        "{outcome:?}"
    );
}

#[test]
fn a_limit_ends_a_hopeless_search_whatever_is_left_for_the_extra_effort() {
    for memory in [1 << 20, 1 << 30] {
        let budget = Budget::default().with_limit(Some(10)).with_memory(memory);
        assert_eq!(
            solve(&hopeless(), &budget),
            Outcome::OverLimit { needs: None }
        );
    }
}

#[test]
fn the_watcher_sees_a_long_search_advance() {
    let reports = Arc::new(Mutex::new(Vec::new()));
    let sink = Arc::clone(&reports);
    let budget = Budget::default()
        .with_memory(64 << 20)
        .with_watcher(move |progress| sink.lock().unwrap().push(progress));
    let Outcome::GaveUp { at_least, .. } = solve(&hopeless(), &budget) else {
        panic!("the search ended");
    };
    let reports = reports.lock().unwrap();
    assert!(reports.len() > 1);
    assert!(
        reports.is_sorted_by(|one, next| one.states < next.states && one.at_least <= next.at_least)
    );
    assert!(reports.iter().all(|progress| progress.at_least <= at_least));
}
