use std::fmt;
use std::str::FromStr;

use crate::{Path, PracticeStep, Question, Task, Variant};

/// One of the four contest problems, which differ in limit and output; a step on the way to them;
/// or a teacher's variant.
///
/// The four parse from, and print as, their numbers on Baekjoon, and a step its name.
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
    /// A part of 13460.
    Step(PracticeStep),
    /// From a [`TaskFile`](crate::TaskFile). It prints as `variant`.
    Variant(Variant),
}

/// Text that is neither the number of one of the four problems, nor the name of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the problem is one of {:?}", Vec::from_iter(Problem::named().map(|it| it.to_string())))]
pub struct UnknownProblem;

impl Problem {
    /// The four, by number.
    pub const ALL: [Self; 4] = [Self::Decide, Self::Count, Self::Path, Self::Unlimited];

    /// The four, and then the steps.
    pub fn named() -> impl Iterator<Item = Self> {
        (Self::ALL.into_iter()).chain(PracticeStep::ALL.map(Self::Step))
    }

    /// Its number on Baekjoon, or 0 if it is not one of the four.
    pub const fn number(self) -> u32 {
        match self {
            Self::Decide => 13459,
            Self::Count => 13460,
            Self::Path => 15644,
            Self::Unlimited => 15653,
            Self::Step(_) | Self::Variant(_) => 0,
        }
    }

    /// What it asks.
    pub const fn task(self) -> Task {
        let (question, limit) = match self {
            Self::Decide => (Question::CanWin, Some(Task::CONTEST_LIMIT)),
            Self::Count => (Question::FewestTilts, Some(Task::CONTEST_LIMIT)),
            Self::Path => (Question::ShortestPath, Some(Task::CONTEST_LIMIT)),
            Self::Unlimited => (Question::FewestTilts, None),
            Self::Step(step) => (Question::Practice(step), None),
            Self::Variant(variant) => return variant.task(),
        };
        Task::on_contest_boards(question, limit)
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
    /// the limit, or `None` if there is none. For a step, use [`Answer`](crate::Answer).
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
        let number = text.parse::<u32>().ok();
        let is_it = |problem: &Self| match problem {
            Self::Step(step) => step.id() == text,
            _ => number == Some(problem.number()),
        };
        Self::named().find(is_it).ok_or(UnknownProblem)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(step) => step.id().fmt(out),
            Self::Variant(_) => "variant".fmt(out),
            _ => self.number().fmt(out),
        }
    }
}
