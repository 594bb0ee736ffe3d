//! A board's whole game as a graph, on which faulty searches are cheap to run.

use std::collections::BTreeMap;

use marbles_puzzle::{After, Board, Cell, Color, Direction, Roll};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::coverage) enum Leads {
    Win,
    Loss,
    State(usize),
}

#[derive(Clone, Copy)]
pub(in crate::coverage) struct Edge {
    pub(in crate::coverage) way: Direction,
    pub(in crate::coverage) red: Roll,
    pub(in crate::coverage) blue: Roll,
    pub(in crate::coverage) leads: Leads,
}

impl Edge {
    /// The rolls of that marble and of the other.
    pub(in crate::coverage) fn rolls(&self, color: Color) -> (Roll, Roll) {
        match color {
            Color::Red => (self.red, self.blue),
            Color::Blue => (self.blue, self.red),
        }
    }
}

pub(in crate::coverage) struct Graph {
    /// Each state's four tilts. The start is first, and the order is breadth first.
    pub(in crate::coverage) edges: Vec<[Edge; 4]>,
    /// Each state's distance from the start.
    pub(in crate::coverage) depths: Vec<usize>,
    /// The answer with no limit.
    pub(in crate::coverage) answer: Option<usize>,
}

impl Graph {
    pub(in crate::coverage) fn of(start: &Board) -> Self {
        let mut boards = vec![start.clone()];
        let mut numbers = BTreeMap::from([(start.marbles().to_vec(), 0)]);
        let (mut edges, mut depths, mut answer) = (Vec::new(), vec![0], None);
        while let Some(board) = boards.get(edges.len()).cloned() {
            let depth = depths[edges.len()] + 1;
            edges.push(Direction::ALL.map(|way| {
                let tilt = board.tilt(way);
                let roll = |color| *tilt.rolls.iter().find(|roll| roll.color == color).unwrap();
                let leads = match &tilt.after {
                    After::Won => {
                        answer.get_or_insert(depth);
                        Leads::Win
                    }
                    After::Lost => Leads::Loss,
                    After::Playing(next) => {
                        Leads::State(*numbers.entry(next.marbles().to_vec()).or_insert_with(|| {
                            boards.push(next.clone());
                            depths.push(depth);
                            boards.len() - 1
                        }))
                    }
                };
                Edge {
                    way,
                    red: roll(Color::Red),
                    blue: roll(Color::Blue),
                    leads,
                }
            }));
        }
        Self {
            edges,
            depths,
            answer,
        }
    }

    /// Red's cell and blue's.
    pub(in crate::coverage) fn cells(&self, state: usize) -> (Cell, Cell) {
        let edge = &self.edges[state][0];
        (edge.red.from, edge.blue.from)
    }

    pub(in crate::coverage) fn states_within(&self, tilts: usize) -> usize {
        self.depths.partition_point(|&depth| depth <= tilts)
    }

    pub(in crate::coverage) fn layer(&self, tilts: usize) -> usize {
        self.depths.iter().filter(|&&depth| depth == tilts).count()
    }

    /// A breadth-first search that tells states apart by `key`, of a state and the tilt into it,
    /// and asks `leads` where a tilt goes, given the tilt before. Keys are below 2^16.
    pub(in crate::coverage) fn search(
        &self,
        order: [Direction; 4],
        key: impl Fn(usize, Option<Direction>) -> usize,
        leads: impl Fn(Option<Direction>, &Edge) -> Leads,
    ) -> Option<usize> {
        let mut seen = [0_u64; 1024];
        let mut is_new = |key: usize| {
            let before = seen[key / 64];
            seen[key / 64] |= 1 << (key % 64);
            before != seen[key / 64]
        };
        is_new(key(0, None));
        let mut queue = Vec::with_capacity(self.edges.len());
        queue.push((0, None, 0));
        let mut head = 0;
        while let Some(&(state, last, depth)) = queue.get(head) {
            head += 1;
            for way in order {
                match leads(last, &self.edges[state][way as usize]) {
                    Leads::Win => return Some(depth + 1),
                    Leads::State(next) if is_new(key(next, Some(way))) => {
                        queue.push((next, Some(way), depth + 1));
                    }
                    _ => {}
                }
            }
        }
        None
    }
}
