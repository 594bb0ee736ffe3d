//! Shrinking any task's board, by taking out rows, columns and walls, and by playing a tilt.

use std::collections::BTreeSet;

use marbles_puzzle::{Answer, Board, Cell, Task};

use super::{Simplicity, Subject, simplicity};
use crate::reshape::advanced;

pub(super) fn shrink(task: Task, failing: &Board, subject: &impl Subject, batch: usize) -> Board {
    let tilts = |board: &Board| Answer::of(task, board).fewest_tilts();
    let rank = |board: &Board| simplicity(board, tilts(board));
    let failed = subject.results().into_iter().filter(|it| it.1);
    let known = [failing.clone()].into_iter().chain(failed.map(|it| it.0));
    let mut best = known.min_by_key(rank).unwrap_or_else(|| failing.clone());
    let mut waiting = simpler(task, &best, rank(&best), tilts(&best));
    while !waiting.is_empty() && subject.runs_left() > 0 {
        let count = batch.min(waiting.len()).min(subject.runs_left());
        if let Some(found) = subject.first_failing(&Vec::from_iter(waiting.drain(..count))) {
            waiting = simpler(task, &found, rank(&found), tilts(&found));
            best = found;
        }
    }
    best
}

/// Those whose shortest win is as long as the board's come first, as a search likely fails on them too.
fn simpler(task: Task, board: &Board, bar: Simplicity, aim: Option<usize>) -> Vec<Board> {
    let cuts = BTreeSet::from_iter(
        cuts(board)
            .chain(cleared(board))
            .chain(advanced(task, board)),
    );
    let mut ranked = Vec::from_iter(cuts.into_iter().filter(|it| task.is_fair(it)).map(|cut| {
        let tilts = task.fewest_tilts(&cut);
        let strays = task.asks_for_win() && tilts != aim;
        (strays, simplicity(&cut, tilts), cut)
    }));
    ranked.retain(|it| it.1 < bar);
    ranked.sort();
    ranked.into_iter().map(|it| it.2).collect()
}

/// Without one, two or four neighbouring rows or columns.
fn cuts(board: &Board) -> impl Iterator<Item = Board> {
    let (rows, cols) = (board.rows(), board.cols());
    let spans = |length: usize| {
        let of_width =
            move |width: usize| (1..length.saturating_sub(width)).map(move |at| (at, width));
        [1, 2, 4].into_iter().flat_map(of_width)
    };
    let both = (spans(rows).map(|it| [it, (0, 0)])).chain(spans(cols).map(|it| [(0, 0), it]));
    both.filter_map(move |[row_span, col_span]| {
        let old = |index, (at, width): (usize, usize)| index + if index < at { 0 } else { width };
        let mark = |cell: Cell| {
            board.mark(Cell::new(
                old(cell.row(), row_span),
                old(cell.col(), col_span),
            ))
        };
        Board::from_fn(rows - row_span.1, cols - col_span.1, mark).ok()
    })
}

/// With a wall less.
fn cleared(board: &Board) -> impl Iterator<Item = Board> {
    let walls = board.cells().filter(|&cell| board.is_wall(cell));
    walls.filter_map(|wall| {
        let mark = |cell| if cell == wall { '.' } else { board.mark(cell) };
        Board::from_fn(board.rows(), board.cols(), mark).ok()
    })
}
