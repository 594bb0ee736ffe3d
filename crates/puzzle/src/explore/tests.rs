use std::collections::BTreeSet;

use super::{End, Obstacle, Reached, obstacle, trace};
use crate::random::Rng;
use crate::{After, Board, Budget, Color, Direction, Marble, Outcome, Stop, solve_obviously};

fn boards() -> impl Iterator<Item = Board> {
    let mut rng = Rng::new(7);
    (0..3000).map(move |_| {
        let size = (rng.between(5, 8), rng.between(5, 8));
        let (walls, marbles) = (rng.below(45), (rng.between(1, 2), rng.below(3)));
        rng.board(size, walls, marbles).unwrap()
    })
}

#[test]
fn a_trace_ends_as_the_obvious_search_does_and_every_step_is_true() {
    for board in boards() {
        let trace = trace(&board, None, usize::MAX);
        match solve_obviously(&board) {
            Outcome::Won(path) => assert_eq!(trace.end, End::Won(path), "{board}"),
            _ => assert_eq!(trace.end, End::Exhausted, "{board}"),
        }
        let mut met = 0;
        for state in &trace.states {
            for &(direction, reached) in &state.tried {
                let claimed = match reached {
                    Reached::Won => After::Won,
                    Reached::Lost => After::Lost,
                    Reached::New(number) | Reached::Seen(number) => {
                        assert_eq!(number > met, reached == Reached::New(number));
                        met = met.max(number);
                        After::Playing(trace.states[number].board.clone())
                    }
                };
                assert_eq!(state.board.tilt(direction).after, claimed, "{board}");
            }
        }
    }
}

#[test]
fn a_trace_stops_at_the_limit_or_when_full() {
    let ten = Board::from_rows(["######", "#....#", "#RB#.#", "##.O.#", "######"]).unwrap();
    assert!(matches!(trace(&ten, Some(10), 999).end, End::Won(_)));
    let cut = trace(&ten, Some(9), 999);
    assert_eq!((cut.layers().count(), cut.end), (10, End::Limit));
    let full = trace(&ten, None, 3);
    assert_eq!((full.states.len(), full.end), (3, End::Full));
}

/// The lenient game by depth-first search, with no shortcut.
fn reds_can_drop(board: &Board, seen: &mut BTreeSet<Vec<Marble>>) -> bool {
    seen.insert(board.marbles().to_vec())
        && Direction::ALL.into_iter().any(|direction| {
            let mut rolls = board.tilt(direction).rolls;
            rolls.retain(|roll| roll.stop != Stop::Hole);
            let left = rolls.iter().map(|roll| Marble {
                cell: roll.to,
                color: roll.color,
            });
            let next = board.with_marbles(left.collect());
            next.cells_of(Color::Red).count() == 0 || reds_can_drop(&next, seen)
        })
}

#[test]
fn the_obstacle_is_blue_exactly_when_the_reds_can_drop() {
    let mut counts = [0, 0];
    for board in boards().filter(|board| solve_obviously(board) == Outcome::Impossible) {
        let can_drop = reds_can_drop(&board, &mut BTreeSet::new());
        counts[usize::from(can_drop)] += 1;
        match obstacle(&board, &Budget::default()).unwrap() {
            Obstacle::OutOfReach => assert!(!can_drop, "{board}"),
            Obstacle::BlueDrops(example) => {
                let rolls = example.iter().flat_map(|(_, tilt)| &tilt.rolls);
                let dropped: Vec<_> = rolls.filter(|roll| roll.stop == Stop::Hole).collect();
                let reds = dropped.iter().filter(|roll| roll.color == Color::Red);
                assert_eq!(reds.clone().count(), board.cells_of(Color::Red).count());
                assert!(can_drop && dropped.len() > reds.count(), "{board}");
            }
        }
    }
    assert!(counts.iter().all(|&count| count > 50), "{counts:?}");
}

#[test]
fn a_spent_budget_gives_no_reason_rather_than_a_guess() {
    let board = Board::from_rows(["######", "#ORRB#", "######"]).unwrap();
    assert_eq!(obstacle(&board, &Budget::default().with_memory(0)), None);
}
