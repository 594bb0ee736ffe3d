//! A contest board in a few bytes, cheap to change thousands of times.

use marbles_puzzle::random::Rng;
use marbles_puzzle::{Board, Cell, Color};

/// The inside of the border is at most this many cells a side. A place is `row * SIDE + col` there.
pub const SIDE: usize = 8;

pub const HOLE: usize = 0;
pub const RED: usize = 1;
pub const BLUE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackedBoard {
    /// Rows and columns inside the border.
    pub size: [usize; 2],
    /// One bit a place. A piece stands on floor even if its bit is set.
    walls: u64,
    /// The places of [`HOLE`], [`RED`] and [`BLUE`].
    pub pieces: [usize; 3],
}

impl PackedBoard {
    /// `None` if it is not a contest board.
    pub fn of(board: &Board) -> Option<Self> {
        let place = |cell: Cell| (cell.row() - 1) * SIDE + cell.col() - 1;
        let marble = |color| board.cells_of(color).next().filter(|_| board.is_contest());
        let pieces = [board.hole(), marble(Color::Red)?, marble(Color::Blue)?].map(place);
        let mut packed = Self {
            size: [board.rows() - 2, board.cols() - 2],
            walls: 0,
            pieces,
        };
        let is_wall = |&place: &usize| board.is_wall(Cell::new(place / SIDE + 1, place % SIDE + 1));
        packed.walls = packed
            .places()
            .filter(is_wall)
            .map(|place| 1 << place)
            .sum();
        Some(packed)
    }

    pub fn board(&self) -> Option<Board> {
        let floor = self.floor();
        let mark = |cell: Cell| {
            let (row, col) = (cell.row().wrapping_sub(1), cell.col().wrapping_sub(1));
            if row >= SIDE || col >= SIDE || floor >> (row * SIDE + col) & 1 == 0 {
                return '#';
            }
            let piece = self
                .pieces
                .iter()
                .position(|&place| place == row * SIDE + col);
            piece.map_or('.', |piece| ['O', 'R', 'B'][piece])
        };
        Board::from_fn(self.size[0] + 2, self.size[1] + 2, mark)
            .ok()
            .filter(Board::is_contest)
    }

    /// A fifth of it is wall. The size must leave room for the three pieces.
    pub fn random(size: [usize; 2], rng: &mut Rng) -> Self {
        let mut packed = Self {
            size,
            walls: 0,
            pieces: [0; 3],
        };
        packed.walls = packed
            .places()
            .map(|place| u64::from(rng.below(5) == 0) << place)
            .sum();
        while !packed.pieces_are_apart() {
            packed.pieces = [(); 3].map(|()| packed.random_place(rng));
        }
        packed
    }

    /// One bit for each place that is not a wall.
    pub fn floor(&self) -> u64 {
        let row = (1 << self.size[1]) - 1;
        let inside: u64 = (0..self.size[0]).map(|index| row << (index * SIDE)).sum();
        self.pieces
            .iter()
            .fold(inside & !self.walls, |floor, place| floor | 1 << place)
    }

    /// The same, with a wall added, removed or moved, or with a piece moved.
    pub fn nudged(mut self, rng: &mut Rng) -> Self {
        let place = self.random_place(rng);
        match rng.below(8) {
            piece @ (HOLE | RED | BLUE) => match self.pieces.iter().position(|&at| at == place) {
                Some(other) => self.pieces.swap(piece, other),
                None => self.pieces[piece] = place,
            },
            3 | 4 => self.walls ^= 1 << place ^ 1 << self.random_place(rng),
            _ => self.walls ^= 1 << place,
        }
        self
    }

    /// The same without one row (axis 0) or column (axis 1). A piece on it moves to the next one.
    pub fn without_line(&self, axis: usize, line: usize) -> Option<Self> {
        let mut size = self.size;
        size[axis] -= 1;
        let last = size[axis].checked_sub(1)?;
        let split = |place: usize| [place / SIDE, place % SIDE];
        let moved = |place: usize| {
            let mut at = split(place);
            at[axis] = (at[axis] - usize::from(at[axis] > line)).min(last);
            at[0] * SIDE + at[1]
        };
        let floor = self.floor();
        let kept = self.places().filter(|&place| split(place)[axis] != line);
        let walls = kept
            .map(|place| (!floor >> place & 1) << moved(place))
            .sum();
        Some(Self {
            size,
            walls,
            pieces: self.pieces.map(moved),
        })
        .filter(Self::pieces_are_apart)
    }

    /// The same with each wall cleared in turn.
    pub fn with_a_wall_less(self) -> impl Iterator<Item = Self> {
        let walls = self
            .places()
            .filter(move |place| self.floor() >> place & 1 == 0);
        walls.map(move |place| Self {
            walls: self.walls & !(1 << place),
            ..self
        })
    }

    fn places(&self) -> impl Iterator<Item = usize> + use<> {
        let [rows, cols] = self.size;
        (0..rows).flat_map(move |row| (0..cols).map(move |col| row * SIDE + col))
    }

    fn random_place(&self, rng: &mut Rng) -> usize {
        rng.below(self.size[0]) * SIDE + rng.below(self.size[1])
    }

    fn pieces_are_apart(&self) -> bool {
        let [hole, red, blue] = self.pieces;
        hole != red && hole != blue && red != blue
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_survives_the_round_trip() {
        let mut rng = Rng::new(1);
        for _ in 0..500 {
            let size = (rng.between(4, 10), rng.between(4, 10));
            let board = rng.board(size, 30, (1, 1)).unwrap();
            let packed = PackedBoard::of(&board).unwrap();
            assert_eq!(packed.board(), Some(board));
            assert!(packed.nudged(&mut rng).board().is_some());
        }
    }

    #[test]
    fn removing_a_line_keeps_the_rest_in_place() {
        let board = |rows: &str| Board::from_rows(rows.split('/')).ok();
        let packed = PackedBoard::of(&board("######/#R.#B#/#.#O.#/######").unwrap()).unwrap();
        let without = |axis, line| packed.without_line(axis, line).and_then(|cut| cut.board());
        assert_eq!(without(1, 1), board("#####/#R#B#/#.O.#/#####"));
        assert_eq!(without(1, 3), board("#####/#R.B#/#.#O#/#####"));
        assert_eq!(without(0, 1), board("######/#R.OB#/######"));
    }
}
