//! Guessing what the failing boards share, and building smaller boards that have it.
//!
//! A guess only chooses which board to run next. Nothing is ever concluded from it.

use marbles_puzzle::random::Rng;

use super::features::{Features, Surveyor};
use super::sketch::Sketch;

const MOST_FEATURES: usize = 4;
/// How many changes are tried on one board to make it fit a hunch.
const CLIMB_STEPS: usize = 400;

/// The features of the boards that were run.
#[derive(Default)]
pub(super) struct Evidence {
    pub failing: Vec<Features>,
    pub passing: Vec<Features>,
}

/// A few features that failing boards have together and passing boards do not.
pub(super) struct Hunch {
    /// The most telling first.
    features: Vec<usize>,
    /// The failing board that they were taken from.
    model: Features,
}

impl Hunch {
    /// Picks, with some chance in it, the feature of `model` that best tells failing boards from
    /// passing ones, then the best for the passing boards that have that one too, and so on.
    pub fn new(model: Features, evidence: &Evidence, rng: &mut Rng) -> Self {
        let mut failing: Vec<_> = evidence.failing.iter().collect();
        let mut passing: Vec<_> = evidence.passing.iter().collect();
        let mut features = Vec::new();
        while features.len() < MOST_FEATURES && !passing.is_empty() {
            let having = |boards: &[&Features], feature| {
                boards.iter().filter(|board| board.has(feature)).count() as u64
            };
            let telling = (0..Features::COUNT).filter(|&feature| model.has(feature));
            let best = telling.max_by_key(|&feature| {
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
        Self { features, model }
    }

    /// How well a board fits. Likeness to the model only breaks ties, and so gives a climb a slope.
    pub fn fit(&self, board: &Features) -> usize {
        let held = self
            .features
            .iter()
            .enumerate()
            .filter(|&(_, &feature)| board.has(feature));
        let held: usize = held.map(|(rank, _)| 1 << (MOST_FEATURES - rank)).sum();
        let nearness = match board.winnable == self.model.winnable {
            true => 100_usize.saturating_sub(board.depth.abs_diff(self.model.depth)),
            false => 0,
        };
        held * 100 + nearness * 10 + board.shared_with(&self.model) as usize
    }

    /// Changes the sketch a little at a time, keeping each change that fits no worse.
    pub fn climb(
        &self,
        mut sketch: Sketch,
        surveyor: &mut Surveyor,
        rng: &mut Rng,
    ) -> (Sketch, usize) {
        let mut fit = self.fit(&surveyor.features(&sketch));
        for _ in 0..CLIMB_STEPS {
            let nudged = sketch.nudged(rng);
            let nudged_fit = self.fit(&surveyor.features(&nudged));
            if nudged_fit >= fit {
                (sketch, fit) = (nudged, nudged_fit);
            }
        }
        (sketch, fit)
    }
}
