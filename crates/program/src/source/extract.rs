//! Which part of a file is the program, and in which language.

use std::path::Path;

use super::{Extract, Syntax, Taken, notebook, pasted, post, signs, write_up};
use crate::{Error, Language, Warning};

/// What a file's name says that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// Code in that language.
    Code(Language),
    /// A Jupyter notebook.
    Notebook,
    /// Markdown.
    WriteUp,
    /// It has no extension, or `.txt`.
    Text,
    /// Anything else.
    Other,
}

impl FileKind {
    /// By the extension, in either case.
    pub fn of(path: &Path) -> Self {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        match &*extension.to_lowercase() {
            "ipynb" => Self::Notebook,
            "md" | "markdown" => Self::WriteUp,
            "txt" => Self::Text,
            // What follows the dot of `13460. 구슬 탈출 2` or `BOJ.13460` is no extension.
            other if !pattern!(r"^[a-z][a-z0-9+]*$").is_match(other) => Self::Text,
            _ => Language::from_path(path).map_or(Self::Other, Self::Code),
        }
    }
}

pub(super) fn extract(
    name: &str,
    kind: FileKind,
    saved: &str,
    wanted: Option<Language>,
) -> Result<Extract, Error> {
    let whole = |language, taken| Extract::new(language, saved.to_owned(), taken);
    let markdown = || write_up::extract(saved, &write_up::markdown_blocks(saved), wanted);
    let post = || in_plain_post(saved, wanted);
    let in_text = || match has_fence(saved) {
        true => markdown().filter(is_whole),
        false => post(),
    };
    if let Some(code) = (kind == FileKind::Text).then(in_text).flatten() {
        return Ok(code);
    }
    let name = name.to_owned();
    match (kind, wanted) {
        (FileKind::Notebook, _) => match (notebook::extract(saved, wanted), wanted) {
            (Ok(code), _) => code.ok_or(Error::NoCode { name }),
            (Err(_), Some(language)) if !saved.starts_with('{') => Ok(whole(language, None)),
            (Err(error), _) => Err(Error::BadNotebook {
                name,
                line: error.line() as u32,
            }),
        },
        (FileKind::WriteUp, _) if has_fence(saved) => markdown().ok_or(Error::NoCode { name }),
        (FileKind::WriteUp, Some(language)) => Ok(post()
            .or_else(|| markdown().filter(is_whole))
            .unwrap_or_else(|| whole(language, None))),
        (FileKind::WriteUp, None) => (post().or_else(markdown)).ok_or(Error::NoCode { name }),
        (_, Some(language)) | (FileKind::Code(language), None) => Ok(whole(language, None)),
        (FileKind::Text | FileKind::Other, None) => signs::guess(saved)
            .map(|language| whole(language, Some(Taken::Guessed)))
            .ok_or(Error::UnknownLanguage { name }),
    }
}

fn has_fence(saved: &str) -> bool {
    pattern!(r"(?m)```|^[ >]*~~~ *[\w+#]*$").is_match(saved)
}

fn is_whole(code: &Extract) -> bool {
    signs::is_whole(&code.text, code.language)
}

fn in_plain_post(saved: &str, wanted: Option<Language>) -> Option<Extract> {
    // Copied line numbers are no prose.
    if (pasted::cleaned(saved, Syntax::Slashes).1).contains(&Warning::LineNumbers) {
        return None;
    }
    // Several parts may be one program with a stray line, which is the compiler's to point at.
    let blocks = post::blocks(saved);
    write_up::extract(saved, &blocks, wanted).filter(|it| is_whole(it) || blocks.len() == 1)
}
