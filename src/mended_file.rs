//! The user's files with the edits made, and the diff between the two.

use std::fs;
use std::path::{Component, Path, PathBuf};

use marbles_program::{FileEdits, FileKind, Source};
use marbles_source::Change;

pub struct MendedFile {
    /// The file itself, mended, if the edits can be made in it and it needs no other.
    file: Option<Vec<u8>>,
    /// The code that was judged, mended.
    code: Vec<u8>,
    is_document: bool,
    /// A unified diff, which is empty if nothing changes.
    pub diff: Vec<u8>,
    pub diff_of: DiffOf,
}

/// Only a diff of the files' own bytes can be applied to them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum DiffOf {
    Bytes,
    Text,
    /// The code that was taken from them.
    Code,
}

impl MendedFile {
    /// The changes are spans of the source's text. The files are read again, and one that has
    /// been saved with another text meanwhile is not edited.
    pub fn new(path: &Path, source: &Source, changes: &[Change]) -> Self {
        let changes: Vec<_> = (changes.iter())
            .map(|it| (it.bytes.clone(), it.text.clone()))
            .collect();
        let mut code = source.text().to_owned();
        for (span, new) in changes.iter().rev() {
            code.replace_range(span.clone(), new);
        }
        let edited: Option<Vec<_>> = (source.edits_as_saved(&changes))
            .and_then(|all| all.iter().map(|edits| edit(path, edits)).collect());
        let is_document = is_document(path);
        let mut mended = Self {
            file: None,
            code: code.trim_start_matches('\n').into(),
            is_document,
            diff: Vec::new(),
            diff_of: DiffOf::Bytes,
        };
        let Some(edited) = edited else {
            // No file has this name, so no tool can apply the diff by mistake.
            let name = from_here(path).with_file_name(format!("{}.code", source.name()));
            mended.diff = unified(&name, source.text().as_bytes(), code.as_bytes());
            mended.diff_of = DiffOf::Code;
            return mended;
        };
        for (bytes, diff, diff_of) in edited {
            mended.file = source.neighbours().next().is_none().then_some(bytes);
            mended.diff.extend(diff);
            mended.diff_of = mended.diff_of.max(diff_of);
        }
        mended
    }

    /// What a copy of that name should hold. `None` if it would have to be a document, and cannot.
    pub fn bytes_for(&self, output: &Path) -> Option<&[u8]> {
        match (&self.file, FileKind::of(output)) {
            (_, FileKind::Code(_)) if self.is_document => Some(&self.code),
            (Some(file), _) => Some(file),
            (None, _) => (!is_document(output)).then_some(&self.code),
        }
    }
}

fn is_document(path: &Path) -> bool {
    matches!(FileKind::of(path), FileKind::Notebook | FileKind::WriteUp)
}

/// One file's new bytes, and its diff.
fn edit(named: &Path, edits: &FileEdits<'_>) -> Option<(Vec<u8>, Vec<u8>, DiffOf)> {
    let path = (edits.file.as_ref()).map_or(named.to_owned(), |name| named.with_file_name(name));
    let (file, text) = (fs::read(&path).ok()?, edits.saved);
    let spans: Vec<_> = (edits.spans.iter())
        .map(|(span, new)| (span.clone(), &**new))
        .collect();
    let bytes = marbles_text::splice(&file, text, &spans)?;
    // To a diff, UTF-16 is binary, and a file with CR alone is one line.
    if !file.contains(&0) && (file.contains(&b'\n') || !file.contains(&b'\r')) {
        let diff = unified(&path, &file, &bytes);
        return Some((bytes, diff, DiffOf::Bytes));
    }
    let of_text = marbles_text::splice(text.as_bytes(), text, &spans)?;
    let diff = unified(&path, text.as_bytes(), &of_text);
    Some((bytes, diff, DiffOf::Text))
}

fn unified(path: &Path, old: &[u8], new: &[u8]) -> Vec<u8> {
    if old == new {
        return Vec::new();
    }
    let patch = diffy::create_patch_bytes(old, new);
    let mut formatted = Vec::new();
    let formatter = diffy::PatchFormatter::new().suppress_blank_empty(false);
    formatter
        .write_patch_into(&patch, &mut formatted)
        .expect("memory takes any write");
    let hunks = formatted
        .splitn(3, |&it| it == b'\n')
        .last()
        .unwrap_or_default();
    let [old, new] = ["a", "b"].map(|side| header_name(side, path));
    [format!("--- {old}\n+++ {new}\n").as_bytes(), hunks].concat()
}

/// Whether no tool will apply a diff of this file from the working folder.
pub fn is_outside(path: &Path) -> bool {
    !(from_here(path).components()).all(|it| matches!(it, Component::Normal(_)))
}

/// The way from the working folder to the file itself. Tools do not patch through links.
fn from_here(path: &Path) -> PathBuf {
    let real = |path: &Path| path.canonicalize().ok();
    let way = || pathdiff::diff_paths(real(path)?, real(Path::new("."))?);
    way().unwrap_or(path.to_owned())
}

/// A path as Git writes it.
fn header_name(side: &str, path: &Path) -> String {
    let path = from_here(path);
    let names: Vec<_> = path.iter().map(|it| it.to_string_lossy()).collect();
    let name = format!("{side}/{}", names.join("/"));
    let is_special = |it: char| it.is_control() || matches!(it, '"' | '\\');
    if name.contains(is_special) {
        let escape = |byte: u8| match byte {
            b' '..=b'~' if !is_special(byte.into()) => char::from(byte).to_string(),
            _ => format!("\\{byte:03o}"),
        };
        format!("\"{}\"", name.bytes().map(escape).collect::<String>())
    } else if name.contains(' ') {
        name + "\t"
    } else {
        name
    }
}
