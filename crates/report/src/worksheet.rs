//! Exercises to print, and their answers.

use marbles_messages::statement::{Block, Statement};
use marbles_messages::{Lang, t};
use marbles_mistakes::exercises::{WrongTilt, exercises};
use marbles_puzzle::{Board, Direction, Path, Problem, Question, Task};

use crate::assignment::Assignment;
use crate::frames::{self, Frame, direction_name, tilt_title};
use crate::text::one_line;

pub struct Worksheet {
    pub title: String,
    /// How the board may be tilted, and then each rule.
    pub rules: (String, Vec<String>),
    pub parts: [Part; 3],
}

/// The exercises of one kind.
pub struct Part {
    pub heading: String,
    pub instruction: String,
    pub exercises: Vec<Exercise>,
}

pub struct Exercise {
    pub frames: Vec<Frame>,
    /// What stands before each line to write on.
    pub blanks: Vec<String>,
    pub answer: String,
    pub answer_frames: Vec<Frame>,
}

impl Worksheet {
    /// `None` if the task has too few boards for so many of each kind.
    pub fn new(assignment: &Assignment, seed: u64, count: usize, lang: Lang) -> Option<Self> {
        // The steps share 13460's rules, and lead up to it.
        let task = Some(assignment.problem.task()).filter(|it| it.asks_for_win());
        let task = task.unwrap_or(Problem::Count.task());
        let made = exercises(task, seed, count)?;
        let part = |id: &str, exercises| Part {
            heading: t!(lang, &format!("worksheet-{id}-heading")),
            instruction: t!(lang, &format!("worksheet-{id}")),
            exercises,
        };
        let paths = if task.question == Question::FirstPath {
            "first-path"
        } else {
            "path"
        };
        let title = assignment.task_file().and_then(|it| it.title.as_deref());
        Some(Self {
            title: title.map_or_else(|| t!(lang, "worksheet-title"), one_line),
            rules: rules(task, lang),
            parts: [
                part(
                    "tilt",
                    made.tilts
                        .iter()
                        .map(|it| tilt(&it.0, it.1, lang))
                        .collect(),
                ),
                part(
                    paths,
                    made.paths
                        .iter()
                        .map(|it| path(task, &it.0, &it.1, lang))
                        .collect(),
                ),
                part(
                    "wrong",
                    made.wrong_tilts
                        .iter()
                        .map(|it| wrong_tilt(task, it, lang))
                        .collect(),
                ),
            ],
        })
    }
}

/// The statement's list of rules, and the paragraph before it.
fn rules(task: Task, lang: Lang) -> (String, Vec<String>) {
    let [opening, ..] = Statement::new(task, None, lang).sections;
    let found = opening.blocks.windows(2).find_map(|pair| match pair {
        [Block::Paragraph(before), Block::List(rules)] => Some((before.clone(), rules.clone())),
        _ => None,
    });
    found.unwrap_or_default()
}

fn tilt(board: &Board, way: Direction, lang: Lang) -> Exercise {
    let title = format!("{} ({})", direction_name(way, lang), way.letter());
    let after = frames::play(board, &[way], lang)
        .remove(1)
        .titled(title.clone());
    Exercise {
        frames: vec![
            Frame::of(board).titled(t!(lang, "draw-start")),
            Frame::placed(board, []).titled(title),
        ],
        blanks: Vec::new(),
        answer: String::new(),
        answer_frames: vec![after],
    }
}

fn path(task: Task, board: &Board, path: &Path, lang: Lang) -> Exercise {
    let is_one_of_many = task.question != Question::FirstPath;
    let mut answer = t!(
        lang,
        "explain-won",
        count = path.len(),
        path = path.to_string()
    );
    answer.extend(is_one_of_many.then(|| format!(" {}", t!(lang, "worksheet-any-path"))));
    let uncaptioned = |it: Frame| it.captioned(String::new());
    Exercise {
        frames: vec![Frame::of(board)],
        blanks: vec![t!(lang, "worksheet-blank-path")],
        answer,
        answer_frames: frames::play(board, path, lang)
            .into_iter()
            .skip(1)
            .map(uncaptioned)
            .collect(),
    }
}

fn wrong_tilt(task: Task, made: &WrongTilt, lang: Lang) -> Exercise {
    let mut shown = vec![Frame::of(&made.start).titled(t!(lang, "draw-start"))];
    let after = |(number, (way, board)): (usize, &(Direction, Board))| {
        Frame::of(board).titled(tilt_title(number, *way, lang))
    };
    shown.extend((1..).zip(&made.tilts).map(after));
    let from = made
        .wrong
        .checked_sub(1)
        .map_or(&made.start, |it| &made.tilts[it].1);
    let right = frames::play(from, &[made.tilts[made.wrong].0], lang).remove(1);
    let rule = made.mistake.texts(task, lang).rule;
    Exercise {
        frames: shown,
        blanks: vec![
            t!(lang, "worksheet-blank-tilt"),
            t!(lang, "worksheet-blank-rule"),
        ],
        answer: t!(
            lang,
            "worksheet-wrong-answer",
            number = made.wrong + 1,
            rule = rule
        ),
        answer_frames: vec![right.titled(t!(lang, "diagnosis-should"))],
    }
}
