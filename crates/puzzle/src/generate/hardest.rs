//! The two searches for the hardest board of a size.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::anneal::Walk;
use super::floors::Floors;
use super::layout::Layout;
use super::leader::{Leader, Watcher};
use super::sieve::Sieve;
use super::table::Table;
use super::{Record, Size};
use crate::random::Rng;

/// The size has too many boards to try them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{inner_cells} inner cells are too many to try every board; the limit is {limit}")]
#[non_exhaustive]
pub struct TooManyBoards {
    /// How many cells lie inside the size's border.
    pub inner_cells: usize,
    /// The most that are allowed.
    pub limit: usize,
}

/// This many take one core hours, and each further cell doubles the time.
const MAX_INNER_AREA: usize = 40;

/// Tries every board of the size, on the current rayon pool, and returns the hardest.
///
/// The same board is returned on any number of threads. If the watcher ends the search, the
/// record is the best so far and is not proved; there may then be none.
pub fn prove_hardest(size: Size, watcher: Watcher<'_>) -> Result<Option<Record>, TooManyBoards> {
    if size.inner_area() > MAX_INNER_AREA {
        return Err(TooManyBoards {
            inner_cells: size.inner_area(),
            limit: MAX_INNER_AREA,
        });
    }
    let floors = Floors::new(size);
    let (taken, blocks) = (AtomicU64::new(0), floors.blocks());
    let record = Leader::race(watcher, |leader, _| {
        let (mut sieve, mut table) = (Sieve::default(), Table::default());
        let mut try_holes = |floor: u64| {
            let holeless = Layout::from_bits(size, floor, 0);
            let mut deep = floor & sieve.deep_holes(&holeless, leader.best());
            while deep != 0 {
                let hole = size.inner_cell(deep.trailing_zeros() as usize);
                leader.offer(&Layout::from_bits(size, floor, hole), &mut table);
                deep &= deep - 1;
            }
        };
        loop {
            let block = taken.fetch_add(1, Relaxed);
            if block >= blocks {
                break;
            }
            for floor in floors.block(block) {
                try_holes(floor);
                // With blue shut away, a shortest win never brings red to a cell twice.
                if floor.count_ones() as usize > leader.best()
                    && let Some(cell) = floors.cell_apart(floor)
                {
                    try_holes(floor | cell);
                }
            }
            if !leader.goes_on(Some((block + 1) as f64 / blocks as f64)) {
                break;
            }
        }
    });
    let proved = taken.into_inner() >= blocks;
    Ok(record.map(|record| Record { proved, ..record }))
}

/// Searches for a hard board of the size, on the current rayon pool, until the watcher ends it.
///
/// Each thread walks a path that the seed decides. The record is never proved, and there is none
/// if the search ended before it met a winnable board.
pub fn search_hardest(size: Size, seed: u64, watcher: Watcher<'_>) -> Option<Record> {
    Leader::race(watcher, |leader, thread| {
        let mut seeds = Rng::new(seed);
        let own_seed = (0..=thread).fold(0, |_, _| seeds.next_u64());
        let (mut walk, mut table) = (Walk::new(size, own_seed), Table::default());
        loop {
            for _ in 0..Walk::stride(size) {
                if walk.step() && walk.depth() > leader.best() {
                    leader.offer(walk.layout(), &mut table);
                }
            }
            if !leader.goes_on(None) {
                break;
            }
        }
    })
}
