//! Opening users' board files, and pointing at what is wrong with them.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use marbles_messages::{Lang, t};
use marbles_puzzle::{Board, Cause, Entry, Problem, ReadError, Reader, solve};
use marbles_report::errors::{io_cause, read_error_message};

use crate::failure::Failure;
use crate::stderr;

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
            stderr::notice(lang, &t!(lang, "read-prompt"));
        }
        Ok(Self {
            reader: Reader::new(bytes).strict(strict).interactive(is_typed),
            name,
            is_typed,
        })
    }

    /// The error's place and cause, and its line with the place marked.
    pub fn failure(&self, error: &ReadError, lang: Lang) -> Failure {
        let (cause, text) = (read_error_message(error, lang), error.text());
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
pub struct Boards {
    pub name: String,
    pub entries: Vec<Entry>,
    lang: Lang,
}

impl Boards {
    pub fn read(path: Option<&Path>, lang: Lang) -> Result<Self, Failure> {
        let mut input = Input::open(path, false, lang)?;
        let mut entries = Vec::new();
        while let Some(entry) = input.reader.next() {
            let entry = entry.map_err(|error| input.failure(&error, lang))?;
            if entry.zero_hole {
                let notice = t!(lang, "read-zero-hole");
                stderr::notice(lang, &format!("{}:{}: {notice}", input.name, entry.line));
            }
            entries.push(entry);
            if input.is_typed {
                break;
            }
        }
        let name = input.name;
        Ok(Self {
            name,
            entries,
            lang,
        })
    }

    /// Warns if the board's note is not its answer, given the fewest tilts within the limit.
    pub fn check_note(&self, entry: &Entry, problem: Problem, count: Option<usize>) {
        if let Some(wrong) = wrong_note(entry, problem, count, self.lang) {
            stderr::warning(self.lang, &format!("{}:{}: {wrong}", self.name, entry.line));
        }
    }

    /// The boards, after a warning for each of their boards whose note suits none of the problems.
    pub fn checked_for(self, problems: &[Problem]) -> Vec<Board> {
        let is_checked = |entry: &&Entry| {
            let can_judge =
                |it: &Problem| it.task().asks_for_win() && it.task().can_judge(&entry.board);
            entry.note.is_some() && problems.iter().all(can_judge)
        };
        for entry in self.entries.iter().filter(is_checked) {
            let count = |problem: Problem| {
                let budget = problem.task().budget();
                solve(&entry.board, &budget).path().map(|path| path.len())
            };
            let is_wrong =
                |&problem| wrong_note(entry, problem, count(problem), self.lang).is_some();
            if let Some(&problem) = problems.first().filter(|_| problems.iter().all(is_wrong)) {
                self.check_note(entry, problem, count(problem));
            }
        }
        self.entries.into_iter().map(|entry| entry.board).collect()
    }
}

/// What to say if the board has a note that is not its answer.
pub fn wrong_note(
    entry: &Entry,
    problem: Problem,
    count: Option<usize>,
    lang: Lang,
) -> Option<String> {
    let (note, answer) = (entry.note?, problem.number_printed(count));
    // Notes usually give the count, which 13459 does not print.
    let is_right = note == answer || note == Problem::Count.number_printed(count);
    let note = note.to_string();
    (!is_right).then(|| t!(lang, "solve-note-disagrees", note = note, answer = answer))
}

/// A step has an answer only on a contest board.
pub fn check_for_step(file: &str, entry: &Entry, lang: Lang) -> Result<(), Failure> {
    let refusal = || {
        format!(
            "{file}:{}: {}",
            entry.line,
            t!(lang, "practice-not-contest")
        )
    };
    (entry.board.is_contest().then_some(())).ok_or_else(|| Failure::BadInput(refusal()))
}
