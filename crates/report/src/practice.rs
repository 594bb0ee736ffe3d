//! A step's output in pictures: what is expected, and what a program printed.

use marbles_messages::{Lang, t};
use marbles_mistakes::practice::words;
use marbles_puzzle::{Answer, Board, Cell, Color, Direction, Marble, PracticeStep, Problem};

use crate::frames::{self, Frame, Motion, direction_name};
use crate::text::quoted;

/// Of the positions of `reach`, so many are drawn beside a wrong count.
const MOST_POSITIONS: usize = 8;
const PIECES: [&str; 3] = ["red", "blue", "hole"];

/// Where an output first goes wrong.
pub struct Comparison {
    pub message: String,
    pub expected: Vec<Frame>,
    /// `None` if what was printed is no picture.
    pub printed: Option<Frame>,
}

/// A frame for each line of the right output, or for each of the first `most` positions of `reach`.
pub fn expected(step: PracticeStep, board: &Board, most: usize, lang: Lang) -> Vec<Frame> {
    let task = Problem::Step(step).task();
    if step == PracticeStep::Reach {
        let positions = (1..).zip(task.positions(board, most));
        let frame = |(number, (board, path)): (usize, (Board, marbles_puzzle::Path))| {
            let way = if path.is_empty() {
                t!(lang, "draw-start")
            } else {
                path.to_string()
            };
            Frame::of(&board).titled(format!("{number}. {way}"))
        };
        return positions.map(frame).collect();
    }
    let output = Answer::of(task, board).to_string();
    let frame = |(index, line): (usize, &str)| {
        let frame = match step {
            PracticeStep::Read => alone(board, index, None),
            PracticeStep::Roll => {
                let roll = board.roll(marble(board, Color::Red), Direction::ALL[index], &[]);
                Frame::moved(board, [Motion::from(&roll)])
            }
            _ => frames::play(board, &[Direction::ALL[index]], lang).remove(1),
        };
        let caption = format!(
            "{}\n{}",
            frame.caption,
            t!(lang, "practice-prints", line = line)
        );
        frame
            .titled(subject(step, index, lang))
            .captioned(caption.trim().to_owned())
    };
    output.lines().enumerate().map(frame).collect()
}

/// `None` if the output has the right words, and only those.
pub fn compare(step: PracticeStep, board: &Board, output: &str, lang: Lang) -> Option<Comparison> {
    let answer = Answer::of(Problem::Step(step).task(), board);
    let untold = |message| Comparison {
        message,
        expected: Vec::new(),
        printed: None,
    };
    if answer.is_given_by(output) {
        return None;
    } else if step == PracticeStep::Reach {
        let count = answer.number() as usize;
        let message = t!(
            lang,
            "practice-positions",
            count = count,
            drawn = count.min(MOST_POSITIONS)
        );
        let expected = expected(step, board, MOST_POSITIONS, lang);
        return Some(Comparison {
            expected,
            ..untold(message)
        });
    }
    let right = answer.to_string();
    let right = Vec::from_iter(right.lines());
    if words(output) == words(&right.join(" ")) {
        return Some(untold(t!(lang, "practice-wrong-form")));
    }
    let own = Vec::from_iter(output.lines().map(str::trim).filter(|it| !it.is_empty()));
    let differs = |&at: &usize| own.get(at).is_none_or(|it| words(it) != words(right[at]));
    let Some(index) = (0..right.len())
        .find(differs)
        .filter(|_| own.len() == right.len())
    else {
        return Some(untold(t!(
            lang,
            "practice-line-count",
            printed = own.len(),
            expected = right.len()
        )));
    };
    let (subject, printed) = (subject(step, index, lang), quoted(Some(own[index]), lang));
    let should = expected(step, board, 0, lang).swap_remove(index);
    let caption = t!(lang, "practice-prints", line = &printed);
    let seen = as_printed(step, board, index, &words(own[index]));
    Some(Comparison {
        message: t!(
            lang,
            "practice-wrong-line",
            number = index + 1,
            subject = &subject,
            expected = right[index],
            printed = printed
        ),
        expected: vec![should.titled(t!(lang, "practice-expected", subject = subject))],
        printed: seen.map(|it| it.titled(t!(lang, "judge-printed")).captioned(caption)),
    })
}

/// What a line of the output is about.
fn subject(step: PracticeStep, index: usize, lang: Lang) -> String {
    match step {
        PracticeStep::Read => t!(lang, "practice-piece", piece = PIECES[index]),
        _ => direction_name(Direction::ALL[index], lang),
    }
}

fn marble(board: &Board, color: Color) -> Marble {
    let cell = board.cells_of(color).next().unwrap_or(board.hole());
    Marble { cell, color }
}

/// The piece of a line of `read` with no marble beside it, in its own cell or in another.
fn alone(board: &Board, index: usize, cell: Option<Cell>) -> Frame {
    match [Color::Red, Color::Blue]
        .get(index)
        .map(|&it| marble(board, it))
    {
        Some(own) => Frame::placed(
            board,
            [Marble {
                cell: cell.unwrap_or(own.cell),
                ..own
            }],
        ),
        None => Frame::placed(
            &board.exchanged(board.hole(), cell.unwrap_or(board.hole())),
            [],
        ),
    }
}

/// The marbles where a line says that they are. `None` if that is off the board, or is no place.
fn as_printed(step: PracticeStep, board: &Board, index: usize, words: &[String]) -> Option<Frame> {
    let [red, blue] = [Color::Red, Color::Blue].map(|it| marble(board, it));
    let moved = |Marble { cell, color }, to, dropped| Motion {
        color,
        from: cell,
        to,
        dropped,
    };
    let cell = |pair: &[String]| {
        let (row, col) = (pair[0].parse().ok()?, pair.get(1)?.parse().ok()?);
        (row < board.rows() && col < board.cols()).then(|| Cell::new(row, col))
    };
    let cells: Option<Vec<_>> = words.chunks(2).map(cell).collect();
    let is_inside = |it: Cell| {
        (1..board.rows() - 1).contains(&it.row()) && (1..board.cols() - 1).contains(&it.col())
    };
    let motions = match (step, cells.as_deref(), words) {
        (PracticeStep::Read, Some(&[cell]), _) if index < 2 || is_inside(cell) => {
            return Some(alone(board, index, Some(cell)));
        }
        (PracticeStep::Roll, Some(&[to]), _) => vec![moved(red, to, false)],
        (PracticeStep::Tilt, Some(&[red_to, blue_to]), _) => {
            vec![moved(red, red_to, false), moved(blue, blue_to, false)]
        }
        (PracticeStep::Roll | PracticeStep::Tilt, _, [word]) if word == "hole" || word == "win" => {
            vec![moved(red, board.hole(), true)]
        }
        (PracticeStep::Tilt, _, [word]) if word == "lose" => vec![moved(blue, board.hole(), true)],
        _ => return None,
    };
    Some(Frame::moved(board, motions))
}
