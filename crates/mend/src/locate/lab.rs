//! Running the experiments: many edits on a board or two, and the few that help on all.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use marbles_program::Error;
use marbles_source::Change;
use marbles_source::edits::{Edit, Odds};
use marbles_source::variants::Ending;
use marbles_trace::{StepKind, Trace};
use marbles_trials::variant_runs::Builds;

use super::baseline::Baseline;
use super::plan::{Plan, rank};
use super::results::Results;
use super::tried::Tried;
use crate::facts::Repair;

/// All the work, in the time that its steps usually take, and for a program that tries every path.
const BUDGET_MS: [u64; 2] = [5000, 16_000];
/// How many edits are built together, and how many are run before the first look at the results.
pub const EDITS_A_BUILD: usize = 800;
const FIRST_EDITS: usize = 200;
const MOST_BUILDS: usize = 2;
const MOST_COSTLY: usize = 3;
/// For each stage after the first: how many edits are kept that are right so far, how many others,
/// and how many more boards they get.
const STAGES: [(usize, usize, usize); 3] = [(120, 40, 4), (30, 8, 12), (8, 3, usize::MAX)];
const SLOW_STAGES: [(usize, usize, usize); 2] = [(6, 6, 1), (2, 2, usize::MAX)];

/// For each board that goes worse, this many must go better.
const HELPED_A_HARM: usize = 4;
/// An edit that is known to be right on fewer boards than this is no whole cure.
const FEWEST_RIGHT: usize = 3;
const FAR_LONGER: u64 = 20;
const MORE_FOR_PARTS: usize = 20;

/// Edits, by their places in a build.
type Part = BTreeMap<usize, Tried>;

struct Lab<'a> {
    trace: &'a Trace<'a>,
    baseline: Baseline<'a>,
    steps_left: u64,
    count: usize,
    tried: Vec<Tried>,
}

/// Every copy also gets the changes that `shorten` its search, if there are any.
pub fn run(trace: &Trace<'_>, plan: &Plan, shorten: &[Change]) -> Result<Results, Error> {
    let mut baseline = Baseline::new(trace, !shorten.is_empty());
    let changes = |edits: &[Edit<Repair>]| {
        Vec::from_iter(edits.iter().map(|it| [&it.changes, shorten].concat()))
    };
    // The first build also has the flips and the unedited copy.
    let (first, later) = plan.edits.split_at(plan.edits.len().min(EDITS_A_BUILD));
    let flips = plan.flips.iter().map(|it| vec![it.change.clone()]);
    let all = Vec::from_iter(
        changes(first)
            .into_iter()
            .chain(flips)
            .chain([shorten.to_vec()]),
    );
    let builds = baseline.batches.build(&all)?;
    baseline.run(plan, &builds, all.len() - 1)?;
    let failed = baseline.failed();
    if failed == 0 {
        return Ok(Results::default());
    }
    let steps_left = baseline.steps_in(BUDGET_MS[usize::from(baseline.is_slow)]);
    let mut lab = Lab {
        trace,
        baseline,
        steps_left,
        count: 0,
        tried: Vec::new(),
    };
    lab.try_in_parts(&builds, first)?;

    let costly = plan
        .costly
        .iter()
        .filter(|it| it.odds <= Odds::Long)
        .take(MOST_COSTLY);
    let later = later.chunks(EDITS_A_BUILD).take(MOST_BUILDS - 1);
    for edits in later.chain(costly.map(std::slice::from_ref)) {
        // The later edits are unlikely to do better than one that cures.
        let is_cured = lab
            .tried
            .iter()
            .any(|it| !it.fails || 2 * it.fixed.min(it.built) > failed);
        // But any edit of a key moves its collisions to other boards, and so seems to cure. So does
        // one that spoils a forbidden direction.
        let is_direct = [Repair::SeparateKeys, Repair::RemoveDirection].contains(&edits[0].kind)
            && lab.is_worth_trying(&edits[0]);
        if lab.steps_left > 0 && (!is_cured || is_direct) {
            let builds = lab.baseline.batches.build(&changes(edits))?;
            lab.try_in_parts(&builds, edits)?;
        }
    }
    let flips = match lab.tried.iter().all(|it| it.fails) {
        true => lab.flips(plan, &builds, first.len())?,
        false => Vec::new(),
    };
    Ok(Results {
        has_open: lab.tried.iter().any(|it| it.is_open),
        tried: lab.tried,
        count: lab.count,
        flips,
        failed,
        is_shortened: !shorten.is_empty(),
    })
}

impl Lab<'_> {
    /// Once an edit has made every board right, only a likelier one could take its place.
    fn is_worth_trying(&self, edit: &Edit<Repair>) -> bool {
        let mut whole = self.tried.iter().filter(|it| !it.fails);
        whole.all(|it| rank(self.trace, edit) < rank(self.trace, &it.edit))
    }

    fn try_in_parts(&mut self, builds: &Builds<'_>, edits: &[Edit<Repair>]) -> Result<(), Error> {
        let mut start = 0;
        while start < edits.len() && self.steps_left > 0 {
            let first = 0..self.baseline.first_boards;
            let each = self.baseline.step_limit(first.clone(), 0) * first.len() as u64;
            // Most runs take a small share of their limit, unless every path is tried.
            let affordable =
                (self.steps_left / each) as usize * if self.baseline.is_slow { 1 } else { 8 };
            let end = (start + (FIRST_EDITS + 2 * start).min(affordable.max(4))).min(edits.len());
            let part = (start..end).filter(|&it| self.is_worth_trying(&edits[it]));
            let part: Part = part.map(|it| (it, Tried::new(&edits[it]))).collect();
            self.count += part.len();
            self.try_part(builds, part)?;
            start = end;
        }
        Ok(())
    }

    fn try_part(&mut self, builds: &Builds<'_>, mut part: Part) -> Result<(), Error> {
        let stages = if self.baseline.is_slow {
            &SLOW_STAGES[..]
        } else {
            &STAGES
        };
        let first = (usize::MAX, usize::MAX, self.baseline.first_boards);
        let (mut done, count) = (0_usize, self.baseline.boards.len());
        for (stage, &(most_right, most_others, more)) in [first].iter().chain(stages).enumerate() {
            part = self.best_of(part, stage, [most_right, most_others]);
            // Only an edit that may be right on all the boards needs them all.
            let more = if part.values().all(|it| it.fails) {
                more.min(MORE_FOR_PARTS)
            } else {
                more
            };
            let boards = done..count.min(done.saturating_add(more));
            done = boards.end;
            self.run_on(
                builds,
                &mut part,
                boards.clone(),
                self.baseline.step_limit(boards, stage),
            )?;
            // A likely slip may not show on the first boards, nor may a cure that makes the search long.
            let may_show_later = |it: &Tried| {
                it.edit.odds <= Odds::Likely
                    || it.edit.odds == Odds::Fair && it.is_open && !it.fails
            };
            let is_kept = |it: &Tried| it.gain > 0 || stage == 0 && may_show_later(it);
            part.retain(|_, it| {
                !it.breaks && HELPED_A_HARM * it.harmed <= it.helped && is_kept(it)
            });
        }
        self.run_longer(builds, &mut part)?;
        part.values_mut()
            .for_each(|it| it.fails |= it.fixed == 0 || it.right < FEWEST_RIGHT);
        self.tried
            .extend(part.into_values().filter(|it| !it.breaks));
        Ok(())
    }

    /// So many of the edits that are right so far, and so many of the others.
    fn best_of(&self, part: Part, stage: usize, [most_right, most_others]: [usize; 2]) -> Part {
        let (mut right, mut others): (Vec<_>, Vec<_>) = part
            .into_iter()
            .partition(|it| !it.1.fails && !it.1.is_open);
        right.sort_by_key(|it| rank(self.trace, &it.1.edit));
        others.sort_by_key(|(_, it)| {
            let is_clean = it.righted > 0 && it.harmed == 0;
            (!is_clean, -it.worth(), rank(self.trace, &it.edit))
        });
        // The last stage is the dearest, and a whole cure makes the others of no use.
        let has_whole =
            stage > 2 && !right.is_empty() || self.tried.iter().any(|it| !it.fails) && stage > 0;
        let most_others = if has_whole { 0 } else { most_others };
        // Likely edits have places of their own, as each may cure a slip that seldom shows.
        let (likely, others): (Vec<_>, Vec<_>) =
            (others.into_iter()).partition(|it| it.1.edit.odds <= Odds::Likely);
        let mut kinds = BTreeSet::new();
        let (firsts, rest): (Vec<_>, Vec<_>) = likely
            .into_iter()
            .partition(|it| kinds.insert(it.1.edit.kind));
        let others = [[firsts, rest].concat(), others].into_iter();
        let others = others.flat_map(|it| it.into_iter().take(most_others));
        right.into_iter().take(most_right).chain(others).collect()
    }

    /// What made the search right may have made it long, so the best such edit gets more steps.
    fn run_longer(&mut self, builds: &Builds<'_>, part: &mut Part) -> Result<(), Error> {
        let open = part.iter().filter(|it| it.1.is_open && !it.1.fails);
        let open = open.min_by_key(|it| (-it.1.gain, rank(self.trace, &it.1.edit)));
        if let Some((&at, tried)) =
            open.filter(|_| self.steps_left > 0 && part.values().all(|it| it.fails || it.is_open))
        {
            let mut again = Part::from([(at, Tried::new(&tried.edit))]);
            self.run_on(
                builds,
                &mut again,
                0..self.baseline.boards.len().min(4),
                self.baseline.most_steps(),
            )?;
            // Where it then fails, that is all that is known of it.
            let ended = again
                .into_iter()
                .filter(|it| !it.1.is_open && it.1.harmed == 0);
            for (at, new) in ended {
                part.entry(at)
                    .and_modify(|old| match new.fails || new.fixed > old.fixed {
                        true => *old = new,
                        false => old.is_open = false,
                    });
            }
        }
        Ok(())
    }

    fn run_on(
        &mut self,
        builds: &Builds<'_>,
        part: &mut Part,
        boards: Range<usize>,
        steps: u64,
    ) -> Result<(), Error> {
        let baseline = &mut self.baseline;
        let inputs = Vec::from_iter(
            baseline.boards[boards.clone()]
                .iter()
                .map(|it| it.0.input.clone()),
        );
        let mut runs = baseline.batches.run(
            builds,
            &Vec::from_iter(part.keys().copied()),
            &inputs,
            steps,
        )?;
        for (at, tried) in part {
            let runs = runs.remove(at);
            tried.breaks |= runs.is_none();
            for (board, run) in boards.clone().zip(runs.unwrap_or_default()) {
                let spent = if matches!(run.ending, Ending::Overran | Ending::Endless) {
                    steps / 2
                } else {
                    run.steps
                };
                self.steps_left = self
                    .steps_left
                    .saturating_sub(spent + baseline.steps_in(1) / 2);
                let new = baseline.outcome(board, &run, &tried.edit.changes, steps);
                let (case, old) = &baseline.boards[board];
                let effect = new.effect(old, case, baseline.ever_wins);
                let findings = self.trace.findings.iter().enumerate();
                for (at, finding) in findings.filter(|it| it.1.step.board == case.board) {
                    tried.tested.insert(at);
                    // Taking a print out can only move a crash.
                    let is_moved = tried.edit.kind == Repair::RemovePrint
                        && finding.step.kind == StepKind::Crash;
                    if new.cures(old, finding) && !is_moved {
                        tried.cured.insert(at);
                        tried.proved.extend(new.proves(finding).then_some(at));
                    }
                }
                let is_right = !new.is_open && !baseline.fails(&new);
                tried.gain += effect.gain;
                tried.breaks |= effect.breaks;
                tried.harmed += usize::from(effect.harms);
                tried.righted += usize::from(effect.rights_a_tilt);
                tried.built += usize::from(effect.builds && !effect.harms);
                tried.helped += usize::from(effect.gain > 0);
                if is_right && baseline.fails(old) {
                    tried.fixed += 1;
                    tried.first_fixed.get_or_insert_with(|| case.board.clone());
                }
                tried.right += usize::from(is_right);
                tried.deep_wins += usize::from(is_right && case.is_deep());
                tried.misprints |= is_right && new.loss > 0;
                tried.fails |= baseline.fails(&new);
                let was_whole =
                    old.has_answer && baseline.ever_wins && case.answer.fewest_tilts() > Some(5);
                tried.is_far_longer |= was_whole
                    && (new.is_open && !old.is_open || new.steps / FAR_LONGER > old.steps);
                tried.is_open |= new.is_open && !old.is_open;
            }
        }
        Ok(())
    }

    /// The flips stand in the build from `offset` on.
    fn flips(
        &mut self,
        plan: &Plan,
        builds: &Builds<'_>,
        offset: usize,
    ) -> Result<Vec<usize>, Error> {
        let (baseline, mut curing) = (&mut self.baseline, Vec::new());
        let flips = Vec::from_iter(plan.flips.iter().enumerate());
        for own in flips.chunk_by(|a, b| a.1.finding == b.1.finding) {
            let finding = &self.trace.findings[own[0].1.finding];
            let Some(board) = baseline
                .boards
                .iter()
                .position(|it| it.0.board == finding.step.board)
            else {
                continue;
            };
            let numbers = Vec::from_iter(own.iter().map(|it| offset + it.0));
            let steps = baseline
                .step_limit(board..board + 1, 0)
                .min(baseline.steps_in(100));
            let input = [baseline.boards[board].0.input.clone()];
            for (number, runs) in baseline.batches.run(builds, &numbers, &input, steps)? {
                let new = baseline.outcome(board, &runs[0], &[], steps);
                let (case, old) = &baseline.boards[board];
                let effect = new.effect(old, case, baseline.ever_wins);
                let is_cure = new.cures(old, finding) && !effect.breaks && !effect.harms;
                curing.extend(is_cure.then_some(number - offset));
            }
        }
        Ok(curing)
    }
}
