//! Each task in this project's own words, for the terminal, the page and the export.

mod samples;

use marbles_puzzle::{Answer, Board, Directions, PracticeStep, Question, Task, TaskFile};

use crate::{FluentArgs, Lang, t};

/// One problem in one language. In its texts, what a program reads or prints stands in backticks.
#[derive(Clone, Debug)]
pub struct Statement {
    /// Plain text.
    pub title: String,
    /// The story, which has no heading, then the input and the output.
    pub sections: [Section; 3],
    /// What goes above the samples' notes, where they stand apart from the samples.
    pub notes_heading: String,
    /// What a sample's input and its output are called.
    pub sample_headings: [String; 2],
    /// Each with why it has its answer.
    pub samples: Vec<(Board, String)>,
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
    /// A teacher's paragraph, in which no character has a meaning.
    Text(String),
}

impl Statement {
    /// A variant's `file` may give the title, and a story to go before the rules.
    pub fn new(task: Task, file: Option<&TaskFile>, lang: Lang) -> Self {
        let values = values(task, lang);
        let text = |id: &str| {
            let id = lang.id_for(task, &format!("statement-{id}"));
            lang.message(&id, Some(&values))
        };
        let paragraph = |id: &str| Block::Paragraph(text(id));
        let kind = match (task.question, task.limit) {
            (Question::Practice(step), _) => step.id(),
            (Question::CanWin, _) => "can-win",
            (Question::ShortestPath, _) => "shortest-path",
            (Question::FirstPath, _) => "first-path",
            (_, None) => "no-limit",
            _ => "fewest-tilts",
        };

        let story = file.and_then(|it| it.story.as_deref()).unwrap_or_default();
        let mut opening = Vec::from_iter(paragraphs(story).map(Block::Text));
        opening.push(paragraph("tray"));
        if !matches!(
            task.practice_step(),
            Some(PracticeStep::Read | PracticeStep::Roll)
        ) {
            let rules = Block::List(["rule-1", "rule-2", "rule-3", "rule-4"].map(text).into());
            opening.extend([paragraph("tilting"), rules]);
        }
        opening.push(paragraph(&format!("{kind}-question")));
        let mut output = vec![paragraph(&format!("{kind}-output"))];
        output.extend(task.asks_for_lines().then(|| paragraph("cells")));
        let sections = [
            (None, opening),
            (
                Some("input-heading"),
                vec![paragraph("input"), paragraph("promises")],
            ),
            (Some("output-heading"), output),
        ];
        let title = file.and_then(|it| it.title.clone());
        Self {
            title: title.unwrap_or_else(|| text(&format!("{kind}-title"))),
            sections: sections.map(|(heading, blocks)| {
                let heading = heading.map(text);
                Section { heading, blocks }
            }),
            notes_heading: text("notes-heading"),
            sample_headings: ["sample-input", "sample-output"].map(text),
            samples: samples::with_notes(task, lang),
        }
    }
}

/// What the statement's messages may speak of.
fn values(task: Task, lang: Lang) -> FluentArgs<'static> {
    let shape = task.shape;
    let mut values = FluentArgs::from_iter([
        ("limit", task.likely_limit()),
        ("reds", shape.reds),
        ("blues", shape.blues),
        ("marbles", shape.marbles()),
        ("least_rows", shape.rows[0]),
        ("rows", shape.rows[1]),
        ("least_columns", shape.columns[0]),
        ("columns", shape.columns[1]),
    ]);
    let list = |id: &str, directions: Directions| {
        let one = |way: marbles_puzzle::Direction| t!(lang, id, letter = way.letter().to_string());
        Vec::from_iter(directions.iter().map(one)).join(", ")
    };
    values.set("ways", list("statement-way", task.directions));
    values.set("letters", list("statement-letter", task.directions));
    let ordered = task.directions.alphabetical().into_iter();
    let ordered = Vec::from_iter(ordered.map(|it| format!("`{}`", it.letter())));
    values.set("alphabet", ordered.join(", "));
    values
}

/// Blank lines part them, and other line ends are spaces.
fn paragraphs(story: &str) -> impl Iterator<Item = String> {
    let lines = Vec::from_iter(story.lines().map(str::trim));
    let joined = lines.split(|it| it.is_empty()).map(|it| it.join(" "));
    Vec::from_iter(joined)
        .into_iter()
        .filter(|it| !it.is_empty())
}

/// The pieces of a statement's text, each with whether it stood in backticks.
pub fn spans(text: &str) -> impl Iterator<Item = (&str, bool)> {
    let pieces = text.split('`').zip([false, true].into_iter().cycle());
    pieces.filter(|(piece, _)| !piece.is_empty())
}

/// All that a right program prints for a board, with the last line's end.
pub fn output(task: Task, board: &Board) -> String {
    format!("{}\n", Answer::of(task, board))
}
