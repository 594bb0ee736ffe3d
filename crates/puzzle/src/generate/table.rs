//! One backward search that answers every placement of the marbles on a layout.

use super::lanes::Lanes;
use super::layout::{Layout, Placement};

/// The state that every winning tilt leads to.
const WON: usize = 0;
/// The end of a list of tilts. No tilt has this number, since none starts from [`WON`].
const END: u32 = 0;
const NEVER: u32 = u32::MAX;

/// The tilts to a win from each state of a layout, as [`lanes`](super::lanes) defines states.
/// One table serves layout after layout without allocating.
#[derive(Debug, Default)]
pub(super) struct Table {
    lanes: [Lanes; 2],
    tilts: Vec<u32>,
    /// Linked lists of the tilts that lead into each state. A tilt is `2 * its state + side`.
    first_into: Vec<u32>,
    next_into: Vec<u32>,
    /// Room for two layers of the search.
    layers: [Vec<u32>; 2],
}

impl Table {
    /// Solves the layout and returns its *depth*: the most tilts that any winnable state needs.
    ///
    /// A state has its first tilt's axis chosen for it, and a player has not. So the layout's
    /// largest answer is its depth or one less, and every smaller answer occurs too.
    pub fn solve(&mut self, layout: &Layout) -> usize {
        Lanes::find(&mut self.lanes, layout);
        let states = self.first_state(1) + self.lanes[1].pairs();
        self.first_into.clear();
        self.first_into.resize(states, END);
        self.next_into.resize(2 * states, END);
        for (axis, side) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            self.link_tilts(axis, side, layout.hole);
        }

        self.tilts.clear();
        self.tilts.resize(states, NEVER);
        self.tilts[WON] = 0;
        self.search_backwards()
    }

    /// A breadth-first search whose queue holds tilts. Its branches would be unpredictable, so it
    /// writes each entry regardless, and only then decides whether the queue grows.
    fn search_backwards(&mut self) -> usize {
        let (first_into, next_into) = (&self.first_into[..], &self.next_into[..]);
        let tilts = &mut self.tilts[..];
        let [mut layer, mut next_layer] = self.layers.each_mut().map(|layer| {
            layer.resize(next_into.len(), END);
            &mut layer[..]
        });
        layer[0] = first_into[WON];
        let (mut len, mut depth) = (usize::from(layer[0] != END), 0);
        loop {
            let (mut done, mut next_len, mut grew) = (0, 0, false);
            while done < len {
                let tilt = layer[done] as usize;
                done += 1;
                layer[len] = next_into[tilt];
                len += usize::from(next_into[tilt] != END);

                let state = tilt / 2;
                let is_new = tilts[state] == NEVER;
                tilts[state] = tilts[state].min(depth + 1);
                next_layer[next_len] = first_into[state];
                next_len += usize::from(is_new & (first_into[state] != END));
                grew |= is_new;
            }
            if !grew {
                return depth as usize;
            }
            (layer, next_layer, len, depth) = (next_layer, layer, next_len, depth + 1);
        }
    }

    /// What [`solve`](Self::solve) returns, sooner, for a caller that needs no answers.
    pub fn depth(&mut self, layout: &Layout) -> usize {
        #[cfg(target_arch = "x86_64")]
        if let Some(depth) = super::wide::depth(layout) {
            return depth;
        }
        self.solve(layout)
    }

    /// The answer of a placement on the layout last solved; `None` if it cannot be won.
    pub fn answer(&self, Placement { red, blue }: Placement) -> Option<usize> {
        let [across, down] = [0, 1]
            .map(|axis| self.tilts[self.first_state(axis) + self.lanes[axis].pair_at(red, blue)]);
        Some(across.min(down) as usize).filter(|&tilts| tilts != NEVER as usize)
    }

    /// The first placement with the largest answer, on the layout last solved.
    pub fn hardest(&self, layout: &Layout) -> Option<(usize, Placement)> {
        layout
            .placements()
            .filter_map(|placement| Some((self.answer(placement)?, placement)))
            .min_by_key(|&(answer, _)| std::cmp::Reverse(answer))
    }

    fn first_state(&self, axis: usize) -> usize {
        WON + 1 + axis * self.lanes[0].pairs()
    }

    fn link_tilts(&mut self, axis: usize, side: usize, hole: usize) {
        let (own, other) = (self.first_state(axis), self.first_state(1 - axis));
        let crossing = &self.lanes[1 - axis];
        let (first_into, next_into) = (&mut self.first_into[..], &mut self.next_into[..]);
        self.lanes[axis].for_each_tilt(
            side,
            #[inline(always)]
            |pair, red, blue| {
                if blue != hole {
                    let after = if red == hole {
                        WON
                    } else {
                        other + crossing.pair_at(red, blue)
                    };
                    let tilt = 2 * (own + pair) + side;
                    next_into[tilt] = std::mem::replace(&mut first_into[after], tilt as u32);
                }
            },
        );
    }
}
