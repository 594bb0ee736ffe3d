//! What the experiments on one program came to.

use std::cmp::Reverse;

use marbles_trace::Trace;

use super::plan::{is_spread, rank};
use super::tried::Tried;

#[derive(Default)]
pub struct Results {
    /// In the order of the plan.
    pub tried: Vec<Tried>,
    /// The flips that cure their steps.
    pub flips: Vec<usize>,
    /// On how many boards the unedited copy fails.
    pub failed: usize,
    /// How many edits were run.
    pub count: usize,
    pub is_shortened: bool,
    /// Whether some edit let the search go on for longer than it could be followed.
    pub has_open: bool,
}

impl Results {
    /// The edits that made every board right, the likeliest first. None has changes to spare.
    pub fn whole(&self, trace: &Trace<'_>) -> Vec<&Tried> {
        let whole = || self.tried.iter().filter(|it| !it.fails);
        let is_padded = |own: &Tried| {
            let (all, count) = (&own.edit.changes, own.edit.changes.len());
            let mut others = whole().map(|it| &it.edit.changes);
            others.any(|other| other.len() < count && other.iter().all(|it| all.contains(it)))
        };
        let mut whole = Vec::from_iter(whole().filter(|it| !is_padded(it)));
        whole.sort_by_key(|it| (Reverse(it.fixed), rank(trace, &it.edit), it.edit.odds));
        whole
    }

    /// Those that help, the best first.
    pub fn by_worth(&self, trace: &Trace<'_>) -> Vec<&Tried> {
        // An edit of several lines must do much more than one of a single line.
        let text = trace.batches.parsed.text;
        let worth = |it: &Tried| it.worth() * if is_spread(text, &it.edit) { 2 } else { 3 };
        let mut ranked = Vec::from_iter(&self.tried);
        ranked.sort_by_key(|it| (Reverse(worth(it)), rank(trace, &it.edit)));
        ranked
    }
}
