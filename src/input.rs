//! Opening users' board files, and wording what is wrong with them.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use marbles_puzzle::{Board, BoardError, Cause, Entry, Liberty, ReadError, Reader};

use crate::failure::{Failure, io_cause};
use crate::i18n::{Lang, t};
use crate::terminal;

/// A file of boards, or standard input.
pub struct Input {
    pub reader: Reader<Box<dyn Read + Send>>,
    pub name: String,
    pub is_typed: bool,
}

impl Input {
    /// No path, or `-`, is standard input.
    pub fn open(path: Option<&Path>, strict: bool, lang: Lang) -> Result<Self, Failure> {
        let path = path.filter(|&path| path != Path::new("-"));
        let name = path.map_or("<stdin>".to_owned(), |path| path.display().to_string());
        let is_typed = path.is_none() && io::stdin().is_terminal();
        let bytes: Box<dyn Read + Send> = match path.map(File::open) {
            None => Box::new(io::stdin()),
            Some(Ok(file)) => Box::new(file),
            Some(Err(error)) => {
                let cause = t!(lang, "read-io", cause = io_cause(&error, lang));
                return Err(Failure::BadInput(format!("{name}: {cause}")));
            }
        };
        if is_typed {
            terminal::notice(lang, &t!(lang, "read-prompt"));
        }
        Ok(Self {
            reader: Reader::new(bytes).strict(strict).interactive(is_typed),
            name,
            is_typed,
        })
    }

    /// The error's place and cause, and its line with the place marked.
    pub fn failure(&self, error: &ReadError, lang: Lang) -> Failure {
        let (cause, text) = (describe(error, lang), error.text());
        let mut message = match error.cause() {
            Cause::Io(_) | Cause::Empty | Cause::NoBoard => format!("{}: {cause}", self.name),
            _ => format!("{}:{}:{}: {cause}", self.name, error.line(), error.column()),
        };
        if !text.is_empty() {
            let mut offsets = text
                .char_indices()
                .map(|(at, _)| at)
                .skip(error.column() - 1);
            let span = offsets.next().unwrap_or(text.len())..offsets.next().unwrap_or(text.len());
            let line = Snippet::source(text).line_start(error.line());
            let marked = line.annotation(AnnotationKind::Primary.span(span));
            message.push('\n');
            message +=
                &Renderer::plain().render(&[Group::with_level(Level::ERROR).element(marked)]);
        }
        Failure::BadInput(message)
    }
}

/// Every board of a file, or of standard input. At a terminal, the first one typed.
pub fn boards(path: Option<&Path>, lang: Lang) -> Result<Vec<Board>, Failure> {
    let mut input = Input::open(path, false, lang)?;
    let mut boards = Vec::new();
    while let Some(entry) = input.reader.next() {
        let Entry {
            board,
            line,
            zero_hole,
            ..
        } = entry.map_err(|error| input.failure(&error, lang))?;
        if zero_hole {
            terminal::notice(
                lang,
                &format!("{}:{line}: {}", input.name, t!(lang, "read-zero-hole")),
            );
        }
        boards.push(board);
        if input.is_typed {
            break;
        }
    }
    Ok(boards)
}

/// The cause alone, without its place.
pub fn describe(error: &ReadError, lang: Lang) -> String {
    match *error.cause() {
        Cause::Io(ref error) => t!(lang, "read-io", cause = io_cause(error, lang)),
        Cause::Empty => t!(lang, "read-empty"),
        Cause::NoBoard => t!(lang, "read-no-board"),
        Cause::Binary => t!(lang, "read-binary"),
        Cause::EndlessLine => t!(lang, "read-endless-line"),
        Cause::Board(error) => describe_board(error, lang),
        Cause::SizeDisagrees { stated, found } => t!(
            lang,
            "read-size-disagrees",
            rows = stated.0,
            cols = stated.1,
            found_rows = found.0,
            found_cols = found.1,
        ),
        Cause::MissingRow { stated, found } => {
            t!(lang, "read-missing-row", stated = stated, found = found)
        }
        Cause::LeftOverRow { stated } => t!(lang, "read-left-over-row", stated = stated),
        Cause::Ambiguous => t!(lang, "read-ambiguous"),
        Cause::SecondBoard => t!(lang, "read-second-board"),
        Cause::NotStrict(liberty) => {
            t!(lang, "read-not-strict", rule = describe_rule(liberty, lang))
        }
        ref newer => newer.to_string(),
    }
}

fn describe_board(error: BoardError, lang: Lang) -> String {
    match error {
        BoardError::TooSmall => t!(lang, "board-too-small"),
        BoardError::TooLarge => t!(lang, "board-too-large", most = Board::MAX_SIDE),
        BoardError::RowLength {
            found, expected, ..
        } if found < expected => {
            t!(lang, "board-short-row", found = found, expected = expected)
        }
        BoardError::RowLength {
            found, expected, ..
        } => {
            t!(lang, "board-long-row", found = found, expected = expected)
        }
        BoardError::Stray(_, stray) => t!(lang, "board-stray", character = format!("{stray:?}")),
        BoardError::GapInBorder(_) => t!(lang, "board-gap"),
        BoardError::NoHole => t!(lang, "board-no-hole"),
        BoardError::SecondHole(_) => t!(lang, "board-second-hole"),
        BoardError::NoRed => t!(lang, "board-no-red"),
        BoardError::TooManyMarbles(_) => t!(lang, "board-too-many", most = Board::MAX_MARBLES),
        newer => newer.to_string(),
    }
}

fn describe_rule(liberty: Liberty, lang: Lang) -> String {
    match liberty {
        Liberty::Encoding => t!(lang, "strict-encoding"),
        Liberty::LineEnding => t!(lang, "strict-line-ending"),
        Liberty::ExtraLine => t!(lang, "strict-extra-line"),
        Liberty::Character => t!(lang, "strict-character"),
        Liberty::NoSizeLine => t!(lang, "strict-no-size-line"),
        Liberty::NotContest => t!(lang, "strict-not-contest"),
        newer => newer.to_string(),
    }
}
