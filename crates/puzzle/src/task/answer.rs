//! The right answer on one board, and whether an output gives it.

use std::fmt;

use super::{Question, Task};
use crate::{Board, Outcome, Path, solve};

/// The right answer to a task on one of its boards. It prints as a right program does.
#[derive(Clone, Debug)]
pub struct Answer {
    /// What was asked.
    pub task: Task,
    shortest: Option<Path>,
    /// Whether a win past the limit was too costly to rule out.
    may_have_longer_win: bool,
    /// A step's whole output.
    lines: Option<String>,
}

impl Answer {
    /// Solves the board.
    ///
    /// # Panics
    /// If the search needs more than 2 GB, or a step is asked of a board without one marble of each
    /// colour. [`Task::can_judge`] rules out both.
    pub fn of(task: Task, board: &Board) -> Self {
        let limit = task.limit.filter(|_| !board.is_contest());
        let outcome = solve(board, &task.budget().with_limit(limit));
        Self {
            task,
            may_have_longer_win: outcome == Outcome::OverLimit { needs: None },
            shortest: match outcome {
                Outcome::Won(path) => Some(path),
                Outcome::OverLimit { needs: Some(_) } => task.shortest_win(board),
                Outcome::OverLimit { needs: None } | Outcome::Impossible => None,
                Outcome::GaveUp { .. } => panic!("the board has too many positions"),
            },
            lines: task.practice_step().map(|step| step.output(board)),
        }
    }

    /// A shortest win, even if it is past the limit.
    pub fn shortest(&self) -> Option<&Path> {
        self.shortest.as_ref()
    }

    /// Its length.
    pub fn fewest_tilts(&self) -> Option<usize> {
        self.shortest().map(|path| path.len())
    }

    /// Whether no tilts win, however many.
    pub fn is_impossible(&self) -> bool {
        self.shortest.is_none() && !self.may_have_longer_win
    }

    /// A shortest win, if the task asks for one and it is within the limit.
    pub fn win(&self) -> Option<&Path> {
        (self.shortest()).filter(|path| self.task.asks_for_win() && self.task.allows(path.len()))
    }

    /// The number that is printed first, or -1 if a word is.
    pub fn number(&self) -> i64 {
        match &self.lines {
            Some(lines) => (lines.split_ascii_whitespace().next())
                .and_then(|word| word.parse().ok())
                .unwrap_or(-1),
            None => self.task.number_printed(self.fewest_tilts()),
        }
    }

    /// All that is printed but a path.
    pub fn without_path(&self) -> String {
        (self.lines.clone()).unwrap_or_else(|| self.number().to_string())
    }

    /// Whether a text has the tokens of [`Self::without_path`], and no others.
    pub fn is_given_by(&self, text: &str) -> bool {
        (text.split_ascii_whitespace()).eq(self.without_path().split_ascii_whitespace())
    }

    /// The length of the path that follows the number, if one does.
    pub fn path_length(&self) -> Option<usize> {
        self.win()
            .filter(|_| self.task.asks_for_path())
            .map(|path| path.len())
    }

    /// Compares by tokens. Unless the first path is asked for, any shortest one will do.
    pub fn is_met_by(&self, board: &Board, output: &str) -> bool {
        let mut printed = output.split_ascii_whitespace();
        if self.task.question != Question::ShortestPath {
            return printed.eq(self.to_string().split_ascii_whitespace());
        }
        let wins = |path: Path| {
            path.iter().all(|&way| self.task.directions.contains(way)) && board.is_won_by(&path)
        };
        let is_path = |token: &str, length| token.len() == length && token.parse().is_ok_and(wins);
        printed.next() == Some(&self.number().to_string())
            && (self.path_length())
                .is_none_or(|length| printed.next().is_some_and(|it| is_path(it, length)))
            && printed.next().is_none()
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.lines {
            Some(lines) => out.write_str(lines),
            None => out.write_str(&self.task.output(self.win())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Problem, TaskFile};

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

    #[test]
    fn a_variant_may_ask_for_one_path_or_forbid_a_direction() {
        let variant = |keys: &str| {
            let file = TaskFile::parse(&format!("version = 1\n{keys}")).unwrap();
            Problem::Variant(file.variant)
        };
        let first = variant("output = 'first-path'");
        assert!(is_right(first, "2\nDR") && !is_right(first, "2\nRD"));

        let board = Board::from_rows(["#######", "#.R.#B#", "#.#O###", "#######"]).unwrap();
        let without_right = variant("output = 'path'\ndirections = 'LUD'").task();
        assert!(Answer::of(without_right, &board).is_met_by(&board, "-1"));
    }
}
