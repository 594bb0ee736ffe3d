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
    pub of_cell: Vec<u16>,
    /// The first and the last cell of each lane. Entries past `count` are scratch.
    ends: Vec<[u16; 2]>,
    pub count: usize,
    /// The distance between neighbouring cells of a lane.
    step: usize,
    hole: usize,
}

/// Where the marbles of one lane go when it is tilted towards one end.
#[derive(Clone, Copy, Debug)]
pub(super) enum End {
    Hole,
    /// The crossing lanes in which the front marble stops, and one behind it if there is room.
    Wall {
        front: usize,
        behind: Option<usize>,
    },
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

    /// The lane's first end if `side` is 0, and its last end if `side` is 1.
    #[inline]
    pub fn end(&self, lane: usize, side: usize, crossing: &Self) -> End {
        let [first, last] = self.ends[lane].map(usize::from);
        let (beyond, front, behind) = match side {
            0 => (first - self.step, first, first + self.step),
            _ => (last + self.step, last, last - self.step),
        };
        if beyond == self.hole {
            return End::Hole;
        }
        End::Wall {
            front: crossing.of_cell[front].into(),
            behind: (first != last).then_some(crossing.of_cell[behind].into()),
        }
    }
}
