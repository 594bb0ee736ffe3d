//! Which boards a program is traced on.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use marbles_mistakes::diagnosis::Rule;
use marbles_puzzle::random::Rng;
use marbles_puzzle::{Board, Task};
use marbles_trials::answer_place::AnswerPlace;
use marbles_trials::reshape::{board_on_one_line, padded, spread, squared, symmetry};
use marbles_trials::{Reply, Trial};

use crate::game::{Game, Tilted};

/// The random boards that each of a variant's learning boards is the best of.
const VARIANT_ATTEMPTS: usize = 600;

/// Boards from which a program's values are told apart, the same every time.
///
/// On each, the marbles' four coordinates all differ, both marbles move at once, and no early tilt
/// drops blue. They are square, since a program that mixes up rows and columns can read only those.
/// A variant gets the nearest that it allows.
pub(super) fn for_learning(task: Task, count: usize) -> Vec<Board> {
    let (mut rng, shape) = (Rng::new(12), task.shape);
    let attempts = if task.is_contest_game() {
        usize::MAX
    } else {
        VARIANT_ATTEMPTS
    };
    let sides = [7, 8, 7, 9, 8, 10].into_iter().cycle().take(count);
    let one = |side: usize| {
        let near = |[least, most]: [usize; 2]| {
            side.max(shape.rows[0])
                .max(shape.columns[0])
                .clamp(least, most)
        };
        let size = Some((near(shape.rows), near(shape.columns))).filter(|&it| shape.has_size(it));
        let (mut best, size) = (None, size.unwrap_or(shape.largest()));
        for _ in 0..attempts {
            let board = rng.board(size, 20, (shape.reds, shape.blues)).ok()?;
            let bar = best.as_ref().map(|(flaws, _)| *flaws);
            if let Some(flaws) = flaws(task, &board, bar.unwrap_or(usize::MAX)) {
                best = Some((flaws, board));
            }
            if best.as_ref().is_some_and(|it| it.0 == 0) {
                break;
            }
        }
        Some(best?.1)
    };
    sides.filter_map(one).collect()
}

/// How far a board falls short of one for learning. `None` unless it is fair, and below the bar.
fn flaws(task: Task, board: &Board, bar: usize) -> Option<usize> {
    let numbers = board
        .marbles()
        .iter()
        .flat_map(|it| [it.cell.row(), it.cell.col()]);
    let repeated = 2 * board.marbles().len() - BTreeSet::from_iter(numbers).len();
    let mut flaws = Some(8 * repeated).filter(|&it| it < bar)?;
    let tilts = task.survey(board)?.fewest_tilts;
    flaws += tilts.map_or(4, |it| it.abs_diff(it.clamp(4, 6)).min(3));
    if task.shape.is_pair() {
        let game = Game::new(task, board);
        let is_lively = |from| game.tilts(from).all(|(_, it)| it.plays_on());
        let moves = |(_, it): &(_, Tilted)| {
            it.to.red != game.start.red && it.to.blue != game.start.blue && is_lively(it.to)
        };
        let wanted = task.directions.iter().count().min(3);
        flaws += wanted.saturating_sub(game.tilts(game.start).filter(moves).count());
        flaws += 4 * usize::from(!is_lively(game.start));
    }
    (flaws < bar).then_some(flaws)
}

/// Small boards on which the marbles meet, and drop, in each direction, and two at the limit.
pub(super) fn for_rules(task: Task) -> Vec<Board> {
    const DRAWN: [&str; 3] = [
        "######/#..RB#/#.#..#/#..#O#/######",
        "######/#.B.R#/#..#.#/#O#..#/######",
        "######/#O.RB#/##.#.#/#....#/######",
    ];
    let turned = |board: Board| [0, 1, 4, 5].map(|turn| symmetry(&board, turn));
    DRAWN
        .iter()
        .flat_map(|it| turned(squared(&board_on_one_line(it))))
        .chain(Rule::Limit.boards().into_iter().step_by(2))
        .map(|it| padded(&it, task.shape))
        .filter(|it| task.is_fair(it))
        .collect()
}

/// The simplest boards of each way in which the program has failed, the ways taken in turn.
pub(super) fn that_failed(trials: &[Rc<Trial>], place: AnswerPlace, count: usize) -> Vec<Board> {
    let mut ways = BTreeMap::<_, Vec<&Trial>>::new();
    for trial in trials.iter().filter(|trial| trial.failed()) {
        let expected = trial.answer.number();
        let relation = match trial.reply(place) {
            Reply::Answer(text) => text.parse().map_or(0, |it: i64| {
                4 + it.cmp(&expected) as i8 + 3 * i8::from(it > 0)
            }),
            Reply::Crashed => 1,
            Reply::Exceeded => 2,
        };
        let limit = trial.answer.task.likely_limit();
        let length = trial
            .answer
            .fewest_tilts()
            .map(|tilts| [2, 5, limit, limit + 1].partition_point(|&it| it <= tilts));
        let way = (trial.answered_rightly(place), relation, length);
        ways.entry(way).or_default().push(trial);
    }
    let mut ranked = Vec::new();
    for ((is_answered, ..), mut boards) in ways {
        boards.sort_by_cached_key(|it| it.simplicity());
        // A right answer among debug prints has little to show.
        boards.truncate(if is_answered { 1 } else { count });
        ranked.extend(boards.into_iter().enumerate());
    }
    ranked.sort_by_cached_key(|&(rank, it)| (rank, it.simplicity()));
    ranked
        .into_iter()
        .take(count)
        .map(|(_, it)| it.board.clone())
        .collect()
}

/// Boards whose search is short enough to read, for a program that has failed on none.
pub fn to_show(task: Task, suite: &[Board]) -> Vec<Board> {
    if task.is_contest_game() {
        return for_rules(task).into_iter().step_by(4).take(3).collect();
    }
    let mut ranked = suite.to_vec();
    ranked.sort_by_cached_key(|it| !matches!(task.fewest_tilts(it), Some(2..=4)));
    spread(&ranked[..ranked.len().min(12)], 3)
}
