//! A random walk over layouts that leans towards deep ones: annealing, with a thermostat.
//!
//! Too warm, the walk stays among shallow layouts; too cold, it sticks at the first deep one. It
//! finds the most at the narrow range of temperatures between the two, which differs from size to
//! size. So it warms up while it is near the deepest that it has been, and cools while it is not.

use super::Size;
use super::layout::Layout;
use super::table::Table;
use crate::random::Rng;

/// The share of its greatest depth, in 100, above which the walk warms up.
const WARM_ABOVE: usize = 70;
/// How much the temperature changes at each step, divided by the square of the inner area.
const DRIFT: f64 = 0.004;

pub(super) struct Walk {
    layout: Layout,
    depth: usize,
    deepest: usize,
    /// A change that costs this much more depth is kept half as often.
    temperature: f64,
    drift: f64,
    rng: Rng,
    trial: Layout,
    table: Table,
}

impl Walk {
    /// Starts from a random layout, sparse or crowded.
    pub fn new(size: Size, seed: u64) -> Self {
        let (mut rng, mut table) = (Rng::new(seed), Table::default());
        let layout = Layout::random(size, rng.between(5, 45), &mut rng);
        let depth = table.depth(&layout);
        Self {
            trial: layout.clone(),
            layout,
            depth,
            deepest: depth,
            temperature: 1.0,
            drift: DRIFT / size.inner_area().pow(2) as f64,
            rng,
            table,
        }
    }

    /// How many steps take a few milliseconds at most.
    pub fn stride(size: Size) -> usize {
        (1 << 21) / size.inner_area().max(64).pow(2)
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The layout's largest answer, or one more.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// Tries one change, and says whether it was kept.
    pub fn step(&mut self) -> bool {
        let high = 100 * self.depth > WARM_ABOVE * self.deepest;
        self.temperature *= if high {
            1.0 + self.drift
        } else {
            1.0 - self.drift
        };

        self.trial.floor.copy_from_slice(&self.layout.floor);
        self.trial.hole = self.layout.hole;
        change(&mut self.trial, &mut self.rng);
        let depth = self.table.depth(&self.trial);
        let loss = self.depth as f64 - depth as f64;
        let kept = loss <= self.temperature * halvings(&mut self.rng);
        if kept {
            std::mem::swap(&mut self.layout, &mut self.trial);
            (self.depth, self.deepest) = (depth, self.deepest.max(depth));
        }
        kept
    }
}

/// A number that exceeds each whole `n` with a chance of one in `2^n`. It stands in for a
/// logarithm, whose last digits differ between platforms.
fn halvings(rng: &mut Rng) -> f64 {
    let bits = rng.next_u64();
    f64::from(bits.leading_zeros()) + f64::from(bits as u8) / 256.0
}

/// Changes one to three cells. A wall that moves a step keeps more of a long route than one that
/// appears or goes, so most changes are to cells that touch.
fn change(layout: &mut Layout, rng: &mut Rng) {
    let size = layout.size;
    let cell = size.random_cell(rng);
    let floor = &mut layout.floor;
    match rng.below(9) {
        0 | 1 => floor[cell] ^= true,
        2 | 3 => {
            floor[cell] ^= true;
            floor[size.random_neighbour(cell, rng)] ^= true;
        }
        4 => {
            floor[cell] ^= true;
            floor[size.random_cell(rng)] ^= true;
        }
        5 => {
            let second = size.random_neighbour(cell, rng);
            for cell in [cell, second, size.random_neighbour(second, rng)] {
                floor[cell] ^= true;
            }
        }
        6 | 7 => {
            floor[layout.hole] = rng.below(3) > 0;
            layout.hole = cell;
        }
        _ => {
            floor[cell] ^= true;
            floor[layout.hole] = true;
            layout.hole = size.random_neighbour(layout.hole, rng);
        }
    }
    floor[layout.hole] = false;
}
