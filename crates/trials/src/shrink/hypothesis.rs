//! Guessing what the failing boards share, and building smaller boards that have it.
//!
//! A guess only chooses which board to run next. Nothing is ever concluded from it.

use std::cmp::Reverse;

use marbles_puzzle::random::Rng;

use super::features::{FeatureFinder, Features};
use super::packed_board::PackedBoard;

const MOST_FEATURES: usize = 4;
/// The rounds of a contest between sizes: how many boards enter, and how many changes each gets.
const ROUNDS: [(usize, usize); 4] = [(usize::MAX, 12), (8, 40), (3, 120), (1, 200)];

/// The features of the boards that were run.
#[derive(Default)]
pub struct Results {
    pub failing: Vec<Features>,
    pub passing: Vec<Features>,
}

/// A few features that failing boards have together and passing boards do not.
pub struct Hypothesis {
    /// The most decisive first.
    features: Vec<usize>,
    /// The failing board that they were taken from.
    model: Features,
    /// Whether boards with an answer near the model's are preferred.
    keeps_answer: bool,
}

impl Hypothesis {
    /// Picks, with some chance in it, the feature of `model` that best tells failing boards from
    /// passing ones, then the best for the passing boards that have that one too, and so on.
    pub fn new(model: Features, results: &Results, rng: &mut Rng) -> Self {
        let mut failing: Vec<_> = results.failing.iter().collect();
        let mut passing: Vec<_> = results.passing.iter().collect();
        let mut features = Vec::new();
        while features.len() < MOST_FEATURES && !passing.is_empty() {
            let having = |boards: &[&Features], feature| {
                boards.iter().filter(|board| board.has(feature)).count() as u64
            };
            let held = (0..Features::COUNT).filter(|&feature| model.has(feature));
            let best = held.max_by_key(|&feature| {
                let (kept, excused) = (having(&failing, feature), having(&passing, feature));
                let share = 1000 * kept / failing.len().max(1) as u64;
                let ruled_out = passing.len() as u64 - excused;
                share * share * share / 1000 * ruled_out * rng.between(100, 140) as u64
            });
            let Some(best) = best else { break };
            failing.retain(|board| board.has(best));
            passing.retain(|board| board.has(best));
            features.push(best);
        }
        Self {
            features,
            model,
            keeps_answer: true,
        }
    }

    /// A hypothesis that leaves the answer open. On a much smaller board the same mistake may only be
    /// able to show in another way: as a false win, say, where there is no room for a true one.
    pub fn loose(model: Features, results: &Results, rng: &mut Rng) -> Self {
        Self {
            keeps_answer: false,
            ..Self::new(model.loosened(), results, rng)
        }
    }

    /// How well a board fits. Likeness to the model only breaks ties, and so gives a climb a slope.
    pub fn fit(&self, board: &Features) -> usize {
        let held = self
            .features
            .iter()
            .enumerate()
            .filter(|&(_, &feature)| board.has(feature));
        let held: usize = held.map(|(rank, _)| 1 << (MOST_FEATURES - rank)).sum();
        let nearness = match self.keeps_answer && board.winnable == self.model.winnable {
            true => 100_usize.saturating_sub(board.depth.abs_diff(self.model.depth)),
            false => 0,
        };
        held * 100 + nearness * 10 + board.shared_with(&self.model) as usize
    }

    /// A board of one of the sizes that fits as well as could be managed. Every size gets a short
    /// climb, and those that come out best get longer ones.
    pub fn build(
        &self,
        sizes: &[[usize; 2]],
        finder: &mut FeatureFinder,
        rng: &mut Rng,
    ) -> Option<PackedBoard> {
        let mut entrants: Vec<_> = sizes
            .iter()
            .map(|&size| (PackedBoard::random(size, rng), 0))
            .collect();
        for (count, steps) in ROUNDS {
            entrants.truncate(count);
            for (packed, fit) in &mut entrants {
                *fit = self.fit(&finder.features(packed));
                for _ in 0..steps {
                    let nudged = packed.nudged(rng);
                    let nudged_fit = self.fit(&finder.features(&nudged));
                    if nudged_fit >= *fit {
                        (*packed, *fit) = (nudged, nudged_fit);
                    }
                }
            }
            entrants.sort_by_key(|&(_, fit)| Reverse(fit));
        }
        entrants.first().map(|&(packed, _)| packed)
    }
}
