//! A program's own search beside the right one, layer by layer.

use std::collections::BTreeMap;

use marbles_messages::{Lang, t};
use marbles_puzzle::explore::End;
use marbles_puzzle::{Board, Color, Direction, Problem};
use marbles_trace::{Place, Position, SeenSearch, SeenState, WrongStep};
use serde::Serialize;

use super::wrong_step::{brief, place_of};
use crate::explain::search;
use crate::frames::Frame;

#[derive(Serialize)]
pub struct SearchView {
    pub input: String,
    pub expected: String,
    pub actual: Option<String>,
    /// Whether the program took no more states than these.
    pub is_whole: bool,
    /// A shortest win within the limit.
    pub win: Option<String>,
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
        let right = search::trace(&seen.board, problem.limit());
        let win = match &right.end {
            End::Won(path) => Some(path.to_string()),
            _ => None,
        };
        let paths: BTreeMap<_, _> = (right.states.iter())
            .filter_map(|state| Some((position(&state.board)?, state.path.to_string())))
            .collect();
        let state = |[red, blue]: [Option<Place>; 2]| StateView {
            red,
            blue,
            right_path: (red.zip(blue))
                .and_then(|(red, blue)| paths.get(&Position { red, blue }).cloned()),
            taken: None,
            wrong_steps: Vec::new(),
        };
        // Which states are still queued at the win depends on the order of directions.
        let mut layers: Vec<Vec<_>> = (right.layers())
            .take(win.as_ref().map_or(usize::MAX, String::len))
            .map(|layer| {
                layer
                    .iter()
                    .filter_map(|it| position(&it.board))
                    .map(|it| state([Some(it.red), Some(it.blue)]))
                    .collect()
            })
            .collect();
        let start = seen.states.iter().map(|it| it.depth).min().unwrap_or(0);
        for (index, taken) in seen.states.iter().enumerate() {
            let depth = taken.depth - start;
            layers.resize_with(layers.len().max(depth + 1), Vec::new);
            add(
                &mut layers[depth],
                state(taken.marbles.map(|it| it.place())),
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
        (row.red, row.blue) == (state.red, state.blue)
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

fn position(board: &Board) -> Option<Position> {
    let place = |color| board.cells_of(color).next().map(place_of);
    let (red, blue) = place(Color::Red).zip(place(Color::Blue))?;
    Some(Position { red, blue })
}
