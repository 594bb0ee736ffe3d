//! What a group's rows add up to. The terminal and the index both show it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use marbles_judge::Verdict;
use marbles_messages::{Lang, t};
use marbles_report::view::{Cause, ReportView, Witness};

use crate::members;
use crate::programs::Listing;

pub struct Tally {
    /// Whose each program of the listing is.
    members: Vec<Option<String>>,
    /// One for each program that has had its turn. `None` is one that could not be judged.
    verdicts: Vec<Option<Verdict>>,
    causes: BTreeMap<Cause, Sightings>,
    /// The programs that fail, and have no cause in their row.
    unexplained: Vec<usize>,
}

#[derive(Default)]
struct Sightings {
    programs: Vec<usize>,
    /// The smallest.
    witness: Option<Witness>,
}

/// A cause, and how widespread it is.
pub struct Common {
    pub cause: Cause,
    pub programs: usize,
    pub members: Vec<String>,
    pub witness: Option<Witness>,
}

pub struct Member<'a> {
    pub name: &'a str,
    /// Its programs, as indexes of the listing.
    pub programs: Vec<usize>,
    pub accepted: usize,
    pub causes: Vec<&'a Cause>,
}

impl Tally {
    pub fn new(listing: &Listing) -> Self {
        Self {
            members: members::of(&listing.programs),
            verdicts: Vec::new(),
            causes: BTreeMap::new(),
            unexplained: Vec::new(),
        }
    }

    /// Takes the next program of the listing. `None` is one that could not be judged.
    pub fn add(&mut self, view: Option<&ReportView>) {
        let program = self.verdicts.len();
        self.verdicts.push(view.map(|it| it.verdict));
        let Some(view) = view else { return };
        for cause in BTreeSet::from_iter(&view.causes) {
            let seen = self.causes.entry(cause.clone()).or_default();
            seen.programs.push(program);
            let own = view
                .witnesses
                .iter()
                .filter(|it| it.0 == *cause)
                .map(|it| it.1.clone());
            seen.witness = seen
                .witness
                .take()
                .into_iter()
                .chain(own)
                .min_by_key(|it| it.input.len());
        }
        let fails = !matches!(view.verdict, Verdict::Accepted | Verdict::Incomplete);
        (self.unexplained).extend((fails && view.causes.is_empty()).then_some(program));
    }

    /// Each result, its words, and how many rows have it. Together they count every row.
    pub fn totals(&self, lang: Lang) -> Vec<(Option<Verdict>, String, usize)> {
        let mut verdicts = self.verdicts.clone();
        verdicts.sort_by_key(|it| (it.is_none(), *it));
        let total = |alike: &[Option<Verdict>]| {
            let id = alike[0].map_or("none", Verdict::id);
            (
                alike[0],
                t!(lang, "group-total-of", verdict = id),
                alike.len(),
            )
        };
        verdicts.chunk_by(|a, b| a == b).map(total).collect()
    }

    /// The causes from the commonest down: by members, and then by programs. Unless there is none,
    /// each failing row is counted here.
    pub fn causes(&self, lang: Lang) -> Vec<Common> {
        let common = |cause: Cause, programs: &[usize], witness| {
            let members = programs.iter().filter_map(|&it| self.members[it].clone());
            Common {
                cause,
                programs: programs.len(),
                members: Vec::from_iter(BTreeSet::from_iter(members)),
                witness,
            }
        };
        let all = self.causes.iter();
        let mut causes = Vec::from_iter(
            all.map(|(cause, it)| common(cause.clone(), &it.programs, it.witness.clone())),
        );
        causes.sort_by_key(|it| {
            (
                Reverse((it.members.len(), it.programs)),
                it.cause.id.is_none(),
            )
        });
        if !causes.is_empty() && !self.unexplained.is_empty() {
            let title = t!(lang, "group-no-cause");
            causes.push(common(Cause { id: None, title }, &self.unexplained, None));
        }
        causes
    }

    /// In the order of their first programs. There are none unless the programs are a group's.
    pub fn members(&self) -> Vec<Member<'_>> {
        let mut met = BTreeSet::new();
        let names = self.members.iter().flatten().filter(|it| met.insert(*it));
        let member = |name: &'_ String| {
            let is_own = |it: &usize| self.members[*it].as_ref() == Some(name);
            let programs = Vec::from_iter((0..self.verdicts.len()).filter(is_own));
            let causes = self
                .causes
                .iter()
                .filter(|it| it.1.programs.iter().any(is_own));
            let accepted = programs
                .iter()
                .filter(|&&it| self.verdicts[it] == Some(Verdict::Accepted));
            (
                accepted.count(),
                Vec::from_iter(causes.map(|it| it.0)),
                programs,
            )
        };
        let named = names.map(|name| (name, member(name)));
        let whole = named.map(|(name, (accepted, causes, programs))| Member {
            name,
            programs,
            accepted,
            causes,
        });
        whole.collect()
    }

    /// Whether any program that was judged has a report worth reading.
    pub fn has_unaccepted(&self) -> bool {
        self.verdicts
            .iter()
            .flatten()
            .any(|&it| it != Verdict::Accepted)
    }
}

impl Member<'_> {
    pub fn summary(&self, lang: Lang) -> String {
        t!(
            lang,
            "group-attempts",
            attempts = self.programs.len(),
            accepted = self.accepted
        )
    }
}

impl Common {
    /// Who made it, and how often.
    pub fn spread(&self, lang: Lang) -> String {
        let names = self.members.join(", ");
        t!(
            lang,
            "group-spread",
            programs = self.programs,
            members = self.members.len(),
            names = names
        )
    }
}
