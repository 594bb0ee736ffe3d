//! The programs in a folder, and which of them are for our problems.

use std::path::{self, Path, PathBuf};

use marbles_program::{FileKind, Language, Source};
use marbles_report::titles::problem_in_name;
use marbles_runner::is_part_of_neighbour;
use walkdir::{DirEntry, WalkDir};

use super::problem::parts;

/// Folders of other people's code, or of build products.
const SKIPPED_FOLDERS: [&str; 5] = ["node_modules", "target", "venv", "__pycache__", "__MACOSX"];

/// Source files that cannot be built here. They get a row, so that nobody's work goes unmentioned.
const FOREIGN_EXTENSIONS: [&str; 6] = ["dart", "php", "rb", "scala", "swift", "ts"];

/// What an entry of a folder is to the judge.
pub enum Entry {
    Program,
    /// A write-up or a text that has a board's letters in its code, and no whole program.
    Fragment,
    OtherFile,
    /// A folder that is not looked into.
    SkippedFolder,
}

/// All but hidden files, and the Java files that are judged with a neighbour. They are sorted so
/// that `week2` comes before `week10`. Links to folders are not followed, as they can form a loop.
pub fn entries_under(folder: &Path) -> Vec<(PathBuf, Entry)> {
    let name = |entry: &DirEntry| entry.file_name().to_string_lossy().into_owned();
    let mut walk = WalkDir::new(folder)
        .sort_by(move |a, b| alphanumeric_sort::compare_str(name(a), name(b)))
        .into_iter()
        .filter_entry(|entry| entry.depth() == 0 || !name(entry).starts_with('.'));
    let mut entries = Vec::new();
    while let Some(entry) = walk.next() {
        let entry = match entry {
            Ok(entry) if entry.depth() == 0 => continue,
            Ok(entry) => entry,
            Err(error) => {
                // Reading an unreadable folder as a file fails too, and says why in its row.
                entries.extend(error.path().map(|it| (it.to_owned(), Entry::Program)));
                continue;
            }
        };
        let kind = match entry.file_type().is_dir() {
            true if SKIPPED_FOLDERS.contains(&&*name(&entry)) => {
                walk.skip_current_dir();
                Some(Entry::SkippedFolder)
            }
            true => None,
            false => kind_of(entry.path()),
        };
        entries.extend(kind.map(|it| (entry.into_path(), it)));
    }
    entries
}

fn kind_of(path: &Path) -> Option<Entry> {
    let extension = path.extension().unwrap_or_default();
    let is_foreign = (FOREIGN_EXTENSIONS.iter()).any(|it| extension.eq_ignore_ascii_case(it));
    Some(match FileKind::of(path) {
        _ if path.is_dir() => Entry::SkippedFolder,
        _ if path.exists() && !path.is_file() => Entry::OtherFile,
        FileKind::Code(_) if is_part_of_neighbour(path) => return None,
        FileKind::Code(_) | FileKind::Notebook => Entry::Program,
        // Most are notes, inputs or executables.
        FileKind::WriteUp | FileKind::Text => match Source::read(path, None) {
            Ok(it) if it.knows_the_board() && it.seems_whole() => Entry::Program,
            Ok(it) if it.knows_the_board() => Entry::Fragment,
            _ => Entry::OtherFile,
        },
        FileKind::Other if is_foreign => Entry::Program,
        FileKind::Other => Entry::OtherFile,
    })
}

/// Whether its path or its code says that it is for one of the four problems.
pub fn is_ours(path: &Path) -> bool {
    is_ours_by_path(&path::absolute(path).unwrap_or(path.to_owned())) == Some(true)
        || is_ours_by_code(path)
}

/// Whether its path within `folder` has another problem's number, and nothing shows it to be ours.
pub fn is_for_another_problem(path: &Path, folder: &Path) -> bool {
    is_ours_by_path(path.strip_prefix(folder).unwrap_or(path)) == Some(false)
        && !is_ours_by_code(path)
}

fn is_ours_by_path(path: &Path) -> Option<bool> {
    let parts = parts(path);
    // `구슬 탈출 스터디/1000.py` is another problem's.
    (parts.iter().rev()).find_map(|part| match problem_in_name(part) {
        Some(_) => Some(true),
        None => has_problem_number(part).then_some(false),
    })
}

/// Baekjoon's numbers have four or five digits, and so do years.
fn has_problem_number(name: &str) -> bool {
    name.split(|letter: char| !letter.is_ascii_digit())
        .filter_map(|digits| digits.parse::<u32>().ok())
        .any(|number| matches!(number, 1000..2010 | 2040..40_000))
}

fn is_ours_by_code(path: &Path) -> bool {
    // The text of a language that is not built here can still be looked at.
    let source = match FileKind::of(path) {
        FileKind::Other => Source::read(path, Some(Language::C)),
        _ => Source::read(path, None),
    };
    let Ok(source) = source else {
        // What cannot be looked at gets a row that says why.
        return matches!(source, Err(marbles_runner::Error::ReadSource { .. }));
    };
    let is_telling = |it: &Source| it.knows_the_board() || problem_in_name(it.text()).is_some();
    let words = source.text().split(|it: char| !it.is_alphanumeric());
    let mut classes = words
        .filter(|word| source.language() == Language::Java && word.starts_with(char::is_uppercase))
        .map(|class| path.with_file_name(format!("{class}.java")));
    is_telling(&source)
        || classes.any(|file| {
            file != path
                && Source::read(&file, None).is_ok_and(|it| is_telling(&it) && !it.seems_whole())
        })
}
