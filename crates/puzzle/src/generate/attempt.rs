//! One search for one board with a given answer, from a fresh random layout.

use super::anneal::Walk;
use super::layout::{Layout, Placement};
use super::table::Table;
use super::{Answer, Puzzle, Size, Stop};
use crate::random::Rng;

/// A search gives up after this many steps, times the square of the inner area.
const PATIENCE: usize = 250;

/// What one search gave.
pub(super) struct Attempt {
    pub puzzle: Option<Puzzle>,
    /// The largest answer that it met, up to the one wanted.
    pub deepest: usize,
}

pub(super) fn attempt(size: Size, answer: Answer, seed: u64, stop: Stop<'_>) -> Attempt {
    let (mut rng, mut table) = (Rng::new(seed), Table::default());
    let mut walk = Walk::new(size, rng.next_u64());
    let mut deepest = 0;
    if let Answer::Tilts(wanted) = answer {
        let (mut moved, stride) = (true, Walk::stride(size));
        for step in 1..PATIENCE * size.inner_area().pow(2) {
            if moved && walk.depth() > deepest {
                let depth = walk.depth();
                // The largest answer is the depth or one less, and it is costly to learn which.
                let hardest = if depth == wanted {
                    hardest(walk.layout(), &mut table)
                } else {
                    depth - 1
                };
                deepest = deepest.max(hardest).min(wanted);
            }
            if deepest == wanted || step % stride == 0 && stop() {
                break;
            }
            moved = walk.step();
        }
    }
    let puzzle = place(walk.layout(), answer, &mut rng, &mut table);
    Attempt { puzzle, deepest }
}

fn hardest(layout: &Layout, table: &mut Table) -> usize {
    table.solve(layout);
    table.hardest(layout).map_or(0, |(answer, _)| answer)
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
