//! Dropping the edits of a mended program that it does not need.

use marbles_program::Error;
use marbles_trials::Judging;

use super::draft::Draft;
use super::judged::{Judged, with_copy};
use super::search::Search;
use crate::facts::{Evidence, Proof, Repair, Symptom};

impl<'a> Search<'a> {
    /// Each edit that stays has a board that fails without it, unless the time ends first.
    pub(super) fn minimise(
        &mut self,
        mut draft: Draft<'a>,
        mut proof: Proof,
    ) -> Result<(Draft<'a>, Proof), Error> {
        let is_open = |draft: &Draft, edit: usize| draft.edits[edit].evidence != Evidence::Needed;
        // A new block mostly leaves the small edits before it with nothing to do.
        let rewritten = draft
            .edits
            .iter()
            .position(|it| it.repair == Repair::RewriteTilts);
        let is_general = |it: usize| matches!(draft.edits[it].repair, Repair::General(_));
        let mut together = Vec::from_iter(
            (0..rewritten.unwrap_or(0)).filter(|&it| is_open(&draft, it) && is_general(it)),
        );
        // The earliest edits are the likeliest to have helped by chance.
        while let Some(first) = (0..draft.edits.len()).find(|&it| is_open(&draft, it)) {
            let dropped = Some(std::mem::take(&mut together))
                .filter(|it| !it.is_empty())
                .unwrap_or(vec![first]);
            let mut smaller = draft.keeping(|it| !dropped.contains(&it));
            match (
                self.judge(&smaller, &draft.edits[dropped[0]].symptom)?,
                &dropped[..],
            ) {
                (Judged::Passed(smaller_proof), _) => {
                    smaller.forget_needs();
                    (draft, proof) = (smaller, smaller_proof);
                }
                (Judged::Failed(symptom), &[edit]) => {
                    (draft.edits[edit].symptom, draft.edits[edit].evidence) =
                        (*symptom, Evidence::Needed);
                }
                (Judged::Failed(_), _) => {}
                (Judged::Unfinished, _) => break,
            }
        }
        Ok((draft, proof))
    }

    /// The board of a symptom that it is expected to have comes first.
    fn judge(&mut self, draft: &Draft, expected: &Symptom) -> Result<Judged, Error> {
        let (copy, seed) = (self.source.with_text(draft.text.clone()), self.next_seed());
        let work = |judging: Judging<'_>| Judged::with_new_boards(judging, seed);
        match with_copy(
            self.judging,
            &copy,
            (std::slice::from_ref(&expected.board), false),
            work,
        ) {
            Err(Error::Compile(_)) => Ok(Judged::Failed(Box::new(Symptom::of_refusal(
                self.judging.task,
            )))),
            Err(Error::Cancelled) => Ok(Judged::Unfinished),
            judged => judged,
        }
    }
}
