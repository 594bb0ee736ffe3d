//! The last resort: the tilts of one state, written anew.
//!
//! The program keeps its reading, its container or its recursion, and its output. How the new block
//! fits those is partly a guess, so it is written in several ways, and experiments choose.

mod block;
mod calls;
mod handing;
mod letters;
mod puts;
mod region;
mod wins;

use marbles_source::edits::{Edit, Odds};

use crate::facts::Repair;
use crate::fragments::{Cells, Seen};
use crate::program::{Program, distinct};
use block::Block;
use region::Region;

/// The simplest first.
pub fn propose(program: &Program) -> Vec<Edit<Repair>> {
    let Some(search) = (program.search.as_ref()).filter(|_| program.task.asks_for_win()) else {
        return Vec::new();
    };
    let mut all = Vec::new();
    for region in Region::all(search) {
        let Some(block) = Block::new(program, search, &region) else {
            continue;
        };
        let ways = match block.search.grid() {
            Some(grid) => vec![Cells::of_letters(program, grid)],
            None => Cells::all(program, region.start()),
        };
        let (wins, handings) = (wins::all(&block), handing::all(&block));
        for (cells, win) in ways
            .iter()
            .flat_map(|cells| wins.iter().map(move |it| (cells, it)))
        {
            for (handing, tests_limit) in handings.iter().flat_map(|it| [(it, false), (it, true)]) {
                let Some(lines) = block.lines(cells, win.as_deref(), handing, tests_limit) else {
                    continue;
                };
                let mut changes = region.replaced(&lines);
                changes.push(Seen::new(search).declaration());
                changes.extend(block.globals(&lines));
                all.push(changes);
            }
        }
    }
    let edit = |changes| Edit {
        kind: Repair::RewriteTilts,
        odds: Odds::Likely,
        changes,
    };
    distinct(all).into_iter().map(edit).collect()
}
