//! Choosing among the ways to write the tilts anew, by their answers alone.

use std::collections::BTreeMap;

use marbles_program::Error;
use marbles_source::variants::VariantRun;
use marbles_source::{Change, Parsed, grammar_of};
use marbles_trials::variant_runs::Batches;

use super::draft::Draft;
use super::search::{DOUBT_BEFORE_REWRITING, Search};
use super::step::Step;
use crate::cases::{Case, inputs, mix_lengths};
use crate::facts::{Activity, Evidence};

/// How many ways go on as drafts.
const MOST_REWRITES: usize = 2;
/// For each stage, how many more boards there are, and how many copies get them.
const STAGES: [(usize, usize); 3] = [(3, usize::MAX), (10, 60), (usize::MAX, 12)];
/// Enough for a search that has each position a few times.
const MOST_STEPS: u64 = 400_000;

impl Search<'_> {
    /// Writes the block anew in the least doubtful draft, and keeps the ways that come nearest.
    pub(super) fn rewrite(&mut self) -> Result<(), Error> {
        (self.on_activity)(Activity::Rewriting);
        let order = |it: &Step| {
            (
                !it.is_sound,
                it.doubt,
                std::cmp::Reverse(it.draft.edits.len()),
            )
        };
        self.rewritable.sort_by_key(|it| order(&it.0));
        let (step, failed) = self.rewritable.remove(0);
        let copies = Vec::from_iter(failed.rewrites.iter().map(|it| it.changes.clone()));
        let ranked = self.ranked(&step.draft, &copies)?;
        self.candidates += copies.len();
        if !ranked.is_empty() {
            // An edit that helped by chance may spoil the new block, so the first draft has a turn too.
            let is_right = ranked[0].1 == 0;
            self.rewritable
                .retain(|it| !is_right && it.0.draft.edits.is_empty());
            self.rewriting_time = None;
            // The small edits have had their turn.
            self.waiting
                .iter_mut()
                .for_each(|it| it.doubt += DOUBT_BEFORE_REWRITING);
        }
        let mut parent = step.draft;
        parent.forget_needs();
        for (place, (copy, loss)) in ranked.into_iter().take(MOST_REWRITES).enumerate() {
            let edit = &failed.rewrites[copy];
            self.add(Step {
                draft: parent.with([(edit, failed.failure.clone(), Evidence::Needed)]),
                may_pass: loss == 0,
                doubt: 2 * place,
                is_sound: false,
            });
        }
        Ok(())
    }

    fn ranked(&self, draft: &Draft, copies: &[Vec<Change>]) -> Result<Vec<(usize, u32)>, Error> {
        let source = &self.source.with_text(draft.text.clone());
        let grammar = self.judging.program.language().and_then(grammar_of);
        let Some(parsed) = &grammar.and_then(|it| Parsed::new(source.text(), it)) else {
            return Ok(Vec::new());
        };
        let (judging, probed) = (self.judging, None);
        by_loss(
            &Batches {
                judging,
                source,
                parsed,
                probed,
            },
            copies,
            &self.sample,
        )
    }
}

/// The copies that come nearest to the answers, the best first, each with its loss.
fn by_loss(
    batches: &Batches<'_>,
    copies: &[Vec<Change>],
    cases: &[Case],
) -> Result<Vec<(usize, u32)>, Error> {
    let builds = batches.build(copies)?;
    let mut ranked = Vec::from_iter((0..copies.len()).map(|it| (it, 0)));
    let (mut cases, limit) = (cases.to_vec(), batches.judging.task.likely_limit());
    mix_lengths(&mut cases, [Some(limit), Some(limit + 1), None]);
    let mut rest = &cases[..];
    for (boards, most) in STAGES {
        let now;
        (now, rest) = rest.split_at(boards.min(rest.len()));
        let losses = BTreeMap::from_iter(ranked.into_iter().take(most));
        let numbers = Vec::from_iter(losses.keys().copied());
        let runs = batches.run(&builds, &numbers, &inputs(now), MOST_STEPS)?;
        let loss = |runs: &[VariantRun]| {
            now.iter()
                .zip(runs)
                .map(|(case, run)| case.loss(run))
                .sum::<u32>()
        };
        ranked = runs
            .iter()
            .map(|(&copy, runs)| (copy, losses[&copy] + loss(runs)))
            .collect();
        ranked.sort_by_key(|it| it.1);
    }
    Ok(ranked)
}
