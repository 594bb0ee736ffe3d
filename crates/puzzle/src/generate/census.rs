//! Listing every board of a small size, for when random searches stop finding new ones.

use std::ops::Range;

use super::layout::Layout;
use super::table::Table;
use super::{Answer, Puzzle, Size};

/// With this many inner cells the whole list takes about a second. Each one more doubles that.
const MAX_INNER_AREA: usize = 16;

/// Every board of a size that has an answer.
pub(super) struct Census {
    size: Size,
    answer: Answer,
    floors: Range<u64>,
    table: Table,
    ready: Vec<Puzzle>,
}

impl Census {
    /// `None` if the size has too many boards.
    pub fn new(size: Size, answer: Answer) -> Option<Self> {
        (size.inner_area() <= MAX_INNER_AREA).then(|| Self {
            size,
            answer,
            floors: 0..1 << size.inner_area(),
            table: Table::default(),
            ready: Vec::new(),
        })
    }

    fn list(&mut self, layout: &Layout) {
        let depth = self.table.solve(layout);
        if matches!(self.answer, Answer::Tilts(wanted) if depth < wanted) {
            return;
        }
        for placement in layout.placements() {
            let answer = self.table.answer(placement);
            if self.answer.admits(answer) {
                let board = layout.board(placement);
                self.ready.push(Puzzle { board, answer });
            }
        }
    }
}

impl Iterator for Census {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        while self.ready.is_empty() {
            let floor = self.floors.next()?;
            for (bit, hole) in self.size.inner_cells().enumerate() {
                if floor >> bit & 1 == 1 {
                    self.list(&Layout::from_bits(self.size, floor, hole));
                }
            }
        }
        self.ready.pop()
    }
}
