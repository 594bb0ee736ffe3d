use std::collections::{BTreeSet, VecDeque};

use crate::{After, Board, Direction, Outcome};

/// Plain breadth-first search over [`Board::tilt`]: the slow twin that [`solve`](crate::solve)
/// is tested against. It has no budget and keeps every position, so give it small boards.
///
/// The outcome is [`Outcome::Won`] or [`Outcome::Impossible`].
pub fn solve_obviously(start: &Board) -> Outcome {
    let mut seen = BTreeSet::from([start.marbles().to_vec()]);
    let mut queue = VecDeque::from([(start.clone(), Vec::new())]);
    while let Some((board, path)) = queue.pop_front() {
        for direction in Direction::ALL {
            let longer = || [&path[..], &[direction]].concat();
            match board.tilt(direction).after {
                After::Won => return Outcome::Won(longer().into()),
                After::Lost => {}
                After::Playing(next) => {
                    if seen.insert(next.marbles().to_vec()) {
                        queue.push_back((next, longer()));
                    }
                }
            }
        }
    }
    Outcome::Impossible
}
