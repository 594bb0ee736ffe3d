//! A best-first search over sets of edits, for one that passes every board.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use marbles_program::Error;
use marbles_source::edits::Edit;

use crate::candidate::{Candidate, EditSet, behave_alike, cost};
use crate::cases::Case;
use crate::facts::{Activity, Repair};
use marbles_trials::variant_runs::Batches;

/// How many rounds may pass without a better candidate before the search gives up.
const PATIENCE: usize = 18;

pub(super) struct EditSearch<'a> {
    pub batches: Batches<'a>,
    pub on_activity: &'a (dyn Fn(Activity) + Sync),
    /// Every edit of the original source.
    pub edits: Vec<Edit<Repair>>,
    /// Those that need a build of their own.
    pub costly: BTreeSet<usize>,
    /// Those that have lessened some candidate's loss.
    pub helpful: BTreeSet<usize>,
    /// The lines that the last trace pointed at.
    pub suspects: BTreeSet<u32>,
    /// The kinds of wrong step in each candidate that was traced, if its states were recovered.
    pub wrong_steps: BTreeMap<EditSet, Option<BTreeSet<&'static str>>>,
    /// The boards that candidates are compared on. Each board that catches a hopeful one is added.
    pub sample: Vec<Case>,
    /// The suite and some new boards, which a candidate must pass before it is worth a proof.
    pub boards: Vec<Case>,
    pub tried: BTreeSet<EditSet>,
    /// How many candidates have been run.
    pub candidates: usize,
    /// Every candidate that was kept, with the rounds that have started from it, or `None` if no
    /// more can.
    pub kept: Vec<(Rc<Candidate>, Option<u32>)>,
}

impl EditSearch<'_> {
    /// Goes on until a candidate passes every board that it is run on, or there is no hope or time.
    pub fn next_passing(&mut self) -> Result<Option<Rc<Candidate>>, Error> {
        let mut idle_rounds = 0;
        while idle_rounds < PATIENCE && !self.batches.judging.is_over() {
            (self.on_activity)(Activity::Searching(self.candidates));
            let kept = self.kept.iter().enumerate();
            let open = kept.filter_map(|(at, it)| Some((self.priority(&it.0, it.1?), at)));
            let Some((_, at)) = open.min() else { break };
            let (from, rounds) = (Rc::clone(&self.kept[at].0), self.kept[at].1.unwrap_or(0));
            if from.loss(&self.sample) == 0 {
                self.kept[at].1 = None;
                return Ok(Some(from));
            }
            // The likeliest edits need no trace, and most often are enough.
            if rounds == 1 {
                self.trace(&from)?;
            }
            let sets = self.next_round(&from, rounds == 0);
            self.kept[at].1 = (!sets.is_empty()).then_some(rounds + 1);
            if sets.is_empty() {
                continue;
            }
            self.tried.extend(sets.iter().cloned());
            let found = self.run_round(&from, sets)?;
            let least = self.kept.iter().map(|it| it.0.loss(&self.sample)).min();
            let is_better = (found.first()).is_some_and(|it| Some(it.loss(&self.sample)) < least);
            idle_rounds = if is_better { 0 } else { idle_rounds + 1 };
            found.into_iter().for_each(|it| self.keep(it));
        }
        Ok(None)
    }

    /// Lower goes first. A candidate that has had its rounds makes way for the next best, but later
    /// if its edit is seen to remove a wrong step.
    fn priority(&self, candidate: &Candidate, rounds: u32) -> (bool, u32) {
        let loss = candidate.loss(&self.sample);
        let is_progress = self.removes_wrong_step(candidate);
        let patience = if is_progress { 16 } else { 8 };
        // A general edit often lessens a large loss a little by luck.
        let cost = cost(&self.edits, &candidate.edits);
        let doubt = cost + loss * cost.saturating_sub(2 * candidate.edits.len() as u32) / 12;
        match loss {
            0 => (false, self.size(&candidate.edits)),
            _ => (true, loss + doubt + rounds * (loss / patience + 2)),
        }
    }

    fn keep(&mut self, candidate: Candidate) {
        let loss = candidate.loss(&self.sample);
        if (candidate.parent.as_ref()).is_some_and(|it| loss < it.loss(&self.sample)) {
            self.helpful.extend(candidate.added());
        }
        let cost = |it: &Candidate| (cost(&self.edits, &it.edits), it.edits.len());
        let is_as_good = |other: &Candidate| {
            other.runs.len() == candidate.runs.len()
                && behave_alike(&other.runs, &candidate.runs)
                && cost(other) <= cost(&candidate)
        };
        if loss == 0 || !self.kept.iter().any(|it| is_as_good(&it.0)) {
            self.kept.push((Rc::new(candidate), Some(0)));
        }
    }

    /// Whether it runs as long as a program that tries every path.
    pub fn is_slow(&self, candidate: &Candidate) -> bool {
        candidate.most_steps() > self.batches.steps_in(40)
    }

    /// How much a reader has to take in. Of two sets that pass, the smaller is shown.
    pub fn size(&self, edits: &[usize]) -> u32 {
        let changes = edits.iter().flat_map(|&it| &self.edits[it].changes);
        let text = self.batches.parsed.text;
        let count = |text: &str| text.lines().count();
        let lines = changes.map(|it| count(&text[it.bytes.clone()]).max(count(it.text.trim())));
        lines.sum::<usize>() as u32 + 2 * edits.len() as u32 + cost(&self.edits, edits)
    }

    /// The lines of the original that an edit changes or adds to, the main one first.
    pub fn lines_of(&self, edit: usize) -> Vec<u32> {
        let mut lines = Vec::new();
        for change in &self.edits[edit].changes {
            let before = &self.batches.parsed.text[..change.bytes.start];
            let line = before.matches('\n').count() as u32 + 1;
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        lines
    }

    pub fn add(&mut self, edit: Edit<Repair>) {
        if edit.changes.iter().any(|it| self.batches.is_costly(it)) {
            self.costly.insert(self.edits.len());
        }
        self.edits.push(edit);
    }
}
