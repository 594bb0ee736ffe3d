//! The four problems in this project's own words, for the terminal, the page and the export.

use marbles_puzzle::{Answer, Board, Question, Task};

use crate::{Lang, t};

/// A short win, blue following red in, a marble stopped by the other, and a win in eleven.
const SAMPLES: [&str; 4] = [
    "#####/#..B#/#R#.#/#.O.#/#####",
    "######/#O.RB#/######",
    "#####/#...#/#BRO#/#####",
    "#######/#...BR#/#..#O.#/#.#...#/#######",
];

/// One problem in one language. In its texts, what a program reads or prints stands in backticks.
#[derive(Clone, Debug)]
pub struct Statement {
    pub title: String,
    /// The story, which has no heading, then the input and the output.
    pub sections: [Section; 3],
    /// What goes above the samples' notes, where they stand apart from the samples.
    pub notes_heading: String,
    /// What a sample's input and its output are called.
    pub sample_headings: [String; 2],
    /// Why each of [`samples`] has its answer.
    pub sample_notes: [String; SAMPLES.len()],
}

#[derive(Clone, Debug)]
pub struct Section {
    pub heading: Option<String>,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug)]
pub enum Block {
    Paragraph(String),
    List(Vec<String>),
}

impl Statement {
    pub fn new(task: Task, lang: Lang) -> Self {
        let text = |id: &str| {
            t!(
                lang,
                &format!("statement-{id}"),
                limit = task.likely_limit()
            )
        };
        let paragraph = |id: &str| Block::Paragraph(text(id));
        let (kind, last_sample) = match (task.question, task.limit) {
            (_, None) => ("no-limit", "sample-4-no-limit"),
            (Question::CanWin, _) => ("can-win", "sample-4"),
            (Question::FewestTilts, _) => ("fewest-tilts", "sample-4"),
            (Question::ShortestPath, _) => ("shortest-path", "sample-4"),
        };
        let rules = Block::List(["rule-1", "rule-2", "rule-3", "rule-4"].map(text).into());
        let question = paragraph(&format!("{kind}-question"));
        let sections = [
            (
                None,
                vec![paragraph("tray"), paragraph("tilting"), rules, question],
            ),
            (
                Some("input-heading"),
                vec![paragraph("input"), paragraph("promises")],
            ),
            (
                Some("output-heading"),
                vec![paragraph(&format!("{kind}-output"))],
            ),
        ];
        Self {
            title: text(&format!("{kind}-title")),
            sections: sections.map(|(heading, blocks)| {
                let heading = heading.map(text);
                Section { heading, blocks }
            }),
            notes_heading: text("notes-heading"),
            sample_headings: ["sample-input", "sample-output"].map(text),
            sample_notes: ["sample-1", "sample-2", "sample-3", last_sample].map(text),
        }
    }
}

/// The pieces of a statement's text, each with whether it stood in backticks.
pub fn spans(text: &str) -> impl Iterator<Item = (&str, bool)> {
    let pieces = text.split('`').zip([false, true].into_iter().cycle());
    pieces.filter(|(piece, _)| !piece.is_empty())
}

/// The sample boards, which all four problems share.
pub fn samples() -> [Board; SAMPLES.len()] {
    SAMPLES.map(|line| Board::from_rows(line.split('/')).expect("the tests read the samples"))
}

/// All that a right program prints for a contest board, with the last line's end.
pub fn output(task: Task, board: &Board) -> String {
    format!("{}\n", Answer::of(task, board))
}
