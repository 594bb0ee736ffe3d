//! One round: many candidates in one build, of which fewer and fewer are run on more boards.

use std::collections::BTreeMap;
use std::rc::Rc;

use marbles_program::Error;
use marbles_source::edits::Odds;
use marbles_source::variants::{Ending, VariantRun};

use crate::candidate::{Candidate, EditSet, behave_alike, changes, cost};
use crate::cases::{Case, inputs};
use crate::search::EditSearch;
use marbles_trials::variant_runs::Builds;

/// How many of the boards that its parent fails each candidate is first run on.
const FIRST_BOARDS: usize = 5;
/// How many candidates are kept for each further stage, and how many more boards they get.
const STAGES: [(usize, usize); 3] = [(50, 6), (18, 10), (6, usize::MAX)];
/// The same for a program that tries every path, whose each run costs as much as a round of others.
const SLOW_STAGES: [(usize, usize); 3] = [(3, 3), (2, 6), (1, usize::MAX)];
/// How many candidates that behave alike, and are not right so far, are kept.
const MOST_ALIKE: usize = 3;
/// How many unsampled boards are run between two looks at what failed.
const SLICE: usize = 240;

impl<'a> EditSearch<'a> {
    /// The best of the sets, each with its runs on the whole sample. Those that pass it come first,
    /// and have passed the other boards too.
    pub(super) fn run_round(
        &mut self,
        from: &Rc<Candidate>,
        mut sets: Vec<EditSet>,
    ) -> Result<Vec<Candidate>, Error> {
        sets.insert(0, from.edits.clone());
        let (builds, batches) = (self.build(&sets)?, &self.batches);
        let steps = (8 * from.most_steps()).clamp(batches.steps_in(80), batches.steps_in(600));
        let mut parent = Candidate::clone(from);
        self.catch_up(&builds, &mut [(0, &mut parent)], steps)?;
        let parent = Rc::new(parent);

        let is_slow = self.is_slow(&parent);
        let mut failures: Vec<_> = parent.failures(&self.sample).collect();
        if is_slow {
            let effort = |run: &VariantRun| (run.ending != Ending::Finished, run.steps);
            failures.sort_by_key(|&it| effort(&parent.runs[it]));
            failures.truncate(2);
        }
        let count = failures.len().min(FIRST_BOARDS);
        let first = Vec::from_iter((0..count).map(|it| failures[it * failures.len() / count]));
        let cases: Vec<_> = first.iter().map(|&it| &self.sample[it]).collect();
        let old: Vec<_> = first.iter().map(|&it| parent.runs[it].clone()).collect();
        let quick = old.iter().map(|it| 4 * it.steps).filter(|&it| it < steps);
        let quick = quick.fold(batches.steps_in(10), u64::max);
        let is_likely =
            |it: &usize| from.edits.contains(it) || self.edits[*it].odds <= Odds::Likely;
        let (likely, others): (Vec<_>, Vec<_>) =
            (1..sets.len()).partition(|&it| sets[it].iter().all(is_likely));
        let patient = if is_slow { quick.max(steps / 4) } else { steps };
        let mut runs = batches.run(&builds, &likely, &inputs(&cases), patient)?;
        runs.extend(batches.run(&builds, &others, &inputs(&cases), quick)?);
        self.candidates += runs.len();
        runs.retain(|set, new| match likely.contains(set) && !is_slow {
            true => first.is_empty() || !behave_alike(&old, new),
            false => (0..count).any(|at| cases[at].loss(&new[at]) < cases[at].loss(&old[at])),
        });

        // A stride that mixes small boards with large ones.
        let mut rest = Vec::from_iter((0..self.sample.len()).filter(|it| !first.contains(it)));
        rest.sort_by_key(|it| it % 6);
        let mut order = first;
        for (kept, more) in if is_slow { SLOW_STAGES } else { STAGES } {
            let best = self.best(&sets, &runs, &order, kept);
            let boards: Vec<_> = rest.drain(..more.min(rest.len())).collect();
            let mut further = batches.run(&builds, &best, &inputs(&self.cases(&boards)), steps)?;
            runs.retain(|set, runs| further.remove(set).map(|more| runs.extend(more)).is_some());
            order.extend(boards);
        }
        let candidate = |(set, runs): (usize, Vec<VariantRun>)| {
            let in_order: BTreeMap<_, _> = order.iter().zip(runs).collect();
            let candidate = Candidate {
                edits: sets[set].clone(),
                runs: in_order.into_values().collect(),
                parent: Some(Rc::clone(&parent)),
            };
            (set, candidate)
        };
        let mut finalists: Vec<_> = runs.into_iter().map(candidate).collect();
        self.try_other_boards(&builds, &mut finalists, steps)?;
        finalists.sort_by_key(|(set, it)| (it.loss(&self.sample), self.size(&it.edits), *set));
        Ok(finalists.into_iter().map(|it| it.1).collect())
    }

    pub(super) fn build(&self, sets: &[EditSet]) -> Result<Builds<'a>, Error> {
        let changes: Vec<_> = sets.iter().map(|it| changes(&self.edits, it)).collect();
        self.batches.build(&changes)
    }

    fn cases(&self, places: &[usize]) -> Vec<&Case> {
        places.iter().map(|&it| &self.sample[it]).collect()
    }

    /// The sets with the least loss on the boards so far.
    fn best(
        &self,
        sets: &[EditSet],
        runs: &BTreeMap<usize, Vec<VariantRun>>,
        boards: &[usize],
        count: usize,
    ) -> Vec<usize> {
        let loss = |runs: &[VariantRun]| -> u32 {
            let pairs = boards.iter().zip(runs);
            pairs.map(|(&at, run)| self.sample[at].loss(run)).sum()
        };
        let mut ranked: Vec<_> = runs.iter().map(|(&set, runs)| (loss(runs), set)).collect();
        ranked.sort_by_key(|&(loss, set)| (loss > 0, loss + cost(&self.edits, &sets[set]), set));
        let mut best: Vec<usize> = Vec::new();
        for (loss, set) in ranked {
            let is_alike = |other: &&usize| behave_alike(&runs[*other], &runs[&set]);
            let is_new = loss == 0
                || boards.len() <= FIRST_BOARDS
                || best.iter().filter(is_alike).count() < MOST_ALIKE;
            if is_new && best.len() < if loss == 0 { 2 * count } else { count } {
                best.push(set);
            }
        }
        best
    }

    /// Runs candidates that know the same boards on those that the sample has gained since.
    pub(super) fn catch_up(
        &self,
        builds: &Builds<'_>,
        candidates: &mut [(usize, &mut Candidate)],
        steps: u64,
    ) -> Result<(), Error> {
        let known = candidates.first().map_or(0, |it| it.1.runs.len());
        let cases: Vec<_> = self.sample[known..].iter().collect();
        let sets: Vec<_> = candidates.iter().map(|it| it.0).collect();
        let mut runs = self.batches.run(builds, &sets, &inputs(&cases), steps)?;
        for (set, candidate) in candidates.iter_mut().filter(|it| it.1.runs.len() == known) {
            candidate.runs.extend(runs.remove(set).unwrap_or_default());
        }
        Ok(())
    }

    /// Runs the smallest candidate that passes the sample on the other boards. A board that it fails
    /// joins the sample, and then the next has its turn.
    pub(super) fn try_other_boards(
        &mut self,
        builds: &Builds<'_>,
        candidates: &mut [(usize, Candidate)],
        steps: u64,
    ) -> Result<(), Error> {
        loop {
            let passing = candidates.iter().filter(|it| it.1.loss(&self.sample) == 0);
            let Some((set, smallest)) =
                passing.min_by_key(|(set, it)| (self.size(&it.edits), *set))
            else {
                return Ok(());
            };
            // For a slow program the proof, which runs the suite anyway, is the cheaper way to know.
            if self.batches.is_plain || self.is_slow(smallest) {
                return Ok(());
            }
            let Some(failed) = self.first_failure(builds, *set)? else {
                return Ok(());
            };
            self.sample.push(failed);
            let mut all: Vec<_> = candidates.iter_mut().map(|it| (it.0, &mut it.1)).collect();
            self.catch_up(builds, &mut all, steps.max(self.batches.steps_in(600)))?;
        }
    }

    /// The first board outside the sample that a candidate fails.
    fn first_failure(&self, builds: &Builds, set: usize) -> Result<Option<Case>, Error> {
        let is_new = |case: &&Case| self.sample.iter().all(|it| it.board != case.board);
        let others: Vec<_> = self.boards.iter().filter(is_new).collect();
        let steps = self.batches.steps_in(2000);
        for cases in others.chunks(SLICE) {
            let runs = self.batches.run(builds, &[set], &inputs(cases), steps)?;
            let mut pairs = cases.iter().zip(runs.into_values().flatten());
            if let Some((&case, _)) = pairs.find(|(case, run)| case.loss(run) > 0) {
                return Ok(Some(case.clone()));
            }
        }
        Ok(None)
    }
}
