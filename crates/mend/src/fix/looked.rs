//! What a look at one draft has shown.

use marbles_source::edits::Edit;

use crate::facts::{Proof, Repair, Symptom};
use crate::locate::Cure;

pub enum Looked {
    Passed(Proof),
    Failed(Box<Failed>),
    Unfinished,
}

pub struct Failed {
    pub failure: Symptom,
    /// Each with what this draft does on its board.
    pub cures: Vec<(Cure, Option<Symptom>)>,
    pub rewrites: Vec<Edit<Repair>>,
    pub candidates: usize,
    /// For each edit of a sound draft, whether its board now passes.
    pub passes: Vec<bool>,
}
