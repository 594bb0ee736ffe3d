//! Every way to make a model exact with at most one more mistake.
//!
//! As in Reiter's hitting-set diagnosis, a model that gets a fact wrong must change at one of
//! the points that it consulted on that board, so only those changes are tried.

use super::{Bench, Suspect};
use crate::model::{Point, Points, Rules};

/// Models kept for one set of mistakes. They differ only in variants and habits.
const MOST_ALIKE: usize = 3;

struct Completion<'a, 'b> {
    bench: &'a mut Bench<'b>,
    /// The facts, with those that lately ruled a model out first.
    recent: Vec<usize>,
    found: Vec<Suspect>,
}

/// The exact models with the fewest mistakes that keep `base`'s, and its `settled` habits.
pub(super) fn with_one_more(
    bench: &mut Bench<'_>,
    base: Suspect,
    mut settled: Points,
) -> Vec<Suspect> {
    for variant in &base.variants {
        settled.add(variant.choice.point());
    }
    let mut completion = Completion {
        recent: (0..bench.facts.len()).collect(),
        bench,
        found: Vec::new(),
    };
    completion.explore(&base, base.rules, settled, true);
    fewest(completion.found)
}

/// The exact model and those that put one other mistake, or none, in the place of some of its
/// own; but only the ones with the fewest mistakes.
pub(super) fn rivals(bench: &mut Bench<'_>, exact: Suspect) -> Vec<Suspect> {
    let mut habits = Points::default();
    for fact in 0..bench.facts.len() {
        let consulted = bench.predict(fact, &exact.rules).consulted;
        for (&point, options) in Point::ALL.iter().zip(bench.options) {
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
        if bench.work < 2 * bench.most_work {
            found.extend(with_one_more(bench, base, habits));
        }
    }
    let found = fewest(found);
    match found[0].variants.len() < exact.variants.len() {
        true => rivals(bench, found[0].clone()),
        false => found,
    }
}

fn fewest(mut suspects: Vec<Suspect>) -> Vec<Suspect> {
    let least = suspects.iter().map(|it| it.variants.len()).min();
    suspects.retain(|it| Some(it.variants.len()) == least);
    suspects
}

impl Completion<'_, '_> {
    /// `rules` are the suspect's, with some habits changed.
    fn explore(&mut self, suspect: &Suspect, rules: Rules, mut settled: Points, may_add: bool) {
        let Some(consulted) = self.conflict(&rules) else {
            let alike = self.found.iter().filter(|other| other.is_like(suspect));
            if alike.count() < MOST_ALIKE && self.bench.mostly_predicts(&rules) {
                let variants = suspect.variants.clone();
                self.found.push(Suspect { rules, variants });
            }
            return;
        };
        for (&point, options) in Point::ALL.iter().zip(self.bench.options) {
            if !consulted.has(point) || settled.has(point) {
                continue;
            }
            // Later branches keep the default here, so that no model is reached twice.
            settled.add(point);
            for &habit in &options.habits {
                self.explore(suspect, rules.with(habit), settled, may_add);
            }
            for &variant in options.variants.iter().filter(|_| may_add) {
                let worse = suspect.making(variant);
                self.explore(&worse, rules.with(variant.choice), settled, false);
            }
        }
    }

    /// The points consulted on a fact that the model gets wrong.
    fn conflict(&mut self, rules: &Rules) -> Option<Points> {
        let (at, consulted) = self.recent.iter().enumerate().find_map(|(at, &fact)| {
            let prediction = self.bench.predict(fact, rules);
            (!self.bench.facts[fact].allows(prediction.output))
                .then_some((at, prediction.consulted))
        })?;
        self.recent[..=at].rotate_right(1);
        Some(consulted)
    }
}
