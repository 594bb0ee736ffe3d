//! Boards made from other boards, and random ones.

use marbles_puzzle::random::Rng;
use marbles_puzzle::{Board, Cell};

pub(crate) fn area(board: &Board) -> usize {
    board.rows() * board.cols()
}

/// The board's eight rotations and mirror images, itself first.
pub(crate) fn symmetries(board: &Board) -> impl Iterator<Item = Board> + '_ {
    (0..8).map(|index| symmetry(board, index))
}

/// One of [`symmetries`]. Those from 4 on exchange rows and columns.
pub(crate) fn symmetry(board: &Board, index: usize) -> Board {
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
pub(crate) fn squared(board: &Board) -> Board {
    let side = board.rows().max(board.cols());
    Board::from_fn(side, side, |cell| board.mark(cell)).expect("all outside a board is wall")
}

/// A contest board of at most `side` cells a side, with up to 40% walls.
pub(crate) fn random(rng: &mut Rng, side: usize) -> Board {
    loop {
        let size = (rng.between(3, side), rng.between(3, side));
        let walls = rng.below(41);
        if let Ok(board) = rng.board(size, walls, (1, 1)) {
            return board;
        }
    }
}

/// The board with one wall added or removed, or with two of its inner cells exchanged.
pub(crate) fn nudged(board: &Board, rng: &mut Rng) -> Board {
    let (rows, cols) = (board.rows(), board.cols());
    let mut inner = || Cell::new(rng.between(1, rows - 2), rng.between(1, cols - 2));
    let (first, second) = (inner(), inner());
    let exchanges = rng.below(3) == 0;
    let nudged = Board::from_fn(rows, cols, |cell| match board.mark(cell) {
        _ if exchanges && cell == first => board.mark(second),
        _ if exchanges && cell == second => board.mark(first),
        '#' if cell == first => '.',
        '.' if cell == first => '#',
        mark => mark,
    });
    nudged.expect("the border and the pieces are all still there")
}

pub(crate) fn shuffle(boards: &mut [Board], rng: &mut Rng) {
    for last in (1..boards.len()).rev() {
        boards.swap(last, rng.below(last + 1));
    }
}
