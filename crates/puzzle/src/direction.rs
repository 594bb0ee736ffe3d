use std::fmt::{self, Write};
use std::ops::Deref;
use std::str::FromStr;

/// The way a board is tilted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// `L`, toward column 0.
    Left,
    /// `R`.
    Right,
    /// `U`, toward row 0.
    Up,
    /// `D`.
    Down,
}

impl Direction {
    /// All four, in the order `LRUD`.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// `L`, `R`, `U` or `D`.
    pub const fn letter(self) -> char {
        ['L', 'R', 'U', 'D'][self as usize]
    }

    /// The tilt the other way.
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// Whether marbles stay in their rows.
    pub const fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// What one step adds to the row and to the column.
    pub const fn offset(self) -> (i8, i8) {
        [(0, -1), (0, 1), (-1, 0), (1, 0)][self as usize]
    }
}

/// A sequence of tilts, written as the capital letters `L`, `R`, `U` and `D`.
///
/// ```
/// use marbles_puzzle::{Direction, Path};
///
/// let path: Path = "LD".parse()?;
/// assert_eq!(path[..], [Direction::Left, Direction::Down]);
/// assert_eq!(path.to_string(), "LD");
/// # Ok::<(), marbles_puzzle::BadTilt>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Path(Vec<Direction>);

/// A character in a path that is not a tilt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not one of L, R, U and D")]
pub struct BadTilt(pub char);

impl Deref for Path {
    type Target = [Direction];

    fn deref(&self) -> &[Direction] {
        &self.0
    }
}

impl From<Vec<Direction>> for Path {
    fn from(tilts: Vec<Direction>) -> Self {
        Self(tilts)
    }
}

impl FromIterator<Direction> for Path {
    fn from_iter<I: IntoIterator<Item = Direction>>(tilts: I) -> Self {
        Self(tilts.into_iter().collect())
    }
}

impl FromStr for Path {
    type Err = BadTilt;

    fn from_str(text: &str) -> Result<Self, BadTilt> {
        let tilt = |letter| {
            Direction::ALL
                .into_iter()
                .find(|way| way.letter() == letter)
        };
        text.chars()
            .map(|letter| tilt(letter).ok_or(BadTilt(letter)))
            .collect()
    }
}

impl fmt::Display for Path {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|way| out.write_char(way.letter()))
    }
}

/// The ways in which a task lets a board be tilted. It prints as their letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Directions(u8);

impl Directions {
    /// All four.
    pub const ALL: Self = Self(0b1111);

    /// Whether this is one of them.
    pub const fn contains(self, way: Direction) -> bool {
        self.0 >> way as u8 & 1 == 1
    }

    /// In the order `LRUD`.
    pub fn iter(self) -> impl Iterator<Item = Direction> + Clone {
        (Direction::ALL.into_iter()).filter(move |&way| self.contains(way))
    }

    /// In the order `DLRU`.
    pub fn alphabetical(self) -> Vec<Direction> {
        let mut ways = Vec::from_iter(self.iter());
        ways.sort_by_key(|way| way.letter());
        ways
    }
}

impl FromIterator<Direction> for Directions {
    fn from_iter<I: IntoIterator<Item = Direction>>(ways: I) -> Self {
        Self(ways.into_iter().fold(0, |set, way| set | 1 << way as u8))
    }
}

impl fmt::Display for Directions {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|way| out.write_char(way.letter()))
    }
}
