//! The boards that a suite is chosen from, and those that it must have.

use std::collections::BTreeSet;

use marbles_puzzle::generate::{Answer, Generator, Size, records};
use marbles_puzzle::random::Rng;
use marbles_puzzle::{Board, Problem, Task, fewest_tilts};
use marbles_trials::reshape::{board_on_one_line, random, shuffle, symmetries, symmetry};
use rayon::prelude::*;

use crate::coverage::aims::extremes::EXTREMES;
use crate::coverage::aims::graph::Graph;

pub(super) fn candidates() -> Vec<Board> {
    let mut rng = Rng::new(1);
    let mut boards = BTreeSet::new();
    for (side, count) in [(5, 1000), (6, 1000), (7, 1000), (10, 2500)] {
        boards.extend((0..count).map(|_| random(Problem::Count.task(), &mut rng, side)));
    }
    for size in (3..=10).flat_map(|rows| (3..=10).map(move |cols| (rows, cols))) {
        let randoms = (0..300).filter_map(|at| rng.board(size, [10, 25][at % 2], (1, 1)).ok());
        let far_hole =
            |board: &Board| board.hole().row() + board.hole().col() + 5 >= size.0 + size.1;
        boards.extend(randoms.filter(|board| far_hole(board) && fewest_tilts(board).is_some()));
    }
    // Most random boards are lost or won at once, and show little.
    let lively = |board: &Board| fewest_tilts(board).is_some_and(|tilts| tilts >= 4);
    for side in [7, 10] {
        let randoms = std::iter::repeat_with(|| random(Problem::Count.task(), &mut rng, side));
        boards.extend(randoms.filter(lively).take(2000));
    }
    let sizes = [
        (5, 7),
        (5, 8),
        (6, 6),
        (6, 7),
        (7, 7),
        (7, 9),
        (8, 8),
        (9, 10),
        (10, 10),
    ];
    for (rows, cols) in sizes {
        for (tilts, count) in [(8, 20), (9, 60), (10, 160), (11, 120), (12, 40), (13, 10)] {
            let made = generated((rows, cols), tilts, count);
            boards.extend(made.iter().map(|board| symmetry(board, rng.below(8))));
        }
    }
    for tilts in 14..=40 {
        let side = if tilts <= 24 { 8 } else { 10 };
        boards.extend(generated((side, side), tilts, 4));
    }
    for record in records() {
        boards.extend(symmetries(&record.board));
    }
    let mut boards = Vec::from_iter(boards);
    shuffle(&mut boards, &mut rng);
    boards
}

fn generated((rows, cols): (usize, usize), tilts: usize, count: usize) -> Vec<Board> {
    let size = Size::new(rows, cols).unwrap();
    let mut generator = Generator::new(size, Answer::Tilts(tilts), 1).unwrap();
    let puzzles = (0..count).map_while(|_| generator.next_puzzle(&|| false).ok());
    puzzles.map(|puzzle| puzzle.board).collect()
}

/// The smallest boards, the extreme ones, and with no limit the records.
pub(super) fn required(task: Task) -> Vec<Board> {
    let mut boards = Vec::new();
    for row in ["#BOR#", "#ORB#", "#RBO#"] {
        let board = board_on_one_line(&format!("#####/{row}/#####"));
        boards.extend([0, 1, 4, 5].map(|index| symmetry(&board, index)));
    }
    let limit = task.limit.unwrap_or(usize::MAX);
    let climbs: Vec<_> = (EXTREMES.iter())
        .flat_map(|score| [(score, 1), (score, 2)])
        .collect();
    boards.par_extend(
        climbs
            .into_par_iter()
            .map(|(score, seed)| climb(|graph| score(graph, limit), seed)),
    );
    if task.limit.is_none() {
        let deep = records().into_iter().filter(|record| record.answer > 12);
        boards.extend(
            (0..)
                .zip(deep)
                .map(|(turn, record)| symmetry(&record.board, turn % 8)),
        );
        let deepest = records().into_iter().max_by_key(|record| record.answer);
        boards.extend(symmetries(&deepest.unwrap().board).step_by(3));
    }
    boards
}

fn climb(score: impl Fn(&Graph) -> usize, seed: u64) -> Board {
    let mut rng = Rng::new(seed);
    let mut board = rng.board((10, 10), 15, (1, 1)).unwrap();
    let mut best = 0;
    for _ in 0..2500 {
        let mut next = rng.nudged(&board);
        if rng.below(2) == 0 {
            next = rng.nudged(&next);
        }
        let scored = score(&Graph::of(&next));
        if scored >= best {
            (board, best) = (next, scored);
        }
    }
    board
}
