//! Why a layout has only a few hundred states.
//!
//! A *lane* is a straight run of floor between two walls, or a wall and the hole:
//!
//! ```text
//! board     lanes across    lanes down
//! #######   #######         #######
//! #..#..#   #00#11#         #01#35#
//! #...O.#   #222O3#         #012O5#
//! #.#...#   #4#555#         #0#245#
//! #######   #######         #######
//! ```
//!
//! A tilt sends each marble to the end of its lane, from wherever it lay in it. So all that a
//! tilt left or right needs to know is red's lane across, blue's lane across and, if these are the
//! same, which marble comes first. Such a tilt changes none of the three, so a second one is never
//! of use: a shortest win turns a quarter at every tilt. The *states* are therefore the pairs of
//! lanes across and the pairs of lanes down, and each leads to just two of the other kind.

use super::layout::Layout;

/// The lanes of a layout along one axis, numbered line by line.
#[derive(Clone, Debug, Default)]
pub(super) struct Lanes {
    /// The lane of each floor cell.
    of_cell: Vec<u16>,
    /// The first and the last cell of each lane. Entries past `count` are scratch.
    ends: Vec<[u16; 2]>,
    count: usize,
    /// The distance between neighbouring cells of a lane.
    step: usize,
    hole: usize,
}

impl Lanes {
    /// Finds the lanes across and the lanes down.
    pub fn find([across, down]: &mut [Self; 2], layout: &Layout) {
        let (rows, cols) = (layout.size.rows(), layout.size.cols());
        across.scan(layout, (rows, cols), (cols, 1));
        down.scan(layout, (cols, 1), (rows, cols));
    }

    /// Walls fall at random, so this is written without a branch on them.
    fn scan(&mut self, layout: &Layout, (lines, gap): (usize, usize), (len, step): (usize, usize)) {
        self.of_cell.resize(layout.floor.len(), 0);
        self.ends.resize(layout.floor.len(), [0; 2]);
        let (mut started, mut ended) = (0, 0);
        for line in 1..lines - 1 {
            let mut was_floor = false;
            for place in 1..len {
                let cell = line * gap + place * step;
                let is_floor = layout.floor[cell];
                self.of_cell[cell] = ended as u16;
                self.ends[started][0] = cell as u16;
                self.ends[ended][1] = (cell - step) as u16;
                started += usize::from(is_floor & !was_floor);
                ended += usize::from(was_floor & !is_floor);
                was_floor = is_floor;
            }
        }
        (self.count, self.step, self.hole) = (ended, step, layout.hole);
    }

    /// How many numbers [`pair`](Self::pair) uses.
    pub fn pairs(&self) -> usize {
        self.count * (self.count + 1)
    }

    /// Numbers the states of this axis. Each red lane has a row of them: one for each blue lane,
    /// then one for sharing its own lane with blue first.
    fn pair(&self, red: usize, blue: usize, blue_first: bool) -> usize {
        let swapped = (red == blue) & blue_first;
        red * (self.count + 1) + if swapped { self.count } else { blue }
    }

    /// The state of marbles on these two cells.
    pub fn pair_at(&self, red: usize, blue: usize) -> usize {
        let lane = |cell: usize| usize::from(self.of_cell[cell]);
        self.pair(lane(red), lane(blue), blue < red)
    }

    /// Tilts every state towards the first (0) or the last (1) end of its lanes, and passes on the
    /// state, red's new cell and blue's. A marble that drops is given the hole's cell.
    #[inline(always)]
    pub fn for_each_tilt(&self, side: usize, mut visit: impl FnMut(usize, usize, usize)) {
        let forward = [self.step.wrapping_neg(), self.step][side];
        let stop = |ends: &[u16; 2]| match usize::from(ends[side]) {
            end if end.wrapping_add(forward) == self.hole => self.hole,
            end => end,
        };
        let lanes = &self.ends[..self.count];
        for (red, ends) in lanes.iter().enumerate() {
            let (row, front) = (self.pair(red, 0, false), stop(ends));
            for (blue, ends) in lanes.iter().enumerate() {
                if blue != red {
                    visit(row + blue, front, stop(ends));
                }
            }
            if ends[0] != ends[1] {
                let behind = if front == self.hole {
                    front
                } else {
                    front.wrapping_sub(forward)
                };
                visit(self.pair(red, red, side == 1), front, behind);
                visit(self.pair(red, red, side == 0), behind, front);
            }
        }
    }
}
