use std::cell::RefCell;

use marbles_puzzle::random::Rng;
use marbles_puzzle::{After, Color, Direction, Stop, shortest_win};

use super::contest::{shrink, simplicity};
use super::{Board, Shrinking, Subject, area};

/// A program that fails wherever a rule says so.
struct Faulty<F> {
    fails: F,
    runs: usize,
    log: RefCell<Vec<(Board, bool)>>,
}

impl<F: Fn(&Board) -> bool> Subject for Faulty<F> {
    fn first_failing(&self, boards: &[Board]) -> Option<Board> {
        let run = |board: &&Board| {
            self.log
                .borrow_mut()
                .push(((*board).clone(), (self.fails)(board)));
            (self.fails)(board)
        };
        boards.iter().find(run).cloned()
    }

    fn results(&self) -> Vec<(Board, bool)> {
        self.log.borrow().clone()
    }

    fn runs_left(&self) -> usize {
        self.runs - self.log.borrow().len()
    }
}

fn allowances() -> Shrinking {
    crate::Allowances::of(None).shrinking
}

/// Shrinks the first 10x10 board that fails, and checks it against a long random search.
fn assert_nearly_smallest(fails: impl Fn(&Board) -> bool + Copy) {
    let mut rng = Rng::new(3);
    let mut random = |size| rng.board(size, 25, (1, 1)).ok();
    let sizes = (3..=10).flat_map(|rows| (3..=10).map(move |cols| (rows, cols)));
    let mut sizes: Vec<_> = sizes.collect();
    sizes.sort_by_key(|(rows, cols)| rows * cols);
    let mut search = sizes
        .into_iter()
        .flat_map(|size| std::iter::repeat_n(size, 5000));
    let smallest = search.find_map(|size| random(size).filter(fails)).unwrap();

    for seed in 0..3 {
        let mut boards = std::iter::repeat_with(|| random((10, 10)).unwrap());
        let log = boards.by_ref().take(50).map(|board| (fails(&board), board));
        let mut log: Vec<_> = log.map(|(failed, board)| (board, failed)).collect();
        let start = boards.find(fails).unwrap();
        log.push((start.clone(), true));
        let subject = Faulty {
            fails,
            runs: 300,
            log: RefCell::new(log),
        };
        let shrunk = shrink(&start, &subject, &allowances(), seed);
        assert!(fails(&shrunk) && shrunk.is_contest());
        assert!(
            4 * area(&shrunk) <= 5 * area(&smallest),
            "{shrunk}against\n{smallest}"
        );
    }
}

#[test]
fn a_limit_mistake_is_shrunk_to_another_board_with_that_answer() {
    assert_nearly_smallest(|board| shortest_win(board).is_some_and(|path| path.len() == 11));
}

#[test]
fn a_mistake_in_one_kind_of_tilt_is_shrunk() {
    assert_nearly_smallest(|board| {
        let Some(path) = shortest_win(board).filter(|path| path.len() >= 7) else {
            return false;
        };
        (0..path.len()).any(|played| {
            let After::Playing(position) = board.replay(&path[..played]).after else {
                return false;
            };
            let rolls = position.tilt(path[played]).rolls;
            path[played] == Direction::Up && rolls[1].stop == Stop::Marble(Color::Red)
        })
    });
}

#[test]
fn a_mistake_that_needs_one_long_side_is_shrunk() {
    assert_nearly_smallest(|board| board.cols() == 10 && shortest_win(board).is_some());
}

#[test]
fn walls_that_do_not_matter_are_cleared() {
    let start = Board::from_rows(["######", "#R#.##", "##O#B#", "######"]).unwrap();
    let fails = |board: &Board| (board.rows(), board.cols()) == (4, 6);
    let subject = Faulty {
        fails,
        runs: 300,
        log: RefCell::default(),
    };
    let shrunk = shrink(&start, &subject, &allowances(), 0);
    assert!(
        simplicity(&shrunk) < simplicity(&start) && fails(&shrunk),
        "{shrunk}"
    );
}
