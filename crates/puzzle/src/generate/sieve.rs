//! One search for all the holes of a floor at once, to rule out those that cannot be deep.
//!
//! A tilt that passes over no hole ends in the same place wherever the hole is. So the states and
//! tilts are built once, on the floor without a hole, and a 64-bit set of holes takes the place of
//! each yes or no: the holes that let play go on after a tilt, and those with which a state wins.

use super::lanes::Lanes;
use super::layout::Layout;

/// A set of inner cells, one bit each in reading order.
type Holes = u64;

/// Two marbles at rest, about to be tilted towards either side of the other axis.
#[derive(Clone, Copy, Default)]
struct Rest {
    /// The pair of lanes that they lie in on that axis.
    next: usize,
    /// For each side, the holes that neither marble rolls over.
    missed: [Holes; 2],
}

#[derive(Default)]
pub(super) struct Sieve {
    lanes: [Lanes; 2],
    /// By axis, cell and side: the cells that a marble rolls over, its own included.
    rolls: [Vec<[Holes; 2]>; 2],
    /// By axis, pair of lanes and side: where the marbles come to rest.
    rests: [Vec<[Rest; 2]>; 2],
    /// For each of those rests, the holes with which it is known to win.
    wins: [Vec<[Holes; 2]>; 2],
}

impl Sieve {
    /// The holes with which some placement may need `tilts` or more; with any other, none does.
    /// The layout has at most 64 inner cells, and its own hole is in a corner of the border.
    pub fn deep_holes(&mut self, layout: &Layout, tilts: usize) -> Holes {
        Lanes::find(&mut self.lanes, layout);
        self.find_rolls(layout);
        self.find_rests(0);
        self.find_rests(1);

        // After sweep `n`, the swept axis knows its wins in `n + 1` tilts. A board that needs
        // `tilts` passes through a rest at every smaller distance, and from the second sweep on,
        // each sweep takes in two distances, so each must add something for that board's hole.
        let mut deep = Holes::MAX;
        for sweep in 1..tilts.saturating_sub(1) {
            let grown = self.sweep(sweep % 2);
            if sweep > 1 {
                deep &= grown;
            }
            if deep == 0 {
                break;
            }
        }
        deep
    }

    fn find_rolls(&mut self, layout: &Layout) {
        let cols = layout.size.cols();
        let cells = layout.size.inner_cells();
        for (rolls, step) in self.rolls.iter_mut().zip([1, cols]) {
            rolls.clear();
            rolls.resize(layout.floor.len(), [0; 2]);
            let keep = |cell: usize| Holes::from(layout.floor[cell]).wrapping_neg();
            let mut bit: Holes = 1;
            cells.clone().for_each(|cell| {
                rolls[cell][0] = (rolls[cell - step][0] | bit) & keep(cell);
                bit <<= 1;
            });
            bit = 1 << (layout.size.inner_area() - 1);
            cells.clone().rev().for_each(|cell| {
                rolls[cell][1] = (rolls[cell + step][1] | bit) & keep(cell);
                bit >>= 1;
            });
        }
    }

    fn find_rests(&mut self, axis: usize) {
        let (lanes, crossing) = (&self.lanes[axis], &self.lanes[1 - axis]);
        let (rests, wins) = (&mut self.rests[axis], &mut self.wins[axis]);
        let rolls = &self.rolls[1 - axis];
        rests.clear();
        rests.resize(lanes.pairs(), Default::default());
        wins.clear();
        wins.resize(lanes.pairs(), [0; 2]);
        for side in 0..2 {
            lanes.for_each_tilt(
                side,
                #[inline(always)]
                |pair, red, blue| {
                    let ([red_0, red_1], [blue_0, blue_1]) = (rolls[red], rolls[blue]);
                    wins[pair][side] = red_0 & !blue_0 | red_1 & !blue_1;
                    rests[pair][side] = Rest {
                        next: crossing.pair_at(red, blue),
                        missed: [!(red_0 | blue_0), !(red_1 | blue_1)],
                    };
                },
            );
        }
    }

    /// Takes one axis a tilt further, and returns the holes for which it learnt something.
    fn sweep(&mut self, axis: usize) -> Holes {
        let [across, down] = &mut self.wins;
        let (wins, onward) = if axis == 0 {
            (across, down)
        } else {
            (down, across)
        };
        let mut grown = 0;
        for (wins, rest) in wins
            .as_flattened_mut()
            .iter_mut()
            .zip(self.rests[axis].as_flattened())
        {
            let [first, last] = onward[rest.next];
            let found = first & rest.missed[0] | last & rest.missed[1];
            grown |= found & !*wins;
            *wins |= found;
        }
        grown
    }
}
