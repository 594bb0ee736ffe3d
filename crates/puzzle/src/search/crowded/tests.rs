use super::{Bitboard, List, bitboard_words, short_key, solve, solve_as};
use crate::search::twin_tests::{boards, check, check_all, is_quick};
use crate::{Board, Budget, Outcome};

fn as_list(board: &Board, budget: &Budget) -> Outcome {
    solve_as(board, budget, List::new)
}

#[test]
fn a_tilt_may_follow_its_opposite() {
    for rows in [
        &["#####", "#ROR#", "#####"][..],
        &["###", "#R#", "#O#", "#R#", "###"],
    ] {
        let board = Board::from_rows(rows).unwrap();
        assert_eq!(check(&board, solve), Some(2));
        assert_eq!(check(&board, as_list), Some(2));
    }
}

#[test]
fn both_layouts_equal_the_obvious_search_on_small_boards() {
    for size in [(4, 6), (6, 5), (7, 7)] {
        for marbles in [(2, 0), (1, 2), (2, 1), (2, 2), (4, 3)] {
            check_all(boards(100, size, (0, 35), marbles), solve);
            check_all(boards(100, size, (0, 35), marbles), as_list);
        }
    }
}

#[test]
fn equals_the_obvious_search_on_both_sides_of_each_change_of_layout() {
    let cases = [
        // The inside passes a whole number of words.
        ((10, 10), (3, 1), Some(1)),
        ((7, 15), (3, 1), Some(2)),
        ((10, 18), (3, 1), Some(2)),
        ((15, 12), (3, 1), Some(3)),
        ((18, 14), (3, 1), Some(3)),
        ((15, 17), (5, 0), Some(4)),
        ((18, 18), (5, 1), Some(4)),
        ((15, 22), (6, 1), None),
        // Too few marbles for so many words, or for so long a side.
        ((18, 18), (4, 1), None),
        ((4, 26), (1, 2), Some(1)),
        ((3, 38), (2, 1), Some(1)),
        ((3, 39), (2, 1), None),
        ((256, 3), (22, 0), None),
        ((5, 256), (2, 0), None),
    ];
    for (size, marbles, words) in cases {
        let mut answers = Vec::new();
        for board in boards(30, size, walls_for(size), marbles).filter(is_quick) {
            assert_eq!(bitboard_words(&board), words, "{size:?}");
            answers.push(check(&board, solve));
        }
        assert!(answers.iter().any(Option::is_some), "{size:?}");
    }
}

/// Enough walls for the obvious search to finish, and few enough to leave some wins.
fn walls_for((rows, cols): (usize, usize)) -> (usize, usize) {
    match rows.min(cols) {
        3 => (0, 2),
        4 | 5 => (0, 10),
        _ => (12, 34),
    }
}

#[test]
fn both_layouts_hold_the_most_marbles() {
    let mut answers = Vec::new();
    for marbles in [(64, 0), (63, 0), (62, 2)] {
        for board in boards(6, (4, 40), (0, 3), marbles).filter(is_quick) {
            answers.extend([check(&board, solve), check(&board, as_list)]);
        }
    }
    assert!(answers.iter().any(Option::is_some));
}

#[test]
fn short_keys_find_the_same_path_up_to_their_last_bit() {
    let budget = Budget::default().with_memory(8 << 20);
    let (mut too_long, mut wins) = (0, 0);
    for board in boards(200, (12, 13), (25, 40), (6, 9)) {
        let long = solve_as(&board, &budget, Bitboard::<2>::new);
        if !matches!(long, Outcome::GaveUp { .. }) {
            assert_eq!(solve(&board, &budget), long, "{board}");
            too_long += usize::from(!short_key::fits(&board));
        }
    }
    for board in boards(40, (11, 11), (10, 20), (5, 3)) {
        let long = solve_as(&board, &budget, Bitboard::<2>::new);
        if long.path().is_some() {
            assert_eq!(solve_as(&board, &budget, Bitboard::<2, true>::new), long);
            wins += 1;
        }
    }
    assert!(
        (1..100).contains(&too_long) && wins > 10,
        "{too_long} {wins}"
    );
}

#[test]
fn portable_code_finds_the_same_path() {
    fn compare<const WORDS: usize, const SHORT: bool>(size: (usize, usize)) {
        for board in boards(30, size, (15, 30), (4, 2)) {
            assert_eq!(bitboard_words(&board), Some(WORDS));
            let budget = Budget::default().with_memory(2 << 20);
            assert_eq!(
                solve_as(&board, &budget, Bitboard::<WORDS, SHORT>::new),
                solve(&board, &budget)
            );
        }
    }
    compare::<1, false>((10, 10));
    compare::<2, true>((11, 13));
    compare::<3, false>((15, 14));
    compare::<4, false>((17, 18));
}
