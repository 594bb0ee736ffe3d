//! What is asked of a program, and what is right.

use std::fmt;

use crate::{Board, Budget, Path, solve};

/// What is asked about a board. The judge takes the limit and the form of the output from here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Task {
    /// What is to be printed.
    pub question: Question,
    /// The most tilts that a win may take.
    pub limit: Option<usize>,
}

/// What a program prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// `1` if the board can be won, or else `0`.
    CanWin,
    /// The fewest tilts that win, or `-1`.
    FewestTilts,
    /// The same, and on a second line any shortest win.
    ShortestPath,
}

impl Task {
    /// The limit of the contest problems that have one.
    pub const CONTEST_LIMIT: usize = 10;

    /// Whether a win may take this many tilts.
    pub fn allows(self, tilts: usize) -> bool {
        self.limit.is_none_or(|most| tilts <= most)
    }

    /// Its limit, or else the contests', which programs keep by mistake.
    pub fn likely_limit(self) -> usize {
        self.limit.unwrap_or(Self::CONTEST_LIMIT)
    }

    /// Whether the number printed is a count of tilts.
    pub fn asks_for_count(self) -> bool {
        self.question != Question::CanWin
    }

    /// Whether a path follows the count.
    pub fn asks_for_path(self) -> bool {
        self.question == Question::ShortestPath
    }

    /// The number that a right program prints first, given the fewest tilts that win.
    pub fn number_printed(self, fewest_tilts: Option<usize>) -> i64 {
        match fewest_tilts.filter(|&tilts| self.allows(tilts)) {
            count if self.asks_for_count() => count.map_or(-1, |count| count as i64),
            count => count.is_some().into(),
        }
    }

    /// All that a right program prints, without the final newline, given a shortest win.
    pub fn output(self, shortest: Option<&Path>) -> String {
        let number = self.number_printed(shortest.map(|path| path.len()));
        match shortest.filter(|path| self.asks_for_path() && self.allows(path.len())) {
            Some(path) => format!("{number}\n{path}"),
            None => number.to_string(),
        }
    }
}

/// A shortest win, however long. On a board far larger than a contest's, use [`solve`], which tells
/// giving up from finding no win.
pub fn shortest_win(board: &Board) -> Option<Path> {
    solve(board, &Budget::default().with_limit(None))
        .path()
        .cloned()
}

/// The length of [`shortest_win`].
pub fn fewest_tilts(board: &Board) -> Option<usize> {
    shortest_win(board).map(|path| path.len())
}

/// The right answer to a task on one contest board. It prints as a right program does.
#[derive(Clone, Debug)]
pub struct Answer {
    /// What was asked.
    pub task: Task,
    shortest: Option<Path>,
}

impl Answer {
    /// Solves the board.
    pub fn of(task: Task, board: &Board) -> Self {
        let shortest = shortest_win(board);
        Self { task, shortest }
    }

    /// The answer to another task on the same board.
    pub fn to(&self, task: Task) -> Self {
        let shortest = self.shortest.clone();
        Self { task, shortest }
    }

    /// The length of the shortest win, with no limit.
    pub fn fewest_tilts(&self) -> Option<usize> {
        self.shortest.as_ref().map(|path| path.len())
    }

    /// A shortest win, if it is within the limit.
    pub fn win(&self) -> Option<&Path> {
        (self.shortest.as_ref()).filter(|path| self.task.allows(path.len()))
    }

    /// The number that is printed first.
    pub fn number(&self) -> i64 {
        self.task.number_printed(self.fewest_tilts())
    }

    /// The length of the path that follows the number, if one does.
    pub fn path_length(&self) -> Option<usize> {
        self.win()
            .filter(|_| self.task.asks_for_path())
            .map(|path| path.len())
    }

    /// Compares by tokens. Any path of the right length that wins will do.
    pub fn is_met_by(&self, board: &Board, output: &str) -> bool {
        let mut printed = output.split_ascii_whitespace();
        let wins = |token: &str, length: usize| {
            token.len() == length && token.parse().is_ok_and(|path: Path| board.is_won_by(&path))
        };
        printed.next() == Some(&self.number().to_string())
            && (self.path_length())
                .is_none_or(|length| printed.next().is_some_and(|it| wins(it, length)))
            && printed.next().is_none()
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.task.output(self.win()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Problem;

    /// On a board that is won by `RD` and by `DR`.
    fn is_right(problem: Problem, output: &str) -> bool {
        let board = Board::from_rows(["######", "#R.#B#", "#.O###", "######"]).unwrap();
        Answer::of(problem.task(), &board).is_met_by(&board, output)
    }

    #[test]
    fn white_space_does_not_count() {
        for output in ["2", "2\n", " 2 \r\n\r\n"] {
            assert!(is_right(Problem::Count, output), "{output:?}");
        }
        for output in ["", "02", "2.0", "2 2", "answer: 2", "-1"] {
            assert!(!is_right(Problem::Count, output), "{output:?}");
        }
    }

    #[test]
    fn any_shortest_path_is_right() {
        for output in ["2\nRD", "2\nDR\n", "2 DR"] {
            assert!(is_right(Problem::Path, output), "{output:?}");
        }
        for output in [
            "2",
            "2\nRR",
            "2\nLRD",
            "3\nLRD",
            "2\nrd",
            "2\nR D",
            "2\nRD\nRD",
        ] {
            assert!(!is_right(Problem::Path, output), "{output:?}");
        }
    }
}
