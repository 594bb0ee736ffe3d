//! A set of edits, with what it did on the sample.

use std::rc::Rc;

use marbles_source::Change;
use marbles_source::edits::{Edit, Odds};
use marbles_source::variants::{Ending, VariantRun};

use crate::cases::{Case, WRONG};
use crate::facts::Repair;

/// Edits, by their places in the list of all, in rising order.
pub(super) type EditSet = Vec<usize>;

#[derive(Clone, Default)]
pub(super) struct Candidate {
    pub edits: EditSet,
    /// Its runs on the sample's first boards. The sample grows.
    pub runs: Vec<VariantRun>,
    /// The candidate that it was made from.
    pub parent: Option<Rc<Candidate>>,
}

impl Candidate {
    /// A board that it has not been run on was added because others fail it, so it counts as failed.
    pub fn loss(&self, sample: &[Case]) -> u32 {
        let losses = (sample.iter().zip(&self.runs)).map(|(case, run)| case.loss(run));
        losses.sum::<u32>() + WRONG * (sample.len() - self.runs.len()) as u32
    }

    /// The places in the sample of the boards that it is known to fail.
    pub fn failures<'a>(&'a self, sample: &'a [Case]) -> impl Iterator<Item = usize> + 'a {
        (0..self.runs.len()).filter(|&it| sample[it].loss(&self.runs[it]) > 0)
    }

    /// The edits that its parent lacks.
    pub fn added(&self) -> Vec<usize> {
        let is_new = |edit: &usize| self.parent.iter().all(|it| !it.edits.contains(edit));
        self.edits.iter().copied().filter(is_new).collect()
    }

    pub fn ever(&self, ending: Ending) -> bool {
        self.runs.iter().any(|it| it.ending == ending)
    }

    pub fn most_steps(&self) -> u64 {
        let finished = self.runs.iter().filter(|it| it.ending == Ending::Finished);
        finished.map(|it| it.steps).max().unwrap_or(0)
    }
}

pub(super) fn behave_alike(one: &[VariantRun], other: &[VariantRun]) -> bool {
    (one.iter().zip(other)).all(|(a, b)| a.ending == b.ending && a.printed == b.printed)
}

pub(super) fn changes(all: &[Edit<Repair>], edits: &[usize]) -> Vec<Change> {
    Vec::from_iter(edits.iter().flat_map(|&it| all[it].changes.clone()))
}

/// How much loss the edits must remove to be worth making. An unlikely edit helps by luck more often.
pub(super) fn cost(all: &[Edit<Repair>], edits: &[usize]) -> u32 {
    let cost = |&edit: &usize| match all[edit].odds {
        Odds::Certain => 0,
        Odds::Likely => 2,
        Odds::Fair => 6,
        Odds::Long => 10,
        Odds::Remote => 14,
    };
    edits.iter().map(cost).sum()
}

/// The set with one more edit, which takes the place of any that it overlaps.
pub(super) fn with(all: &[Edit<Repair>], edits: &[usize], more: usize) -> EditSet {
    let overlaps = |it: usize| {
        (all[it].changes.iter()).any(|old| all[more].changes.iter().any(|new| new.overlaps(old)))
    };
    let mut edits: EditSet = edits.iter().copied().filter(|&it| !overlaps(it)).collect();
    edits.push(more);
    edits.sort_unstable();
    edits
}

pub(super) fn without(edits: &[usize], dropped: usize) -> EditSet {
    edits.iter().copied().filter(|&it| it != dropped).collect()
}
