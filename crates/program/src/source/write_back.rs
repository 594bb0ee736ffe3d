//! Carrying edits of a source's text back to the files that it was taken from.

use std::collections::BTreeMap;
use std::ops::Range;

use super::layout::{Place, Taken, line_at};
use super::{Source, notebook};
use crate::Warning;

type Span = (Range<usize>, String);

/// The edits of one file.
pub struct FileEdits<'a> {
    /// The neighbour's name, or `None` for the file that was named.
    pub file: Option<String>,
    /// Its text as saved.
    pub saved: &'a str,
    /// Spans of that text, in order, and what takes their place.
    pub spans: Vec<Span>,
}

/// New lines for old ones. Each has its line end.
struct LineEdit {
    first: u32,
    old: Vec<String>,
    new: Vec<String>,
}

impl Source {
    /// What makes these changes to [`text`](Self::text), in the user's own files. `None` unless the
    /// edited files would give just the edited text.
    pub fn edits_as_saved(&self, changes: &[Span]) -> Option<Vec<FileEdits<'_>>> {
        let (kept, saved) = (&self.kept, self.as_saved());
        let own = |spans| FileEdits {
            file: None,
            saved,
            spans,
        };
        if changes.is_empty() || self.text == saved {
            return Some(vec![own(changes.to_vec())]);
        }
        let edited = applied(&self.text, changes);
        if !kept.neighbours.is_empty() {
            return self.edits_of_neighbours(line_edits(&self.text, changes));
        }
        let spans = match &kept.layout.taken {
            Some(Taken::Cells { .. }) => self.edits_of_cells(line_edits(&self.text, changes))?,
            // A new line would have no number, so all lose theirs.
            taken if kept.warnings.contains(&Warning::LineNumbers) => {
                let (first, last) = match taken {
                    Some(Taken::Block { lines, .. }) => *lines,
                    _ => (1, saved.lines().count() as u32),
                };
                let edit = LineEdit {
                    first,
                    old: vec![String::new(); (last + 1 - first) as usize],
                    new: lines_of(&edited).split_off(first as usize - 1),
                };
                spans_of(saved, &[edit], &kept.margin)?
            }
            _ => spans_of(saved, &line_edits(&self.text, changes), &kept.margin)?,
        };
        let file = applied(saved, &spans);
        let again = Self::from_bytes(&self.name, file.as_bytes(), Some(self.language)).ok()?;
        (again.text.trim_end() == edited.trim_end()).then(|| vec![own(spans)])
    }

    fn edits_of_cells(&self, edits: Vec<LineEdit>) -> Option<Vec<Span>> {
        let edit_cell = |(cell, edits): (Option<u32>, Vec<LineEdit>)| {
            notebook::edit_cell(self.as_saved(), cell?, |code| {
                Some(applied(code, &spans_of(code, &edits, "")?))
            })
        };
        let by_cell = self.grouped(edits, |place| place.cell);
        by_cell.into_iter().map(edit_cell).collect()
    }

    fn edits_of_neighbours(&self, edits: Vec<LineEdit>) -> Option<Vec<FileEdits<'_>>> {
        let edit_file = |(file, edits): (Option<String>, Vec<LineEdit>)| {
            let saved = match &file {
                Some(name) => self.kept.neighbours.get(name)?,
                None => self.as_saved(),
            };
            let spans = spans_of(saved, &edits, "")?;
            // Joining changed some lines, and an edit of one is no edit of the file's.
            let is_same = (spans.iter().zip(&edits))
                .all(|((span, _), edit)| saved[span.clone()].trim() == edit.old.concat().trim());
            is_same.then_some(FileEdits { file, saved, spans })
        };
        let by_file = self.grouped(edits, |place| place.file);
        by_file.into_iter().map(edit_file).collect()
    }

    /// The edits of each cell or file, numbered as its own lines are.
    fn grouped<K: Ord>(
        &self,
        edits: Vec<LineEdit>,
        key: impl Fn(Place) -> K,
    ) -> BTreeMap<K, Vec<LineEdit>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for edit in edits {
            let place = self.kept.layout.place(edit.first);
            let first = place.line;
            (groups.entry(key(place)).or_default()).push(LineEdit { first, ..edit });
        }
        groups
    }
}

fn applied(text: &str, spans: &[Span]) -> String {
    let mut text = text.to_owned();
    for (span, new) in spans.iter().rev() {
        text.replace_range(span.clone(), new);
    }
    text
}

fn lines_of(text: &str) -> Vec<String> {
    text.split_inclusive('\n').map(str::to_owned).collect()
}

/// The same changes, as whole lines.
fn line_edits(text: &str, changes: &[Span]) -> Vec<LineEdit> {
    let share_a_line = |a: &Span, b: &Span| !text[a.0.end..b.0.start].contains('\n');
    let widen = |group: &[Span]| {
        let (start, end) = (group[0].0.start, group[group.len() - 1].0.end);
        let start = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let end = text[end..].find('\n').map_or(text.len(), |at| end + at + 1);
        let mut old = lines_of(&text[start..end]);
        let mut new = lines_of(&applied(&text[..end], group)[start..]);
        while !old.is_empty() && old.last() == new.last() {
            old.pop();
            new.pop();
        }
        let first = line_at(text, start);
        LineEdit { first, old, new }
    };
    changes.chunk_by(share_a_line).map(widen).collect()
}

/// `margin` goes before each new line.
fn spans_of(text: &str, edits: &[LineEdit], margin: &str) -> Option<Vec<Span>> {
    let ends = text.match_indices('\n').map(|(at, _)| at + 1);
    let starts: Vec<_> = [0].into_iter().chain(ends).chain([text.len()]).collect();
    let span = |LineEdit { first, old, new }: &LineEdit| {
        let at = *first as usize - 1;
        let lines = new.iter().flat_map(|line| [margin, line]).collect();
        Some((*starts.get(at)?..*starts.get(at + old.len())?, lines))
    };
    edits.iter().map(span).collect()
}
