//! The lines that a report points at, each with its grounds. Nothing is pointed at by a guess.

use std::ops::Range;

use marbles_program::line_at;
use marbles_source::TypoPattern;

/// More lines than this are no help.
pub const MOST_LINES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Its number, from 1.
    pub number: u32,
    pub text: String,
    /// The bytes of `text` to point at.
    pub span: Range<usize>,
    pub grounds: Grounds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grounds {
    /// A recording shows what the line did. That it is at fault is not known.
    Seen(Seen),
    /// A copy that differs at this line was run.
    Confirmed(Experiment, Cure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    Crashed,
    Loops,
    /// It printed something besides the answer.
    Printed,
    /// The search was left by it.
    Left,
    /// It held, and so the code for a win ran.
    TookWin,
    /// It wrote the letter that was in the way.
    WroteLetter,
    /// It moves a marble in the tilt of a half-written program, or decides how far.
    Moves,
    /// It ran, and has this form.
    Typo(TypoPattern),
}

/// How a copy differed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Experiment {
    Changed,
    /// It was changed on other lines as well.
    ChangedWithOthers,
    Added,
    Removed,
    Moved,
    /// The test came out the other way, in the wrong step alone.
    Flipped,
}

/// What a copy did better. Whatever was right stayed so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cure {
    /// The wrong step was gone.
    Step,
    /// It had the right answer on this many of the boards that the program fails, and is still wrong.
    SomeBoards(usize),
    /// It was right on all the boards that it ran on, which were this many.
    AllBoards(usize),
    /// The same, of a copy that also had a far lower limit, and of boards that need no more.
    ShortBoards(usize),
}

impl Line {
    /// The line on which these bytes of a source start. An empty span marks it whole.
    pub fn at(source: &str, bytes: Range<usize>, grounds: Grounds) -> Self {
        let start = source[..bytes.start].rfind('\n').map_or(0, |it| it + 1);
        let text = source[start..].split('\n').next().unwrap_or_default();
        let last = text.trim_end().len();
        let first = last - text.trim().len();
        let within = |at: usize| (at - start).clamp(first, last);
        Self {
            number: line_at(source, start),
            text: text.to_owned(),
            span: match bytes.is_empty() {
                true => first..last,
                false => within(bytes.start)..within(bytes.end),
            },
            grounds,
        }
    }

    pub fn numbered(source: &str, number: u32, grounds: Grounds) -> Self {
        let before = source
            .split_inclusive('\n')
            .take(number.saturating_sub(1) as usize);
        let start = before.map(str::len).sum();
        Self::at(source, start..start, grounds)
    }

    pub fn is_confirmed(&self) -> bool {
        matches!(self.grounds, Grounds::Confirmed(..))
    }
}

/// Each number once, the confirmed first, and otherwise in the order given.
pub fn first_lines(lines: impl IntoIterator<Item = Line>) -> Vec<Line> {
    let mut lines = Vec::from_iter(lines);
    lines.sort_by_key(|it| !it.is_confirmed());
    let mut met = std::collections::BTreeSet::new();
    lines.retain(|it| met.insert(it.number));
    lines.truncate(MOST_LINES);
    lines
}
