//! A breadth-first search that writes down every step.

use std::collections::HashMap;

use crate::{After, Board, Budget, Direction, Path};

/// Where one tilt from a [`State`] leads. Numbers are indices into [`Trace::states`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reached {
    /// A position met for the first time, which joins the queue.
    New(usize),
    /// A position met before. It is the state itself when nothing moves.
    Seen(usize),
    /// A blue drops.
    Lost,
    /// The last red drops, and no blue.
    Won,
}

/// A position that the search met.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct State {
    /// The position.
    pub board: Board,
    /// A shortest way to it from the start. Its length is the state's layer.
    pub path: Path,
    /// The tilts tried from it, in the order of the search: not all of them if the search ended first.
    pub tried: Vec<(Direction, Reached)>,
}

/// Why a [`Trace`] stops.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// This shortest win was found.
    Won(Path),
    /// Every reachable position was tried, and none wins.
    Exhausted,
    /// The positions left in the queue are already at the limit of tilts.
    Limit,
    /// The trace is full. This says nothing of whether the board can be won.
    Full,
}

/// The record of a search.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trace {
    /// The positions in the order in which they were met, and so layer by layer.
    pub states: Vec<State>,
    /// Why there are no more.
    pub end: End,
}

impl Trace {
    /// The states that are 0, 1, 2… tilts from the start.
    pub fn layers(&self) -> impl Iterator<Item = &[State]> {
        self.states.chunk_by(|a, b| a.path.len() == b.path.len())
    }
}

/// Searches as a contest solution would, up to the first win, the `limit` of tilts or
/// `most_states` positions.
///
/// ```
/// use marbles_puzzle::Board;
/// use marbles_puzzle::explore::{End, Reached, trace};
///
/// let board = Board::from_rows(["#####", "#ORB#", "#####"])?;
/// let trace = trace(&board, None, 100);
/// assert_eq!(trace.states[0].tried[0].1, Reached::Lost);
/// assert_eq!(trace.end, End::Exhausted);
/// # Ok::<(), marbles_puzzle::BoardError>(())
/// ```
pub fn trace(start: &Board, limit: Option<usize>, most_states: usize) -> Trace {
    trace_within(start, &Budget::default().with_limit(limit), most_states)
}

/// As [`trace`], with a budget's limit and directions. They go in the order `LRUD`, unless the win
/// that is first in alphabetical order is wanted.
pub fn trace_within(start: &Board, budget: &Budget, most_states: usize) -> Trace {
    let mut states = vec![State {
        board: start.clone(),
        path: Path::default(),
        tried: Vec::new(),
    }];
    let end = expand(&mut states, budget, most_states);
    Trace { states, end }
}

fn expand(states: &mut Vec<State>, budget: &Budget, most_states: usize) -> End {
    let ways = match budget.is_alphabetical {
        true => budget.directions.alphabetical(),
        false => budget.directions.iter().collect(),
    };
    let mut numbers = HashMap::from([(states[0].board.marbles().to_vec(), 0)]);
    let mut current = 0;
    while let Some(State { board, path, .. }) = states.get(current).cloned() {
        if Some(path.len()) == budget.limit {
            return End::Limit;
        }
        for &direction in &ways {
            let longer = || path.iter().copied().chain([direction]).collect();
            let reached = match board.tilt(direction).after {
                After::Won => Reached::Won,
                After::Lost => Reached::Lost,
                After::Playing(next) => match numbers.get(next.marbles()) {
                    Some(&number) => Reached::Seen(number),
                    None if states.len() >= most_states => return End::Full,
                    None => {
                        numbers.insert(next.marbles().to_vec(), states.len());
                        states.push(State {
                            board: next,
                            path: longer(),
                            tried: Vec::new(),
                        });
                        Reached::New(states.len() - 1)
                    }
                },
            };
            states[current].tried.push((direction, reached));
            if reached == Reached::Won {
                return End::Won(longer());
            }
        }
        current += 1;
    }
    End::Exhausted
}
