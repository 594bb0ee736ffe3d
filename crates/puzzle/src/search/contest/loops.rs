//! What the portable and the vector code each do for a flock.

use super::position::{BOARDS, Positions};
use super::reach::{Ground, PerBoard};

/// For each board and cell of red, the set of cells of blue that it has been seen with.
pub(super) type Seen = [u64; 64 * BOARDS];

/// A bit for each board whose answer is known.
pub(super) type Won = [u32; 8];

/// The three loops that take the time. Tilting only marks what is wanted, and a loop of its own
/// packs that together, since stores whose addresses wait on a tilt hold up the next one.
pub(super) trait Loops: Copy {
    /// Tilts a layer, of which no position wins at once, both ways along one axis.
    ///
    /// In `next`, the results are wanted if play goes on and red's cell is alive. In the layer,
    /// the positions stay wanted if one more tilt wins after either.
    fn tilt<const AXIS: usize>(
        self,
        ground: &[Ground; BOARDS],
        alive: &PerBoard,
        layer: &mut Positions,
        next: &mut Positions,
    );

    /// Keeps the wanted positions whose board is not won.
    fn keep_wanted(self, list: &mut Positions, won: &Won);

    /// Keeps the positions that are new, and marks them as seen.
    fn keep_unseen(self, list: &mut Positions, seen: &mut Seen);
}
