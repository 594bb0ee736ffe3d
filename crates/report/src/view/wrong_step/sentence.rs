//! A wrong step in one sentence.

use marbles_messages::{Lang, t};
use marbles_puzzle::{Color, Direction, Problem, Stop};
use marbles_trace::{Marbles, Position, StepKind, Whereabouts, WrongStep};

use super::{brief, letters, place_of, place_text, printed, right_tilt};
use crate::frames::{color_id, direction_name};

/// `board` selects how the step's board is spoken of.
pub fn of(step: &WrongStep, board: &str, problem: Problem, lang: Lang) -> String {
    let path = step.from.as_ref().map(|(_, path)| &path[..]);
    let at = &match path {
        None => t!(lang, "step-on-board", board = board),
        Some([]) => t!(lang, "step-at-start", board = board),
        Some(path) => t!(lang, "step-after", board = board, path = letters(path)),
    };
    let name = |tilt| direction_name(tilt, lang);
    let least = || problem.task().fewest_tilts(&step.board).unwrap_or(0);
    match step.kind {
        StepKind::WrongPosition {
            tilt,
            to,
            only_this_direction,
        } => match tilt.and_then(|tilt| misplaced(step, tilt, to, at, lang)) {
            Some(told) if only_this_direction => {
                format!("{told} {}", t!(lang, "step-only-this-direction"))
            }
            Some(told) => told,
            None => t!(
                lang,
                &lang.id_for(problem.task(), "step-no-such-tilt"),
                at = at,
                to = both(to, lang)
            ),
        },
        StepKind::NoSuchPosition { marbles } => {
            let one = |(color, place)| {
                t!(
                    lang,
                    "step-marble",
                    color = color_id(color),
                    place = place_text(place)
                )
            };
            let to = Vec::from_iter(marbles.into_iter().flatten().map(one)).join(", ");
            t!(lang, "step-no-such-position", at = at, to = to)
        }
        StepKind::WrongStart { at: start } => {
            t!(lang, "step-wrong-start", at = at, start = both(start, lang))
        }
        StepKind::PlayAfterLoss { tilt, .. } => {
            t!(lang, "step-play-after-loss", at = at, tilt = name(tilt))
        }
        StepKind::LetterInTheWay {
            color,
            cell,
            letter,
        } => t!(
            lang,
            "step-letter-in-the-way",
            at = at,
            color = color_id(color),
            cell = place_text(cell),
            letter = letter.to_string(),
        ),
        StepKind::StateChanged {
            stale: Position { red, blue },
            to,
        } => t!(
            lang,
            "step-state-changed",
            at = at,
            to = both(to, lang),
            stale = both([red, blue].map(Whereabouts::At), lang),
        ),
        StepKind::StateDropped { tilt } => {
            t!(lang, "step-state-dropped", at = at, tilt = name(tilt))
        }
        StepKind::WrongCount { tilts, counted } => {
            let counted = counted.to_string();
            let at = t!(lang, "step-on-board", board = board);
            t!(
                lang,
                "step-wrong-count",
                at = at,
                tilts = tilts,
                counted = counted
            )
        }
        StepKind::MissedWin { tilt } => t!(lang, "step-missed-win", at = at, tilt = name(tilt)),
        StepKind::FalseWin { both_drop } => match both_drop {
            Some(tilt) => t!(
                lang,
                "step-both-drop-wins",
                at = at,
                tilt = name(tilt),
                actual = brief(printed(step), lang)
            ),
            None => t!(
                lang,
                "step-false-win",
                at = at,
                actual = brief(printed(step), lang)
            ),
        },
        StepKind::LongerWin {
            tilts,
            found_shorter,
        } => {
            let at = t!(lang, "step-on-board", board = board);
            match found_shorter {
                true => t!(
                    lang,
                    "step-kept-longer",
                    at = at,
                    tilts = tilts,
                    least = least()
                ),
                false => t!(
                    lang,
                    "step-first-longer",
                    at = at,
                    tilts = tilts,
                    least = least()
                ),
            }
        }
        StepKind::StoppedEarly { losing_tilt } => match losing_tilt {
            Some(tilt) => t!(lang, "step-loss-ends-search", at = at, tilt = name(tilt)),
            None if path.is_none() => t!(lang, "step-ended-early", at = at, least = least()),
            None => {
                let told = t!(lang, "step-stopped-early", at = at, least = least());
                match path.filter(|_| step.mistake == Some(marbles_judge::Mistake::LimitTooLow)) {
                    Some(path) => format!("{told} {}", limit_seen(path.len(), problem, lang)),
                    None => told,
                }
            }
        },
        StepKind::StoppedLate { tilts } => {
            let at = t!(lang, "step-on-board", board = board);
            t!(
                lang,
                "step-stopped-late",
                at = at,
                tilts = tilts,
                limit = problem.task().likely_limit()
            )
        }
        StepKind::WrongPath => {
            let at = t!(lang, "step-on-board", board = board);
            t!(lang, "step-wrong-path", at = at)
        }
        // A line of debugging is no answer.
        StepKind::WrongOutput
            if printed(step).is_none_or(|it| it.split_whitespace().count() != 1) =>
        {
            t!(
                lang,
                "step-no-answer",
                at = t!(lang, "step-on-board", board = board),
                expected = brief(Some(&step.expected), lang),
            )
        }
        StepKind::WrongOutput => t!(
            lang,
            "step-wrong-output",
            at = t!(lang, "step-on-board", board = board),
            expected = brief(Some(&step.expected), lang),
            actual = brief(printed(step), lang),
        ),
        StepKind::ExtraOutput => {
            let at = t!(lang, "step-on-board", board = board);
            t!(lang, "step-extra-output", at = at)
        }
        StepKind::Crash if step.printed.is_some() => t!(lang, "step-bad-access", at = at),
        StepKind::Crash => t!(lang, "step-crash", at = at),
        StepKind::EndlessLoop => t!(lang, "step-endless-loop", at = at),
    }
}

fn limit_seen(depth: usize, problem: Problem, lang: Lang) -> String {
    let limit = problem.limit().unwrap_or(0);
    t!(lang, "step-limit-seen", depth = depth, limit = limit)
}

/// Which marbles that tilt leaves in the wrong place.
fn misplaced(
    step: &WrongStep,
    tilt: Direction,
    to: Marbles,
    at: &str,
    lang: Lang,
) -> Option<String> {
    let mut rolls = right_tilt(step, tilt)?.rolls;
    rolls.sort_by_key(|roll| roll.color);
    let clause = |roll: &marbles_puzzle::Roll| {
        let own = to[usize::from(roll.color == Color::Blue)];
        // A marble that drops may well be taken off the grid.
        let is_right = own == Whereabouts::At(place_of(roll.to))
            || own == Whereabouts::Missing && roll.stop == Stop::Hole;
        (!is_right && own != Whereabouts::Unknown).then(|| {
            t!(
                lang,
                "step-misplaced",
                color = color_id(roll.color),
                place = own.place().map_or("none".to_owned(), place_text),
                right = match roll.stop {
                    Stop::Hole => "hole".to_owned(),
                    _ => place_text(place_of(roll.to)),
                },
            )
        })
    };
    let marbles = match &rolls.iter().filter_map(clause).collect::<Vec<_>>()[..] {
        [] => return None,
        [first, second] => t!(lang, "step-two-misplaced", first = first, second = second),
        [first, ..] => first.clone(),
    };
    let tilt = direction_name(tilt, lang);
    Some(t!(
        lang,
        "step-wrong-position",
        at = at,
        tilt = tilt,
        marbles = marbles
    ))
}

fn both(marbles: Marbles, lang: Lang) -> String {
    let known = [Color::Red, Color::Blue]
        .into_iter()
        .zip(marbles)
        .filter(|it| it.1 != Whereabouts::Unknown);
    let told = known.map(|(color, it)| {
        let place = it.place().map_or("none".to_owned(), place_text);
        t!(lang, "step-marble", color = color_id(color), place = place)
    });
    let both = |first, second| t!(lang, "step-marbles", first = first, second = second);
    told.reduce(both).unwrap_or_default()
}
