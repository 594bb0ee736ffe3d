//! What the marks of a drawing mean.

use marbles_messages::{Lang, t};

use super::{Frame, Motion};

/// One entry for each kind of mark that these frames have.
pub fn legend_of<'a>(frames: impl IntoIterator<Item = &'a Frame>, lang: Lang) -> Vec<String> {
    let frames: Vec<_> = frames.into_iter().collect();
    let any = |test: &dyn Fn(&Frame, &Motion) -> bool| {
        (frames.iter()).any(|frame| frame.motions.iter().any(|motion| test(frame, motion)))
    };
    let length = |Motion { from, to, .. }: &Motion| {
        from.row().abs_diff(to.row()) + from.col().abs_diff(to.col())
    };
    let is_shared = |frame: &Frame, motion: &Motion| {
        let here = |other: &&Motion| !other.dropped && other.to == motion.to;
        frame.motions.iter().filter(here).count() > 1
    };
    let marks = [
        ("red", true),
        ("blue", true),
        ("hole", true),
        ("wall", true),
        ("from", any(&|_, it| length(it) > 0)),
        ("trail", any(&|_, it| length(it) > 1)),
        ("shared", any(&is_shared)),
        (
            "on-hole",
            any(&|frame, it| !it.dropped && it.to == frame.board.hole()),
        ),
        (
            "place",
            frames.iter().any(|frame| has_place(&frame.caption)),
        ),
    ];
    (marks.into_iter().filter(|&(_, is_used)| is_used))
        .map(|(mark, _)| t!(lang, "draw-mark", mark = mark))
        .collect()
}

/// Whether the text has a cell's row and column, such as `(2,3)`.
fn has_place(text: &str) -> bool {
    let is_number = |letter: char| letter.is_ascii_digit() || letter == '-';
    text.split('(')
        .skip(1)
        .any(|rest| rest.trim_start_matches(is_number).starts_with(','))
}
