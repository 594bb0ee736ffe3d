//! Boards made from other boards, and random ones.

use marbles_puzzle::random::Rng;
use marbles_puzzle::{After, Board, Cell, Shape, Task};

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

/// A fair board with up to 40% walls. In a contest's shape it has at most `side` cells a side, and
/// another shape's range of sides is cut in the same proportion.
pub fn random(task: Task, rng: &mut Rng, mut side: usize) -> Board {
    let (shape, [least, most]) = (task.shape, Shape::CONTEST.rows);
    for attempt in 1.. {
        let up_to = |[low, high]: [usize; 2]| low + (high - low) * (side - least) / (most - least);
        let mut pick = |sides: [usize; 2]| rng.between(sides[0], up_to(sides));
        let size = (pick(shape.rows), pick(shape.columns));
        let walls = rng.below(41);
        match rng.board(size, walls, (shape.reds, shape.blues)) {
            Ok(board) if task.is_fair(&board) => return board,
            // The small sizes may have no room.
            _ if attempt % 64 == 0 => side = most.min(side + 1),
            _ => {}
        }
    }
    unreachable!("a task's largest size has room")
}

/// The same game with walls added below and to the right, up to the shape's least size.
pub fn padded(board: &Board, shape: Shape) -> Board {
    let (rows, cols) = (
        board.rows().max(shape.rows[0]),
        board.cols().max(shape.columns[0]),
    );
    Board::from_fn(rows, cols, |cell| board.mark(cell)).expect("all outside a board is wall")
}

/// The positions after one tilt of the task in which no marble drops.
pub fn advanced(task: Task, board: &Board) -> impl Iterator<Item = Board> + '_ {
    (task.directions.iter()).filter_map(|way| match board.tilt(way).after {
        After::Playing(next) => (next.marbles().len() == board.marbles().len()).then_some(next),
        After::Won | After::Lost => None,
    })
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
