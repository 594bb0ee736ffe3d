//! The suite of a teacher's variant: from a [`pool`], a few boards for each aim.
//!
//! A mistake that no board of the pool exposes is taken not to apply to the variant.

mod pool;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashSet};

use marbles_puzzle::{Board, Question, Task};
use rayon::prelude::*;

use crate::model::{Choice, Limit, Machine, Order, Output, Point, Rules};
use crate::variants::variants;
use pool::{Candidate, telling_answers};

const BOARDS_A_MODEL: usize = 3;
/// The positions that are searched for one model under one order, and under all, before the rest of
/// the pool is given up.
const MOST_WORK: [usize; 2] = [300_000, 1_500_000];
/// A mistake that shows under none of so many orders is not tried under the others.
const FIRST_ORDERS: usize = 4;

pub(super) fn suite(task: Task, seed: u64) -> Vec<Board> {
    let pool = pool::candidates(task, seed);
    let mut chosen = BTreeSet::from_iter(by_shape(task, &pool));
    chosen.extend(by_answer(task, &pool));
    if task.question == Question::FirstPath {
        chosen.extend(with_other_paths(task, &pool));
    }
    let known = Vec::from_iter(chosen.iter().copied());
    let exposing = (variants(task).into_par_iter()).map_init(
        || Machine::new(task),
        |machine, variant| exposing(task, machine, &pool, &known, variant.choice),
    );
    chosen.extend(exposing.collect::<Vec<_>>().concat());
    chosen
        .into_iter()
        .map(|it| pool[it].board.clone())
        .collect()
}

/// The indices of the first few candidates of some kind.
fn first(pool: &[Candidate], count: usize, is_wanted: impl Fn(&Candidate) -> bool) -> Vec<usize> {
    (0..pool.len())
        .filter(|&it| is_wanted(&pool[it]))
        .take(count)
        .collect()
}

fn is_won(task: Task, candidate: &Candidate) -> bool {
    (candidate.survey.fewest_tilts).is_some_and(|it| task.allows(it))
}

/// Wins on every number of rows and of columns, and the most work for a search.
fn by_shape(task: Task, pool: &[Candidate]) -> Vec<usize> {
    let (shape, mut chosen) = (task.shape, Vec::new());
    let is_deep = |it: &Candidate| is_won(task, it) && it.survey.fewest_tilts > Some(1);
    for rows in shape.rows[0]..=shape.rows[1] {
        chosen.extend(first(pool, 1, |it| it.board.rows() == rows && is_deep(it)));
    }
    for cols in shape.columns[0]..=shape.columns[1] {
        chosen.extend(first(pool, 1, |it| it.board.cols() == cols && is_deep(it)));
    }
    let is_largest = |it: &Candidate| (it.board.rows(), it.board.cols()) == shape.largest();
    for axis in 0..2 {
        // A piece in the last row or column, where a short loop or array ends too soon.
        let is_last = |it: marbles_puzzle::Cell| {
            [
                it.row() == shape.rows[1] - 2,
                it.col() == shape.columns[1] - 2,
            ][axis]
        };
        let is_won_there = |it: &Candidate| is_largest(it) && is_won(task, it);
        chosen.extend(first(pool, 4, |it| {
            is_won_there(it) && is_last(it.board.hole())
        }));
        chosen.extend(first(pool, 4, |it| {
            is_won_there(it) && it.board.marbles().iter().any(|it| is_last(it.cell))
        }));
    }
    chosen.extend(first(pool, 6, is_largest));
    for wanted in [true, false] {
        let mut alike = first(pool, usize::MAX, |it| is_won(task, it) == wanted);
        alike.sort_by_key(|&it| pool[it].survey.positions);
        chosen.extend(alike.into_iter().rev().take(if wanted { 16 } else { 4 }));
    }
    chosen
}

fn by_answer(task: Task, pool: &[Candidate]) -> Vec<usize> {
    let (telling, mut chosen) = (telling_answers(task), Vec::new());
    let answers = BTreeSet::from_iter(pool.iter().filter_map(|it| it.survey.fewest_tilts));
    let step = answers.len().div_ceil(30).max(1);
    for &tilts in &answers {
        let count = match tilts {
            _ if tilts.abs_diff(task.likely_limit()) <= 1 => 12,
            _ if telling.contains(&tilts) => 5,
            ..=8 => 8,
            _ => usize::from(tilts % step == 0 || Some(&tilts) == answers.last()),
        };
        // The smallest are much alike, so half come from all over the pool.
        let all = first(pool, usize::MAX, |it| it.survey.fewest_tilts == Some(tilts));
        let spread = all.iter().rev().step_by(all.len().div_ceil(count / 2 + 1));
        chosen.extend(
            all.iter()
                .take(count - count / 2)
                .chain(spread.take(count / 2)),
        );
    }
    // With no win, the queue runs empty at once, early, or after the limit.
    for depths in [
        0..=0,
        1..=2,
        3..=task.likely_limit(),
        task.likely_limit() + 1..=usize::MAX,
    ] {
        let is_lost = |it: &Candidate| it.survey.fewest_tilts.is_none();
        chosen.extend(first(pool, 4, |it| {
            is_lost(it) && depths.contains(&it.survey.depth)
        }));
    }
    chosen
}

/// The orders that differ in the task's own directions, the usual one first.
fn orders(task: Task) -> Vec<Order> {
    let own = |order: &Order| {
        Vec::from_iter(
            order
                .0
                .into_iter()
                .filter(|&it| task.directions.contains(it)),
        )
    };
    let mut met = HashSet::new();
    // By a step of 7, the first few begin with different directions.
    let all = Vec::from_iter(Order::all());
    let mixed = (0..all.len()).map(|it| all[it * 7 % all.len()]);
    mixed.filter(|it| met.insert(own(it))).collect()
}

/// For each order of the directions, boards on which it finds another shortest win than the first.
fn with_other_paths(task: Task, pool: &[Candidate]) -> Vec<usize> {
    let of_order = |order| {
        let (mut machine, rules) = (
            Machine::new(task),
            Rules::default().with(Choice::Order(order)),
        );
        let differs = |&at: &usize| {
            machine.predict(&pool[at].grid, &rules);
            let own = machine.decisive_path().into_iter().map(|it| it.way);
            (task.shortest_win(&pool[at].board)).is_some_and(|first| !own.eq(first.iter().copied()))
        };
        let won = (0..pool.len()).filter(|&it| is_won(task, &pool[it]));
        Vec::from_iter(won.filter(differs).take(BOARDS_A_MODEL))
    };
    orders(task)
        .into_par_iter()
        .flat_map_iter(of_order)
        .collect()
}

/// Boards that a search with this choice gets wrong, under each order. The `known` are tried first.
fn exposing(
    task: Task,
    machine: &mut Machine,
    pool: &[Candidate],
    known: &[usize],
    choice: Choice,
) -> Vec<usize> {
    let is_of_limit = matches!(choice, Choice::Limit(_));
    let least_tilts = match choice {
        // The longest wins expose every cap, and they are chosen already.
        Choice::Limit(Limit::At(most, _)) if most as usize > task.likely_limit() + 2 => {
            return Vec::new();
        }
        Choice::Limit(Limit::At(most, _)) => task.likely_limit().min(most as usize),
        _ => task.likely_limit(),
    };
    // A limit can only change a win that is near it, or past it.
    let may_show = |&it: &usize| !is_of_limit || pool[it].survey.fewest_tilts >= Some(least_tilts);
    let (mut found, mut all_work) = (Vec::new(), 0);
    for (tried, order) in orders(task).into_iter().enumerate() {
        let rules = Rules::default().with(choice).with(Choice::Order(order));
        let (mut own, mut work, mut is_order_free) = (Vec::new(), 0, true);
        let all = (found.iter().chain(known).copied()).chain(0..pool.len());
        for at in all.filter(may_show) {
            let prediction = machine.predict(&pool[at].grid, &rules);
            let right = Output::Number(task.number_printed(pool[at].survey.fewest_tilts) as i16);
            is_order_free &= !prediction.consulted.has(Point::Order);
            if ![right, Output::Undefined].contains(&prediction.output) && !own.contains(&at) {
                own.push(at);
            }
            work += machine.reached().len();
            if own.len() == BOARDS_A_MODEL || work > MOST_WORK[0] {
                break;
            }
        }
        own.retain(|it| !found.contains(it));
        found.extend(own);
        all_work += work;
        if is_order_free || found.is_empty() && tried + 1 == FIRST_ORDERS || all_work > MOST_WORK[1]
        {
            break;
        }
    }
    found
}
