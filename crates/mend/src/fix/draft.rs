//! A source with some edits made. Each edit is of the text as it then was, and is kept as changes
//! of the original.

use std::ops::Range;

use marbles_program::line_at;
use marbles_source::edits::Edit;
use marbles_source::{Change, tidy};
use marbles_trials::Verdict;

use crate::facts::{Evidence, NeededEdit, Repair, Symptom};

#[derive(Clone)]
pub struct Draft<'a> {
    original: &'a str,
    pub text: String,
    /// In the order that they were made in.
    pub edits: Vec<Made>,
    /// In the order of the text, and apart.
    pieces: Vec<Piece>,
}

#[derive(Clone)]
pub struct Made {
    pub repair: Repair,
    pub symptom: Symptom,
    pub evidence: Evidence,
    /// Whether some draft with it has passed the symptom's board.
    pub has_passed: bool,
}

#[derive(Clone)]
struct Piece {
    change: Change,
    /// Whose it is, and which of that edit's changes.
    edit: usize,
    rank: usize,
}

impl<'a> Draft<'a> {
    pub fn of(original: &'a str) -> Self {
        Self {
            original,
            text: original.to_owned(),
            edits: Vec::new(),
            pieces: Vec::new(),
        }
    }

    /// With more edits, which are of this draft's text and do not overlap.
    pub fn with<'e>(
        &self,
        edits: impl IntoIterator<Item = (&'e Edit<Repair>, Symptom, Evidence)>,
    ) -> Self {
        let (mut draft, mut pieces) = (self.clone(), Vec::new());
        for (edit, symptom, evidence) in edits {
            let piece = |(rank, change): (usize, &Change)| Piece {
                change: change.clone(),
                edit: draft.edits.len(),
                rank,
            };
            pieces.extend(edit.changes.iter().enumerate().map(piece));
            let repair = edit.kind;
            draft.edits.push(Made {
                repair,
                symptom,
                evidence,
                has_passed: false,
            });
        }
        pieces.sort_by_key(|it| (it.change.bytes.start, it.change.bytes.end));
        let changes = tidy(
            &self.text,
            &Vec::from_iter(pieces.iter().map(|it| it.change.clone())),
        );
        // From the end, so that the others keep their places.
        for (piece, change) in pieces.into_iter().zip(changes).rev() {
            draft.make(Piece { change, ..piece });
        }
        let mut kept = draft.keeping(|_| true);
        // Without an edit that took another's place, the program is not what it was before it.
        if kept.edits.len() < draft.edits.len() {
            kept.forget_needs();
        }
        kept
    }

    /// Takes the place of the pieces that it overlaps. Inside one, it becomes part of that edit.
    fn make(&mut self, mut new: Piece) {
        let (spans, Range { start, end }) = (self.spans(), new.change.bytes);
        let first = spans.partition_point(|it| it.end <= start && it.start < end.max(start + 1));
        let last = spans.partition_point(|it| it.start < end).max(first);
        let covered = &spans[first..last];
        let whole = covered.first().map_or(start, |it| it.start.min(start))
            ..covered.last().map_or(end, |it| it.end.max(end));
        let in_original = |at: usize, pieces_before: usize| match pieces_before.checked_sub(1) {
            Some(it) => self.pieces[it].change.bytes.end + at - spans[it].end,
            None => at,
        };
        if covered == [whole.clone()] && whole != (start..end) {
            (new.edit, new.rank) = (self.pieces[first].edit, self.pieces[first].rank);
        }
        let text = [
            &self.text[whole.start..start],
            &new.change.text,
            &self.text[end..whole.end],
        ]
        .concat();
        new.change = Change::new(
            in_original(whole.start, first)..in_original(whole.end, last),
            &text,
        );
        self.text.replace_range(whole, &text);
        let is_change = self.original[new.change.bytes.clone()] != text;
        self.pieces.splice(first..last, is_change.then_some(new));
    }

    /// Whether a change of its text touches an earlier edit. It would mostly take that back, or make
    /// up for it.
    pub fn has_edited(&self, change: &Change) -> bool {
        (self.spans().into_iter()).any(|it| {
            let is_beside =
                change.bytes.is_empty() && (it.start..=it.end).contains(&change.bytes.start);
            is_beside && self.text[it.clone()].contains(change.text.trim())
                || change.overlaps(&Change::new(it, ""))
        })
    }

    /// Where each piece is in the text.
    fn spans(&self) -> Vec<Range<usize>> {
        let (mut done, mut end) = (0, 0);
        let span = |piece: &Piece| {
            let start = end + piece.change.bytes.start - done;
            (done, end) = (piece.change.bytes.end, start + piece.change.text.len());
            start..end
        };
        self.pieces.iter().map(span).collect()
    }

    /// With only some of its edits. One that has no piece left goes too.
    pub fn keeping(&self, is_kept: impl Fn(usize) -> bool) -> Self {
        let has_piece = |&edit: &usize| self.pieces.iter().any(|it| it.edit == edit);
        let kept = Vec::from_iter(
            (0..self.edits.len())
                .filter(|&it| is_kept(it))
                .filter(has_piece),
        );
        let renumbered = |piece: &Piece| {
            let edit = kept.binary_search(&piece.edit).ok()?;
            Some(Piece {
                edit,
                ..piece.clone()
            })
        };
        let pieces = Vec::from_iter(self.pieces.iter().filter_map(renumbered));
        let mut text = self.original.to_owned();
        for Piece { change, .. } in pieces.iter().rev() {
            text.replace_range(change.bytes.clone(), &change.text);
        }
        Self {
            original: self.original,
            text,
            edits: kept.iter().map(|&it| self.edits[it].clone()).collect(),
            pieces,
        }
    }

    /// What a program does without an edit changes with the other edits, unless it does not compile.
    pub fn forget_needs(&mut self) {
        for made in &mut self.edits {
            if made.symptom.verdict != Verdict::CompileError {
                made.evidence = Evidence::Fixes;
            }
        }
    }

    pub fn has(&self, repair: Repair) -> bool {
        self.edits.iter().any(|it| it.repair == repair)
    }

    pub fn changes(&self) -> Vec<Change> {
        self.pieces.iter().map(|it| it.change.clone()).collect()
    }

    /// In the order of their lines.
    pub fn needed_edits(&self) -> Vec<NeededEdit> {
        let needed = |(edit, made): (usize, &Made)| {
            let mut own = Vec::from_iter(self.pieces.iter().filter(|it| it.edit == edit));
            own.sort_by_key(|it| it.rank);
            let main = &own[0].change;
            let lines = own
                .iter()
                .map(|it| line_at(self.original, it.change.bytes.start));
            NeededEdit {
                repair: made.repair,
                lines: crate::program::distinct(lines),
                old: self.original[main.bytes.clone()].trim().to_owned(),
                new: main.text.trim().to_owned(),
                symptom: made.symptom.clone(),
                evidence: made.evidence,
            }
        };
        let mut edits = Vec::from_iter(self.edits.iter().enumerate().map(needed));
        edits.sort_by_key(|it| it.lines[0]);
        edits
    }
}

#[cfg(test)]
mod tests {
    use marbles_puzzle::random::Rng;
    use marbles_source::apply;
    use marbles_source::edits::Odds;

    use super::*;

    fn edited<'a>(draft: &Draft<'a>, bytes: Range<usize>, text: &str) -> Draft<'a> {
        let edit = Edit {
            kind: Repair::CopyRows,
            odds: Odds::Likely,
            changes: vec![Change::new(bytes, text)],
        };
        let symptom = Symptom::of_refusal(marbles_puzzle::Problem::default().task());
        draft.with([(&edit, symptom, Evidence::Needed)])
    }

    #[test]
    fn edits_of_edits_are_changes_of_the_original() {
        let (mut rng, original) = (Rng::new(5), "abcdefghijklmnop");
        for _ in 0..300 {
            let (mut draft, mut text) = (Draft::of(original), original.to_owned());
            for new in ["XY", "", "Z", "UVW", "", "T"] {
                let start = rng.below(text.len() + 1);
                let bytes = start..(start + rng.below(4)).min(text.len());
                text.replace_range(bytes.clone(), new);
                draft = edited(&draft, bytes, new);
                assert_eq!(
                    [&draft.text, &apply(original, &draft.changes())],
                    [&text; 2]
                );
            }
        }
    }

    #[test]
    fn an_edit_inside_another_is_part_of_it_and_lines_are_the_originals() {
        let draft = edited(&Draft::of("a\nb\nc\n"), 0..0, "x < 9\ny\n");
        let draft = edited(&edited(&draft, 12..13, "d"), 4..5, "10");
        let edits = draft.needed_edits();
        let told = Vec::from_iter(edits.iter().map(|it| (it.lines[0], it.new.as_str())));
        assert_eq!(told, [(1, "x < 10\ny"), (3, "d")]);
    }
}
