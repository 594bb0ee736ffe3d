//! One backward search that answers every placement of the marbles on a layout.

use super::lanes::{End, Lanes};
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
    /// The states that can be won, nearest first.
    queue: Vec<u32>,
}

impl Table {
    /// Solves the layout and returns its *depth*: the most tilts that any winnable state needs.
    ///
    /// A state has its first tilt's axis chosen for it, and a player has not. So the layout's
    /// largest answer is its depth or one less, and every smaller answer occurs too.
    pub fn solve(&mut self, layout: &Layout) -> usize {
        Lanes::find(&mut self.lanes, layout);
        let states = self.state(1, self.lanes[1].count, 0);
        self.first_into.clear();
        self.first_into.resize(states, END);
        self.next_into.resize(2 * states, END);
        for (axis, side) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            self.link_tilts(axis, side);
        }

        self.tilts.clear();
        self.tilts.resize(states, NEVER);
        self.tilts[WON] = 0;
        self.queue.clear();
        self.queue.push(WON as u32);
        let (mut done, mut depth) = (0, 0);
        while let Some(&state) = self.queue.get(done) {
            done += 1;
            depth = self.tilts[state as usize];
            let mut tilt = self.first_into[state as usize];
            while tilt != END {
                let earlier = tilt / 2;
                if self.tilts[earlier as usize] == NEVER {
                    self.tilts[earlier as usize] = depth + 1;
                    self.queue.push(earlier);
                }
                tilt = self.next_into[tilt as usize];
            }
        }
        depth as usize
    }

    /// The answer of a placement on the layout last solved; `None` if it cannot be won.
    pub fn answer(&self, Placement { red, blue }: Placement) -> Option<usize> {
        let [across, down] = [0, 1].map(|axis| {
            let lane = |cell: usize| usize::from(self.lanes[axis].of_cell[cell]);
            self.tilts[self.ordered_state(axis, lane(red), lane(blue), blue < red)]
        });
        Some(across.min(down) as usize).filter(|&tilts| tilts != NEVER as usize)
    }

    /// The first placement with the largest answer, on the layout last solved.
    pub fn hardest(&self, layout: &Layout) -> Option<(usize, Placement)> {
        layout
            .placements()
            .filter_map(|placement| Some((self.answer(placement)?, placement)))
            .min_by_key(|&(answer, _)| std::cmp::Reverse(answer))
    }

    /// Each red lane has a row of states: one for each blue lane, then one for sharing its own
    /// lane with blue first.
    fn state(&self, axis: usize, red: usize, blue: usize) -> usize {
        let across = self.lanes[0].count;
        1 + axis * across * (across + 1) + red * (self.lanes[axis].count + 1) + blue
    }

    fn ordered_state(&self, axis: usize, red: usize, blue: usize, blue_first: bool) -> usize {
        let swapped = (red == blue) & blue_first;
        let column = if swapped {
            self.lanes[axis].count
        } else {
            blue
        };
        self.state(axis, red, column)
    }

    fn link_tilts(&mut self, axis: usize, side: usize) {
        let (count, other) = (self.lanes[axis].count, 1 - axis);
        let end = |table: &Self, lane| table.lanes[axis].end(lane, side, &table.lanes[other]);
        for red in 0..count {
            let red_end = end(self, red);
            for blue in (0..count).filter(|&blue| blue != red) {
                let after = match (red_end, end(self, blue)) {
                    (_, End::Hole) => continue,
                    (End::Hole, _) => WON,
                    // Lanes are numbered line by line, so their order is the marbles' order.
                    (End::Wall { front: red_to, .. }, End::Wall { front: blue_to, .. }) => {
                        self.ordered_state(other, red_to, blue_to, blue < red)
                    }
                };
                self.link(self.state(axis, red, blue), side, after);
            }
            if let End::Wall {
                front,
                behind: Some(behind),
            } = red_end
            {
                let after = [
                    self.state(other, front, behind),
                    self.state(other, behind, front),
                ];
                self.link(self.state(axis, red, red), side, after[side]);
                self.link(self.state(axis, red, count), side, after[1 - side]);
            }
        }
    }

    fn link(&mut self, before: usize, side: usize, after: usize) {
        let tilt = 2 * before + side;
        self.next_into[tilt] = std::mem::replace(&mut self.first_into[after], tilt as u32);
    }
}
