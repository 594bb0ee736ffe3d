//! A problem's statement and samples, for the terminal and the page.

use marbles_messages::statement::{self, Block, Statement};
use marbles_messages::{Lang, t};
use marbles_program::Limits;
use marbles_puzzle::Problem;
use serde::Serialize;

use crate::text::megabytes;

#[derive(Debug, Serialize)]
pub struct StatementView {
    pub problem: u32,
    pub title: String,
    /// The time and memory that a program gets, as a sentence.
    pub limits: String,
    pub sections: Vec<SectionView>,
    pub samples: Vec<SampleView>,
    /// Whose words these are, and which problem they fit.
    pub credit: String,
}

#[derive(Debug, Serialize)]
pub struct SectionView {
    /// The story, which comes first, has none.
    pub heading: Option<String>,
    pub blocks: Vec<BlockView>,
}

/// As JSON, `{"paragraph": [span]}` or `{"list": [[span]]}`.
#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum BlockView {
    Paragraph(Vec<Span>),
    List(Vec<Vec<Span>>),
}

#[derive(Debug, Serialize)]
pub struct Span {
    pub text: String,
    /// Whether it is what a program reads or prints.
    pub code: bool,
}

#[derive(Debug, Serialize)]
pub struct SampleView {
    pub input_heading: String,
    pub input: String,
    pub output_heading: String,
    pub output: String,
    pub note: String,
}

impl StatementView {
    pub fn new(problem: Problem, lang: Lang) -> Self {
        let words = Statement::new(problem.task(), lang);
        let sections = words.sections.iter().map(|section| SectionView {
            heading: section.heading.clone(),
            blocks: section.blocks.iter().map(BlockView::new).collect(),
        });
        let [input, output] = words.sample_headings;
        let samples = (1..).zip(statement::samples()).zip(words.sample_notes);
        let samples = samples.map(|((number, board), note)| SampleView {
            input_heading: format!("{input} {number}"),
            input: board.to_string(),
            output_heading: format!("{output} {number}"),
            output: statement::output(problem.task(), &board),
            note,
        });
        let limits = Limits::default();
        Self {
            problem: problem.number(),
            title: words.title,
            limits: t!(
                lang,
                "problem-limits",
                seconds = limits.cpu_time.as_secs(),
                mb = megabytes(limits.memory_bytes)
            ),
            sections: sections.collect(),
            samples: samples.collect(),
            credit: t!(lang, "problem-credit", problem = problem.number()),
        }
    }
}

impl BlockView {
    fn new(block: &Block) -> Self {
        let spans = |words: &String| {
            let spans = statement::spans(words);
            spans
                .map(|(text, code)| Span {
                    text: text.to_owned(),
                    code,
                })
                .collect()
        };
        match block {
            Block::Paragraph(words) => Self::Paragraph(spans(words)),
            Block::List(items) => Self::List(items.iter().map(spans).collect()),
        }
    }
}
