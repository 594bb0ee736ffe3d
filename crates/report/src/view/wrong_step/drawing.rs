//! A wrong step in pictures: the position, what should happen, and what the program did.

use marbles_messages::{Lang, t};
use marbles_puzzle::{After, Board, Cell, Color, Direction, Marble, Task};
use marbles_trace::{Marbles, Place, Position, StepKind, Whereabouts, WrongStep};

use super::{brief, letters, place_text, printed, start_of};
use crate::frames::{self, Frame, Motion, color_id, direction_name};
use crate::view::{StepView, StoryView};

/// What follows the position, by the rules and in the program.
#[derive(Default)]
struct Sides {
    should: Option<StepView>,
    seen: Vec<StepView>,
}

pub fn frames(step: &WrongStep, task: Task, lang: Lang) -> Vec<StepView> {
    if let StepKind::NoSuchPosition { marbles } = step.kind {
        let at = |(color, (row, col)): (Color, (i64, i64))| Marble {
            cell: Cell::new(row as usize, col as usize),
            color,
        };
        let is_on_board =
            |it: &Marble| it.cell.row() < step.board.rows() && it.cell.col() < step.board.cols();
        let seen = Frame::placed(
            &step.board,
            marbles.into_iter().flatten().map(at).filter(is_on_board),
        );
        let note = t!(lang, "step-frame-note", note = "no-such-tilt");
        return StepView::all([seen.titled(t!(lang, "step-frame-seen")).captioned(note)]);
    }
    let (Some(board), Some((_, path))) = (start_of(step), &step.from) else {
        return Vec::new();
    };
    let Sides { should, seen } = sides(step, task, &board, lang);
    let title = match path[..] {
        [] => t!(lang, "draw-start"),
        _ => t!(lang, "step-frame-after", path = letters(path)),
    };
    let frame = Frame::of(&board).titled(title);
    let position = StepView { tilt: None, frame };
    let all: Vec<_> = [position].into_iter().chain(should).chain(seen).collect();
    // The start alone would only repeat the input.
    match all.len() == 1 && path.is_empty() {
        true => Vec::new(),
        false => all,
    }
}

/// The same step as two stories from the board's start: the right one, and the one seen.
pub fn stories(step: &WrongStep, task: Task, lang: Lang) -> [StoryView; 2] {
    let path = step.from.as_ref().map_or(&[][..], |(_, path)| path);
    let tilts = [None].into_iter().chain(path.iter().copied().map(Some));
    let shared: Vec<_> = (tilts.zip(frames::play(&step.board, path, lang)))
        .map(|(tilt, frame)| StepView { tilt, frame })
        .collect();
    let Sides { should, seen } = (start_of(step))
        .map(|board| sides(step, task, &board, lang))
        .unwrap_or_default();
    let (expected, actual) = (
        brief(Some(&step.expected), lang),
        brief(printed(step), lang),
    );
    [
        StoryView {
            title: t!(lang, "diagnosis-should"),
            frames: shared.iter().cloned().chain(should).collect(),
            ending: t!(lang, "diagnosis-right-answer", answer = expected),
        },
        StoryView {
            title: t!(lang, "step-frame-seen"),
            frames: shared.into_iter().chain(seen).collect(),
            ending: t!(lang, "diagnosis-your-answer", answer = actual),
        },
    ]
}

fn sides(step: &WrongStep, task: Task, board: &Board, lang: Lang) -> Sides {
    let Some((from, _)) = step.from else {
        return Sides::default();
    };
    let note = |id: &str| t!(lang, "step-frame-note", note = id);
    let should = |tilt| by_the_rules(board, tilt, lang);
    let seen = |tilt, frame: Frame, last: String| {
        let caption = format!("{}\n{last}", frame.caption).trim().to_owned();
        let frame = frame.titled(t!(lang, "step-frame-seen")).captioned(caption);
        StepView { tilt, frame }
    };
    let moved = |tilt: Option<Direction>, to, last| Sides {
        should: tilt.and_then(should),
        seen: vec![seen(tilt, as_seen(board, from, to, lang), last)],
    };
    // The marbles are not at fault, so the program's side has only words of its own.
    let mishandled = |tilt: Option<Direction>, right: String, wrong: String| {
        let mut should = tilt.and_then(should);
        if let Some(StepView { frame, .. }) = &mut should {
            frame.caption = format!("{}\n{right}", frame.caption).trim().to_owned();
        }
        let seen = vec![seen(None, Frame::of(board), wrong)];
        Sides { should, seen }
    };
    let counted = |right: String, wrong: String| {
        let wins = |&tilt: &Direction| board.tilt(tilt).after == After::Won;
        match task.directions.iter().find(wins) {
            Some(tilt) => mishandled(Some(tilt), right, wrong),
            None => Sides::default(),
        }
    };
    match step.kind {
        StepKind::WrongPosition { tilt: None, to, .. } => moved(None, to, note("no-such-tilt")),
        StepKind::WrongPosition { tilt, to, .. } => moved(tilt, to, String::new()),
        StepKind::PlayAfterLoss { tilt, to } => moved(Some(tilt), to, note("plays-on")),
        StepKind::StateChanged { stale, to } => Sides {
            should: None,
            seen: vec![
                seen(
                    None,
                    as_seen(
                        board,
                        stale,
                        [stale.red, stale.blue].map(Whereabouts::At),
                        lang,
                    ),
                    note("left-behind"),
                ),
                seen(None, as_seen(board, stale, to, lang), note("from-stale")),
            ],
        },
        StepKind::StateDropped { tilt } => mishandled(Some(tilt), note("new"), note("dropped")),
        StepKind::MissedWin { tilt } => mishandled(Some(tilt), String::new(), note("no-win")),
        StepKind::FalseWin { both_drop } => mishandled(both_drop, String::new(), note("win")),
        StepKind::StoppedEarly { losing_tilt: None } => {
            let onward = task
                .shortest_win(board)
                .filter(|_| is_on_a_shortest_win(step, task, board));
            let tilt = onward.and_then(|path| path.first().copied());
            mishandled(tilt, String::new(), note("no-further"))
        }
        StepKind::StoppedEarly { losing_tilt } => {
            mishandled(losing_tilt, note("skip"), note("gives-up"))
        }
        StepKind::WrongCount {
            tilts,
            counted: as_,
        } => counted(
            t!(lang, "step-frame-count", count = tilts.to_string()),
            t!(lang, "step-frame-counted", count = as_.to_string()),
        ),
        StepKind::WrongStart { .. }
        | StepKind::NoSuchPosition { .. }
        | StepKind::LetterInTheWay { .. }
        | StepKind::StoppedLate { .. }
        | StepKind::LongerWin { .. }
        | StepKind::WrongPath
        | StepKind::WrongOutput
        | StepKind::ExtraOutput
        | StepKind::Crash
        | StepKind::EndlessLoop => Sides::default(),
    }
}

fn is_on_a_shortest_win(step: &WrongStep, task: Task, here: &Board) -> bool {
    let length = |board| task.fewest_tilts(board);
    let made = step.from.as_ref().map_or(0, |(_, path)| path.len());
    length(here).map(|rest| made + rest) == length(&step.board)
}

fn by_the_rules(board: &Board, tilt: Direction, lang: Lang) -> Option<StepView> {
    let title = t!(lang, "step-frame-should", tilt = direction_name(tilt, lang));
    let frame = frames::play(board, &[tilt], lang).pop()?.titled(title);
    let tilt = Some(tilt);
    Some(StepView { tilt, frame })
}

/// The marbles where the program has them. One that is off the board is only in the caption.
fn as_seen(board: &Board, from: Position, to: Marbles, lang: Lang) -> Frame {
    let cell = |place| cell_at(board, place);
    let (mut motions, mut lines) = (Vec::new(), Vec::new());
    for (color, from, own) in [
        (Color::Red, from.red, to[0]),
        (Color::Blue, from.blue, to[1]),
    ] {
        let Some(place) = own.place() else { continue };
        lines.push(whereabouts_text(board, color, place, lang));
        motions.extend(cell(place).map(|to| Motion {
            color,
            from: cell(from).unwrap_or(to),
            to,
            dropped: false,
        }));
    }
    if to[0] == to[1] && to[0].place().is_some() {
        lines.push(t!(lang, "diagnosis-share-a-cell"));
    }
    Frame::moved(board, motions).captioned(lines.join("\n"))
}

/// `None` off the board.
pub fn cell_at(board: &Board, (row, col): Place) -> Option<Cell> {
    let (row, col) = (usize::try_from(row).ok()?, usize::try_from(col).ok()?);
    (row < board.rows() && col < board.cols()).then(|| Cell::new(row, col))
}

/// Where a marble is, and what it is on.
pub fn whereabouts_text(board: &Board, color: Color, place: Place, lang: Lang) -> String {
    let ground = match cell_at(board, place) {
        None => "outside",
        Some(cell) if board.is_wall(cell) => "wall",
        Some(cell) if cell == board.hole() => "hole",
        Some(_) => "floor",
    };
    let who = t!(lang, "draw-marble", color = color_id(color));
    t!(
        lang,
        "step-frame-place",
        who = who,
        place = place_text(place),
        ground = ground
    )
}
