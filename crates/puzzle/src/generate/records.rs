use super::{Puzzle, Size};
use crate::random::Rng;
use crate::{After, Board, Budget, Cell, solve};

/// The hardest board known for a size.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The board, which has one red and one blue marble.
    pub board: Board,
    /// The least number of tilts that wins it.
    pub answer: usize,
    /// Whether a search of every board of the size found none harder.
    pub proved: bool,
}

/// The hardest boards known, ordered by size. None has more rows than columns, since a board
/// turned on its side has the same answer. A later release may hold harder ones.
pub fn records() -> Vec<Record> {
    include_str!("records.txt")
        .lines()
        .filter(|line| !line.starts_with(';'))
        .map(|line| parse(line).expect("the tests read every record"))
        .collect()
}

fn parse(line: &str) -> Option<Record> {
    let [_size, answer, status, rows] = line.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    Some(Record {
        board: Board::from_rows(rows.split('/')).ok()?,
        answer: answer.parse().ok()?,
        proved: status == "proved",
    })
}

impl Record {
    /// The record for that size, or for that size turned on its side.
    pub fn of(size: Size) -> Option<Self> {
        let sides = (size.rows().min(size.cols()), size.rows().max(size.cols()));
        records()
            .into_iter()
            .find(|record| (record.board.rows(), record.board.cols()) == sides)
    }

    /// The record's own game, `tilts` before its end, turned to the size and mirrored at random.
    pub(super) fn played_down_to(&self, tilts: usize, size: Size, rng: &mut Rng) -> Option<Puzzle> {
        let outcome = solve(&self.board, &Budget::default());
        let opening = &outcome.path()?[..self.answer.checked_sub(tilts)?];
        let After::Playing(played) = self.board.replay(opening).after else {
            return None;
        };
        let (rows, cols, mirror) = (size.rows(), size.cols(), rng.below(4));
        let board = Board::from_fn(rows, cols, |cell| {
            let row = [cell.row(), rows - 1 - cell.row()][mirror % 2];
            let col = [cell.col(), cols - 1 - cell.col()][mirror / 2];
            played.mark(if rows > cols {
                Cell::new(col, row)
            } else {
                Cell::new(row, col)
            })
        });
        Some(Puzzle {
            board: board.ok()?,
            answer: Some(tilts),
        })
    }
}
