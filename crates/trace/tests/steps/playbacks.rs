//! What the runs that are stepped through show.

use std::fmt::Write;

use marbles_trace::{Moment, Playback, Scene, Tracing, Whereabouts};

fn scenes(playback: &Playback) -> impl Iterator<Item = Scene> {
    playback.statements.iter().filter_map(|it| it.scene)
}

/// A line for each first wrong value.
pub fn describe(path: &str, tracing: &Tracing, out: &mut String) {
    for playback in &tracing.playbacks {
        let Some((at, step)) = &playback.first_wrong else {
            continue;
        };
        let statement = &playback.statements[*at];
        let is_a_tilt = step.as_ref().is_none_or(|it| it.kind.is_a_tilt());
        assert!(!is_a_tilt || statement.scene.unwrap().is_wrong, "{path}");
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
    let hole = playback.board.hole();
    let hole = (hole.row() as i64, hole.col() as i64);
    let states = scenes(playback).filter(|it| matches!(it.moment, Moment::Taken | Moment::Put));
    let ruled = states.filter_map(|it| Some((it.own, it.by_the_rules?)));
    let ruled = Vec::from_iter(ruled.filter(|(_, it)| it.red != hole && it.blue != hole));
    assert_eq!(ruled.is_empty(), tracing.untraced.is_some(), "{path}");
    for (own, right) in ruled {
        assert_eq!(own, [right.red, right.blue].map(Whereabouts::At), "{path}");
    }
}
