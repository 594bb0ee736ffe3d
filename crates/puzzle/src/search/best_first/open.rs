//! The positions that wait to be expanded.

use crate::Resource;
use crate::search::meter::Meter;
use crate::search::terrain::Axis;

/// The most entries in a batch.
pub(crate) const BATCH: usize = 128;

/// Ends a pile. It is past the end of any list of blocks.
const BOTTOM: usize = usize::MAX;

/// A bucket queue: one pile of blocks for each estimate and axis.
///
/// An entry is a few words that only its search can read. A block leaves whole, as a batch.
/// The newest block goes first, so among equal estimates the search dives for the hole.
pub(crate) struct Open {
    words_per_block: usize,
    blocks: Vec<Block>,
    /// The top block of each pile.
    piles: Vec<usize>,
    /// The top of the pile of empty blocks.
    spare: usize,
}

struct Block {
    words: Vec<u64>,
    below: usize,
}

/// Entries that have the same estimate and whose next tilt is along the same axis.
pub(crate) struct Batch {
    /// The tilts made so far plus the lower bound on the rest.
    pub estimate: usize,
    pub axis: Axis,
    pub words: Vec<u64>,
}

impl Open {
    pub fn new(words_per_entry: usize) -> Self {
        Self {
            words_per_block: words_per_entry * BATCH,
            blocks: Vec::new(),
            piles: Vec::new(),
            spare: BOTTOM,
        }
    }

    /// Adds an entry, whose estimate must not be below that of the last batch.
    #[inline(always)]
    pub fn push(
        &mut self,
        (estimate, axis): (usize, Axis),
        entry: &[u64],
        meter: &mut Meter,
    ) -> Result<(), Resource> {
        let pile = pile(estimate, axis);
        match self
            .piles
            .get(pile)
            .and_then(|&top| self.blocks.get_mut(top))
        {
            Some(top) if top.words.len() < self.words_per_block => {
                top.words.extend_from_slice(entry)
            }
            _ => self.add_block(pile, meter)?.extend_from_slice(entry),
        }
        Ok(())
    }

    #[cold]
    fn add_block(&mut self, pile: usize, meter: &mut Meter) -> Result<&mut Vec<u64>, Resource> {
        while self.piles.len() <= pile {
            meter.push(&mut self.piles, BOTTOM)?;
        }
        if self.spare == BOTTOM {
            let words = meter.with_capacity(self.words_per_block)?;
            meter.push(
                &mut self.blocks,
                Block {
                    words,
                    below: BOTTOM,
                },
            )?;
            self.spare = self.blocks.len() - 1;
        }
        let top = self.spare;
        let block = &mut self.blocks[top];
        self.spare = block.below;
        block.below = std::mem::replace(&mut self.piles[pile], top);
        block.words.clear();
        Ok(&mut block.words)
    }

    /// A batch for [`Self::refill`] to fill.
    pub fn empty_batch(&self, meter: &mut Meter) -> Result<Batch, Resource> {
        let words = meter.with_capacity(self.words_per_block)?;
        Ok(Batch {
            estimate: 0,
            axis: Axis::Vertical,
            words,
        })
    }

    /// Replaces the batch with one of the lowest estimate. False if nothing waits.
    pub fn refill(&mut self, batch: &mut Batch) -> bool {
        for estimate in batch.estimate..self.piles.len().div_ceil(2) {
            for axis in [batch.axis.other(), batch.axis] {
                let pile = pile(estimate, axis);
                let top = self.piles.get(pile).copied().unwrap_or(BOTTOM);
                if let Some(block) = self.blocks.get_mut(top) {
                    self.piles[pile] = block.below;
                    block.below = std::mem::replace(&mut self.spare, top);
                    std::mem::swap(&mut block.words, &mut batch.words);
                    (batch.estimate, batch.axis) = (estimate, axis);
                    return true;
                }
            }
        }
        false
    }
}

fn pile(estimate: usize, axis: Axis) -> usize {
    2 * estimate + axis as usize
}
