//! What a group's rows add up to. The terminal and the index both show it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use marbles_judge::Verdict;
use marbles_messages::{Lang, t};
use marbles_report::view::{Cause, ReportView};

#[derive(Default)]
pub struct Tally {
    verdicts: BTreeMap<Verdict, usize>,
    unjudged: usize,
    causes: BTreeMap<Cause, usize>,
    /// The programs that fail, and have no cause in their row.
    unexplained: usize,
}

impl Tally {
    /// `None` is a program that could not be judged.
    pub fn add(&mut self, view: Option<&ReportView>) {
        let Some(view) = view else {
            self.unjudged += 1;
            return;
        };
        *self.verdicts.entry(view.verdict).or_default() += 1;
        for cause in BTreeSet::from_iter(&view.causes) {
            *self.causes.entry(cause.clone()).or_default() += 1;
        }
        let fails = !matches!(view.verdict, Verdict::Accepted | Verdict::Incomplete);
        self.unexplained += usize::from(fails && view.causes.is_empty());
    }

    /// Each result, its words, and how many rows have it. Together they count every row.
    pub fn totals(&self, lang: Lang) -> Vec<(Option<Verdict>, String, usize)> {
        let judged = self.verdicts.iter().map(|(&it, &count)| (Some(it), count));
        let unjudged = (self.unjudged > 0).then_some((None, self.unjudged));
        let total = |(verdict, count): (Option<Verdict>, usize)| {
            let id = verdict.map_or("none", Verdict::id);
            (verdict, t!(lang, "group-total-of", verdict = id), count)
        };
        judged.chain(unjudged).map(total).collect()
    }

    /// The causes from the commonest down. Unless there is none, each failing row is counted here.
    pub fn causes(&self, lang: Lang) -> Vec<(Cause, usize)> {
        let mut causes: Vec<_> = self.causes.clone().into_iter().collect();
        causes.sort_by_key(|(cause, count)| (Reverse(*count), cause.id.is_none()));
        if !causes.is_empty() && self.unexplained > 0 {
            let title = t!(lang, "group-no-cause");
            causes.push((Cause { id: None, title }, self.unexplained));
        }
        causes
    }

    /// Whether any program that was judged has a report worth reading.
    pub fn has_unaccepted(&self) -> bool {
        self.verdicts.keys().any(|&it| it != Verdict::Accepted)
    }
}
