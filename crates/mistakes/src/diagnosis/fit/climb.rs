//! A best-first walk, one change at a time, toward a model that gets no fact wrong.
//!
//! Nearness only steers the walk. A model that is merely near is never returned.

use std::collections::{BTreeMap, HashSet};

use super::{Candidate, Fitting, MOST_MISTAKES};
use crate::model::{Choice, Order, Output, Point, Points, Prediction, Rules};

/// How many of the smallest facts the walk starts by.
const SAMPLE: usize = 64;
/// How many of the models one change from another, at any one point, are worth walking on from.
const KEPT_A_POINT: usize = 3;
/// With no more facts wrong than this, each new mistake is tried under every order,
/// and otherwise under a few.
const FEW_WRONG: usize = 6;

// What a model is marked down for.
const WRONG_FACT: usize = 4;
const UNDEFINED_FACT: usize = 1;
const MISTAKE: usize = 3;

/// A model, tried on the sample.
struct Tried {
    candidate: Candidate,
    /// With their facts, the wrong ones first.
    predictions: Vec<(usize, Prediction)>,
    wrong: usize,
    penalty: usize,
}

struct Climb<'a, 'b> {
    fitting: &'a mut Fitting<'b>,
    /// The facts that steer the walk.
    sample: &'a [usize],
    /// By penalty, and then by age.
    open: BTreeMap<(usize, usize), Candidate>,
    met: HashSet<Rules>,
}

/// Walks by a sample of small facts, which grows by those that a model fitting it gets wrong.
pub(super) fn to_exact(fitting: &mut Fitting<'_>, earlier: &[Candidate]) -> Option<Candidate> {
    let all = 0..fitting.facts.len();
    let mut sample: Vec<_> = (all.clone())
        .filter(|&at| at < SAMPLE || at % 24 == 0)
        .collect();
    let mut starts = earlier.to_vec();
    starts.push(Candidate::default());
    loop {
        let rules = starts[0].rules;
        let is_wrong =
            |&fact: &usize| !fitting.facts[fact].allows(fitting.predict(fact, &rules).output);
        let wrong: Vec<_> = all.clone().filter(is_wrong).take(2 * FEW_WRONG).collect();
        if wrong.is_empty() {
            return Some(starts.swap_remove(0));
        }
        sample.extend(wrong);
        sample.sort_unstable();
        sample.dedup();
        let climb = Climb {
            fitting,
            sample: &sample,
            open: BTreeMap::new(),
            met: HashSet::new(),
        };
        let fitting = climb.walk(&starts)?;
        starts.insert(0, fitting);
    }
}

impl Climb<'_, '_> {
    fn walk(mut self, starts: &[Candidate]) -> Option<Candidate> {
        for candidate in starts {
            if !self.met.contains(&candidate.rules) {
                let tried = self.try_out(candidate.clone());
                self.add(tried.wrong, tried.penalty, tried.candidate);
            }
        }
        loop {
            let (_, candidate) = self.open.pop_first()?;
            let tried = self.try_out(candidate);
            if tried.wrong == 0 {
                return Some(tried.candidate);
            } else if self.fitting.work > self.fitting.most_work {
                return None;
            }
            for &point in Point::ALL {
                self.vary(&tried, point);
            }
        }
    }

    fn add(&mut self, wrong: usize, penalty: usize, candidate: Candidate) {
        // An exact model goes ahead of all others, whatever it is marked down for.
        let rank = if wrong == 0 {
            penalty
        } else {
            usize::MAX / 2 + penalty
        };
        self.met.insert(candidate.rules);
        self.open.insert((rank, self.met.len()), candidate);
    }

    fn mark_down(&self, fact: usize, output: Output) -> usize {
        match output {
            Output::Undefined => UNDEFINED_FACT,
            _ if self.fitting.facts[fact].allows(output) => 0,
            _ => WRONG_FACT,
        }
    }

    fn try_out(&mut self, candidate: Candidate) -> Tried {
        let predict = |&fact: &usize| (fact, self.fitting.predict(fact, &candidate.rules));
        let mut predictions: Vec<_> = self.sample.iter().map(predict).collect();
        let marks = |&(fact, said): &(usize, Prediction)| self.mark_down(fact, said.output);
        predictions.sort_by_key(|it| marks(it) != WRONG_FACT);
        let marked: usize = predictions.iter().map(marks).sum();
        Tried {
            wrong: predictions.partition_point(|it| marks(it) == WRONG_FACT),
            penalty: marked + MISTAKE * candidate.variants.len(),
            candidate,
            predictions,
        }
    }

    /// Opens the best few models that choose otherwise at `point`.
    fn vary(&mut self, from: &Tried, point: Point) {
        let options = &self.fitting.options[point as usize];
        let base = from.candidate.reset(point);
        let has_room = base.variants.len() < MOST_MISTAKES;
        let variants = options.variants.iter().filter(|_| has_room);
        let with_habit = |&habit: &Choice| Candidate {
            rules: base.rules.with(habit),
            ..base.clone()
        };
        let mut changed: Vec<_> = variants.map(|&variant| base.making(variant)).collect();
        changed.extend(options.habits.iter().map(with_habit));
        changed.push(base);

        let is_order_free =
            (from.predictions.iter()).all(|(_, said)| !said.consulted.has(Point::Order));
        let stride = if from.wrong <= FEW_WRONG { 1 } else { 5 };
        let order_is_open = is_order_free || from.wrong <= FEW_WRONG;
        let mut best: Vec<(usize, usize, Candidate)> = Vec::new();
        for mut candidate in changed {
            // A mistake may look no better than none until it is tried in the program's order.
            let own = Some(candidate.rules.order);
            let others = Order::all()
                .step_by(stride)
                .filter(|_| order_is_open && !options.variants.is_empty());
            let mut consulted = Points::default();
            for (nth, order) in own.into_iter().chain(others).enumerate() {
                if nth > 0 && !consulted.has(Point::Order) {
                    break;
                }
                candidate.rules.order = order;
                let worst_kept = best.get(KEPT_A_POINT - 1).map(|kept| kept.1);
                let bound = worst_kept.unwrap_or(from.penalty * 5 / 4 + 3 * WRONG_FACT);
                if let Some((wrong, penalty)) =
                    self.weigh(from, point, &candidate, bound, &mut consulted)
                {
                    let at = best.partition_point(|kept| kept.1 <= penalty || kept.0 == 0);
                    best.insert(
                        if wrong == 0 { 0 } else { at },
                        (wrong, penalty, candidate.clone()),
                    );
                    best.truncate(KEPT_A_POINT);
                }
            }
        }
        for (wrong, penalty, candidate) in best {
            self.add(wrong, penalty, candidate);
        }
    }

    /// How many facts a model that differs from `from` at `point`, and perhaps in its order,
    /// gets wrong, and its penalty. `None` if it mends no fact, or does not beat `bound`.
    fn weigh(
        &mut self,
        from: &Tried,
        point: Point,
        candidate: &Candidate,
        bound: usize,
        consulted: &mut Points,
    ) -> Option<(usize, usize)> {
        if self.met.contains(&candidate.rules) {
            return None;
        }
        let reordered = candidate.rules.order != from.candidate.rules.order;
        let is_simpler = candidate.variants.len() < from.candidate.variants.len();
        let (mut wrong, mut penalty) = (0, MISTAKE * candidate.variants.len());
        for (nth, &(fact, mut prediction)) in from.predictions.iter().enumerate() {
            let heard = prediction.consulted;
            if heard.has(point) || reordered && heard.has(Point::Order) {
                prediction = self.fitting.predict(fact, &candidate.rules);
                if prediction.consulted.has(Point::Order) {
                    consulted.add(Point::Order);
                }
            }
            let marks = self.mark_down(fact, prediction.output);
            wrong += usize::from(marks == WRONG_FACT);
            penalty += marks;
            let mends_nothing = nth + 1 == from.wrong && wrong == from.wrong && !is_simpler;
            if mends_nothing || penalty >= bound && wrong > 0 {
                return None;
            }
        }
        Some((wrong, penalty))
    }
}
