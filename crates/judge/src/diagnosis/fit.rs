//! Finds the models with the fewest mistakes that agree with every fact.
//!
//! There are billions of combinations, so they are not listed. Instead, as in Reiter's
//! hitting-set diagnosis, a model that gets a fact wrong must change at one of the points that
//! it consulted on that board, and only those changes are tried.

use marbles_puzzle::Problem;

use super::evidence::Fact;
use crate::Mistake;
use crate::catalogue::{Variant, variants};
use crate::model::{Choice, Machine, Point, Points, Rules};

pub(super) const MOST_MISTAKES: usize = 4;
/// The most model runs in one fitting. It bounds the time, the same way on every machine.
const MOST_RUNS: usize = 6_000_000;
/// Models kept for one set of mistakes. They differ only in variants and habits.
const MOST_ALIKE: usize = 4;

/// A model that the facts have not ruled out.
#[derive(Clone, Debug)]
pub(super) struct Suspect {
    pub(super) rules: Rules,
    pub(super) variants: Vec<Variant>,
}

impl Suspect {
    pub(super) fn makes(&self, mistake: &Mistake) -> bool {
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
}

/// The choices at one point.
#[derive(Default)]
struct Options {
    variants: Vec<Variant>,
    habits: Vec<Choice>,
}

struct Fitting<'a> {
    machine: &'a mut Machine,
    /// Those that consult the fewest points come first.
    facts: Vec<&'a Fact>,
    /// The same facts, with those that lately ruled a model out first.
    recent: Vec<&'a Fact>,
    made: Vec<Variant>,
    found: Vec<Suspect>,
    runs: usize,
}

/// The suspects with the fewest mistakes, given that it takes `at_least` that many. It is empty
/// if there are none, or if the search for their rivals could not be finished.
pub(super) fn fit(
    problem: Problem,
    machine: &mut Machine,
    facts: &[Fact],
    at_least: usize,
) -> Vec<Suspect> {
    let mut options: Vec<_> = Point::ALL.iter().map(|_| Options::default()).collect();
    for variant in variants(problem) {
        options[variant.choice.point() as usize]
            .variants
            .push(variant);
    }
    for habit in Choice::habits() {
        options[habit.point() as usize].habits.push(habit);
    }
    let mut facts: Vec<_> = facts.iter().collect();
    facts.sort_by_cached_key(|fact| {
        let consulted = machine.predict(&fact.grid, &Rules::default()).consulted;
        let heard = Point::ALL.iter().filter(|&&point| consulted.has(point));
        let breadth: usize = heard
            .map(|&point| options[point as usize].variants.len())
            .sum();
        breadth + machine.reached().len()
    });
    let mut fitting = Fitting {
        machine,
        recent: facts.clone(),
        facts,
        made: Vec::new(),
        found: Vec::new(),
        runs: 0,
    };
    for mistakes in at_least..=MOST_MISTAKES {
        fitting.explore(&options, Rules::default(), Points::default(), mistakes);
        if std::env::var_os("FIT").is_some() {
            eprintln!(
                "k={mistakes} facts={} runs={} found={}",
                fitting.facts.len(),
                fitting.runs,
                fitting.found.len()
            );
        }
        if fitting.runs > MOST_RUNS {
            return Vec::new();
        } else if !fitting.found.is_empty() {
            break;
        }
    }
    fitting.found
}

impl Fitting<'_> {
    /// Tries every way to mend `rules` with `spare` more mistakes, leaving `settled` points alone.
    fn explore(&mut self, options: &[Options], rules: Rules, mut settled: Points, spare: usize) {
        if self.runs > MOST_RUNS {
            return;
        }
        let Some(consulted) = self.conflict(&rules, spare) else {
            return self.keep(rules);
        };
        for (&point, here) in Point::ALL.iter().zip(options) {
            if !consulted.has(point) || settled.has(point) {
                continue;
            }
            // Later branches keep the default here, so that no model is reached twice.
            settled.add(point);
            for &habit in &here.habits {
                self.explore(options, rules.with(habit), settled, spare);
            }
            for &variant in here.variants.iter().filter(|_| spare > 0) {
                self.made.push(variant);
                self.explore(options, rules.with(variant.choice), settled, spare - 1);
                self.made.pop();
            }
        }
    }

    /// The points consulted on a fact that the model gets wrong.
    fn conflict(&mut self, rules: &Rules, spare: usize) -> Option<Points> {
        // With mistakes to spare, a simple fact leaves the fewest branches. With none, any
        // fact ends the branch, so the quickest to find is best.
        let facts = if spare > 0 { &self.facts } else { &self.recent };
        let (at, consulted) = facts.iter().enumerate().find_map(|(at, fact)| {
            self.runs += 1;
            let prediction = self.machine.predict(&fact.grid, rules);
            (!fact.allows(prediction.output)).then_some((at, prediction.consulted))
        })?;
        if spare == 0 {
            self.recent[..=at].rotate_right(1);
        }
        Some(consulted)
    }

    fn keep(&mut self, rules: Rules) {
        let suspect = Suspect {
            rules,
            variants: self.made.clone(),
        };
        let alike = self.found.iter().filter(|other| other.is_like(&suspect));
        if alike.count() < MOST_ALIKE {
            self.found.push(suspect);
        }
    }
}
