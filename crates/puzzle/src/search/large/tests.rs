use super::solve;
use crate::random::Rng;
use crate::search::crowded;
use crate::search::twin_tests::{boards, check_all};
use crate::{Budget, Outcome};

#[test]
fn equals_the_obvious_search_on_small_boards() {
    for size in [(3, 6), (6, 3), (4, 4), (5, 6), (7, 7), (10, 10)] {
        for blues in [0, 1] {
            check_all(boards(400, size, (0, 40), (1, blues)), solve);
        }
    }
}

#[test]
fn equals_the_obvious_search_on_large_boards() {
    for size in [(20, 20), (12, 31), (256, 4), (4, 256)] {
        check_all(boards(60, size, (2, 30), (1, 1)), solve);
    }
    check_all(boards(12, (256, 256), (10, 30), (1, 0)), solve);
}

#[test]
fn an_unreachable_rescue_is_found_out_without_listing_every_position() {
    // The crowded search has the same bound but no backward flood.
    let mut rng = Rng::new(101);
    let mut boards = std::iter::repeat_with(|| {
        let walls = rng.between(10, 25);
        rng.board((100, 100), walls, (1, 1)).unwrap()
    });
    let board = boards.nth(8).unwrap();
    let budget = Budget::default().with_memory(1 << 20);
    assert_eq!(solve(&board, &budget), Outcome::Impossible);
    assert_eq!(
        crowded::solve(&board, &Budget::default()),
        Outcome::Impossible
    );
    assert!(matches!(
        crowded::solve(&board, &budget),
        Outcome::GaveUp { .. }
    ));
}
