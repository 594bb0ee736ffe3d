//! Follows a wrong answer, tilt by tilt, to a position where the program disagrees with itself.

use std::collections::BTreeSet;

use marbles_puzzle::{After, Board, Direction};

use super::answers::{Answers, OutOfRuns, plain_number};

/// The most positions whose four tilts are asked about.
const POSITIONS: usize = 14;

/// A position whose answer does not follow from the program's own answers one tilt later.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Contradiction {
    /// The position.
    pub board: Board,
    /// What the program printed for it.
    pub answer: String,
    /// What follows from `onward`.
    pub implied: String,
    /// The tilts from it.
    pub onward: Vec<Onward>,
}

/// One tilt from a contradiction's position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Onward {
    /// Its direction.
    pub tilt: Direction,
    /// What the program printed for the position that it leads to. `None` if the tilt wins,
    /// loses or moves nothing.
    pub answer: Option<String>,
}

pub(super) fn find(
    answers: &mut Answers<'_>,
    failing: &Board,
) -> Result<Option<Contradiction>, OutOfRuns> {
    let mut met = BTreeSet::from([failing.clone()]);
    let mut wrong = vec![failing.clone()];
    let task = answers.task;
    let mut found = None;
    for _ in 0..POSITIONS {
        // The nearer a win, the fewer tilts there are left to blame.
        let nearest =
            (0..wrong.len()).min_by_key(|&at| task.fewest_tilts(&wrong[at]).unwrap_or(usize::MAX));
        let Some(at) = nearest.filter(|_| answers.runs_left() >= Direction::ALL.len()) else {
            break;
        };
        let board = wrong.remove(at);
        let mut next: Vec<_> = (task.directions.iter())
            .filter_map(|way| moved(&board, way))
            .collect();
        answers.ask(next.iter().cloned())?;
        next.retain(|board| answers.knows(board) && !answers.is_right_on(board));
        let here = contradiction_at(answers, &board);
        // With right answers all round it, the fault is in this very position.
        if here.is_some() && next.is_empty() {
            return Ok(here);
        }
        found = here.or(found);
        wrong.extend(next.into_iter().filter(|board| met.insert(board.clone())));
    }
    Ok(found)
}

/// The position after a tilt that moves something and does not end the game.
fn moved(board: &Board, way: Direction) -> Option<Board> {
    match board.tilt(way).after {
        After::Playing(next) if next != *board => Some(next),
        _ => None,
    }
}

fn contradiction_at(answers: &Answers<'_>, board: &Board) -> Option<Contradiction> {
    let task = answers.task;
    let no_win = task.output(None);
    let answer = answers.actual(board)?;
    let mut onward = Vec::new();
    let mut wins = Vec::new();
    for tilt in task.directions.iter() {
        let mut answer = None;
        if board.tilt(tilt).after == After::Won {
            wins.push(1);
        } else if let Some(next) = moved(board, tilt) {
            let text = answers.actual(&next)?;
            if text != no_win {
                let count = usize::try_from(plain_number(&text)?).ok()?;
                // A bare "yes" does not say whether there is a tilt to spare, so the true count
                // stands in for it.
                let decides = !task.asks_for_count();
                wins.push(
                    if decides {
                        task.fewest_tilts(&next)?
                    } else {
                        count
                    } + 1,
                );
            }
            answer = Some(text);
        }
        onward.push(Onward { tilt, answer });
    }
    let within = |&tilts: &usize| task.allows(tilts);
    let implied = match wins.into_iter().min().filter(within) {
        None if !task.asks_for_count()
            && onward
                .iter()
                .any(|it| it.answer.as_ref().is_some_and(|text| *text != no_win)) =>
        {
            return None;
        }
        None => no_win,
        Some(_) if !task.asks_for_count() => "1".to_owned(),
        Some(tilts) => tilts.to_string(),
    };
    (implied != answer).then(|| Contradiction {
        board: board.clone(),
        answer,
        implied,
        onward,
    })
}
