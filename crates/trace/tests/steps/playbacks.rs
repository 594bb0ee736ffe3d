//! What the runs that are stepped through show.

use std::fmt::Write;

use marbles_puzzle::{Cell, Color};
use marbles_trace::{Moment, Place, Playback, Scene, Tracing, Whereabouts};

fn scenes(playback: &Playback) -> impl Iterator<Item = Scene> {
    playback.statements.iter().filter_map(|it| it.scene)
}

fn place(cell: Cell) -> Place {
    (cell.row() as i64, cell.col() as i64)
}

/// A line for each first wrong value.
pub fn describe(path: &str, tracing: &Tracing, out: &mut String) {
    for playback in &tracing.playbacks {
        let Some((at, step)) = &playback.first_wrong else {
            continue;
        };
        let statement = &playback.statements[*at];
        let is_a_tilt = step.as_ref().is_none_or(|it| it.kind.is_a_tilt());
        let is_drawn =
            |it: Scene| it.is_wrong && matches!(it.moment, Moment::Rolling | Moment::Put);
        assert!(
            !is_a_tilt || statement.scene.is_some_and(is_drawn),
            "{path}"
        );
        let id = step.as_ref().map_or("a tilt", |it| it.kind.id());
        let (line, moment) = (statement.replayed.line, statement.scene.map(|it| it.moment));
        let _ = writeln!(out, "{path}: {id} at {line}, {moment:?}");
    }
}

/// Each state of a right program lies where the rules put it, unless a marble has dropped.
pub fn assert_right(path: &str, tracing: &Tracing) {
    let [playback] = &tracing.playbacks[..] else {
        panic!("{path}")
    };
    assert!(playback.first_wrong.is_none(), "{path}");
    let has_queue = tracing.roles.as_ref().is_some_and(|it| it.queue.is_some());
    let start = [Color::Red, Color::Blue].map(|color| playback.board.cells_of(color).next());
    let start = start.map(|it| it.map_or(Whereabouts::Missing, |it| Whereabouts::At(place(it))));
    assert!(!has_queue || playback.waiting[0].value.0 == start, "{path}");
    let hole = place(playback.board.hole());
    let states = scenes(playback).filter(|it| matches!(it.moment, Moment::Taken | Moment::Put));
    let ruled = states.filter_map(|it| Some((it.own, it.by_the_rules?)));
    let ruled = Vec::from_iter(ruled.filter(|(_, it)| it.red != hole && it.blue != hole));
    assert_eq!(ruled.is_empty(), tracing.untraced.is_some(), "{path}");
    for (own, right) in ruled {
        assert_eq!(own, [right.red, right.blue].map(Whereabouts::At), "{path}");
    }
}
