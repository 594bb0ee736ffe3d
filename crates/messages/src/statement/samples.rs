//! A statement's sample boards.

use marbles_puzzle::generate::Walk;
use marbles_puzzle::{Board, PracticeStep, Problem, Task};

use crate::{Lang, t};

/// A short win, blue following red in, a marble stopped by the other, and a win in eleven.
const DRAWN: [&str; 4] = [
    "#####/#..B#/#R#.#/#.O.#/#####",
    "######/#O.RB#/######",
    "#####/#...#/#BRO#/#####",
    "#######/#...BR#/#..#O.#/#.#...#/#######",
];
/// A variant's sample is given up after so many walks of so many edits.
const WALKS: u64 = 6;
const EDITS: usize = 4000;

pub(super) fn with_notes(task: Task, lang: Lang) -> Vec<(Board, String)> {
    let drawn = DRAWN.map(|line| Board::from_rows(line.split('/')).expect("the tests read them"));
    let note = |id: String| t!(lang, &format!("statement-{id}"));
    let notes = match task.practice_step() {
        Some(PracticeStep::Read) => vec![note("read-sample".to_owned())],
        Some(step) => Vec::from_iter((1..=3).map(|it| note(format!("{}-sample-{it}", step.id())))),
        None if Problem::ALL.map(Problem::task).contains(&task) => {
            let last = task.limit.map_or("4-no-limit", |_| "4");
            Vec::from(["1", "2", "3", last].map(|it| note(format!("sample-{it}"))))
        }
        None => {
            return (1..)
                .zip(made(task))
                .map(|it| noted(task, it, lang))
                .collect();
        }
    };
    drawn.into_iter().zip(notes).collect()
}

/// A short win, no win, a longer win and one past the limit, as far as the variant has them.
fn made(task: Task) -> Vec<Board> {
    let mut answers = vec![Some(2), None, Some(4)];
    answers.extend(task.limit.map(|it| Some(it + 1)));
    let mut boards = Vec::new();
    for (seed, answer) in (0..).zip(answers) {
        // With one direction, no win takes a second tilt.
        let found = with_answer(task, answer, seed)
            .or_else(|| (seed == 0).then(|| with_answer(task, Some(1), seed))?);
        boards.extend(found.filter(|it| !boards.contains(it)));
    }
    boards
}

fn with_answer(task: Task, answer: Option<usize>, seed: u64) -> Option<Board> {
    let sizes = task.shape.sizes();
    (0..WALKS).find_map(|attempt| {
        // The squarest of about the cells that such a win needs, and more at each attempt.
        let cells =
            (16 + 3 * (task.shape.marbles() + answer.unwrap_or(0))) * (2 + attempt as usize) / 2;
        let size = sizes
            .iter()
            .min_by_key(|it| (it.0 * it.1).abs_diff(cells) + 4 * it.0.abs_diff(it.1))?;
        let mut walk = Walk::new(task, *size, seed * WALKS + attempt);
        for _ in 0..EDITS {
            if walk.survey.fewest_tilts == answer {
                return Some(walk.board);
            }
            match answer {
                Some(tilts) => walk.step_toward(tilts),
                None => walk.step(|_| 0),
            };
        }
        None
    })
}

fn noted(task: Task, (number, board): (usize, Board), lang: Lang) -> (Board, String) {
    let note = match task.shortest_win(&board) {
        None => t!(lang, "statement-sample-lost", number = number),
        Some(path) if task.allows(path.len()) => {
            t!(
                lang,
                "statement-sample-won",
                number = number,
                path = path.to_string()
            )
        }
        Some(path) => t!(
            lang,
            "statement-sample-over",
            number = number,
            tilts = path.len()
        ),
    };
    (board, note)
}
