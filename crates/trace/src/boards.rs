//! Which boards a program is traced on.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use marbles_mistakes::diagnosis::Rule;
use marbles_puzzle::random::Rng;
use marbles_puzzle::{Board, Direction, fewest_tilts};
use marbles_trials::answer_place::AnswerPlace;
use marbles_trials::reshape::{board_on_one_line, squared, symmetry};
use marbles_trials::{Reply, Trial, simplicity};

use crate::game::Game;

/// Boards from which a program's values are told apart, the same every time.
///
/// On each, the marbles' four coordinates all differ, both marbles move at once, and no early tilt
/// drops blue. They are square, since a program that mixes up rows and columns can read only those.
pub(super) fn for_learning(count: usize) -> Vec<Board> {
    let mut rng = Rng::new(12);
    let is_distinct = |board: &Board| {
        let game = Game::new(board);
        let (red, blue) = (game.start.red, game.start.blue);
        let is_lively = |from| game.tilts(from).all(|(_, it)| it.plays_on());
        let moves = |way| {
            game.tilt(game.start, way)
                .is_some_and(|it| it.to.red != red && it.to.blue != blue && is_lively(it.to))
        };
        BTreeSet::from([red.0, red.1, blue.0, blue.1]).len() == 4
            && is_lively(game.start)
            && Direction::ALL.into_iter().filter(|&way| moves(way)).count() >= 3
    };
    let sides = [7, 8, 7, 9, 8, 10].into_iter().cycle().take(count);
    let one = |side| {
        std::iter::repeat_with(|| rng.board((side, side), 20, (1, 1)))
            .flatten()
            .find(|board| matches!(fewest_tilts(board), Some(4..=6)) && is_distinct(board))
    };
    sides.filter_map(one).collect()
}

/// Small boards on which the marbles meet, and drop, in each direction, and two at the limit.
pub(super) fn for_rules() -> Vec<Board> {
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
        .collect()
}

/// The simplest boards of each way in which the program has failed, the ways taken in turn.
pub(super) fn that_failed(trials: &[Rc<Trial>], place: AnswerPlace, count: usize) -> Vec<Board> {
    let mut ways = BTreeMap::<_, Vec<&Board>>::new();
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
        ways.entry(way).or_default().push(&trial.board);
    }
    let mut ranked = Vec::new();
    for ((is_answered, ..), mut boards) in ways {
        boards.sort_by_cached_key(|board| simplicity(board));
        // A right answer among debug prints has little to show.
        boards.truncate(if is_answered { 1 } else { count });
        ranked.extend(boards.into_iter().enumerate());
    }
    ranked.sort_by_cached_key(|&(rank, board)| (rank, simplicity(board)));
    ranked
        .into_iter()
        .take(count)
        .map(|(_, board)| board.clone())
        .collect()
}

/// Boards whose search is short enough to read, for a program that has failed on none.
pub fn to_show() -> Vec<Board> {
    for_rules().into_iter().step_by(4).take(3).collect()
}
