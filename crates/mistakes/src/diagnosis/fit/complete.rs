//! Every way to make a model exact with at most one more mistake.
//!
//! As in Reiter's hitting-set diagnosis, a model that gets a fact wrong must change at one of
//! the points that it consulted on that board, so only those changes are tried.

use super::{Candidate, Fitting};
use crate::model::{Point, Points, Rules};

/// Models kept for one set of mistakes. They differ only in variants and habits.
const MOST_ALIKE: usize = 3;

struct Completion<'a, 'b> {
    fitting: &'a mut Fitting<'b>,
    /// The facts, with those that lately ruled a model out first.
    recent: Vec<usize>,
    found: Vec<Candidate>,
}

/// The exact models with the fewest mistakes that keep `base`'s, and its `settled` habits.
pub(super) fn with_one_more(
    fitting: &mut Fitting<'_>,
    base: Candidate,
    mut settled: Points,
) -> Vec<Candidate> {
    for variant in &base.variants {
        settled.add(variant.choice.point());
    }
    let mut completion = Completion {
        recent: (0..fitting.facts.len()).collect(),
        fitting,
        found: Vec::new(),
    };
    completion.explore(&base, base.rules, settled, true);
    fewest(completion.found)
}

/// The exact model and those that put one other mistake, or none, in the place of some of its
/// own; but only the ones with the fewest mistakes.
pub(super) fn rivals(fitting: &mut Fitting<'_>, exact: Candidate) -> Vec<Candidate> {
    let mut habits = Points::default();
    for fact in 0..fitting.facts.len() {
        let consulted = fitting.predict(fact, &exact.rules).consulted;
        for (&point, options) in Point::ALL.iter().zip(fitting.options) {
            if consulted.has(point) && !options.habits.is_empty() {
                habits.add(point);
            }
        }
    }
    let mut found = vec![exact.clone()];
    for mended in 1..(1 << exact.variants.len()) - 1 {
        let chosen = (0..)
            .zip(&exact.variants)
            .filter(|(bit, _)| mended >> bit & 1 == 1);
        let base = chosen.fold(exact.clone(), |base, (_, it)| base.reset(it.choice.point()));
        if fitting.work < 2 * fitting.most_work {
            found.extend(with_one_more(fitting, base, habits));
        }
    }
    let found = fewest(found);
    match found[0].variants.len() < exact.variants.len() {
        true => rivals(fitting, found[0].clone()),
        false => found,
    }
}

fn fewest(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    let least = candidates.iter().map(|it| it.variants.len()).min();
    candidates.retain(|it| Some(it.variants.len()) == least);
    candidates
}

impl Completion<'_, '_> {
    /// `rules` are the candidate's, with some habits changed.
    fn explore(&mut self, candidate: &Candidate, rules: Rules, mut settled: Points, may_add: bool) {
        let Some(consulted) = self.conflict(&rules) else {
            let alike = self.found.iter().filter(|other| other.is_like(candidate));
            if alike.count() < MOST_ALIKE && self.fitting.mostly_predicts(&rules) {
                let variants = candidate.variants.clone();
                self.found.push(Candidate { rules, variants });
            }
            return;
        };
        for (&point, options) in Point::ALL.iter().zip(self.fitting.options) {
            if !consulted.has(point) || settled.has(point) {
                continue;
            }
            // Later branches keep the default here, so that no model is reached twice.
            settled.add(point);
            for &habit in &options.habits {
                self.explore(candidate, rules.with(habit), settled, may_add);
            }
            for &variant in options.variants.iter().filter(|_| may_add) {
                let worse = candidate.making(variant);
                self.explore(&worse, rules.with(variant.choice), settled, false);
            }
        }
    }

    /// The points consulted on a fact that the model gets wrong.
    fn conflict(&mut self, rules: &Rules) -> Option<Points> {
        let (at, consulted) = self.recent.iter().enumerate().find_map(|(at, &fact)| {
            let prediction = self.fitting.predict(fact, rules);
            (!self.fitting.facts[fact].allows(prediction.output))
                .then_some((at, prediction.consulted))
        })?;
        self.recent[..=at].rotate_right(1);
        Some(consulted)
    }
}
