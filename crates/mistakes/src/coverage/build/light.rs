//! Makes the light suites, for programs that try every path. After the suites have changed:
//!
//! ```text
//! cargo test -p marbles-mistakes --lib -- --ignored rebuild_the_suites_light_boards --nocapture
//! ```
//!
//! The aims are the same. The pool's boards are first edited to have fewer paths, which is mostly
//! done by letting blue drop on the way.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use marbles_puzzle::random::Rng;
use marbles_puzzle::{Board, Direction, FastTilts, Problem, Task, fewest_tilts};
use marbles_trials::reshape::area;
use marbles_trials::suite;
use rayon::prelude::*;

use super::{cover, pool, write};
use crate::coverage::aims::extremes::EXTREMES;
use crate::coverage::aims::{self, Aim, Subject, share_out};
use crate::coverage::ruled_out::exposes;
use crate::model::{Machine, Order, Rules};
use crate::variants::variants;

/// For a board of the pool, and in each round for a chosen one.
const EDITS: [usize; 2] = [600, 4000];
const ROUNDS: u64 = 8;
/// So many boards come before those that are there to be costly.
const BEFORE_THE_EXTREMES: usize = 48;

/// In thousands of paths: those as long as the answer, and a quarter of the longer ones, which only
/// some programs try. Starting a run counts as three.
fn cost(board: &Board) -> usize {
    let (tilts, start) = FastTilts::of(board).unwrap();
    let (mut layer, mut ways) = (vec![(start, 1)], [0_u32; 64 * 64]);
    let (mut quarters, mut weight) = (0, 4);
    for _ in 0..Task::CONTEST_LIMIT {
        let (mut next, mut is_won) = (Vec::new(), false);
        for (from, count) in layer {
            quarters += weight * 4 * count as usize;
            for to @ [red, blue] in Direction::ALL.map(|it| tilts.tilt(from, it)) {
                is_won |= red == tilts.hole() && blue != red;
                if !to.contains(&tilts.hole()) {
                    next.extend((ways[64 * red + blue] == 0).then_some(to));
                    ways[64 * red + blue] += count;
                }
            }
        }
        let counted =
            |to @ [red, blue]: [usize; 2]| (to, std::mem::take(&mut ways[64 * red + blue]));
        layer = next.into_iter().map(counted).collect();
        weight = if is_won { 1 } else { weight };
    }
    3 + quarters / 4000
}

/// A board of the same size and answer that meets the aims. An edit may cost a little, so that the
/// walk does not stop at the first board with no lighter neighbour.
fn lightened(task: Task, mut board: Board, aims: &[&Aim], seed: u64) -> Board {
    let (mut rng, answer, mut least) = (Rng::new(seed), fewest_tilts(&board), cost(&board));
    let (mut best, mut machine) = (board.clone(), LazyCell::new(|| Machine::new(task)));
    for _ in 0..EDITS[usize::from(!aims.is_empty())] {
        let next = (0..=rng.below(2)).fold(board.clone(), |it, _| rng.nudged(&it));
        if next == board || fewest_tilts(&next) != answer {
            continue;
        }
        let (cost, subject) = (cost(&next), LazyCell::new(|| Subject::new(next.clone())));
        if cost <= least + least / 8 && aims.iter().all(|aim| (aim.test)(&subject, &mut machine)) {
            if cost < least {
                (best, least) = (next.clone(), cost);
            }
            board = next.clone();
        }
    }
    best
}

/// Each aim goes to the lightest boards that meet it. A board with none goes, and the rest are lightened.
fn refined(task: Task, mut boards: Vec<Board>, fixed: &[Board], round: u64) -> Vec<Board> {
    boards.sort_by_cached_key(|it| (!fixed.contains(it), cost(it)));
    let (aims, subjects) = (
        aims::all(task),
        Vec::from_iter(boards.iter().cloned().map(Subject::new)),
    );
    let shares = share_out(task, &subjects, &aims, vec![0; aims.len()]);
    let edit = |(board, aims): (&Board, Vec<&Aim>)| match fixed.contains(board) {
        true => Some(board.clone()),
        false => (!aims.is_empty()).then(|| lightened(task, board.clone(), &aims, round)),
    };
    let edited: Vec<_> = (&boards, shares).into_par_iter().map(edit).collect();
    let mut taken = BTreeSet::from_iter(boards.clone());
    let distinct = |(new, old): (Option<Board>, Board)| {
        new.map(|new| if taken.insert(new.clone()) { new } else { old })
    };
    edited
        .into_iter()
        .zip(boards)
        .filter_map(distinct)
        .collect()
}

/// The suite's most extreme board of each kind, and its costliest, for the time limit.
fn extremes(task: Task) -> Vec<Board> {
    let suite = Vec::from_iter(suite::boards(task).into_iter().map(Subject::new));
    let most = |score: &dyn Fn(&Subject) -> usize| {
        suite
            .iter()
            .max_by_key(|it| score(it))
            .unwrap()
            .board
            .clone()
    };
    let mut boards =
        BTreeSet::from(EXTREMES.map(|score| most(&|it| score(&it.graph, Task::CONTEST_LIMIT))));
    boards.insert(most(&|it| cost(&it.board) * area(&it.board)));
    boards.into_iter().collect()
}

/// First those that between them expose each variant of each mistake, under each order of directions.
fn ordered(task: Task, mut boards: Vec<Board>, extremes: &[Board]) -> Vec<Board> {
    let aim = |rules: Rules| Aim {
        wanted: 1,
        test: Box::new(move |subject, machine| {
            let right = machine.predict(&subject.grid, &Rules::default()).output;
            exposes(machine, &subject.grid, right, &rules)
        }),
    };
    let models = variants(task)
        .into_iter()
        .map(|it| Rules::default().with(it.choice));
    let models = models.flat_map(|rules| Order::all().map(move |order| Rules { order, ..rules }));
    boards.retain(|it| !extremes.contains(it));
    let subjects = Vec::from_iter(boards.iter().cloned().map(Subject::new));
    let first = cover(
        (task, &Vec::from_iter(models.map(aim))),
        &subjects,
        Vec::new(),
        |it| cost(it) + 100,
    );
    boards.sort_by_key(|board| {
        first
            .iter()
            .position(|it| it == board)
            .unwrap_or(usize::MAX)
    });
    boards.splice(
        BEFORE_THE_EXTREMES..BEFORE_THE_EXTREMES,
        extremes.iter().cloned(),
    );
    boards
}

#[test]
#[ignore = "rewrites the light suites, and takes a few minutes"]
fn rebuild_the_suites_light_boards() {
    // Without a limit on tilts, no program tries every sequence of them.
    let tasks = [Problem::Count, Problem::Decide].map(Problem::task);
    let usual = tasks.map(suite::boards).concat();
    let mut starts = pool::candidates();
    starts.retain(|it| fewest_tilts(it).is_none_or(|it| it <= Task::CONTEST_LIMIT + 3));
    starts.extend(usual.iter().cycle().take(8 * usual.len()).cloned());
    let edited = (starts.into_par_iter().enumerate())
        .map(|(seed, it)| lightened(tasks[0], it, &[], seed as u64));
    let mut boards: BTreeSet<_> = edited.collect();
    // With these, every aim is met as often as in the usual suite.
    boards.extend(usual);
    let mut pool: Vec<_> = boards.into_par_iter().map(Subject::new).collect();
    pool.sort_by_cached_key(|it| cost(&it.board));
    for task in tasks {
        let extremes = extremes(task);
        let chosen = cover((task, &aims::all(task)), &pool, extremes.clone(), cost);
        let chosen = (0..ROUNDS).fold(chosen, |it, round| refined(task, it, &extremes, round));
        let chosen = Vec::from_iter(chosen.into_iter().map(Subject::new));
        let chosen = cover((task, &aims::all(task)), &chosen, extremes.clone(), cost);
        let boards = ordered(task, chosen, &extremes);
        let total = |boards: &[Board]| boards.iter().map(cost).sum::<usize>();
        println!(
            "they cost {}, and the usual ones {}",
            total(&boards),
            total(&suite::boards(task))
        );
        write(
            &format!("{}_light", suite::file(task)),
            "rebuild_the_suites_light_boards",
            &boards,
        );
    }
}
