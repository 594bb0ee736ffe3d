//! A line of the learner's source, and why it is shown.

use marbles_messages::{Lang, t};
use marbles_program::{Layout, Place};
use marbles_source::TypoPattern;
use marbles_trace::{Cure, Experiment, Line, Seen};
use serde::Serialize;

use super::{Grounds, line_text};

/// Of a whole program on one line, this much is kept of each piece.
const MOST_CHARACTERS: usize = 200;

/// The line's text comes in three pieces, so that nobody has to count bytes.
#[derive(Clone, Serialize)]
pub struct SourceLine {
    pub line: u32,
    /// The notebook's cell that `line` counts in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<u32>,
    /// The neighbouring file that `line` counts in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    pub before: String,
    pub marked: String,
    pub after: String,
    /// What the marked piece did, or what an edit of it did.
    pub message: String,
    pub grounds: Grounds,
}

impl SourceLine {
    pub fn new(line: &Line, layout: &Layout, lang: Lang) -> Self {
        let text = &line.text;
        let span = match text.get(line.span.clone()) {
            Some(marked) if !marked.trim().is_empty() => line.span.clone(),
            _ => text.len() - text.trim_start().len()..text.len(),
        };
        let before = &text[..span.start];
        let Place {
            line: number,
            cell,
            file,
        } = layout.place(line.number);
        Self {
            line: number,
            cell,
            file,
            before: match before.char_indices().nth_back(MOST_CHARACTERS) {
                Some((cut, _)) => format!("...{}", &before[cut..]),
                None => before.to_owned(),
            },
            marked: clipped(&text[span.clone()]),
            after: clipped(text[span.end..].trim_end()),
            message: match line.grounds {
                marbles_trace::Grounds::Seen(what) => seen(what, lang),
                marbles_trace::Grounds::Confirmed(how, cure) => confirmed(how, cure, lang),
            },
            grounds: if line.is_confirmed() {
                Grounds::Confirmed
            } else {
                Grounds::Seen
            },
        }
    }

    pub fn all(lines: &[Line], layout: &Layout, lang: Lang) -> Vec<Self> {
        lines.iter().map(|it| Self::new(it, layout, lang)).collect()
    }

    pub fn place(&self) -> Place {
        let (line, cell, file) = (self.line, self.cell, self.file.clone());
        Place { line, cell, file }
    }

    /// What stands for `$line` in a message.
    pub fn line_text(&self, lang: Lang) -> String {
        line_text(&self.place(), lang)
    }
}

/// Each number once.
pub fn numbers(lines: &[Line], layout: &Layout) -> Vec<u32> {
    let mut numbers = Vec::new();
    for line in lines {
        if !numbers.contains(&line.number) {
            numbers.push(line.number);
        }
    }
    numbers.iter().map(|&it| layout.place(it).line).collect()
}

fn clipped(text: &str) -> String {
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text.to_owned(),
    }
}

fn seen(what: Seen, lang: Lang) -> String {
    let id = match what {
        Seen::Crashed => "crashed",
        Seen::Loops => "loops",
        Seen::Printed => "printed",
        Seen::Left => "left",
        Seen::TookWin => "took-win",
        Seen::Moves => "moves",
        Seen::WroteLetter => "wrote-letter",
        Seen::Typo(TypoPattern::SelfComparison) => "self-comparison",
        Seen::Typo(TypoPattern::ComparisonWithDigitZero) => "zero-for-letter-o",
        Seen::Typo(TypoPattern::FallThrough) => "missing-break",
        Seen::Typo(TypoPattern::ShallowCopy) => "shallow-copy",
        Seen::Typo(TypoPattern::AssignmentInTest) => "assignment-in-test",
    };
    t!(lang, "line-seen", what = id)
}

fn confirmed(how: Experiment, cure: Cure, lang: Lang) -> String {
    let how = match how {
        Experiment::Changed => "changed",
        Experiment::ChangedWithOthers => "with-others",
        Experiment::Added => "added",
        Experiment::Removed => "removed",
        Experiment::Moved => "moved",
        Experiment::Flipped => "flipped",
    };
    let (cure, boards) = match cure {
        Cure::Step => ("step", 0),
        Cure::SomeBoards(count) => ("some", count),
        Cure::ShortBoards(count) => ("short", count),
        Cure::AllBoards(count) => ("all", count),
    };
    t!(
        lang,
        "line-confirmed",
        how = how,
        cure = cure,
        boards = boards
    )
}
