//! Where each line of a source's text is, for its author.

use crate::Language;

/// A line as its author finds it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// From 1, within the cell or the file.
    pub line: u32,
    /// The notebook's cell, from 1, counting cells of every kind.
    pub cell: Option<u32>,
    /// The neighbouring file's name, if the line is not in the file that was named.
    pub file: Option<String>,
}

/// What was taken for the program, where a file's name does not settle that.
#[allow(missing_docs, reason = "each variant's text covers its fields")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Taken {
    /// All of it, in the language that it seems to be in.
    Guessed,
    /// One code block of a write-up: its first and last line, and the first of each rival block.
    Block { lines: (u32, u32), others: Vec<u32> },
    /// The numbers of the cells of a notebook, and of those with code that were left out.
    Cells { cells: Vec<u32>, others: Vec<u32> },
}

/// How a text was put together. By default it is one file, line for line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// What tools call the text.
    pub name: String,
    /// What was taken, unless that goes without saying.
    pub taken: Option<Taken>,
    /// In order, each line of the text at which another cell or file begins, and its place.
    pub(super) parts: Vec<(u32, Place)>,
}

/// The code in a file, before it is cleaned.
pub(super) struct Extract {
    pub language: Language,
    pub text: String,
    pub layout: Layout,
    pub margin: String,
}

impl Extract {
    pub fn new(language: Language, text: String, taken: Option<Taken>) -> Self {
        let layout = Layout {
            taken,
            ..Layout::default()
        };
        Self {
            language,
            text,
            layout,
            margin: String::new(),
        }
    }
}

impl Layout {
    /// Where a line of the text came from.
    pub fn place(&self, line: u32) -> Place {
        let part = self.parts.iter().rfind(|(first, _)| *first <= line);
        let (first, mut place) = part.cloned().unwrap_or_default();
        place.line += line - first;
        place
    }

    /// A compiler's or a runtime's message, with the text's line numbers turned into places.
    pub fn relocated(&self, message: &str) -> String {
        if self.parts.is_empty() {
            return message.to_owned();
        }
        let mut pieces = message.split(&self.name);
        let mut relocated = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            // The second form is Python's.
            let found = pattern!(r#"\A(:|", line )(\d+)"#).captures(piece);
            let is_whole = !relocated.ends_with(char::is_alphanumeric);
            let line = found.as_ref().and_then(|it| it[2].parse().ok());
            let (Some(found), Some(line), true) = (found, line, is_whole) else {
                relocated.extend([&self.name, piece]);
                continue;
            };
            let place = self.place(line);
            let (name, rest) = (place.label(&self.name), &piece[found[0].len()..]);
            relocated += &format!("{name}{}{}{rest}", &found[1], place.line);
        }
        relocated
    }

    /// Puts lines at the end of `text`, and notes where they came from.
    pub(super) fn append(&mut self, text: &mut String, lines: &str, start: Place) {
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        self.parts.push((line_at(text, text.len()), start));
        text.extend(lines.lines().flat_map(|line| [line, "\n"]));
    }
}

impl Place {
    /// What stands before `:line` in a message, given the path of the file that was named.
    pub fn label(&self, path: &str) -> String {
        let folder = &path[..path.rfind(std::path::is_separator).map_or(0, |at| at + 1)];
        match (&self.file, self.cell) {
            (Some(file), _) => format!("{folder}{file}"),
            (None, Some(cell)) => format!("{path}:cell {cell}"),
            (None, None) => path.to_owned(),
        }
    }
}

/// The number, from 1, of the line that holds a byte.
pub fn line_at(text: &str, offset: usize) -> u32 {
    let before = &text.as_bytes()[..offset];
    1 + before.iter().filter(|&&byte| byte == b'\n').count() as u32
}
