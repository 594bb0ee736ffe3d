//! Boards made from other boards, and random ones.

use marbles_puzzle::random::Rng;
use marbles_puzzle::{Board, Cell};

pub fn area(board: &Board) -> usize {
    board.rows() * board.cols()
}

/// The board's eight rotations and mirror images, itself first.
pub fn symmetries(board: &Board) -> impl Iterator<Item = Board> + '_ {
    (0..8).map(|index| symmetry(board, index))
}

/// One of [`symmetries`]. Those from 4 on exchange rows and columns.
pub fn symmetry(board: &Board, index: usize) -> Board {
    let turned = |(row, col)| {
        if index & 4 == 0 {
            (row, col)
        } else {
            (col, row)
        }
    };
    let flipped = |bit: usize, at, len: usize| if index & bit == 0 { at } else { len - 1 - at };
    let (rows, cols) = turned((board.rows(), board.cols()));
    let image = Board::from_fn(rows, cols, |cell| {
        let (row, col) = turned((cell.row(), cell.col()));
        board.mark(Cell::new(
            flipped(2, row, board.rows()),
            flipped(1, col, board.cols()),
        ))
    });
    image.expect("a board's mirror image is a board")
}

/// The same game on a square board, with walls added below or to the right.
pub fn squared(board: &Board) -> Board {
    let side = board.rows().max(board.cols());
    Board::from_fn(side, side, |cell| board.mark(cell)).expect("all outside a board is wall")
}

/// A contest board of at most `side` cells a side, with up to 40% walls.
pub fn random(rng: &mut Rng, side: usize) -> Board {
    loop {
        let size = (rng.between(3, side), rng.between(3, side));
        let walls = rng.below(41);
        if let Ok(board) = rng.board(size, walls, (1, 1)) {
            return board;
        }
    }
}

/// The board with one wall added or removed, or with two of its inner cells exchanged.
pub fn nudged(board: &Board, rng: &mut Rng) -> Board {
    let (rows, cols) = (board.rows(), board.cols());
    let mut inner = || Cell::new(rng.between(1, rows - 2), rng.between(1, cols - 2));
    let (first, second) = (inner(), inner());
    if rng.below(3) == 0 {
        return exchanged(board, first, second);
    }
    let nudged = Board::from_fn(rows, cols, |cell| match board.mark(cell) {
        '#' if cell == first => '.',
        '.' if cell == first => '#',
        mark => mark,
    });
    nudged.expect("the border and the pieces are all still there")
}

/// With what is on two of its inner cells exchanged.
pub fn exchanged(board: &Board, first: Cell, second: Cell) -> Board {
    let mark = |cell| match cell {
        _ if cell == first => board.mark(second),
        _ if cell == second => board.mark(first),
        _ => board.mark(cell),
    };
    Board::from_fn(board.rows(), board.cols(), mark).expect("it has the same border and pieces")
}

pub fn shuffle(boards: &mut [Board], rng: &mut Rng) {
    for last in (1..boards.len()).rev() {
        boards.swap(last, rng.below(last + 1));
    }
}

/// At most `count` of the boards, evenly spaced.
pub fn spread(boards: &[Board], count: usize) -> Vec<Board> {
    let count = count.min(boards.len());
    (0..count)
        .map(|index| boards[index * boards.len() / count].clone())
        .collect()
}

/// Reads a board that is part of the product, written with `/` between its rows.
pub fn board_on_one_line(line: &str) -> Board {
    Board::from_rows(line.split('/')).expect("the tests read every built-in board")
}

/// What [`board_on_one_line`] reads.
pub fn on_one_line(board: &Board) -> String {
    Vec::from_iter(board.to_string().lines().skip(1)).join("/")
}
