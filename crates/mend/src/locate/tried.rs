//! What one edit did, summed over the boards that it has been run on.

use std::collections::BTreeSet;

use marbles_puzzle::Board;
use marbles_source::edits::Edit;

use crate::facts::Repair;

#[derive(Clone)]
pub struct Tried {
    pub edit: Edit<Repair>,
    pub gain: i32,
    /// The findings whose boards it was run on, and those of them that it cures.
    pub tested: BTreeSet<usize>,
    pub cured: BTreeSet<usize>,
    /// Of those, the ones in whose place the right step was seen.
    pub proved: BTreeSet<usize>,
    /// The boards on which it does better, those that it makes right, and those that it is right on.
    pub helped: usize,
    pub fixed: usize,
    pub right: usize,
    pub first_fixed: Option<Board>,
    /// Of those, the wins that take a real search to find.
    pub deep_wins: usize,
    /// Whether it still prints something wrong around a right number.
    pub misprints: bool,
    /// Whether it is wrong on some board, or is not known to be right on one that the program fails.
    pub fails: bool,
    /// The boards on which it does something right that the program does not, those on which a
    /// wrong tilt became right, and those that went worse.
    pub built: usize,
    pub righted: usize,
    pub harmed: usize,
    /// Whether a run was stopped that might have ended well.
    pub is_open: bool,
    /// Whether it ran many times as long as the program, on a board that the program searched whole.
    pub is_far_longer: bool,
    /// Whether it spoilt a right tilt.
    pub breaks: bool,
}

impl Tried {
    /// An unlikely edit helps by luck more often.
    pub fn worth(&self) -> i32 {
        self.gain * [30, 12, 9, 6, 4][self.edit.odds as usize]
    }

    pub fn new(edit: &Edit<Repair>) -> Self {
        Self {
            edit: edit.clone(),
            gain: 0,
            tested: BTreeSet::new(),
            cured: BTreeSet::new(),
            proved: BTreeSet::new(),
            helped: 0,
            fixed: 0,
            right: 0,
            first_fixed: None,
            deep_wins: 0,
            misprints: false,
            fails: false,
            built: 0,
            righted: 0,
            harmed: 0,
            is_open: false,
            is_far_longer: false,
            breaks: false,
        }
    }
}
