//! A random walk over layouts that leans towards deep ones.

use super::Size;
use super::layout::{Layout, random_inner_cell};
use super::table::Table;
use crate::random::Rng;

pub(super) struct Walk {
    pub layout: Layout,
    pub depth: usize,
    trial: Layout,
}

impl Walk {
    pub fn new(size: Size, rng: &mut Rng, table: &mut Table) -> Self {
        let layout = Layout::random(size, rng.between(5, 45), rng);
        Self {
            depth: table.solve(&layout),
            trial: layout.clone(),
            layout,
        }
    }

    /// Tries one change, and says whether it was kept.
    pub fn step(&mut self, rng: &mut Rng, table: &mut Table) -> bool {
        self.trial.floor.copy_from_slice(&self.layout.floor);
        self.trial.hole = self.layout.hole;
        for _ in 0..rng.between(1, 2) {
            let cell = random_inner_cell(self.trial.size, rng);
            if rng.below(10) == 0 {
                self.trial.floor[self.trial.hole] = true;
                self.trial.hole = cell;
            }
            self.trial.floor[cell] = !self.trial.floor[cell] && cell != self.trial.hole;
        }
        let depth = table.solve(&self.trial);
        let kept = (depth..self.depth).all(|_| rng.below(100) < 60);
        if kept {
            std::mem::swap(&mut self.layout, &mut self.trial);
            self.depth = depth;
        }
        kept
    }
}
