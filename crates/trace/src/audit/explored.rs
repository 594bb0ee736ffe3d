//! A breadth-first search that is quick enough to try many thousands of boards.

use marbles_puzzle::{Board, Direction, FastTilts, Task};

use crate::game::Pair;

const UNSEEN: u8 = u8::MAX;

/// Where a search begins and ends.
#[derive(Clone, Copy)]
pub struct Span {
    pub start: Pair,
    pub most_tilts: usize,
    pub ends_at_win: bool,
}

/// What a search had seen when it ended.
pub struct Explored {
    depths: [u8; 64 * 64],
    pub states: Vec<Pair>,
    pub most_waiting: usize,
    /// Those from which one tilt wins.
    pub winning: Vec<Pair>,
}

/// The tilts of a contest board, and the span of a program's search on it.
pub fn game(board: &Board, task: Task) -> (FastTilts, Span) {
    let (tilts, start) = FastTilts::of(board).expect("it is a contest board");
    let most_tilts = task
        .limit
        .unwrap_or(usize::MAX)
        .min(usize::from(UNSEEN) - 1);
    (
        tilts,
        Span {
            start,
            most_tilts,
            ends_at_win: true,
        },
    )
}

impl Explored {
    /// A right search.
    pub fn of(board: &Board, task: Task) -> Self {
        let (tilts, span) = game(board, task);
        Self::new(&tilts, span, None)
    }

    /// It never goes on from the `lost` position.
    pub fn new(tilts: &FastTilts, span: Span, lost: Option<Pair>) -> Self {
        let mut explored = Self {
            depths: [UNSEEN; _],
            states: Vec::with_capacity(256),
            most_waiting: 0,
            winning: Vec::new(),
        };
        explored.add(span.start, 0);
        let (hole, mut next) = (tilts.hole(), 0);
        while let Some(&from) = explored.states.get(next) {
            let depth = explored.depth(from).unwrap_or_default() + 1;
            if depth > span.most_tilts {
                break;
            }
            next += 1;
            let results = Direction::ALL.map(|it| tilts.tilt(from, it));
            if results.iter().any(|it| it[0] == hole && it[1] != hole) {
                explored.winning.push(from);
                if span.ends_at_win {
                    break;
                }
            }
            for to in results {
                if Some(to) != lost && !to.contains(&hole) {
                    explored.add(to, depth);
                }
            }
            explored.most_waiting = explored.most_waiting.max(explored.states.len() - next);
        }
        explored
    }

    fn add(&mut self, [red, blue]: Pair, depth: usize) {
        if self.depths[64 * red + blue] == UNSEEN {
            self.depths[64 * red + blue] = depth as u8;
            self.states.push([red, blue]);
        }
    }

    pub fn depth(&self, [red, blue]: Pair) -> Option<usize> {
        Some(self.depths[64 * red + blue])
            .filter(|&it| it != UNSEEN)
            .map(usize::from)
    }

    /// The fewest tilts that win.
    pub fn win(&self) -> Option<usize> {
        Some(self.depth(*self.winning.first()?)? + 1)
    }
}
