//! What a suite's boards are there for.
//!
//! An aim is something that a few of the boards must have, most often "this faulty search gets
//! it wrong".

pub(super) mod extremes;
pub(super) mod faults;
pub(super) mod graph;
mod named;

use marbles_puzzle::{Board, Task};
use rayon::prelude::*;

use crate::model::{Grid, Machine};
use graph::Graph;

/// A board that may be chosen.
pub(super) struct Subject {
    pub board: Board,
    pub grid: Grid,
    pub graph: Graph,
}

impl Subject {
    pub fn new(board: Board) -> Self {
        Self {
            grid: Grid::new(&board),
            graph: Graph::of(&board),
            board,
        }
    }
}

pub(super) type Test = Box<dyn Fn(&Subject, &mut Machine) -> bool + Sync>;

pub(super) struct Aim {
    /// How many boards must pass the test, if the pool has that many.
    pub wanted: usize,
    pub test: Test,
}

impl Aim {
    pub fn new(wanted: usize, test: impl Fn(&Subject) -> bool + Sync + 'static) -> Self {
        Self {
            wanted,
            test: Box::new(move |subject, _| test(subject)),
        }
    }
}

pub(super) fn all(task: Task) -> Vec<Aim> {
    let mut aims = named::all(task);
    aims.extend(faults::all(task));
    aims
}

/// For each board, the aims that it must go on meeting. An aim goes to the first that meet it, from its start.
pub(super) fn share_out<'a>(
    task: Task,
    subjects: &[Subject],
    aims: &'a [Aim],
    starts: Vec<usize>,
) -> Vec<Vec<&'a Aim>> {
    let holders = |machine: &mut Machine, (aim, start): (&Aim, usize)| -> Vec<usize> {
        let round = (start..subjects.len()).chain(0..start);
        let meeting = round.filter(|&at| (aim.test)(&subjects[at], machine));
        meeting.take(aim.wanted).collect()
    };
    let holders = (aims.par_iter().zip(starts)).map_init(|| Machine::new(task), holders);
    let mut shares = vec![Vec::new(); subjects.len()];
    for (aim, holders) in aims.iter().zip(holders.collect::<Vec<_>>()) {
        holders.into_iter().for_each(|at| shares[at].push(aim));
    }
    shares
}
