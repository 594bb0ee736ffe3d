//! A source file, read as people keep it.

mod code;
mod extract;
mod layout;
mod magics;
mod notebook;
mod pasted;
mod post;
mod signs;
#[cfg(test)]
mod tests;
mod write_back;
mod write_up;

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use crate::limits::MEBIBYTE;
use crate::{Error, Language, Warning};
pub use code::{Code, Syntax};
pub use extract::FileKind;
use layout::Extract;
pub use layout::{Layout, Place, Taken, line_at};
pub use write_back::FileEdits;

const LIMIT_BYTES: u64 = MEBIBYTE;

/// The text of one program, and its language.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    language: Language,
    text: String,
    kept: Arc<Kept>,
}

/// How the text was kept.
#[derive(Clone, Debug)]
struct Kept {
    /// The whole file's text.
    saved: String,
    /// The same for each file that was joined to it, by name.
    neighbours: BTreeMap<String, String>,
    layout: Layout,
    /// What stands before each line of the code, as in a quotation or a list.
    margin: String,
    warnings: Vec<Warning>,
}

impl Source {
    /// Reads a file of at most 1 MiB, in UTF-8, CP949, or UTF-16 with a byte order mark.
    /// Without a `language`, the extension decides, or else the code itself.
    ///
    /// Of a notebook, a Markdown file or a post in plain text, the code is taken. What a blog adds
    /// to code is removed.
    pub fn read(path: &Path, language: Option<Language>) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        std::fs::File::open(path)
            .and_then(|file| file.take(LIMIT_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|source| Error::ReadSource {
                path: path.to_owned(),
                source,
            })?;
        let name = path.file_name().unwrap_or(path.as_os_str());
        Self::from_bytes(&name.to_string_lossy(), &bytes, language)
    }

    /// As `read`, for a file that is already in memory. `name` is never used as a path.
    pub fn from_bytes(name: &str, bytes: &[u8], language: Option<Language>) -> Result<Self, Error> {
        let (kind, name) = (FileKind::of(Path::new(name)), name.to_owned());
        if kind == FileKind::Other && language.is_none() {
            return Err(Error::UnknownLanguage { name });
        }
        if bytes.len() as u64 > LIMIT_BYTES {
            return Err(Error::SourceTooLarge {
                name,
                limit_bytes: LIMIT_BYTES,
            });
        }
        let saved = match plain_text(bytes) {
            Some(text) if text.trim().is_empty() => return Err(Error::EmptySource { name }),
            Some(text) => text,
            None => return Err(Error::NotText { name }),
        };
        let mut code = extract::extract(&name, kind, &saved, language)?;
        let (text, warnings) = pasted::cleaned(&code.text, Syntax::of(code.language));
        code.layout.name.clone_from(&name);
        Ok(Self {
            name,
            language: code.language,
            text,
            kept: Arc::new(Kept {
                saved,
                neighbours: BTreeMap::new(),
                layout: code.layout,
                margin: code.margin,
                warnings,
            }),
        })
    }

    /// The same file with another text, such as an edited copy.
    pub fn with_text(&self, text: String) -> Self {
        Self {
            text,
            name: self.name.clone(),
            language: self.language,
            kept: self.kept.clone(),
        }
    }

    /// Adds `lines` at the end. They start at line `first` of a neighbouring file.
    pub fn join(&mut self, neighbour: &Self, first: u32, lines: &str) {
        let kept = Arc::make_mut(&mut self.kept);
        let (line, cell, file) = (first, None, Some(neighbour.name.clone()));
        (kept.layout).append(&mut self.text, lines, Place { line, cell, file });
        (kept.neighbours).insert(neighbour.name.clone(), neighbour.as_saved().to_owned());
        (kept.warnings).retain(|it| !matches!(it, Warning::SeveralFiles { .. }));
        let files = kept.neighbours.keys().cloned().collect();
        kept.warnings.push(Warning::SeveralFiles { files });
    }

    /// The file's name, without its folder.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The language that it claims. C++ saved as C shows only in `Program::language`.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The code, with LF endings and no byte order mark. Except in a notebook, each line has the
    /// number that it has in the file.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The whole file's text, with LF endings and nothing cleaned.
    pub fn as_saved(&self) -> &str {
        &self.kept.saved
    }

    /// The names of the files that were joined to it.
    pub fn neighbours(&self) -> impl Iterator<Item = &str> {
        self.kept.neighbours.keys().map(String::as_str)
    }

    /// Where the lines of the text came from.
    pub fn layout(&self) -> &Layout {
        &self.kept.layout
    }

    /// What a real judge would refuse in the file, and the text does not have.
    pub fn warnings(&self) -> &[Warning] {
        &self.kept.warnings
    }

    /// Whether the code looks for the letters of a Marble Escape board.
    pub fn knows_the_board(&self) -> bool {
        signs::knows_the_board(&self.text)
    }

    /// Whether the code seems to be a whole program, and not a part of one.
    pub fn seems_whole(&self) -> bool {
        signs::is_whole(&self.text, self.language)
    }
}

/// The text with LF endings, or `None` for a binary file.
fn plain_text(bytes: &[u8]) -> Option<String> {
    let text = marbles_text::decode(bytes);
    // DOS editors end a file with Ctrl-Z, and a second editor may add a second byte order mark.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    (!text.contains('\0')).then(|| with_line_feeds(text))
}

fn with_line_feeds(text: &str) -> String {
    match text.contains('\r') {
        true => pattern!(r"\r*\n|\r").replace_all(text, "\n").into_owned(),
        false => text.to_owned(),
    }
}
