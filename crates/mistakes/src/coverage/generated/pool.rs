//! The boards that a variant's suite is chosen from. Random ones are nearly all lost or won at once,
//! so most come from walks toward a long win.

use std::collections::{BTreeMap, BTreeSet};

use marbles_puzzle::generate::Walk;
use marbles_puzzle::random::Rng;
use marbles_puzzle::{After, Board, Survey, Task};
use marbles_trials::reshape::{area, shuffle, symmetries};
use rayon::prelude::*;

use crate::model::Grid;

/// Work is counted in cells and positions, which are the same on every machine. A million take
/// about 10 ms.
const SHORT_WORK: usize = 12_000;
const DEEP_WORK: usize = 1_500_000;
const SHORT_WALKS: usize = 1500;
const DEEP_WALKS: usize = 24;
/// While too few walks have passed the limit, the deepest go on, in so many more rounds.
const EXTRA_ROUNDS: usize = 6;
const EXTRA_WALKS: usize = 4;
/// Of the boards that a walk passes with one answer, it keeps so many: more at the limit.
const KEPT: [usize; 2] = [2, 24];
const TURNED_BOARDS: usize = 200;
/// With no limit, a program is tried on wins of up to this many tilts.
const LONGEST_WIN: usize = 60;

pub(super) struct Candidate {
    pub board: Board,
    pub grid: Grid,
    pub survey: Survey,
}

/// A walk, and what it has found, by answer.
struct Deepening {
    walk: Walk,
    found: BTreeMap<usize, Vec<Board>>,
}

/// The smallest first.
pub(super) fn candidates(task: Task, seed: u64) -> Vec<Candidate> {
    let (mut rng, sizes) = (Rng::new(seed), task.shape.sizes());
    let short = Vec::from_iter((0..SHORT_WALKS).map(|index| {
        // Half are among the smallest sizes, and a tenth are the largest.
        let size = match index % 10 {
            0 => task.shape.largest(),
            1..5 => sizes[rng.below(sizes.len())],
            _ => sizes[rng.below(sizes.len().min(4 + index / 50))],
        };
        (size, rng.between(0, 8), rng.next_u64())
    }));
    let short = short.into_par_iter().map(|(size, tilts, seed)| {
        let (mut walk, mut work) = (Walk::new(task, size, seed), 0);
        while tilts > 0 && walk.survey.fewest_tilts != Some(tilts) && work < SHORT_WORK {
            walk.step_toward(tilts);
            work += cost(&walk);
        }
        walk.board
    });
    let mut boards: BTreeSet<_> = short.collect();
    boards.extend(deep(task, &sizes, &mut rng));
    boards.extend(crowded(task, &mut rng));

    let mut boards = Vec::from_iter(boards);
    shuffle(&mut boards, &mut rng);
    boards.sort_by_key(area);
    let candidates = boards.into_par_iter().filter_map(|board| {
        let (grid, survey) = (Grid::new(&board), task.survey(&board)?);
        Some(Candidate {
            board,
            grid,
            survey,
        })
    });
    candidates.collect()
}

fn cost(walk: &Walk) -> usize {
    100 + area(&walk.board) + 8 * walk.survey.positions
}

/// The answers that tell the task's limit from its neighbours, and from the contests'.
pub(super) fn telling_answers(task: Task) -> Vec<usize> {
    let limits = [task.likely_limit(), Task::CONTEST_LIMIT];
    let near = limits.into_iter().flat_map(|it| it.max(2) - 1..=it + 2);
    Vec::from_iter(BTreeSet::from_iter(near))
}

fn deep(task: Task, sizes: &[(usize, usize)], rng: &mut Rng) -> Vec<Board> {
    let mut aims = telling_answers(task);
    aims.extend(task.limit.is_none().then_some(LONGEST_WIN));
    let walks = (0..DEEP_WALKS).map(|index| {
        // Small boards make better examples, and large ones hold longer wins.
        let size = sizes[(sizes.len() - 1) * (index + 1).pow(2) / DEEP_WALKS.pow(2)];
        let (walk, found) = (Walk::new(task, size, rng.next_u64()), BTreeMap::new());
        Deepening { walk, found }
    });
    let mut walks = Vec::from_iter(walks);
    (walks.par_iter_mut()).for_each(|it| it.go_on(&aims, DEEP_WORK));
    for _ in 0..EXTRA_ROUNDS {
        let deepest = |it: &Deepening| it.found.last_key_value().map_or(0, |it| *it.0);
        walks.sort_by_key(|it| std::cmp::Reverse(deepest(it)));
        if deepest(&walks[EXTRA_WALKS / 2]) > task.likely_limit() {
            break;
        }
        (walks[..EXTRA_WALKS].par_iter_mut()).for_each(|it| it.go_on(&aims, 6 * DEEP_WORK));
    }
    let found = walks.into_iter().flat_map(|it| it.found.into_values());
    let mut boards = Vec::from_iter(found.flatten().flat_map(|it| played_on(task, it)));
    // A limit that is tested too late shows only if the win comes early in the program's own order.
    let is_just_over = |it: &&Board| task.fewest_tilts(it) == Some(task.likely_limit() + 1);
    let turned = boards
        .iter()
        .filter(is_just_over)
        .take(TURNED_BOARDS)
        .flat_map(symmetries);
    boards.extend(Vec::from_iter(turned.filter(|it| task.shape.admits(it))));
    boards
}

impl Deepening {
    /// Stays at each of the answers until it has enough boards with it.
    fn go_on(&mut self, aims: &[usize], most_work: usize) {
        let (mut work, mut edits) = (0, 0_usize);
        while work < most_work {
            let lacks = |it: &&usize| self.found.get(it).map_or(0, Vec::len) < KEPT[1];
            let Some(&aim) = aims.iter().find(lacks) else {
                return;
            };
            edits += usize::from(self.walk.step_toward(aim));
            work += cost(&self.walk);
            if let Some(tilts) = self.walk.survey.fewest_tilts {
                let kept = self.found.entry(tilts).or_default();
                // Boards that are a few edits apart would nearly be the same.
                if kept.is_empty() || edits >= 12 && kept.len() < KEPT[usize::from(tilts == aim)] {
                    kept.push(self.walk.board.clone());
                    edits = 0;
                }
            }
        }
    }
}

/// The board, and the same after the first tilt of its win, which has an answer of one less.
fn played_on(task: Task, board: Board) -> impl Iterator<Item = Board> {
    let first = task
        .shortest_win(&board)
        .map(|path| board.tilt(path[0]).after);
    let next = match first {
        Some(After::Playing(next)) if task.shape.admits(&next) => Some(next),
        _ => None,
    };
    next.into_iter().chain([board])
}

/// The largest boards with the most positions, with a win that counts and without one.
fn crowded(task: Task, rng: &mut Rng) -> Vec<Board> {
    let walks = [true, false, true, false].map(|is_won| (is_won, rng.next_u64()));
    let climb = |(is_won, seed)| {
        let (mut walk, mut work) = (Walk::new(task, task.shape.largest(), seed), 0);
        while work < 4 * DEEP_WORK {
            walk.step(|it| {
                let is_as_wanted = it.fewest_tilts.is_some_and(|it| task.allows(it)) == is_won;
                it.positions as i64 * i64::from(is_as_wanted)
            });
            work += cost(&walk);
        }
        walk.board
    };
    walks.into_par_iter().map(climb).collect()
}
