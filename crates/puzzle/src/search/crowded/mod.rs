//! The search for several marbles, on a board of any size.

mod bitboard;
mod key_set;
mod lanes;
mod layout;
mod list;
mod short_key;
mod simd;
#[cfg(test)]
mod tests;

use bitboard::{Bitboard, MAX_WORDS};
use key_set::KeySet;
use layout::{Arrival, Layout, Parent, Parents};
use list::List;
use simd::Widest;

use super::best_first::{self, BATCH, Batch, Search, Space, Step};
use super::terrain::Axis;
use crate::search::meter::Meter;
use crate::{Board, Budget, Outcome, Resource};

/// A listed marble costs about as much as moving this many words by one cell.
const WORD_STEPS_PER_MARBLE: usize = 12;

pub(super) fn solve(board: &Board, budget: &Budget) -> Outcome {
    match bitboard_words(board) {
        Some(1) => solve_as(board, budget, widest::<1, false>),
        Some(2) if short_key::fits(board) => solve_as(board, budget, widest::<2, true>),
        Some(2) => solve_as(board, budget, widest::<2, false>),
        Some(3) => solve_as(board, budget, widest::<3, false>),
        Some(_) => solve_as(board, budget, widest::<MAX_WORDS, false>),
        None => solve_as(board, budget, List::new),
    }
}

/// The words in a set of the board's cells, or `None` if a list of marbles suits it better.
fn bitboard_words(board: &Board) -> Option<usize> {
    let (height, width) = (board.rows() - 2, board.cols() - 2);
    let words = (height * width).div_ceil(64);
    let is_cheaper = words * height.max(width) <= WORD_STEPS_PER_MARBLE * board.marbles().len();
    (words <= MAX_WORDS && is_cheaper).then_some(words)
}

fn widest<const WORDS: usize, const SHORT: bool>(
    board: &Board,
    meter: &mut Meter,
) -> Result<Widest<Bitboard<WORDS, SHORT>>, Resource> {
    Bitboard::new(board, meter).map(Widest)
}

fn solve_as<L: Layout>(
    board: &Board,
    budget: &Budget,
    layout: fn(&Board, &mut Meter) -> Result<L, Resource>,
) -> Outcome {
    best_first::run(budget, |meter| {
        Ok(Crowded {
            board,
            layout: layout(board, meter)?,
            seen: [KeySet::new(), KeySet::new()],
            fresh: meter.with_capacity(BATCH)?,
            parents: meter.with_capacity(BATCH)?,
        })
    })
}

struct Crowded<'a, L> {
    board: &'a Board,
    layout: L,
    /// The keys expanded so far, for each axis.
    seen: [KeySet; 2],
    fresh: Vec<usize>,
    parents: Vec<Parent>,
}

impl<L: Layout> Space for Crowded<'_, L> {
    fn entry_width(&self) -> usize {
        self.layout.width() + 1
    }

    fn start(&mut self, search: &mut Search) -> Result<(), Resource> {
        (Axis::BOTH.into_iter()).try_for_each(|axis| self.layout.start(self.board, axis, search))
    }

    fn expand(&mut self, batch: &Batch, search: &mut Search) -> Result<Step, Resource> {
        let width = self.layout.width();
        self.seen[batch.axis as usize].sift(
            &batch.words,
            width,
            &mut self.fresh,
            &mut search.meter,
        )?;
        self.parents.clear();
        for index in &self.fresh {
            let offset = index * (width + 1);
            let Arrival { tilts, link } = Arrival::from_word(batch.words[offset + width]);
            let visit = search.trail.visit(link, &mut search.meter)?;
            self.parents.push(Parent {
                offset,
                tilts,
                visit,
            });
        }
        let parents = Parents {
            all: &self.parents,
            words: &batch.words,
        };
        self.layout.expand(batch.axis, &parents, search)
    }
}
