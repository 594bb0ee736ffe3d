//! A problem's statement and samples, for the terminal and the page.

use marbles_messages::statement::{self, Block, Statement};
use marbles_messages::{Lang, t};
use marbles_program::Limits;
use serde::Serialize;

use crate::assignment::{Assignment, ProblemName};
use crate::text::{megabytes, one_line};

#[derive(Debug, Serialize)]
pub struct StatementView {
    pub problem: ProblemName,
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
    pub fn new(assignment: &Assignment, lang: Lang) -> Self {
        let (task, problem) = (assignment.problem.task(), assignment.name());
        let words = Statement::new(task, assignment.task_file(), lang);
        let sections = words.sections.iter().map(|section| SectionView {
            heading: section.heading.clone(),
            blocks: section.blocks.iter().map(BlockView::new).collect(),
        });
        let [input, output] = words.sample_headings;
        let samples = (1..).zip(words.samples);
        let samples = samples.map(|(number, (board, note))| SampleView {
            input_heading: format!("{input} {number}"),
            input: board.to_string(),
            output_heading: format!("{output} {number}"),
            output: statement::output(task, &board),
            note: note.replace('`', ""),
        });
        let limits = Limits::default();
        Self {
            title: one_line(&words.title),
            limits: t!(
                lang,
                "problem-limits",
                seconds = limits.cpu_time.as_secs(),
                mb = megabytes(limits.memory_bytes)
            ),
            sections: sections.collect(),
            samples: samples.collect(),
            credit: match problem {
                ProblemName::Number(number) => t!(lang, "problem-credit", problem = number),
                _ => t!(lang, "problem-credit-derived"),
            },
            problem,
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
            Block::Text(words) => Self::Paragraph(vec![Span {
                text: one_line(words),
                code: false,
            }]),
            Block::List(items) => Self::List(items.iter().map(spans).collect()),
        }
    }
}
