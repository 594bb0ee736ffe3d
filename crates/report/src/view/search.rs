//! A program's own search beside the right one, layer by layer.

use std::collections::BTreeMap;

use marbles_messages::{Lang, t};
use marbles_puzzle::explore::{End, trace_within};
use marbles_puzzle::{Answer, Board, Color, Direction, Path, Problem, Task};
use marbles_trace::{Place, SeenSearch, SeenState, WrongStep};
use serde::Serialize;

use super::wrong_step::{brief, place_of};
use crate::frames::Frame;

/// More than a contest board has, or any other of a suite.
const MOST_STATES: usize = 2 * Task::MOST_POSITIONS;

#[derive(Serialize)]
pub struct SearchView {
    pub input: String,
    pub expected: String,
    pub actual: Option<String>,
    /// Whether the program took no more states than these.
    pub is_whole: bool,
    /// A shortest win within the limit.
    pub win: Option<String>,
    /// How the right search ends, in words.
    #[serde(skip)]
    pub ending: String,
    /// By the number of tilts from the start.
    pub layers: Vec<Vec<StateView>>,
    #[serde(skip)]
    pub frame: Frame,
}

/// A position that either search has in one layer.
#[derive(Serialize)]
pub struct StateView {
    /// `None` where the program has no place for the marble.
    pub red: Option<Place>,
    pub blue: Option<Place>,
    /// All of them, for other marbles than a red and a blue. `red` and `blue` are then the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reds: Option<Vec<Place>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blues: Option<Vec<Place>>,
    #[serde(skip)]
    marbles: Vec<(Color, Place)>,
    /// The right search's way to it. It is shorter than the layer's depth if that came sooner.
    pub right_path: Option<String>,
    pub taken: Option<Taken>,
    /// The wrong steps that start here, as indexes of `wrong_steps`.
    pub wrong_steps: Vec<usize>,
}

/// The first time that the program took a position in one layer.
#[derive(Serialize)]
pub struct Taken {
    /// Its place in the order of taking, from 1.
    pub number: usize,
    pub parent: Option<usize>,
    pub tilt: Option<char>,
    pub count: Option<i64>,
    pub times: usize,
    pub is_wrong: bool,
}

impl SearchView {
    pub fn new(seen: &SeenSearch, steps: &[WrongStep], problem: Problem, lang: Lang) -> Self {
        let task = problem.task();
        let right = right_states(task, &seen.board);
        let win = right.win.map(|it| it.to_string());
        let paths: BTreeMap<_, _> = (right.states.iter())
            .map(|(board, path)| (marbles_of(board), path.to_string()))
            .collect();
        let state = |marbles: Vec<(Color, Place)>| {
            let of =
                |color| Vec::from_iter(marbles.iter().filter(|it| it.0 == color).map(|it| it.1));
            let [reds, blues] = [Color::Red, Color::Blue].map(of);
            StateView {
                red: reds.first().copied(),
                blue: blues.first().copied(),
                reds: (!task.shape.is_pair()).then_some(reds),
                blues: (!task.shape.is_pair()).then_some(blues),
                right_path: paths.get(&marbles).cloned(),
                marbles,
                taken: None,
                wrong_steps: Vec::new(),
            }
        };

        // Which states are still queued at the win depends on the order of directions.
        let mut layers: Vec<Vec<_>> = (right.states.chunk_by(|a, b| a.1.len() == b.1.len()))
            .take(win.as_ref().map_or(usize::MAX, String::len))
            .map(|layer| layer.iter().map(|it| state(marbles_of(&it.0))).collect())
            .collect();
        let start = seen.states.iter().map(|it| it.depth).min().unwrap_or(0);
        for (index, taken) in seen.states.iter().enumerate() {
            let depth = taken.depth - start;
            layers.resize_with(layers.len().max(depth + 1), Vec::new);
            add(
                &mut layers[depth],
                state(taken.marbles.clone()),
                index,
                taken,
            );
        }
        for (index, step) in steps
            .iter()
            .enumerate()
            .filter(|(_, it)| it.board == seen.board)
        {
            let start = step.from.as_ref().and_then(|(from, path)| {
                let layer = layers.get_mut(path.len())?;
                layer
                    .iter_mut()
                    .find(|it| (it.red, it.blue) == (Some(from.red), Some(from.blue)))
            });
            start
                .into_iter()
                .for_each(|state| state.wrong_steps.push(index));
        }
        let actual = seen.printed.as_deref().map(str::trim_end);
        let answers = [
            t!(
                lang,
                "diagnosis-right-answer",
                answer = brief(Some(&seen.expected), lang)
            ),
            t!(lang, "diagnosis-your-answer", answer = brief(actual, lang)),
        ];
        Self {
            input: seen.board.to_string(),
            expected: seen.expected.clone(),
            actual: actual.map(str::to_owned),
            is_whole: seen.is_whole,
            ending: match &win {
                Some(path) => t!(lang, "trace-right-wins", path = path, tilts = path.len()),
                None if task.asks_for_win() => t!(lang, "trace-right-fails"),
                None => t!(lang, "trace-right-counts", count = right.states.len()),
            },
            win,
            layers,
            frame: Frame::of(&seen.board).captioned(answers.join("\n")),
        }
    }
}

/// A wrong step gets a row of its own, even if a right one leads to the same position.
fn add(layer: &mut Vec<StateView>, mut state: StateView, index: usize, seen: &SeenState) {
    let first = Taken {
        number: index + 1,
        parent: seen.parent.map(|parent| parent + 1),
        tilt: seen.tilt.map(Direction::letter),
        count: seen.count,
        times: 1,
        is_wrong: seen.is_wrong,
    };
    let is_same = |row: &&mut StateView| {
        row.marbles == state.marbles
            && row.taken.as_ref().is_some_and(|it| it.is_wrong) == seen.is_wrong
    };
    match layer.iter_mut().find(is_same).map(|row| &mut row.taken) {
        Some(Some(earlier)) => earlier.times += 1,
        Some(untaken) => *untaken = Some(first),
        None => {
            state.taken = Some(first);
            layer.push(state);
        }
    }
}

struct RightSearch {
    states: Vec<(Board, Path)>,
    win: Option<Path>,
}

fn right_states(task: Task, board: &Board) -> RightSearch {
    if !task.asks_for_win() {
        let (states, win) = (task.positions(board, usize::MAX), None);
        return RightSearch { states, win };
    }
    let trace = trace_within(board, &task.budget(), MOST_STATES);
    RightSearch {
        states: trace
            .states
            .into_iter()
            .map(|it| (it.board, it.path))
            .collect(),
        win: match trace.end {
            End::Won(path) => Some(path),
            End::Full => Answer::of(task, board).win().cloned(),
            _ => None,
        },
    }
}

/// The reds, and then the blues.
fn marbles_of(board: &Board) -> Vec<(Color, Place)> {
    let mut marbles = Vec::from_iter(
        board
            .marbles()
            .iter()
            .map(|it| (it.color, place_of(it.cell))),
    );
    marbles.sort_unstable();
    marbles
}
