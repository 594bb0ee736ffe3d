//! One board at a time, for when the path is wanted.

use super::Packed;
use super::slides::{self, COLUMNS, ROWS, State};
use crate::{Direction, Path};

#[derive(Clone, Copy)]
struct Node {
    state: State,
    parent: u16,
    /// The tilt that led here, which the start lacks.
    tilt: Option<Direction>,
}

struct Search {
    /// For each cell of red, the set of cells of blue that it has been seen with.
    seen: [u64; 64],
    queue: Vec<Node>,
}

pub(super) fn shortest_win(board: &Packed) -> Option<Path> {
    let slides = slides::of(board);
    let start = State {
        red: board.red.into(),
        blue: board.blue.into(),
    };
    let mut search = Search {
        seen: [0; 64],
        queue: Vec::with_capacity(128),
    };
    search.visit(
        Node {
            state: start,
            parent: 0,
            tilt: None,
        },
        true,
    );

    let mut head = 0;
    while let Some(&Node { state, tilt, .. }) = search.queue.get(head) {
        let came_along_row = tilt.map(Direction::is_horizontal);
        let mut win = None;
        if came_along_row != Some(true) {
            win = search.expand::<ROWS>(head, state, &slides[ROWS]);
        }
        if came_along_row != Some(false) && win.is_none() {
            win = search.expand::<COLUMNS>(head, state, &slides[COLUMNS]);
        }
        if let Some(last) = win {
            return Some(search.path_to(head, last));
        }
        head += 1;
    }
    None
}

impl Search {
    /// Queues the positions one tilt on, and gives the tilt that wins, if one does.
    #[inline(always)]
    fn expand<const AXIS: usize>(
        &mut self,
        index: usize,
        state: State,
        slides: &[u8; 64],
    ) -> Option<Direction> {
        for (way, step) in state.steps::<AXIS>(slides).into_iter().enumerate() {
            let tilt = Some(Direction::ALL[2 * AXIS + way]);
            if step.wins {
                return tilt;
            }
            self.visit(
                Node {
                    state: step.to,
                    parent: index as u16,
                    tilt,
                },
                step.plays_on,
            );
        }
        None
    }

    /// Whether a position is new is a coin toss, so it is always pushed and then maybe taken back.
    #[inline(always)]
    fn visit(&mut self, node: Node, plays_on: bool) {
        let seen = &mut self.seen[usize::from(node.state.red % 64)];
        let bit = u64::from(plays_on) << (node.state.blue % 64);
        let length = self.queue.len() + usize::from(bit & !*seen != 0);
        *seen |= bit;
        self.queue.push(node);
        self.queue.truncate(length);
    }

    fn path_to(&self, mut index: usize, last: Direction) -> Path {
        let mut tilts = Vec::with_capacity(16);
        tilts.push(last);
        while let Node {
            tilt: Some(tilt),
            parent,
            ..
        } = self.queue[index]
        {
            tilts.push(tilt);
            index = parent.into();
        }
        tilts.reverse();
        tilts.into()
    }
}
