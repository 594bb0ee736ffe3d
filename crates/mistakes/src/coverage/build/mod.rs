//! Makes the suites. To rewrite their files:
//!
//! ```text
//! cargo test -p marbles-mistakes --lib -- --ignored --exact coverage::build::rebuild_the_suites --nocapture
//! ```
//!
//! Then choose their [`strongest`] boards anew.
//!
//! The suite is a small set of boards, from a large pool, that meets every aim.

mod pool;
mod strongest;

use std::collections::BTreeSet;

use marbles_puzzle::{Board, Problem, Task};
use marbles_trials::reshape::area;
use rayon::prelude::*;

use super::aims::{self, Aim, Subject, faults};
use crate::model::Machine;

/// What running a board costs besides its cells, so that one larger board can beat two small.
const COST_OF_A_RUN: usize = 40;
/// Once this many boards meet an aim, the rest of the pool is not tested for it.
const MOST_OFFERS: usize = 200;

/// For each board of the pool, aims that it meets. An aim that many meet is listed for few.
fn offers_up_to(most: usize, task: Task, pool: &[Subject], aims: &[Aim]) -> Vec<Vec<usize>> {
    let meeting = |machine: &mut Machine, aim: &Aim| -> Vec<usize> {
        let all = (0..pool.len()).filter(|&at| (aim.test)(&pool[at], machine));
        all.take(most).collect()
    };
    let columns = aims.par_iter().map_init(|| Machine::new(task), meeting);
    let mut rows = vec![Vec::new(); pool.len()];
    for (aim, column) in columns.collect::<Vec<_>>().into_iter().enumerate() {
        for at in column {
            rows[at].push(aim);
        }
    }
    rows
}

/// Chooses greedily, each time the board that meets the most open aims for its cost.
fn cover(task: Task, pool: &[Subject], required: Vec<Board>) -> Vec<Board> {
    let aims = aims::all(task);
    let mut open: Vec<_> = aims.iter().map(|aim| aim.wanted).collect();
    let (mut chosen, mut machine) = (BTreeSet::new(), Machine::new(task));
    let mut choose = |subject: &Subject, open: &mut [usize]| {
        let Subject { board, graph, .. } = subject;
        if chosen.insert((area(board), graph.answer, board.clone())) {
            for (aim, open) in aims.iter().zip(open) {
                *open -= usize::from(*open > 0 && (aim.test)(subject, &mut machine));
            }
        }
    };
    for board in required {
        choose(&Subject::new(board), &mut open);
    }
    let mut rows: Vec<_> = pool
        .iter()
        .zip(offers_up_to(MOST_OFFERS, task, pool, &aims))
        .collect();
    loop {
        rows.retain_mut(|(_, met)| {
            met.retain(|&aim| open[aim] > 0);
            !met.is_empty()
        });
        let worth = |&at: &usize| {
            let (subject, met) = &rows[at];
            met.len() * 10_000 / (COST_OF_A_RUN + area(&subject.board))
        };
        let Some(best) = (0..rows.len()).max_by_key(worth) else {
            break;
        };
        choose(rows.remove(best).0, &mut open);
    }
    let short = open.iter().filter(|&&open| open > 0).count();
    println!(
        "{task:?}: {} boards; the pool falls short of {short} of {} aims",
        chosen.len(),
        aims.len()
    );
    chosen.into_iter().map(|(_, _, board)| board).collect()
}

#[test]
#[ignore = "rewrites the suites, and takes a few minutes"]
fn rebuild_the_suites() {
    let pool: Vec<_> = pool::candidates()
        .into_par_iter()
        .map(Subject::new)
        .collect();
    for task in [Problem::Unlimited, Problem::Count, Problem::Decide].map(Problem::task) {
        let mut text = "; Made by the test `rebuild_the_suites`. Do not edit.\n".to_owned();
        for board in cover(task, &pool, pool::required(task)) {
            let drawn = board.to_string();
            text += &drawn.lines().skip(1).collect::<Vec<_>>().join("/");
            text += "\n";
        }
        let path = format!(
            "{}/../trials/src/suite/{}.txt",
            env!("CARGO_MANIFEST_DIR"),
            marbles_trials::suite::file(task)
        );
        std::fs::write(path, text).unwrap();
    }
}
