//! One thing that the program was seen to do against the rules.

mod drawing;
mod replay;
pub mod sentence;

use marbles_judge::{Mistake, Report};
use marbles_messages::{Lang, t};
use marbles_puzzle::{Board, Cell, Direction, Task, Tilt};
use marbles_trace::{Line, StepKind, WrongStep};
use serde::Serialize;

use super::Grounds;
use super::advice::Lesson;
use super::source_line::{self, SourceLine};
use super::step::StepView;
use crate::frames::direction_name;
use crate::text::quoted;
pub use drawing::{cell_at, stories, whereabouts_text};
pub use replay::ReplayView;

#[derive(Serialize)]
pub struct WrongStepView {
    pub id: &'static str,
    pub input: String,
    pub lines: Vec<u32>,
    /// `summary`, and then what is known of its first lines.
    pub message: String,
    pub title: String,
    /// What was seen, with no word of the source.
    pub summary: String,
    /// The strongest that it has.
    pub grounds: Grounds,
    /// Says which those are.
    pub label: String,
    pub replay: Vec<ReplayView>,
    /// The id of the entry of `diagnosis` that it proves.
    pub mistake: Option<&'static str>,
    pub expected: String,
    pub actual: Option<String>,
    /// The tilts from the start to where it happened.
    pub path: Option<String>,
    /// Whether `input` is the report's failing board.
    pub is_on_counterexample: bool,
    /// Says which board is drawn.
    pub board_text: String,
    pub source_lines: Vec<SourceLine>,
    /// The position, what should happen and what the program did, as far as they can be drawn.
    pub frames: Vec<StepView>,
    /// What the rules ask here, where the mistake's own text is not enough.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<String>,
    #[serde(skip)]
    pub lesson: Option<Lesson>,
}

impl WrongStepView {
    pub fn new(step: &WrongStep, report: &Report, lang: Lang) -> Self {
        let failing = report.counterexample.as_ref().map(|it| &it.trial.board);
        let board = match failing {
            Some(board) if *board == step.board => "failing",
            Some(_) => "other",
            None => "only",
        };
        let is_half_written = super::half_written::of(report).is_some();
        let summary = sentence::of(step, board, report.problem, lang);
        let source_lines = SourceLine::all(&step.lines, &report.layout, lang);
        let told = source_lines.iter().take(2).map(|it| {
            let (line, part) = (it.line_text(lang), &it.message);
            t!(lang, "line-told", line = line, part = part)
        });
        let lesson = step.mistake.map(|it| Lesson::new(it, report, lang));
        let grounds = match step.lines.iter().any(Line::is_confirmed) {
            true => Grounds::Confirmed,
            false => Grounds::Seen,
        };
        Self {
            grounds,
            label: grounds.label(lang),
            replay: (step.replay.iter())
                .map(|it| ReplayView::new(it, &report.layout))
                .collect(),
            id: step.kind.id(),
            input: step.board.to_string(),
            lines: source_line::numbers(&step.lines, &report.layout),
            message: told.fold(summary.clone(), |all, next| format!("{all} {next}")),
            title: match &lesson {
                Some(lesson) => lesson.title.to_owned(),
                None => t!(lang, "step-title", kind = step.kind.id()),
            },
            summary,
            mistake: step.mistake.map(Mistake::id),
            expected: step.expected.clone(),
            actual: printed(step).map(str::to_owned),
            path: step.from.as_ref().map(|(_, path)| letters(path)),
            is_on_counterexample: board == "failing",
            board_text: t!(
                lang,
                "step-board",
                // What a program with no search prints says nothing of its tilt.
                board = if is_half_written && board != "failing" {
                    "bare"
                } else {
                    board
                },
                expected = brief(Some(&step.expected), lang),
                actual = brief(printed(step), lang),
            ),
            source_lines,
            frames: drawing::frames(step, report.problem.task(), lang),
            explanation: why_a_loss_is_skipped(step, report.problem.task(), lang),
            lesson,
        }
    }

    /// The last statements with values, with the last run of its first line among them.
    pub fn last_statements(&self, count: usize) -> Vec<&ReplayView> {
        let all = Vec::from_iter(self.replay.iter().filter(|it| !it.text.is_empty()));
        let own = all
            .iter()
            .rposition(|it| Some(&it.line) == self.lines.first());
        // What follows the line shows what came of it.
        let end = own.map_or(all.len(), |it| (it + count.div_ceil(2)).min(all.len()));
        all[end.saturating_sub(count)..end].to_vec()
    }
}

/// Learners read "blue dropping is a failure" as a failure of the board, and not of one path.
fn why_a_loss_is_skipped(step: &WrongStep, task: Task, lang: Lang) -> Option<String> {
    let StepKind::StoppedEarly {
        losing_tilt: Some(tilt),
    } = step.kind
    else {
        return None;
    };
    let (tilt, path) = (direction_name(tilt, lang), task.shortest_win(&step.board)?);
    let here = t!(lang, "step-why-skip", tilt = tilt, path = path.to_string());
    Some(match step.mistake {
        None => format!("{} {here}", Mistake::BlueEndsSearch.texts(task, lang).why),
        _ => here,
    })
}

/// The board with the marbles where the step starts.
fn start_of(step: &WrongStep) -> Option<Board> {
    step.from.as_ref()?.0.on(&step.board)
}

/// What the rules make of that tilt, from where the step starts.
pub fn right_tilt(step: &WrongStep, tilt: Direction) -> Option<Tilt> {
    Some(start_of(step)?.tilt(tilt))
}

pub fn place_of(cell: Cell) -> (i64, i64) {
    (cell.row() as i64, cell.col() as i64)
}

/// It has no space, so that no line ends inside it.
pub fn place_text((row, col): (i64, i64)) -> String {
    format!("({row},{col})")
}

pub fn letters(path: &[Direction]) -> String {
    path.iter().map(|tilt| tilt.letter()).collect()
}

/// An output on one line, as part of a sentence.
pub fn brief(output: Option<&str>, lang: Lang) -> String {
    let words = output.map(|it| it.split_whitespace().collect::<Vec<_>>().join(" "));
    quoted(words.as_deref(), lang)
}

pub fn printed(step: &WrongStep) -> Option<&str> {
    step.printed.as_deref().map(str::trim_end)
}
