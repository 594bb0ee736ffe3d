//! Makes the suites. To rewrite their files:
//!
//! ```text
//! cargo test -p marbles-mistakes --lib -- --ignored --exact coverage::build::rebuild_the_suites --nocapture
//! ```
//!
//! Then make the [`light`] ones anew.
//!
//! The suite is a small set of boards, from a large pool, that meets every aim.

mod light;
mod pool;

use marbles_puzzle::{Board, Problem, Task, fewest_tilts};
use marbles_trials::reshape::{area, on_one_line};
use marbles_trials::suite;
use rayon::prelude::*;

use super::aims::{self, Aim, Subject};
use crate::model::Machine;

/// What running a board costs besides its cells, so that one larger board can beat two small.
const COST_OF_A_RUN: usize = 40;
/// Once this many boards meet an aim, the rest of the pool is not tested for it.
const MOST_OFFERS: usize = 200;

/// For each board of the pool, aims that it meets. An aim that many meet is listed for few.
fn offers(task: Task, pool: &[Subject], aims: &[Aim]) -> Vec<Vec<usize>> {
    let meeting = |machine: &mut Machine, aim: &Aim| -> Vec<usize> {
        let all = (0..pool.len()).filter(|&at| (aim.test)(&pool[at], machine));
        all.take(MOST_OFFERS).collect()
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
/// The boards are in the order of choosing, the required ones first.
fn cover(
    (task, aims): (Task, &[Aim]),
    pool: &[Subject],
    required: Vec<Board>,
    cost: fn(&Board) -> usize,
) -> Vec<Board> {
    let mut open: Vec<_> = aims.iter().map(|aim| aim.wanted).collect();
    let (mut chosen, mut machine) = (Vec::new(), Machine::new(task));
    let mut choose = |subject: &Subject, open: &mut [usize]| {
        if !chosen.contains(&subject.board) {
            chosen.push(subject.board.clone());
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
        .map(|it| (it, cost(&it.board)))
        .zip(offers(task, pool, aims))
        .collect();
    loop {
        rows.retain_mut(|(_, met)| {
            met.retain(|&aim| open[aim] > 0);
            !met.is_empty()
        });
        let worth = |&at: &usize| {
            let ((_, cost), met) = &rows[at];
            met.len() * 10_000 / cost
        };
        let Some(best) = (0..rows.len()).max_by_key(worth) else {
            break;
        };
        choose(rows.remove(best).0.0, &mut open);
    }
    let short = open.iter().filter(|&&open| open > 0).count();
    println!(
        "{task:?}: {} boards; the pool falls short of {short} of {} aims",
        chosen.len(),
        aims.len()
    );
    chosen
}

fn write(name: &str, test: &str, boards: &[Board]) {
    let mut text = format!("; Made by the test `{test}`. Do not edit.\n");
    text.extend(boards.iter().map(|it| on_one_line(it) + "\n"));
    let crates = env!("CARGO_MANIFEST_DIR");
    std::fs::write(format!("{crates}/../trials/src/suite/{name}.txt"), text).unwrap();
}

#[test]
#[ignore = "rewrites the suites, and takes a few minutes"]
fn rebuild_the_suites() {
    let pool: Vec<_> = pool::candidates()
        .into_par_iter()
        .map(Subject::new)
        .collect();
    for task in [Problem::Unlimited, Problem::Count, Problem::Decide].map(Problem::task) {
        let mut boards = cover(
            (task, &aims::all(task)),
            &pool,
            pool::required(task),
            |it| COST_OF_A_RUN + area(it),
        );
        boards.sort_by_cached_key(|it| (area(it), fewest_tilts(it), it.clone()));
        write(suite::file(task), "rebuild_the_suites", &boards);
    }
}
