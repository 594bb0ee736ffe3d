//! One line of input, or one part of a line that holds several rows.

use std::sync::Arc;

use super::numbers::LikelySize;
use super::spelling::{is_all_wall, is_mark, is_row, is_tags, typed_cells, usual_spelling};
use super::wrapping::Run;
use super::{Cause, Liberty, ReadError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Blank,
    /// Nothing but a `//` comment, or an expected answer.
    Comment,
    Size(usize, usize),
    LikelySize(LikelySize),
    Row,
    Text,
}

#[derive(Clone)]
pub(super) struct Line {
    pub number: usize,
    pub kind: Kind,
    /// Without white space, comment or wrapping, and with marks in their usual spelling.
    pub cells: Vec<char>,
    /// The expected answer that it gives.
    pub note: Option<i64>,
    /// If the cells were picked out of other text, the punctuation that stood before them.
    pub wrapping: Option<String>,
    /// Where each picked cell stands among the text's characters.
    places: Option<Vec<usize>>,
    text: Arc<str>,
}

impl Line {
    /// Text whose cells are all the characters before any comment.
    pub fn plain(number: usize, text: &str) -> Self {
        let content = split_comment(text).0;
        let mut cells = Vec::with_capacity(content.len());
        cells.extend(typed_cells(content).map(|(_, cell)| usual_spelling(cell)));
        Self {
            number,
            kind: Kind::Text,
            cells,
            note: None,
            wrapping: None,
            places: None,
            text: text.into(),
        }
    }

    pub fn part(&self, kind: Kind, run: Run, wrapping: String) -> Self {
        Self {
            number: self.number,
            kind,
            cells: run.cells,
            note: None,
            wrapping: Some(wrapping),
            places: Some(run.places),
            text: Arc::clone(&self.text),
        }
    }

    /// Its cells from `skip` on, as rows of that width.
    pub fn cut(&self, skip: usize, width: usize) -> Vec<Self> {
        let places = self.places();
        let pieces = (self.cells[skip..].chunks(width)).zip(places[skip..].chunks(width));
        let row = |(cells, places): (&[char], &[usize])| {
            let (cells, places) = (cells.to_vec(), places.to_vec());
            Self {
                note: self.note,
                ..self.part(Kind::Row, Run { cells, places }, String::new())
            }
        };
        pieces.map(row).collect()
    }

    /// Takes back the wrapping if it is cells that the row lacks, as in `# #.R#` for `##.R#`.
    pub fn unwrap_to(&mut self, width: usize) {
        if self.wrapping.is_some() && self.cells.len() < width {
            let plain = Self::plain(self.number, &self.text);
            if plain.cells.len() == width {
                (self.cells, self.wrapping, self.places) = (plain.cells, None, None);
            }
        }
    }

    pub fn is_all_wall(&self) -> bool {
        is_all_wall(&self.cells)
    }

    pub fn is_commented_out(&self) -> bool {
        self.wrapping.is_some() && self.text.trim_start().starts_with("//")
    }

    /// Whether it is a code fence, a bracket, a table's rule or the like.
    pub fn is_punctuation(&self) -> bool {
        let says_something = |cell: &char| cell.is_alphanumeric() || is_mark(cell);
        self.kind == Kind::Text && !self.cells.iter().any(says_something)
    }

    /// Whether it is empty, or holds only that row's wrapping, as an empty line of a quote does.
    pub fn is_blank_in(&self, row: &Self) -> bool {
        self.kind == Kind::Blank || row.wrapping.as_deref() == Some(self.text.trim())
    }

    pub fn is_spacing(&self) -> bool {
        self.kind == Kind::Blank || self.is_punctuation()
    }

    /// Whether it is walls and then words: a Markdown heading, or a row with a remark.
    pub fn may_be_heading(&self) -> bool {
        let (first, rest) = self.text.trim_start().split_once(' ').unwrap_or_default();
        self.wrapping.is_some()
            && is_all_wall(&self.cells)
            && first.len() == self.cells.len()
            && first.starts_with('#')
            && !rest.contains('#')
    }

    /// Whether this text, met where a row of that width must come, was likely meant as one.
    /// Taking it as one lets the error name the real cause.
    pub fn is_broken_row(&self, width: usize, is_first: bool) -> bool {
        let has_wall_or_floor = self.cells.iter().any(|cell| matches!(cell, '#' | '.'));
        let fits = || self.cells.len() == width || self.cells.iter().all(is_mark);
        self.kind == Kind::Text
            && match self.wrapping {
                Some(_) => !is_first,
                // Inside a board, what looks like a tag is a row that has lost its last wall.
                None if is_row(&self.cells) && is_tags(&self.text) => !is_first,
                None => has_wall_or_floor && !is_row(&self.cells) && fits(),
            }
    }

    /// The column of a cell and the character typed there; past the last cell, the column after it.
    pub fn typed(&self, cell: usize) -> (usize, Option<char>) {
        let places = self.places();
        match places.get(cell) {
            Some(&place) => (place + 1, self.text.chars().nth(place)),
            None => (places.last().map_or(1, |place| place + 2), None),
        }
    }

    fn places(&self) -> Vec<usize> {
        self.places.clone().unwrap_or_else(|| {
            let typed = typed_cells(split_comment(&self.text).0);
            typed.map(|(column, _)| column - 1).collect()
        })
    }

    pub fn error_at_cell(&self, cell: usize, cause: Cause) -> ReadError {
        self.error_at_column(self.typed(cell).0, cause)
    }

    fn error_at_column(&self, column: usize, cause: Cause) -> ReadError {
        ReadError {
            cause,
            line: self.number,
            column,
            text: self.text.to_string(),
        }
    }

    /// Refuses anything but a size line or a row, written exactly.
    pub fn check_strict(&self, ends_in_lf: bool) -> Result<(), ReadError> {
        let exact: String = match self.kind {
            Kind::Size(rows, cols) => format!("{rows} {cols}"),
            Kind::Row => self.cells.iter().collect(),
            _ => return Err(self.error_at_column(1, Cause::NotStrict(Liberty::ExtraLine))),
        };
        let liberty = match (*self.text == exact, ends_in_lf) {
            (true, true) => return Ok(()),
            (true, false) => Liberty::LineEnding,
            (false, _) => Liberty::Character,
        };
        let same = self
            .text
            .chars()
            .zip(exact.chars())
            .take_while(|(typed, due)| typed == due);
        Err(self.error_at_column(same.count() + 1, Cause::NotStrict(liberty)))
    }
}

/// Whether the bytes hold a control character that text does not. Escape comes with coloured
/// text, and 0x1A is the end-of-file mark of Windows consoles.
pub(super) fn is_binary(bytes: &[u8]) -> bool {
    bytes
        .iter()
        .any(|byte| matches!(byte, 0..=8 | 0x0e..=0x19 | 0x1c..=0x1f))
}

pub(super) fn split_comment(text: &str) -> (&str, Option<&str>) {
    match text.as_bytes().windows(2).position(|pair| pair == b"//") {
        Some(start) => (&text[..start], Some(&text[start + 2..])),
        None => (text, None),
    }
}
