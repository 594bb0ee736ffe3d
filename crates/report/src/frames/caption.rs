//! What a tilt did, in words.

use marbles_messages::{Lang, t};
use marbles_puzzle::{After, Board, Color, Direction, Roll, Stop, Tilt};

use super::{Frame, Motion};

/// With more marbles than this, a caption counts them and does not name each.
const MOST_NAMED: usize = 4;

/// The start, then one frame a tilt until the tilts run out or the game ends.
pub fn play(start: &Board, path: &[Direction], lang: Lang) -> Vec<Frame> {
    story(start, &tilts(start, path), lang)
}

/// Each tilt in full, until they run out or the game ends.
pub fn tilts(start: &Board, path: &[Direction]) -> Vec<(Direction, Tilt)> {
    let mut board = Some(start.clone());
    let next = |&direction: &Direction| {
        let tilt = board.take()?.tilt(direction);
        if let After::Playing(next) = &tilt.after {
            board = Some(next.clone());
        }
        Some((direction, tilt))
    };
    path.iter().map_while(next).collect()
}

/// The start, then one frame for each of these tilts, which may play on after a loss.
pub fn story(start: &Board, tilts: &[(Direction, Tilt)], lang: Lang) -> Vec<Frame> {
    let mut frames = vec![Frame::of(start).titled(t!(lang, "draw-start"))];
    let mut lost = false;
    for (direction, tilt) in tilts {
        let frame = Frame::moved(start, tilt.rolls.iter().map(Motion::from))
            .titled(tilt_title(frames.len(), *direction, lang))
            .captioned(caption(tilt, lost, lang));
        frames.push(frame);
        lost |= tilt.after == After::Lost;
    }
    frames
}

pub fn direction_name(direction: Direction, lang: Lang) -> String {
    t!(lang, "draw-direction", way = direction.letter().to_string())
}

pub fn tilt_title(number: usize, direction: Direction, lang: Lang) -> String {
    let name = direction_name(direction, lang);
    format!("{number}. {name} ({})", direction.letter())
}

/// What the marks in a frame mean.
pub fn legend(lang: Lang) -> String {
    t!(lang, "draw-legend")
}

/// Who moved, who stopped against whom and who dropped: one sentence a line, in the order in
/// which the marbles settle.
fn caption(tilt: &Tilt, already_lost: bool, lang: Lang) -> String {
    let rolls = &tilt.rolls;
    let mut lines: Vec<String> = if rolls.iter().all(|roll| roll.from == roll.to) {
        vec![t!(lang, "draw-nothing-moves")]
    } else if rolls.len() <= MOST_NAMED {
        rolls.iter().map(|roll| one(roll, rolls, lang)).collect()
    } else {
        counted(rolls, lang)
    };
    let red_dropped = |roll: &Roll| roll.color == Color::Red && roll.stop == Stop::Hole;
    match tilt.after {
        After::Won if already_lost => lines.push(t!(lang, "draw-too-late")),
        After::Won => lines.push(t!(lang, "draw-won")),
        After::Lost if rolls.iter().any(red_dropped) => lines.push(t!(lang, "draw-lost-both")),
        After::Lost => lines.push(t!(lang, "draw-lost")),
        After::Playing(_) => {}
    }
    lines.join("\n")
}

fn one(roll: &Roll, all: &[Roll], lang: Lang) -> String {
    let Roll { from, to, .. } = *roll;
    let mut who = t!(lang, "draw-marble", color = color_id(roll.color));
    if all.iter().filter(|other| other.color == roll.color).count() > 1 {
        who = format!("({}, {}) {who}", from.row(), from.col());
    }
    let cells = from.row().abs_diff(to.row()) + from.col().abs_diff(to.col());
    let by = match roll.stop {
        Stop::Hole => return t!(lang, "draw-drops", who = who, cells = cells),
        Stop::Wall => "wall",
        Stop::Marble(color) => color_id(color),
    };
    match cells {
        0 => t!(lang, "draw-stays", who = who, by = by),
        _ => t!(lang, "draw-rolls", who = who, cells = cells, by = by),
    }
}

fn counted(rolls: &[Roll], lang: Lang) -> Vec<String> {
    let count = |test: &dyn Fn(&Roll) -> bool| rolls.iter().filter(|roll| test(roll)).count();
    let mut lines = vec![t!(
        lang,
        "draw-many-roll",
        moved = count(&|roll| roll.from != roll.to),
        all = rolls.len(),
        blocked = count(&|roll| roll.from != roll.to && matches!(roll.stop, Stop::Marble(_))),
    )];
    for color in [Color::Red, Color::Blue] {
        let dropped = count(&|roll| roll.color == color && roll.stop == Stop::Hole);
        if dropped > 0 {
            let color = color_id(color);
            lines.push(t!(lang, "draw-many-drop", count = dropped, color = color));
        }
    }
    lines
}

pub fn color_id(color: Color) -> &'static str {
    match color {
        Color::Red => "red",
        Color::Blue => "blue",
    }
}
