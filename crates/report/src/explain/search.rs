//! The breadth-first search, layer by layer.

use marbles_messages::{Lang, t};
use marbles_puzzle::explore::{self, End, Reached, State, Trace};
use marbles_puzzle::{Board, Budget};

use crate::frames::Frame;

/// More than a contest board can have: 63 cells for red times 62 for blue.
const MOST_CONTEST_STATES: usize = 4096;
/// Other boards can have millions, and nobody reads more than this.
const MOST_STATES: usize = 200;

pub fn trace(board: &Board, budget: &Budget) -> Trace {
    let most = match board.is_contest() {
        true => MOST_CONTEST_STATES,
        false => MOST_STATES,
    };
    explore::trace_within(board, budget, most)
}

pub fn frame(state: &State, number: usize, lang: Lang) -> Frame {
    let mut lines: Vec<_> = (state.tried.iter())
        .map(|&(way, reached)| format!("{}  {}", way.letter(), result(reached, number, lang)))
        .collect();
    if lines.is_empty() {
        lines.push(t!(lang, "explain-still-queued"));
    }
    let way = match state.path.is_empty() {
        true => t!(lang, "draw-start"),
        false => state.path.to_string(),
    };
    Frame::of(&state.board)
        .titled(format!("[{number}] {way}"))
        .captioned(lines.join("\n"))
}

/// What came of a tilt from the state numbered `from`.
pub fn result(reached: Reached, from: usize, lang: Lang) -> String {
    match reached {
        Reached::New(state) => t!(lang, "explain-new", state = state),
        Reached::Seen(state) if state == from => t!(lang, "explain-unmoved"),
        Reached::Seen(state) => t!(lang, "explain-seen", state = state),
        Reached::Lost => t!(lang, "explain-loses"),
        Reached::Won => t!(lang, "explain-wins"),
    }
}

pub fn ending(trace: &Trace, lang: Lang) -> String {
    let states = trace.states.len();
    match &trace.end {
        End::Won(path) => t!(lang, "explain-end-won", states = states, count = path.len()),
        End::Exhausted => t!(lang, "explain-end-exhausted", states = states),
        End::Limit => t!(lang, "explain-end-limit", states = states),
        _ => t!(lang, "explain-end-full", states = states),
    }
}
