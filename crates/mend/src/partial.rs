//! What can be said of a program that was not mended.

use std::rc::Rc;

use marbles_source::edits::Odds;

use crate::candidate::Candidate;
use crate::proof::Needed;
use crate::search::EditSearch;

impl EditSearch<'_> {
    /// The best candidate whose every edit is sound, with a board that each one fixes. It needs no
    /// further run, so it can be had after an interruption.
    pub(super) fn partial(&self) -> (Needed, Rc<Candidate>) {
        let kept = self.kept.iter().map(|it| Rc::clone(&it.0));
        let sound = kept.filter_map(|it| Some((self.fixed_boards(&it)?, it)));
        let wrong = sound.filter(|it| it.1.failures(&self.sample).next().is_some());
        let best = wrong.min_by_key(|it| (it.1.loss(&self.sample), self.size(&it.1.edits)));
        best.unwrap_or_else(|| (Vec::new(), Rc::clone(&self.kept[0].0)))
    }

    /// Each edit with a board that it fixes, if each was added alone and broke no board.
    fn fixed_boards(&self, candidate: &Candidate) -> Option<Needed> {
        let Some(parent) = &candidate.parent else {
            return Some(Vec::new());
        };
        let [edit] = candidate.added().try_into().ok()?;
        let before: Vec<_> = parent.failures(&self.sample).collect();
        let after: Vec<_> = candidate.failures(&self.sample).collect();
        let breaks_none = (after.iter()).all(|it| before.contains(it) || *it >= parent.runs.len());
        let fixed = (before.iter()).filter(|&it| !after.contains(it) && *it < candidate.runs.len());
        let at =
            *fixed.min_by_key(|&&it| (!self.sample[it].has_win(), self.sample[it].input.len()))?;
        // A general edit can fix a board by luck.
        let is_sound = self.edits[edit].odds <= Odds::Likely || self.removes_wrong_step(candidate);
        let mut needed = self.fixed_boards(parent)?;
        needed.push((edit, self.sample[at].symptom(&parent.runs[at])));
        (breaks_none && is_sound && needed.len() == candidate.edits.len()).then_some(needed)
    }
}
