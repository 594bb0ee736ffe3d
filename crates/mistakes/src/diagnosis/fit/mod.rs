//! Finds the models with the fewest mistakes that agree with every fact.
//!
//! Every single mistake is tried, under every habit. Combinations run to billions, so one that
//! fits is looked for by [`climb`], and then [`complete`] tries all its near rivals. The search
//! can miss a combination, but what it returns is always exact.

mod climb;
mod complete;

use marbles_puzzle::Task;

use super::answers::Fact;
use crate::Mistake;
use crate::model::{Choice, Machine, Output, Point, Points, Prediction, Rules};
use crate::variants::{Variant, variants};

const MOST_MISTAKES: usize = 4;

/// A model, and the mistakes that it makes.
#[derive(Clone, Debug, Default)]
pub(super) struct Candidate {
    pub(super) rules: Rules,
    pub(super) variants: Vec<Variant>,
}

impl Candidate {
    pub(super) fn makes(&self, mistake: Mistake) -> bool {
        (self.variants.iter()).any(|variant| variant.mistake == mistake)
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.variants.len() == other.variants.len()
            && (self.variants.iter()).all(|variant| other.makes(variant.mistake))
    }

    /// The model with that mistake mended.
    pub(super) fn without(&self, variant: Variant) -> Rules {
        self.rules.without(variant.choice.point())
    }

    /// The model with all its other mistakes mended.
    pub(super) fn only(&self, variant: Variant) -> Rules {
        let others = self.variants.iter().filter(|&&other| other != variant);
        others.fold(self.rules, |rules, other| {
            rules.without(other.choice.point())
        })
    }

    /// The same, but with the default at that point.
    fn reset(&self, point: Point) -> Self {
        let mut variants = self.variants.clone();
        variants.retain(|variant| variant.choice.point() != point);
        Self {
            rules: self.rules.without(point),
            variants,
        }
    }

    /// The same, with one more mistake at a point that has none.
    fn making(&self, variant: Variant) -> Self {
        Self {
            rules: self.rules.with(variant.choice),
            variants: [&self.variants[..], &[variant]].concat(),
        }
    }
}

/// The choices at one point, but for the default. A point has either kind, and never both.
#[derive(Default)]
struct PointChoices {
    variants: Vec<Variant>,
    habits: Vec<Choice>,
}

/// Runs models on facts.
struct Fitting<'a> {
    machine: &'a mut Machine,
    /// By point.
    options: &'a [PointChoices],
    facts: &'a [Fact],
    /// States searched so far: a measure of time that is the same on every machine.
    work: usize,
    /// When to give up looking for an exact model.
    most_work: usize,
}

impl Fitting<'_> {
    fn predict(&mut self, fact: usize, rules: &Rules) -> Prediction {
        let prediction = self.machine.predict(&self.facts[fact].grid, rules);
        self.work += self.machine.reached().len() + 1;
        prediction
    }

    /// A model that is undefined on most boards agrees with any program, and so explains none.
    fn mostly_predicts(&mut self, rules: &Rules) -> bool {
        let count = self.facts.len();
        let undefined =
            (0..count).filter(|&at| self.predict(at, rules).output == Output::Undefined);
        undefined.count() * 2 < count
    }
}

/// The candidates with the fewest mistakes, if any are found. The search starts from `earlier`
/// ones as well as from a right program.
pub(super) fn fit(
    task: Task,
    machine: &mut Machine,
    facts: &[Fact],
    earlier: &[Candidate],
    most_work: usize,
) -> Vec<Candidate> {
    let mut options: Vec<_> = Point::ALL.iter().map(|_| PointChoices::default()).collect();
    for variant in variants(task) {
        options[variant.choice.point() as usize]
            .variants
            .push(variant);
    }
    for habit in Choice::habits() {
        options[habit.point() as usize].habits.push(habit);
    }
    let mut fitting = Fitting {
        machine,
        options: &options,
        facts,
        work: 0,
        most_work,
    };
    let mut found = Vec::new();
    // More facts never bring back a single mistake that was ruled out.
    if earlier.first().is_none_or(|it| it.variants.len() < 2) {
        found = complete::with_one_more(&mut fitting, Candidate::default(), Points::default());
    }
    if found.is_empty()
        && let Some(exact) = climb::to_exact(&mut fitting, earlier)
        && fitting.mostly_predicts(&exact.rules)
    {
        found = complete::rivals(&mut fitting, exact);
    }
    found
}
