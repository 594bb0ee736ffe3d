//! Explanations as JSON, for `--json` and for the page.

use marbles_messages::Lang;
use marbles_puzzle::explore::{End, Reached, State, Trace};
use marbles_puzzle::{After, Board, Cell, Color, Direction, Roll, Stop, Tilt};
use serde_json::{Value, json};

use super::attempt::{Attempt, Standing};
use super::{Conclusion, search};
use crate::frames;

/// The keys that `solve --json` has mean the same here.
pub fn conclusion(board: &Board, conclusion: &Conclusion, lang: Lang) -> Value {
    let mut object = json!({
        "input": board.to_string(),
        "outcome": conclusion.outcome_id(),
        "reason": conclusion.reason_id(),
        "count": null,
        "path": null,
        "message": conclusion.message(board, lang),
        "tilts": tilts(board, &conclusion.tilts(board), lang),
    });
    match conclusion {
        Conclusion::Won(path) => {
            object["count"] = path.len().into();
            object["path"] = path.to_string().into();
        }
        Conclusion::OverLimit { path, .. } => {
            object["needs"] = json!(path.as_deref().map(<[_]>::len))
        }
        Conclusion::GaveUp { at_least, .. } => object["at_least"] = json!(at_least),
        Conclusion::Impossible(_) => {}
    }
    object
}

pub fn attempt(board: &Board, attempt: &Attempt, message: &str, lang: Lang) -> Value {
    let (rest, since) = match &attempt.standing {
        Standing::Open(rest) => (Some(rest.to_string()), None),
        Standing::Stuck { since } => (None, *since),
        _ => (None, None),
    };
    json!({
        "outcome": attempt.standing_id(),
        "rest": rest,
        "stuck_since": since,
        "message": message,
        "tilts": tilts(board, &attempt.tilts, lang),
    })
}

pub fn tilts(board: &Board, tilts: &[(Direction, Tilt)], lang: Lang) -> Vec<Value> {
    let frames = frames::story(board, tilts, lang).into_iter().skip(1);
    let one = |((direction, tilt), frame): (&(Direction, Tilt), frames::Frame)| {
        json!({
            "tilt": direction.letter(),
            "caption": frame.caption,
            "rolls": tilt.rolls.iter().map(roll).collect::<Value>(),
            "after": match tilt.after {
                After::Won => "won",
                After::Lost => "lost",
                After::Playing(_) => "playing",
            },
        })
    };
    tilts.iter().zip(frames).map(one).collect()
}

fn roll(roll: &Roll) -> Value {
    json!({
        "color": frames::color_id(roll.color),
        "from": cell(roll.from),
        "to": cell(roll.to),
        "stop": match roll.stop {
            Stop::Wall => "wall",
            Stop::Hole => "hole",
            Stop::Marble(color) => frames::color_id(color),
        },
    })
}

fn cell(cell: Cell) -> Value {
    json!([cell.row(), cell.col()])
}

pub fn trace(trace: &Trace, lang: Lang) -> Value {
    let states = trace.states.iter().enumerate();
    json!({
        "states": states.map(|(number, one)| state(one, number, lang)).collect::<Value>(),
        "end": match trace.end {
            End::Won(_) => "won",
            End::Exhausted => "exhausted",
            End::Limit => "limit",
            _ => "full",
        },
        "message": search::ending(trace, lang),
    })
}

fn state(state: &State, number: usize, lang: Lang) -> Value {
    let tried = |&(direction, reached): &(Direction, Reached)| {
        let (result, to) = match reached {
            Reached::New(to) => ("new", Some(to)),
            Reached::Seen(to) => ("seen", Some(to)),
            Reached::Lost => ("lost", None),
            Reached::Won => ("won", None),
        };
        let message = search::result(reached, number, lang);
        json!({"tilt": direction.letter(), "result": result, "state": to, "message": message})
    };
    json!({
        "path": state.path.to_string(),
        "reds": state.board.cells_of(Color::Red).map(cell).collect::<Value>(),
        "blues": state.board.cells_of(Color::Blue).map(cell).collect::<Value>(),
        "tried": state.tried.iter().map(tried).collect::<Value>(),
    })
}
