//! The steps that lead up to 13460.

use super::{Question, Task};
use crate::{After, Board, Cell, Color, Direction, Marble, Stop};

/// A part of a solution, as a task of its own on a contest board. Rows and columns count from 0,
/// and directions go in the order L, R, U, D.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PracticeStep {
    /// `ROW COLUMN` of red, of blue and of the hole.
    Read,
    /// For each direction, `ROW COLUMN` where red stops without blue, or `hole`.
    Roll,
    /// For each direction, `ROW COLUMN ROW COLUMN` of red and blue, or `win`, or `lose`.
    Tilt,
    /// How many positions with both marbles on the board can be reached, the start included.
    Reach,
}

impl PracticeStep {
    /// All four, in the order in which they are taken.
    pub const ALL: [Self; 4] = [Self::Read, Self::Roll, Self::Tilt, Self::Reach];

    /// Its name for `--problem`.
    pub const fn id(self) -> &'static str {
        ["read", "roll", "tilt", "reach"][self as usize]
    }

    /// The step after it. After the last comes 13460.
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub(super) fn output(self, board: &Board) -> String {
        let lines = match self {
            Self::Read => {
                let [red, blue] = marbles(board);
                [red, blue, board.hole()].map(place).to_vec()
            }
            Self::Roll => Direction::ALL.map(|way| roll(board, way)).to_vec(),
            Self::Tilt => Direction::ALL.map(|way| tilt(board, way)).to_vec(),
            Self::Reach => {
                let task = Task::on_contest_boards(Question::Practice(self), None);
                let positions = task.positions(board, usize::MAX);
                vec![positions.len().to_string()]
            }
        };
        lines.join("\n")
    }
}

fn marbles(board: &Board) -> [Cell; 2] {
    let only = |color| board.cells_of(color).next();
    [Color::Red, Color::Blue].map(|color| only(color).expect("a step has a marble of each colour"))
}

fn place(cell: Cell) -> String {
    format!("{} {}", cell.row(), cell.col())
}

fn roll(board: &Board, way: Direction) -> String {
    let (cell, color) = (marbles(board)[0], Color::Red);
    match board.roll(Marble { cell, color }, way, &[]) {
        roll if roll.stop == Stop::Hole => "hole".to_owned(),
        roll => place(roll.to),
    }
}

fn tilt(board: &Board, way: Direction) -> String {
    match board.tilt(way).after {
        After::Won => "win".to_owned(),
        After::Lost => "lose".to_owned(),
        After::Playing(next) => marbles(&next).map(place).join(" "),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_step_prints_its_lines() {
        let board = Board::from_rows(["######", "#.RB.#", "#.O..#", "######"]).unwrap();
        let outputs = PracticeStep::ALL.map(|step| step.output(&board));
        assert_eq!(outputs[0], "1 2\n1 3\n2 2");
        assert_eq!(outputs[1], "1 1\n1 4\n1 2\nhole");
        assert_eq!(outputs[2], "1 1 1 2\n1 3 1 4\n1 2 1 3\nwin");
        assert_eq!(outputs[3], "4");
    }
}
