//! The suite of a step: a board of every size, and a few on which each slip shows.

use std::collections::BTreeSet;

use marbles_puzzle::random::Rng;
use marbles_puzzle::{Board, Cell, PracticeStep, Problem, Shape};
use marbles_trials::reshape::{area, random};

use crate::model::Grid;
use crate::practice::{Model, slips};

/// The random boards of each largest side that the slips' boards are chosen from.
const POOL: [(usize, usize); 3] = [(5, 600), (7, 900), (10, 1500)];
const BOARDS_A_SLIP: usize = 5;
/// The boards with the most positions, which a short queue or a narrow key dreads.
const CROWDED_BOARDS: usize = 12;

pub(super) fn suite(step: PracticeStep, seed: u64) -> Vec<Board> {
    let (task, mut rng) = (Problem::Step(step).task(), Rng::new(seed));
    let mut chosen = BTreeSet::new();
    for size in Shape::CONTEST.sizes() {
        // One piece lies in the last row and column, where a short loop or array ends too soon.
        let board = (rng.board(size, 20, (1, 1))).expect("the size has room");
        let pieces = [
            board.hole(),
            board.marbles()[0].cell,
            board.marbles()[1].cell,
        ];
        chosen.insert(board.exchanged(pieces[rng.below(3)], Cell::new(size.0 - 2, size.1 - 2)));
    }
    let sides = POOL.into_iter().flat_map(|(side, count)| vec![side; count]);
    let mut pool = Vec::from_iter(sides.map(|side| random(task, &mut rng, side)));
    let largest = Vec::from_iter((0..600).flat_map(|_| rng.board((10, 10), 20, (1, 1))));
    chosen.extend(largest[..CROWDED_BOARDS].iter().cloned());
    if step == PracticeStep::Reach {
        let mut crowded = largest.clone();
        crowded.sort_by_cached_key(|it| task.positions(it, usize::MAX).len());
        chosen.extend(crowded.into_iter().rev().take(CROWDED_BOARDS));
    }
    pool.extend(largest);
    pool.sort_by_cached_key(|it| (area(it), it.clone()));
    pool.dedup();

    let right = Model::with(step, &[]);
    let answered = |board: Board| {
        let grid = Grid::new(&board);
        (right.output(&grid), grid, board)
    };
    let pool = Vec::from_iter(pool.into_iter().map(answered));
    for slip in slips(step) {
        let model = Model::with(step, &[slip]);
        let exposing = (pool.iter())
            .filter(|(right, grid, _)| model.output(grid).is_some_and(|it| Some(it) != *right));
        chosen.extend(exposing.take(BOARDS_A_SLIP).map(|it| it.2.clone()));
    }
    let mut suite = Vec::from_iter(chosen);
    suite.sort_by_key(area);
    suite
}

#[cfg(test)]
mod tests {
    use marbles_puzzle::Answer;

    use super::*;

    #[test]
    fn a_model_is_right_without_a_slip_and_caught_with_any() {
        for step in PracticeStep::ALL {
            let task = Problem::Step(step).task();
            let boards = crate::coverage::suite(task);
            let is_right = |model: &Model, board: &Board| {
                let output = model.output(&Grid::new(board));
                output.is_none_or(|it| Answer::of(task, board).is_met_by(board, &it.join(" ")))
            };
            assert!(
                boards
                    .iter()
                    .all(|it| is_right(&Model::with(step, &[]), it))
            );
            for slip in slips(step) {
                let model = Model::with(step, &[slip]);
                let wrong = boards.iter().filter(|it| !is_right(&model, it)).count();
                assert!(
                    wrong >= BOARDS_A_SLIP,
                    "{step:?}: {slip:?} shows on {wrong} boards"
                );
            }
        }
    }
}
