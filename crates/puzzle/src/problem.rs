use std::fmt;
use std::str::FromStr;

use crate::{Path, Question, Task};

/// One of the four contest problems. They share the rules and differ in limit and output.
///
/// It parses from, and prints as, its number on Baekjoon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// 13459: `1` if ten tilts can win, otherwise `0`.
    Decide,
    /// 13460: the fewest tilts, or `-1` if ten cannot win.
    #[default]
    Count,
    /// 15644: as 13460, with a shortest path on a second line.
    Path,
    /// 15653: the fewest tilts with no limit, or `-1`.
    Unlimited,
}

/// Text that is not the number of one of the four problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the problem is one of {:?}", Problem::ALL.map(Problem::number))]
pub struct UnknownProblem;

impl Problem {
    /// All four, by number.
    pub const ALL: [Self; 4] = [Self::Decide, Self::Count, Self::Path, Self::Unlimited];

    /// Its number on Baekjoon.
    pub const fn number(self) -> u32 {
        [13459, 13460, 15644, 15653][self as usize]
    }

    /// What it asks.
    pub const fn task(self) -> Task {
        let (question, limit) = match self {
            Self::Decide => (Question::CanWin, Some(Task::CONTEST_LIMIT)),
            Self::Count => (Question::FewestTilts, Some(Task::CONTEST_LIMIT)),
            Self::Path => (Question::ShortestPath, Some(Task::CONTEST_LIMIT)),
            Self::Unlimited => (Question::FewestTilts, None),
        };
        Task { question, limit }
    }

    /// The most tilts that a win may take.
    pub const fn limit(self) -> Option<usize> {
        self.task().limit
    }

    /// The number that a right program prints first, given the fewest tilts that win within
    /// the limit, or `None` if nothing does.
    pub fn number_printed(self, count: Option<usize>) -> i64 {
        self.without_limit().number_printed(count)
    }

    /// All that a right program prints, without the final newline, given a shortest win within
    /// the limit, or `None` if there is none.
    pub fn answer(self, win: Option<&Path>) -> String {
        self.without_limit().output(win)
    }

    /// For callers that have applied a limit, which may be one of their own.
    fn without_limit(self) -> Task {
        let limit = None;
        Task {
            limit,
            ..self.task()
        }
    }
}

impl From<Problem> for Task {
    fn from(problem: Problem) -> Self {
        problem.task()
    }
}

impl FromStr for Problem {
    type Err = UnknownProblem;

    fn from_str(text: &str) -> Result<Self, UnknownProblem> {
        let number: u32 = text.parse().map_err(|_| UnknownProblem)?;
        Self::ALL
            .into_iter()
            .find(|problem| problem.number() == number)
            .ok_or(UnknownProblem)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(out)
    }
}
