//! Shrinking a contest board on which a search fails.
//!
//! Cutting out rows and columns soon gets stuck: a board whose answer is 11 seldom keeps that answer
//! through any cut. So smaller boards of the same kind are also built afresh, each to fit a
//! [`Hypothesis`].

use std::cmp::Reverse;
use std::collections::BTreeSet;

use marbles_puzzle::random::Rng;
use marbles_puzzle::{Board, Problem, Task, fewest_tilts};
#[cfg(feature = "native")]
use rayon::prelude::*;

use super::features::{FeatureFinder, Features};
use super::hypothesis::{Hypothesis, Results};
use super::packed_board::{PackedBoard, SIDE};
use super::{Simplicity, Subject};
use crate::allowances::Shrinking;
use crate::reshape::{advanced, area};

/// The cells of a 3x5 board, the smallest with room for the hole and both marbles.
const FEWEST_CELLS: usize = 15;
/// Any that has the contest's boards and tilts would do.
const TASK: Task = Problem::Count.task();

pub(super) fn simplicity(board: &Board) -> Simplicity {
    super::simplicity(board, fewest_tilts(board))
}

/// The simplest contest board found on which the subject fails, given one on which it does.
pub(super) fn shrink(
    failing: &Board,
    subject: &impl Subject,
    allowances: &Shrinking,
    seed: u64,
) -> Board {
    let mut shrinker = Shrinker {
        best: failing.clone(),
        results: Results::default(),
        tried: BTreeSet::new(),
        finder: FeatureFinder::new(),
        rng: Rng::new(seed ^ subject.results().len() as u64),
    };
    shrinker.learn(subject);

    // The smaller the board, the fewer kinds lie below it, and the sooner they have all been tried.
    let mut misses = 0;
    while misses < area(&shrinker.best) - FEWEST_CELLS
        && subject.runs_left() > allowances.tidying_runs
    {
        let mut candidates = shrinker.likeliest(shrinker.cuts(), allowances.batch / 3);
        let wanted = allowances.batch - candidates.len();
        candidates.extend(shrinker.lookalikes(wanted));
        misses = if shrinker.attempt(candidates, subject) {
            0
        } else {
            misses + 1
        };
    }
    loop {
        let candidates = shrinker.likeliest(shrinker.plainer(), allowances.batch);
        if !shrinker.attempt(candidates, subject) {
            return shrinker.best;
        }
    }
}

struct Shrinker {
    best: Board,
    results: Results,
    tried: BTreeSet<Board>,
    finder: FeatureFinder,
    rng: Rng,
}

impl Shrinker {
    fn attempt(&mut self, mut candidates: Vec<Board>, subject: &impl Subject) -> bool {
        candidates.truncate(subject.runs_left());
        let found = subject.first_failing(&candidates).is_some();
        self.learn(subject);
        found
    }

    fn learn(&mut self, subject: &impl Subject) {
        for (board, failed) in subject.results() {
            if !self.tried.insert(board.clone()) {
                continue;
            }
            let features = self.features(&board);
            if !failed {
                self.results.passing.push(features);
                continue;
            }
            self.results.failing.push(features);
            if board.is_contest() && simplicity(&board) < simplicity(&self.best) {
                self.best = board;
            }
        }
    }

    fn features(&mut self, board: &Board) -> Features {
        PackedBoard::of(board)
            .map(|packed| self.finder.features(&packed))
            .unwrap_or_default()
    }

    fn hypothesis(&mut self) -> Hypothesis {
        let model = self.features(&self.best.clone());
        Hypothesis::new(model, &self.results, &mut self.rng)
    }

    /// The untried candidates that best fit a few hypotheses together.
    fn likeliest(&mut self, candidates: BTreeSet<Board>, count: usize) -> Vec<Board> {
        let mut untried: Vec<_> = candidates.difference(&self.tried).cloned().collect();
        let hypotheses = [(); 3].map(|()| self.hypothesis());
        untried.sort_by_cached_key(|board| {
            let features = self.features(board);
            Reverse(
                hypotheses
                    .iter()
                    .map(|hypothesis| hypothesis.fit(&features))
                    .sum::<usize>(),
            )
        });
        untried.truncate(count);
        untried
    }

    /// The best board with a row or a column less, at the start or after a tilt. Those that change
    /// the answer's kind are left to the lookalikes.
    fn cuts(&self) -> BTreeSet<Board> {
        let starts = advanced(TASK, &self.best).chain([self.best.clone()]);
        let cuts = starts
            .filter_map(|board| PackedBoard::of(&board))
            .flat_map(|packed| {
                let lines =
                    (0..2).flat_map(move |axis| (0..packed.size[axis]).map(move |at| (axis, at)));
                lines.filter_map(move |(axis, line)| packed.without_line(axis, line)?.board())
            });
        let answer = fewest_tilts(&self.best);
        cuts.filter(|cut| match (fewest_tilts(cut), answer) {
            (Some(tilts), Some(answer)) => tilts.abs_diff(answer) <= 1,
            (tilts, answer) => tilts == answer,
        })
        .collect()
    }

    /// The best board with a wall less, or a tilt further on.
    fn plainer(&self) -> BTreeSet<Board> {
        let cleared = PackedBoard::of(&self.best)
            .into_iter()
            .flat_map(PackedBoard::with_a_wall_less);
        let all = cleared
            .filter_map(|packed| packed.board())
            .chain(advanced(TASK, &self.best));
        let bar = simplicity(&self.best);
        all.filter(|board| simplicity(board) < bar).collect()
    }

    /// Boards with fewer cells than the best, each built to fit a hypothesis of its own.
    fn lookalikes(&mut self, count: usize) -> Vec<Board> {
        let mut orders = Vec::new();
        for index in 0..count {
            // Small steps succeed most often, but a long one can pass sizes that have no failure.
            let most_cells = match index % 2 {
                0 => area(&self.best) - 1,
                _ => area(&self.best) * 4 / 5,
            };
            let sizes = sizes_up_to(most_cells.max(FEWEST_CELLS));
            let model = self.features(&self.best.clone());
            let hypothesis = match index % 4 {
                3 => Hypothesis::loose(model, &self.results, &mut self.rng),
                _ => self.hypothesis(),
            };
            orders.push((hypothesis, sizes, Rng::new(self.rng.next_u64())));
        }
        #[cfg(feature = "native")]
        let orders = orders.into_par_iter();
        #[cfg(not(feature = "native"))]
        let orders = orders.into_iter();
        let built = orders.filter_map(|(hypothesis, sizes, mut rng)| {
            hypothesis
                .build(&sizes, &mut FeatureFinder::new(), &mut rng)?
                .board()
        });
        let mut boards = Vec::new();
        for board in built.collect::<Vec<_>>() {
            if !self.tried.contains(&board) && !boards.contains(&board) {
                boards.push(board);
            }
        }
        boards
    }
}

/// The inner sizes of the contest boards with at most this many cells, and over half as many.
fn sizes_up_to(most_cells: usize) -> Vec<[usize; 2]> {
    let all = (1..=SIDE).flat_map(|rows| (1..=SIDE).map(move |cols| [rows, cols]));
    let allowed = (most_cells / 2 + 1).max(FEWEST_CELLS)..=most_cells;
    all.filter(|[rows, cols]| allowed.contains(&((rows + 2) * (cols + 2))))
        .collect()
}
