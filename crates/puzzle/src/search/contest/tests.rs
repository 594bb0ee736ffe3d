use rayon::prelude::*;

use super::Packed;
use super::flock::{Flock, NO_WIN};
use super::portable::Portable;
use super::position::BOARDS;
use crate::random::Rng;
use crate::{Board, Budget, Outcome, solve, solve_obviously};

/// Checks the search with paths, the default flock and the portable flock against the obvious search.
fn check(boards: &[Board]) {
    let mut flock = Flock::new();
    for boards in boards.chunks(BOARDS) {
        let packed: Vec<_> = boards
            .iter()
            .map(|board| Packed::new(board).unwrap())
            .collect();
        let truths: Vec<_> = boards.iter().map(solve_obviously).collect();
        for limit in [None, Some(13), Some(10), Some(3), Some(1), Some(0)] {
            let default = flock.count(&packed, limit).to_vec();
            #[cfg(target_arch = "x86_64")]
            if let Some(avx2) = crate::simd::Avx2::detect() {
                assert_eq!(flock.count_with(avx2, &packed, limit), default);
            }
            let portable = flock.count_with(Portable, &packed, limit);
            for (at, board) in boards.iter().enumerate() {
                let truth = truths[at].clone().within(limit);
                let count = truth.path().map_or(NO_WIN, |path| path.len() as u16);
                assert_eq!(
                    (default[at], portable[at]),
                    (count, count),
                    "{limit:?}\n{board}"
                );
                match solve(board, &Budget::default().with_limit(limit)) {
                    Outcome::Won(path) => {
                        assert!(
                            path.len() == count.into() && board.is_won_by(&path),
                            "{board}"
                        );
                    }
                    other => assert_eq!(other, truth, "{limit:?}\n{board}"),
                }
            }
        }
    }
}

/// Every placement of the hole and the marbles among these walls.
fn placements(rows: usize, cols: usize, walls: usize) -> Vec<Board> {
    let open: Vec<_> = (0..(rows - 2) * (cols - 2))
        .filter(|at| walls >> at & 1 == 0)
        .collect();
    let mut boards = Vec::new();
    for &hole in &open {
        for &red in open.iter().filter(|&&red| red != hole) {
            for &blue in open.iter().filter(|&&blue| blue != hole && blue != red) {
                let board = Board::from_fn(rows, cols, |cell| {
                    if cell.row() % (rows - 1) == 0 || cell.col() % (cols - 1) == 0 {
                        return '#';
                    }
                    match (cell.row() - 1) * (cols - 2) + cell.col() - 1 {
                        at if at == hole => 'O',
                        at if at == red => 'R',
                        at if at == blue => 'B',
                        at if walls >> at & 1 == 1 => '#',
                        _ => '.',
                    }
                });
                boards.push(board.unwrap());
            }
        }
    }
    boards
}

#[test]
#[ignore = "slow: exhaustive"]
fn every_board_up_to_5x6_matches_the_obvious_search() {
    let sizes = (3..=6).flat_map(|rows| (3..=6).map(move |cols| (rows, cols)));
    let mut total = 0;
    for (rows, cols) in sizes.filter(|&size| size != (6, 6)) {
        let layouts = (0..1 << ((rows - 2) * (cols - 2))).into_par_iter();
        let checked = layouts
            .map(|walls| placements(rows, cols, walls))
            .inspect(|boards| check(boards));
        total += checked.map(|boards| boards.len()).sum::<usize>();
    }
    // A size with n inner cells has n(n-1)(n-2) * 2^(n-3) boards.
    assert_eq!(
        total,
        2 * 6 + 3 * 48 + 2 * 960 + 2 * 10_752 + 32_256 + 2 * 675_840
    );
}

#[test]
fn random_boards_of_every_size_match_the_obvious_search() {
    (0..64_usize).into_par_iter().for_each(|size| {
        let mut rng = Rng::new(size as u64);
        let size = (3 + size / 8, 3 + size % 8);
        let boards: Vec<_> = (0..1000)
            .filter_map(|at| rng.board(size, at % 46, (1, 1)).ok())
            .collect();
        assert_eq!(boards.is_empty(), (size.0 - 2) * (size.1 - 2) < 3);
        check(&boards);
    });
}
