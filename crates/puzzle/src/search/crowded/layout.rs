//! What the crowded search asks of a way to write positions down.

use crate::Resource;
use crate::search::best_first::{Link, Search, Step, Visit};
use crate::search::terrain::{Axis, NEVER};
use crate::{Board, Direction};

/// A way to write a position as a key of a few words, and to tilt it.
///
/// A key belongs to an axis, and shows the marbles packed toward the low end of their segments
/// along it, as though the hole were a wall. Positions that pack alike tilt alike.
pub(super) trait Layout {
    /// The words in a key.
    fn width(&self) -> usize;

    /// Opens the board's position, with its first tilt along that axis.
    fn start(&self, board: &Board, axis: Axis, search: &mut Search) -> Result<(), Resource>;

    /// Tilts each parent toward both ends of the axis, and opens what comes of it: along the
    /// other axis, and along this one too if a red dropped.
    fn expand(&self, axis: Axis, parents: &Parents, search: &mut Search) -> Result<Step, Resource>;
}

/// How a position was reached. It is the word that follows the key in an entry.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub tilts: u32,
    pub link: Link,
}

impl Arrival {
    pub const START: Self = Self {
        tilts: 0,
        link: Link::START,
    };

    pub fn from_word(word: u64) -> Self {
        Self {
            tilts: (word >> 32) as u32,
            link: Link(word as u32),
        }
    }

    /// Opens the position, unless its bound shows that it cannot be won. The entry holds its
    /// key, and one more word for this function to fill.
    #[inline(always)]
    pub fn open(
        self,
        axis: Axis,
        entry: &mut [u64],
        bound: u32,
        search: &mut Search,
    ) -> Result<(), Resource> {
        if bound == NEVER {
            return Ok(());
        }
        entry[entry.len() - 1] = u64::from(self.tilts) << 32 | u64::from(self.link.0);
        let estimate = self.tilts as usize + bound as usize;
        search.open.push((estimate, axis), entry, &mut search.meter)
    }
}

/// A position to expand.
#[derive(Clone, Copy, Default)]
pub(super) struct Parent {
    /// Where its key starts among the words of its batch.
    pub offset: usize,
    pub tilts: u32,
    pub visit: Visit,
}

impl Parent {
    pub fn then(self, direction: Direction) -> Arrival {
        Arrival {
            tilts: self.tilts + 1,
            link: self.visit.then(direction),
        }
    }
}

/// The new positions of a batch.
pub(super) struct Parents<'a> {
    pub all: &'a [Parent],
    pub words: &'a [u64],
}

impl Parents<'_> {
    #[inline(always)]
    pub fn key(&self, parent: Parent, width: usize) -> &[u64] {
        &self.words[parent.offset..][..width]
    }
}
