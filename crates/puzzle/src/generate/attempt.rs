//! One search for one board with a given answer, from a fresh random layout.

use super::anneal::Walk;
use super::layout::{Layout, Placement};
use super::table::Table;
use super::{Answer, Puzzle, Size, Stop};
use crate::random::Rng;

/// What one search gave.
pub(super) struct Attempt {
    pub puzzle: Option<Puzzle>,
    /// The largest answer that it met, up to the one wanted.
    pub deepest: usize,
}

pub(super) fn attempt(size: Size, answer: Answer, seed: u64, stop: Stop<'_>) -> Attempt {
    let (mut rng, mut table) = (Rng::new(seed), Table::default());
    let mut walk = Walk::new(size, &mut rng, &mut table);
    let mut deepest = 0;
    if let Answer::Tilts(wanted) = answer {
        for step in 0..50 * size.inner_area().pow(2) {
            if walk.depth > deepest {
                table.solve(&walk.layout);
                let hardest = table.hardest(&walk.layout).map_or(0, |(tilts, _)| tilts);
                deepest = deepest.max(hardest).min(wanted);
            }
            if deepest == wanted || step % 64 == 0 && stop() {
                break;
            }
            walk.step(&mut rng, &mut table);
        }
    }
    let puzzle = place(&walk.layout, answer, &mut rng, &mut table);
    Attempt { puzzle, deepest }
}

/// Puts the marbles on any of the placements that have the answer.
fn place(layout: &Layout, answer: Answer, rng: &mut Rng, table: &mut Table) -> Option<Puzzle> {
    table.solve(layout);
    let fitting: Vec<Placement> = layout
        .placements()
        .filter(|&placement| answer.admits(table.answer(placement)))
        .collect();
    let placement = *fitting.get(rng.below(fitting.len()))?;
    Some(Puzzle {
        board: layout.board(placement),
        answer: table.answer(placement),
    })
}
