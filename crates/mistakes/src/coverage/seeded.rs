//! A suite of other boards, which meets the aims that the fixed one meets.
//!
//! Each aim is given to as many of the fixed boards as it wants. Every board is then edited at
//! random, and an edit is kept only if the board still meets each aim that it was given.

use std::collections::BTreeSet;

use marbles_puzzle::random::Rng;
use marbles_puzzle::{Board, Cell, Task, fewest_tilts};
use marbles_trials::reshape::{area, shuffle, symmetry};
use rayon::prelude::*;

use super::aims::extremes::EXTREMES;
use super::aims::{self, Aim, Subject};
use crate::model::Machine;

/// A board's walk ends when it has kept this many edits, or tried that many.
const KEPT_EDITS: usize = 12;
const TRIED_EDITS: usize = 400;
/// The boards up to this size are few, and hold the simplest cases. They are never made larger.
const SMALLEST_AREA: usize = 16;
/// How many boards stay within a tenth of the fixed suite's most, in each extreme.
const EXTREME_BOARDS: usize = 3;

/// As many boards as [`marbles_trials::suite::boards`], with the same answers, the smallest first.
pub(super) fn seeded(task: Task, seed: u64) -> Vec<Board> {
    let mut rng = Rng::new(seed);
    let mut fixed = marbles_trials::suite::boards(task);
    // Else the answers would come in the fixed suite's order.
    shuffle(&mut fixed, &mut rng);
    fixed.sort_by_key(area);
    let subjects: Vec<_> = fixed.par_iter().cloned().map(Subject::new).collect();
    let mut aims = aims::all(task);
    aims.extend(extremes(task, &subjects));
    aims.extend(sizes(&fixed));

    let public: BTreeSet<_> = fixed.iter().collect();
    // Each aim starts its search at a board of its own, so that no board gets them all.
    let starts = aims.iter().map(|_| rng.below(subjects.len())).collect();
    let shares = aims::share_out(task, &subjects, &aims, starts);
    let seeds: Vec<_> = fixed.iter().map(|_| rng.next_u64()).collect();
    let edited: Vec<_> = (&fixed, shares, seeds)
        .into_par_iter()
        .map(|(board, aims, seed)| walk(task, board, aims, &public, seed))
        .collect();
    // No walk ends on another's start, so that is free when two end alike.
    let mut taken = BTreeSet::new();
    let distinct = |(new, old): (Board, &Board)| match taken.insert(new.clone()) {
        true => new,
        false => old.clone(),
    };
    let mut suite: Vec<_> = edited.into_iter().zip(&fixed).map(distinct).collect();
    suite.sort_by_key(area);
    suite
}

/// A board of each size, since some sizes are too small for the fixed suite's own aim at them.
fn sizes(fixed: &[Board]) -> impl Iterator<Item = Aim> {
    let size = |board: &Board| (board.rows(), board.cols());
    let sizes: BTreeSet<_> = fixed.iter().map(size).collect();
    (sizes.into_iter()).map(move |wanted| Aim::new(1, move |it| size(&it.board) == wanted))
}

/// The fixed suite's extremes were climbed to, and so are not among its aims.
fn extremes(task: Task, subjects: &[Subject]) -> Vec<Aim> {
    let limit = task.limit.unwrap_or(usize::MAX);
    let mut aims = Vec::new();
    for score in EXTREMES {
        let mut scores: Vec<_> = subjects.iter().map(|it| score(&it.graph, limit)).collect();
        scores.sort_unstable();
        for (wanted, &most) in (1..=EXTREME_BOARDS).zip(scores.iter().rev()) {
            aims.push(Aim::new(wanted, move |subject| {
                score(&subject.graph, limit) >= most - most / 10
            }));
        }
    }
    aims
}

fn walk(
    task: Task,
    start: &Board,
    mut aims: Vec<&Aim>,
    public: &BTreeSet<&Board>,
    seed: u64,
) -> Board {
    let (mut rng, mut machine) = (Rng::new(seed), Machine::new(task));
    let answer = fewest_tilts(start);
    let (mut board, mut kept) = (start.clone(), 0);
    for tried in 0..TRIED_EDITS {
        let is_stuck = kept == 0 && tried > TRIED_EDITS / 2 && area(start) > SMALLEST_AREA;
        let next = match rng.below(8) {
            4.. if is_stuck => widened(&board, &mut rng),
            0 => symmetry(&board, rng.below(8)),
            // Often a wall can only move, which takes two edits.
            1..4 => {
                let once = rng.nudged(&board);
                rng.nudged(&once)
            }
            _ => rng.nudged(&board),
        };
        if next == board || public.contains(&next) || fewest_tilts(&next) != answer {
            continue;
        }
        let next = Subject::new(next);
        match aims.iter().position(|aim| !(aim.test)(&next, &mut machine)) {
            // It is the likeliest to refuse the next edit too.
            Some(unmet) => aims.swap(0, unmet),
            None => (board, kept) = (next.board, kept + 1),
        }
        if kept == KEPT_EDITS {
            break;
        }
    }
    board
}

/// The same game with one more line of wall on any side, if the contest allows that size.
fn widened(board: &Board, rng: &mut Rng) -> Board {
    let (is_row, is_first) = (rng.below(2), rng.below(2));
    let (rows, cols) = (is_row, 1 - is_row);
    let wider = Board::from_fn(board.rows() + rows, board.cols() + cols, |cell| {
        let row = cell.row().saturating_sub(rows * is_first);
        board.mark(Cell::new(row, cell.col().saturating_sub(cols * is_first)))
    });
    (wider.ok().filter(Board::is_contest)).unwrap_or_else(|| board.clone())
}

#[cfg(test)]
mod tests {
    use marbles_trials::suite::boards;

    use marbles_puzzle::Problem;

    use super::*;
    use crate::coverage::ruled_out::tests::rarely_exposed;

    /// Runs each modelled mistake under each order of directions, which is more than the aims do.
    fn check(task: Task, seed: u64) {
        let (fixed, suite) = (boards(task), seeded(task, seed));
        assert_eq!(suite.iter().collect::<BTreeSet<_>>().len(), fixed.len());
        assert!(suite.iter().all(Board::is_contest) && suite.is_sorted_by_key(area));
        let public = suite.iter().filter(|board| fixed.contains(board)).count();
        assert!(public < suite.len() / 5, "{public} boards are unchanged");

        assert_eq!(rarely_exposed(task, &suite, 1), [], "seed {seed}");
    }

    #[test]
    fn a_seeded_suite_is_new_and_catches_every_model() {
        check(Problem::Count.task(), 2026);
    }

    #[test]
    #[ignore = "slow: makes several suites"]
    fn so_are_those_of_the_other_problems() {
        for problem in [Problem::Decide, Problem::Unlimited] {
            check(problem.task(), problem.number().into());
        }
    }
}
