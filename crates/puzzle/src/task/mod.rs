//! What is asked of a program, of which boards, and what is right.

mod answer;
mod file;
mod practice;

pub use answer::Answer;
pub use file::{TaskError, TaskFault, TaskFile, Variant};
pub use practice::PracticeStep;

use std::collections::HashSet;

use crate::search::survey;
use crate::{After, Board, Budget, Directions, Outcome, Path, Shape, Survey, solve};

/// What is asked about a board, and under which rules. Every command takes them from here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Task {
    /// What is to be printed.
    pub question: Question,
    /// The most tilts that a win may take.
    pub limit: Option<usize>,
    /// The ways in which a board may be tilted.
    pub directions: Directions,
    /// The boards that a program may be given.
    pub shape: Shape,
}

/// What a program prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Question {
    /// `1` if the board can be won, or else `0`.
    CanWin,
    /// The fewest tilts that win, or `-1`.
    FewestTilts,
    /// The same, and on a second line any shortest win.
    ShortestPath,
    /// The same, with the shortest win that is first in alphabetical order.
    FirstPath,
    /// A part of the work.
    Practice(PracticeStep),
}

impl Task {
    /// The limit of the contest problems that have one.
    pub const CONTEST_LIMIT: usize = 10;
    /// A board that is made for a task has at most so many positions on the way to its answer, as
    /// a contest board has. A plain search in any language then ends in time.
    pub const MOST_POSITIONS: usize = 4000;

    pub(crate) const fn on_contest_boards(question: Question, limit: Option<usize>) -> Self {
        Self {
            question,
            limit,
            directions: Directions::ALL,
            shape: Shape::CONTEST,
        }
    }

    /// Whether its boards and its tilts are the contest's, whatever it asks about them.
    pub fn is_contest_game(self) -> bool {
        self.shape == Shape::CONTEST && self.directions == Directions::ALL
    }

    /// Which step it is, if it is one.
    pub fn practice_step(self) -> Option<PracticeStep> {
        match self.question {
            Question::Practice(step) => Some(step),
            _ => None,
        }
    }

    /// Whether a win may take this many tilts.
    pub fn allows(self, tilts: usize) -> bool {
        self.limit.is_none_or(|most| tilts <= most)
    }

    /// Its limit, or else the contests', which programs keep by mistake.
    pub fn likely_limit(self) -> usize {
        self.limit.unwrap_or(Self::CONTEST_LIMIT)
    }

    /// Whether the answer is about a win, as that of a step is not.
    pub fn asks_for_win(self) -> bool {
        self.practice_step().is_none()
    }

    /// Whether the number printed is a count of tilts.
    pub fn asks_for_count(self) -> bool {
        self.asks_for_win() && self.question != Question::CanWin
    }

    /// Whether a path follows the count.
    pub fn asks_for_path(self) -> bool {
        matches!(self.question, Question::ShortestPath | Question::FirstPath)
    }

    /// Whether the answer is a line for each piece or direction, and not one number.
    pub fn asks_for_lines(self) -> bool {
        (self.practice_step()).is_some_and(|step| step != PracticeStep::Reach)
    }

    /// The number that a right program prints first, given the fewest tilts that win.
    pub fn number_printed(self, fewest_tilts: Option<usize>) -> i64 {
        match fewest_tilts.filter(|&tilts| self.allows(tilts)) {
            count if self.question == Question::CanWin => count.is_some().into(),
            count => count.map_or(-1, |count| count as i64),
        }
    }

    /// All that a right program prints, without the final newline, given a shortest win. A step's
    /// output needs the board, and so an [`Answer`].
    pub fn output(self, shortest: Option<&Path>) -> String {
        let number = self.number_printed(shortest.map(|path| path.len()));
        match shortest.filter(|path| self.asks_for_path() && self.allows(path.len())) {
            Some(path) => format!("{number}\n{path}"),
            None => number.to_string(),
        }
    }

    /// The default budget, under this task's limit and directions. If the task asks for the first
    /// path, [`solve`] gives that one.
    pub fn budget(self) -> Budget {
        Budget {
            limit: self.limit,
            directions: self.directions,
            is_alphabetical: self.question == Question::FirstPath,
            ..Budget::default()
        }
    }

    /// A shortest win, however long. On a board with millions of positions, use [`solve`], which
    /// tells giving up from finding no win.
    pub fn shortest_win(self, board: &Board) -> Option<Path> {
        (solve(board, &self.budget().with_limit(None)).path()).cloned()
    }

    /// The length of [`Self::shortest_win`].
    pub fn fewest_tilts(self, board: &Board) -> Option<usize> {
        self.shortest_win(board).map(|path| path.len())
    }

    /// The first `most` positions that the task's tilts lead to with the game still on, the start
    /// included and the nearest first. Each has a shortest way to it.
    pub fn positions(self, start: &Board, most: usize) -> Vec<(Board, Path)> {
        let mut found = vec![(start.clone(), Path::default())];
        let mut seen = HashSet::from([start.marbles().to_vec()]);
        let mut current = 0;
        while let Some((board, path)) = found.get(current).filter(|_| found.len() < most).cloned() {
            for way in self.directions.iter() {
                if let After::Playing(next) = board.tilt(way).after
                    && seen.insert(next.marbles().to_vec())
                {
                    found.push((next, path.iter().copied().chain([way]).collect()));
                }
            }
            current += 1;
        }
        found.truncate(most);
        found
    }

    /// Whether a board has the task's shape, and at most [`Self::MOST_POSITIONS`].
    pub fn is_fair(self, board: &Board) -> bool {
        self.shape.admits(board) && (board.is_contest() || self.survey(board).is_some())
    }

    /// Whether a board has the task's shape, and its answer takes no more than 256 MB to find.
    pub fn can_judge(self, board: &Board) -> bool {
        let has_answer = || {
            !matches!(
                solve(board, &self.budget().with_memory(1 << 28)),
                Outcome::GaveUp { .. }
            )
        };
        self.shape.admits(board) && has_answer()
    }

    /// What a plain search meets on a board of the task's shape. `None` if that is more than
    /// [`Self::MOST_POSITIONS`].
    pub fn survey(self, board: &Board) -> Option<Survey> {
        survey(board, self.directions, Self::MOST_POSITIONS)
    }
}

/// A shortest win in any of the four directions, however long.
pub fn shortest_win(board: &Board) -> Option<Path> {
    Task::on_contest_boards(Question::ShortestPath, None).shortest_win(board)
}

/// The length of [`shortest_win`].
pub fn fewest_tilts(board: &Board) -> Option<usize> {
    shortest_win(board).map(|path| path.len())
}
