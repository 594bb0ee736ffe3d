//! A line of the learner's source, and its part in a wrong step.

use marbles_messages::{Lang, t};
use marbles_program::{Layout, Place};
use marbles_source::TypoPattern;
use marbles_trace::{Part, SuspectLine};
use serde::Serialize;

use super::line_text;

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
    /// What the marked piece did.
    pub message: String,
}

impl SourceLine {
    pub fn new(suspect: &SuspectLine, layout: &Layout, lang: Lang) -> Self {
        let Place { line, cell, file } = layout.place(suspect.number);
        let text = &suspect.text;
        let span = match text.get(suspect.span.clone()) {
            Some(marked) if !marked.trim().is_empty() => suspect.span.clone(),
            _ => text.len() - text.trim_start().len()..text.len(),
        };
        let before = &text[..span.start];
        Self {
            line,
            cell,
            file,
            before: match before.char_indices().nth_back(MOST_CHARACTERS) {
                Some((cut, _)) => format!("...{}", &before[cut..]),
                None => before.to_owned(),
            },
            marked: clipped(&text[span.clone()]),
            after: clipped(text[span.end..].trim_end()),
            message: part(&suspect.part, layout, lang),
        }
    }

    pub fn all(suspects: &[SuspectLine], layout: &Layout, lang: Lang) -> Vec<Self> {
        suspects
            .iter()
            .map(|it| Self::new(it, layout, lang))
            .collect()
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

/// Each number once, the likeliest first.
pub fn numbers(suspects: &[SuspectLine], layout: &Layout) -> Vec<u32> {
    let mut numbers = Vec::new();
    for suspect in suspects {
        if !numbers.contains(&suspect.number) {
            numbers.push(suspect.number);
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

fn part(part: &Part, layout: &Layout, lang: Lang) -> String {
    let id = match part {
        Part::Assigned {
            variable,
            value,
            should_be,
        } => {
            let right = should_be.map_or("unknown".to_owned(), |it| it.to_string());
            let (name, value) = (clipped(variable), value.to_string());
            return t!(
                lang,
                "line-assigned",
                name = name,
                value = value,
                right = right
            );
        }
        Part::Chose { line } => {
            let line = line_text(&layout.place(*line), lang);
            return t!(lang, "line-chose", line = line);
        }
        Part::Rolled => "rolled",
        Part::TestsWin => "tests-win",
        Part::TestsLimit => "tests-limit",
        Part::Rejected => "rejected",
        Part::Marks => "marks",
        Part::Left => "left",
        Part::Stored => "stored",
        Part::Took => "took",
        Part::Kept => "kept",
        Part::Restores => "restores",
        Part::FindsMarbles => "finds-marbles",
        Part::BuildsPath => "builds-path",
        Part::Printed => "printed",
        Part::Crashed => "crashed",
        Part::Loops => "loops",
        Part::RanInWrongSteps => "ran-in-wrong-steps",
        Part::TypoPattern(TypoPattern::SelfComparison) => "self-comparison",
        Part::TypoPattern(TypoPattern::ComparisonWithDigitZero) => "zero-for-letter-o",
        Part::TypoPattern(TypoPattern::FallThrough) => "missing-break",
        Part::TypoPattern(TypoPattern::ShallowCopy) => "shallow-copy",
        Part::TypoPattern(TypoPattern::AssignmentInTest) => "assignment-in-test",
    };
    t!(lang, "line-part", part = id)
}
