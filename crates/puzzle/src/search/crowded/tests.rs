use super::{Bitboard, List, solve, solve_as};
use crate::search::twins::{boards, check, check_all};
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
fn portable_code_finds_the_same_path() {
    fn compare<const WORDS: usize>(size: (usize, usize)) {
        for board in boards(30, size, (5, 30), (3, 1)) {
            let budget = Budget::default();
            assert_eq!(
                solve_as(&board, &budget, Bitboard::<WORDS>::new),
                solve(&board, &budget)
            );
        }
    }
    compare::<1>((10, 10));
    compare::<2>((11, 13));
    compare::<3>((15, 14));
    compare::<4>((17, 18));
}
