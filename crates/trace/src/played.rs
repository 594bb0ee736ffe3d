//! A run to step through. These too are facts, and wording them is the caller's job.

use std::ops::Range;

use marbles_puzzle::{Board, Direction};

use crate::facts::{Marbles, Position, Replayed, WrongStep};

/// One run, statement by statement.
#[derive(Clone, Debug)]
pub struct Playback {
    pub board: Board,
    pub statements: Vec<PlayedStatement>,
    /// Whether the run went on after the last of them.
    pub goes_on: bool,
    /// The states that wait or, in a recursion, those whose calls have not ended.
    pub waiting: Vec<Entry<(Marbles, bool)>>,
    /// The states that it has taken.
    pub taken: Vec<Entry<(Marbles, bool)>>,
    /// The keys that it was seen to add to its visited set.
    pub visited: Vec<Entry<Vec<i64>>>,
    /// The first statement that is known to be wrong, with its step if that has been worked out.
    pub first_wrong: Option<(usize, Option<WrongStep>)>,
}

/// What a container holds during these statements. A state comes with whether it is wrong.
#[derive(Clone, Debug)]
pub struct Entry<T> {
    pub value: T,
    pub during: Range<usize>,
}

#[derive(Clone, Debug)]
pub struct PlayedStatement {
    pub replayed: Replayed,
    /// Statements of one call of one function share this number.
    pub call: usize,
    /// Whether its values are those of expressions, and not the outcome of a test.
    pub reads_values: bool,
    /// Those of its expressions that the function which it calls may change unseen.
    pub lent: Vec<String>,
    /// Whether statements were left out before it.
    pub follows_gap: bool,
    /// `None` outside the search.
    pub scene: Option<Scene>,
}

/// The marbles, at one statement of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scene {
    pub own: Marbles,
    pub moment: Moment,
    /// The tilt that is under way or, for a state that was just taken, the one that led to it.
    pub tilt: Option<Direction>,
    /// Where that tilt leaves them, or the start. A marble that drops is on the hole.
    pub by_the_rules: Option<Position>,
    pub is_wrong: bool,
}

/// Which of a program's positions a scene shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// The state that it works on, before any tilt is known to be under way.
    Taken,
    /// The same, during a tilt whose variables cannot be followed.
    Tilting,
    /// What its variables hold during a tilt.
    Rolling,
    /// A state that it hands on.
    Put,
}
