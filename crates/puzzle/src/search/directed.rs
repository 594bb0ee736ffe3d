//! Breadth-first search over some of the directions, for a teacher's variant. It tries them in
//! alphabetical order, so the first win that it meets is also the first of the shortest.

use super::meter::Meter;
use crate::{
    Board, Budget, Color, Direction, Directions, Outcome, Path, Progress, Resource, Shape,
};

/// The positions stored past the limit, to learn whether it was the limit that barred a win.
const POSITIONS_PAST_LIMIT: usize = 1 << 16;
const POSITIONS_PER_CHECK: usize = 1 << 14;
/// A marble that has dropped is in this cell of the border, where nothing moves.
const GONE: u16 = 0;

pub(super) fn solve(board: &Board, budget: &Budget) -> Outcome {
    match board.marbles().len() {
        ..=Shape::MAX_MARBLES => solve_with::<{ Shape::MAX_MARBLES }>(board, budget),
        _ => solve_with::<{ Board::MAX_MARBLES }>(board, budget),
    }
}

fn solve_with<const N: usize>(board: &Board, budget: &Budget) -> Outcome {
    let mut at_least = 1;
    let mut explore = || {
        let mut search = Search::<N>::new(board, budget, true)?;
        let mut effort_ends = None;
        while search.head < search.nodes.len() {
            let states = search.nodes.len();
            at_least = search.nodes[search.head].depth as usize + 1;
            if budget.excludes(at_least)
                && states >= *effort_ends.get_or_insert(states + POSITIONS_PAST_LIMIT)
            {
                return Ok(Outcome::OverLimit { needs: None });
            }
            if (search.head + 1).is_multiple_of(POSITIONS_PER_CHECK) {
                search.meter.check_time()?;
                budget.report(Progress { at_least, states });
            }
            if let Some(last) = search.expand()? {
                return Ok(Outcome::Won(search.path(last)));
            }
        }
        Ok(Outcome::Impossible)
    };
    match explore() {
        Ok(outcome) => outcome.within(budget.limit),
        Err(_) if budget.excludes(at_least) => Outcome::OverLimit { needs: None },
        Err(spent) => Outcome::GaveUp { at_least, spent },
    }
}

/// The work of a search with no limit, which ends at its first win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Survey {
    /// The length of the shortest win.
    pub fewest_tilts: Option<usize>,
    /// The positions that it stores, if it tells marbles of one colour apart.
    pub positions: usize,
    /// The most tilts that one of them is from the start.
    pub depth: usize,
}

/// Of a board with a task's few marbles. `None` if it has more positions than `most`.
pub(crate) fn survey(board: &Board, directions: Directions, most: usize) -> Option<Survey> {
    let budget = Budget {
        directions,
        ..Budget::default()
    };
    let mut search = Search::<{ Shape::MAX_MARBLES }>::new(board, &budget, false).ok()?;
    let mut fewest_tilts = None;
    // A program that tries the directions in another order may finish the layer before it wins.
    while let Some(node) = search.nodes.get(search.head) {
        let tilts = node.depth as usize + 1;
        if fewest_tilts.is_some_and(|it| it < tilts) {
            break;
        } else if search.nodes.len() > most {
            return None;
        }
        fewest_tilts = search.expand().ok()?.map(|_| tilts).or(fewest_tilts);
    }
    Some(Survey {
        fewest_tilts,
        positions: search.nodes.len(),
        depth: search.nodes.last()?.depth as usize,
    })
}

#[derive(Clone, Copy)]
struct Node<const N: usize> {
    /// The reds' cells, and then the blues'.
    cells: [u16; N],
    parent: u32,
    depth: u32,
    way: Direction,
}

struct Search<const N: usize> {
    meter: Meter,
    ways: Vec<Direction>,
    /// For each cell and direction, where a lone marble stops or drops.
    ends: Vec<[u16; 4]>,
    steps: [i32; 4],
    hole: u16,
    reds: usize,
    count: usize,
    /// Whether marbles of one colour that have changed places are the same position.
    sorts: bool,
    nodes: Vec<Node<N>>,
    /// The next node to expand.
    head: usize,
    /// Open addressing: each slot is a node's index plus one, or 0.
    slots: Vec<u32>,
}

impl<const N: usize> Search<N> {
    fn new(board: &Board, budget: &Budget, sorts: bool) -> Result<Self, Resource> {
        let (mut meter, cols) = (Meter::new(budget), board.cols());
        let number = |cell: crate::Cell| (cell.row() * cols + cell.col()) as u16;
        let (steps, hole) = ([-1, 1, -(cols as i32), cols as i32], number(board.hole()));
        let mut ends = meter.filled(board.rows() * cols, [GONE; 4])?;
        let floor = Vec::from_iter(board.cells().filter(|&it| !board.is_wall(it)).map(number));
        for (way, step) in steps.into_iter().enumerate() {
            let mut fill = |&cell: &u16| {
                ends[usize::from(cell)][way] = match ends[(i32::from(cell) + step) as usize][way] {
                    ahead if ahead == GONE || cell == hole => cell,
                    ahead => ahead,
                }
            };
            match step < 0 {
                true => floor.iter().for_each(&mut fill),
                false => floor.iter().rev().for_each(&mut fill),
            }
        }

        let mut cells = [GONE; N];
        let marbles = board
            .cells_of(Color::Red)
            .chain(board.cells_of(Color::Blue));
        (cells.iter_mut().zip(marbles)).for_each(|(own, cell)| *own = number(cell));
        let mut search = Self {
            slots: meter.filled(64, 0)?,
            meter,
            ways: budget.directions.alphabetical(),
            ends,
            steps,
            hole,
            reds: board.cells_of(Color::Red).count(),
            count: board.marbles().len(),
            sorts,
            nodes: Vec::new(),
            head: 0,
        };
        search.add(Node {
            cells,
            parent: 0,
            depth: 0,
            way: Direction::Left,
        })?;
        Ok(search)
    }

    /// `None` if a blue drops.
    fn tilt(&self, from: &[u16; N], way: Direction) -> Option<[u16; N]> {
        let (from, step) = (&from[..self.count], self.steps[way as usize]);
        let end_of = |cell: u16| self.ends[usize::from(cell)][way as usize];
        let mut to = [GONE; N];
        for (index, &cell) in from.iter().enumerate() {
            match end_of(cell) {
                end if end == self.hole && index >= self.reds => return None,
                end if end == self.hole || end == GONE => {}
                end => {
                    let is_ahead = |&&it: &&u16| end_of(it) == end && (it > cell) == (step > 0);
                    let ahead = from.iter().filter(|&&it| it != cell).filter(is_ahead);
                    to[index] = (i32::from(end) - ahead.count() as i32 * step) as u16;
                }
            }
        }
        if self.sorts {
            to[..self.reds].sort_unstable();
            to[self.reds..self.count].sort_unstable();
        }
        Some(to)
    }

    /// Tilts the next node each way, and gives the first tilt that wins.
    fn expand(&mut self) -> Result<Option<Node<N>>, Resource> {
        let (from, parent, mut win) = (self.nodes[self.head], self.head as u32, None);
        self.head += 1;
        for index in 0..self.ways.len() {
            let (way, depth) = (self.ways[index], from.depth + 1);
            let Some(cells) = self.tilt(&from.cells, way) else {
                continue;
            };
            let node = Node {
                cells,
                parent,
                depth,
                way,
            };
            match cells[..self.reds].iter().all(|&it| it == GONE) {
                true => win = win.or(Some(node)),
                false => self.add(node)?,
            }
        }
        Ok(win)
    }

    /// The slot that has these cells, or else the free one where they belong.
    fn slot_of(&self, cells: &[u16; N]) -> usize {
        let mix = |hash: u64, &cell: &u16| {
            (hash.rotate_left(16) ^ u64::from(cell)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let mask = self.slots.len() - 1;
        let mut slot = (cells[..self.count].iter().fold(0, mix) >> 32) as usize & mask;
        while self.slots[slot] != 0 && self.nodes[self.slots[slot] as usize - 1].cells != *cells {
            slot = (slot + 1) & mask;
        }
        slot
    }

    fn add(&mut self, node: Node<N>) -> Result<(), Resource> {
        let slot = self.slot_of(&node.cells);
        if self.slots[slot] != 0 {
            return Ok(());
        }
        self.meter.push(&mut self.nodes, node)?;
        self.slots[slot] = u32::try_from(self.nodes.len()).map_err(|_| Resource::Memory)?;
        if 2 * self.nodes.len() > self.slots.len() {
            let larger = self.meter.filled(4 * self.slots.len(), 0)?;
            self.meter.free(std::mem::replace(&mut self.slots, larger));
            for index in 0..self.nodes.len() {
                let slot = self.slot_of(&self.nodes[index].cells);
                self.slots[slot] = index as u32 + 1;
            }
        }
        Ok(())
    }

    fn path(&self, last: Node<N>) -> Path {
        let before = |node: &Node<N>| (node.depth > 1).then(|| self.nodes[node.parent as usize]);
        let mut ways = Vec::from_iter(std::iter::successors(Some(last), before).map(|it| it.way));
        ways.reverse();
        ways.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;
    use crate::solve_obviously;

    #[test]
    fn in_four_directions_it_agrees_with_the_obvious_search() {
        let mut rng = Rng::new(25);
        for _ in 0..400 {
            let (size, marbles) = ((rng.between(5, 7), 6), (rng.between(1, 3), rng.below(3)));
            let board = rng.board(size, 20, marbles).unwrap();
            let found = solve(&board, &Budget::default());
            let length = |it: &Outcome| it.path().map(|path| path.len());
            assert_eq!(length(&found), length(&solve_obviously(&board)), "{board}");
            assert!(found.path().is_none_or(|path| board.is_won_by(path)));
        }
    }

    #[test]
    fn running_out_of_memory_is_no_answer() {
        let board = Rng::new(3).board((30, 30), 15, (2, 2)).unwrap();
        let outcome = solve(&board, &Budget::default().with_memory(10_000));
        assert!(matches!(outcome, Outcome::GaveUp { .. }), "{outcome:?}");
    }
}
