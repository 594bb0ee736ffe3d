//! An edit that a fix may go on with.

use marbles_puzzle::Board;
use marbles_source::edits::Edit;

use crate::facts::Repair;

/// How many of each promise are kept.
pub const MOST: usize = 3;

pub struct Cure {
    pub edit: Edit<Repair>,
    /// Another edit, without which it does not help.
    pub partner: Option<Edit<Repair>>,
    pub promise: Promise,
    /// One that it makes right, or removes a wrong step on.
    pub board: Option<Board>,
    /// The findings that it cures.
    pub cured: Vec<usize>,
    /// Whether it may be called a cure even if the program stays wrong.
    pub is_sure: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Promise {
    /// It was right on every board of the experiments.
    Whole,
    /// It cures a part, too well for that to be chance.
    Part,
    /// It helps, or is the usual cure for what no experiment can show.
    Some,
}

impl Cure {
    /// One that has not been seen to help on any board.
    pub fn untried(edit: Edit<Repair>, promise: Promise) -> Self {
        Self {
            edit,
            partner: None,
            promise,
            board: None,
            cured: Vec::new(),
            is_sure: false,
        }
    }
}
