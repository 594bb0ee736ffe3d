//! The drafts that follow from one that failed, and how much each is doubted.

use marbles_source::edits::Odds;

use super::draft::Draft;
use super::looked::Failed;
use crate::facts::{Evidence, Repair, Symptom};
use crate::locate::{Cure, Promise};

/// A draft that waits.
#[derive(Clone)]
pub struct Step<'a> {
    pub draft: Draft<'a>,
    pub may_pass: bool,
    /// It grows with each edit that was not the best, or may have helped by chance.
    pub doubt: usize,
    /// Whether each edit is known to cure something.
    pub is_sound: bool,
}

impl Step<'_> {
    /// One for each cure.
    pub fn children(&self, failed: &Failed) -> Vec<Self> {
        let mut parent = self.draft.clone();
        parent.forget_needs();
        // An edit that was right on every board of the experiments, and is not, may have been so by chance.
        let doubt = self.doubt
            + if self.may_pass && !self.is_sound {
                2
            } else {
                0
            };
        let child = |(place, (cure, _)): (usize, &(Cure, _))| {
            let own = Vec::from_iter(
                companions(&failed.cures, place)
                    .into_iter()
                    .map(|it| &failed.cures[it]),
            );
            let is_alone = own.len() == 1 && cure.partner.is_none();
            let edits = own.iter().map(|(cure, symptom)| {
                let evidence = if is_alone {
                    Evidence::Needed
                } else {
                    Evidence::Fixes
                };
                (
                    &cure.edit,
                    symptom.as_ref().unwrap_or(&failed.failure).clone(),
                    evidence,
                )
            });
            let partner = cure
                .partner
                .iter()
                .map(|it| (it, failed.failure.clone(), Evidence::Fixes));
            let is_known = |it: &&(Cure, Option<Symptom>)| it.0.is_sure && it.1.is_some();
            Self {
                draft: parent.with(edits.chain(partner)),
                may_pass: cure.promise == Promise::Whole,
                doubt: doubt + place.min(2) * 2 + doubt_of(cure),
                is_sound: self.is_sound && own.iter().all(is_known),
            }
        };
        failed.cures.iter().enumerate().map(child).collect()
    }
}

/// A general edit is one of hundreds, so it more often helps by chance.
fn doubt_of(cure: &Cure) -> usize {
    match (cure.promise, cure.edit.odds) {
        (Promise::Whole, _) | (_, Odds::Certain) | (Promise::Part, Odds::Likely) => 0,
        (Promise::Part, _) | (_, Odds::Likely) => 1,
        _ => 3,
    }
}

/// A cure, and those for other slips that can be made with it.
fn companions(cures: &[(Cure, Option<Symptom>)], first: usize) -> Vec<usize> {
    let (mut chosen, own) = (vec![first], &cures[first].0);
    for (at, (cure, _)) in cures.iter().enumerate().skip(first + 1) {
        let is_apart = |&other: &usize| {
            let other: &Cure = &cures[other].0;
            let mut edits = other.partner.iter().chain([&other.edit]);
            other.edit.kind != cure.edit.kind
                && !edits.any(|it| cure.edit.overlaps(&it.changes))
                && (cure.edit.odds == Odds::Certain
                    || cure.cured.iter().all(|it| !other.cured.contains(it)))
        };
        let is_sure = cure.edit.odds == Odds::Certain
            || first == 0
                && own.promise == Promise::Part
                && cure.promise == Promise::Part
                && !cure.cured.is_empty();
        let is_wanted = own.promise != Promise::Whole || cure.edit.kind == Repair::RemovePrint;
        if is_sure && is_wanted && chosen.iter().all(is_apart) {
            chosen.push(at);
        }
    }
    chosen
}
