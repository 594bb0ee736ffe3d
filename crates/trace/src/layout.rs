//! Which recorded numbers are the marbles.

use marbles_source::SiteId;

use crate::facts::{Marbles, Place, Position, Whereabouts};
use crate::recorded::{Case, Slot};

/// What the probes record for a letter that stands twice in a grid.
const REPEATED: i64 = -2;

/// How a place is written as numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// A row and a column, counted from `first`.
    Pair { first: i64 },
    /// `base + scale * (row * width + column)`.
    Index { base: i64, scale: i64, width: Width },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    Fixed(i64),
    /// The board's columns, and this many more.
    Columns(i64),
}

impl Encoding {
    /// The two numbers for a place. An index is given twice.
    pub fn encode(self, (row, col): Place, case: &Case) -> [i64; 2] {
        match self {
            Self::Pair { first } => [row + first, col + first],
            Self::Index { base, scale, width } => [base + scale * (row * width.on(case) + col); 2],
        }
    }

    pub fn decode(self, [first_number, second]: [i64; 2], case: &Case) -> Place {
        // A variable that was never set may hold anything.
        let tame = |number: i64| number.clamp(-1_000_000, 1_000_000);
        match self {
            Self::Pair { first } => (tame(first_number) - first, tame(second) - first),
            Self::Index { .. } if first_number < 0 => (-1, -1),
            Self::Index { base, scale, width } => {
                let index = (tame(first_number) - base) / scale;
                (index / width.on(case), index % width.on(case))
            }
        }
    }
}

impl Width {
    fn on(self, case: &Case) -> i64 {
        match self {
            Self::Fixed(width) => width,
            Self::Columns(more) => case.game.board.cols() as i64 + more,
        }
    }
}

/// Where one marble is recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marble {
    /// Its row and its column, or its index twice.
    pub slots: [Slot; 2],
    pub encoding: Encoding,
    /// Whether it is a letter in a grid.
    pub is_letter: bool,
}

impl Marble {
    pub fn read(self, case: &Case, event: usize) -> Option<Place> {
        let [first, second] = self.slots.map(|slot| slot.read(&case.recording, event));
        let numbers = [first?, second?];
        (!self.is_letter || numbers[0] != REPEATED).then(|| self.encoding.decode(numbers, case))
    }
}

/// Where a state is recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub red: Marble,
    /// `None` for a search that follows red alone.
    pub blue: Option<Marble>,
    pub count: Option<Slot>,
}

impl Layout {
    pub fn slots(&self) -> impl Iterator<Item = Slot> + use<> {
        [Some(self.red), self.blue]
            .into_iter()
            .flatten()
            .flat_map(|it| it.slots)
    }

    /// The probe by which the state is complete.
    pub fn site(&self) -> SiteId {
        self.slots().map(|slot| slot.site).max().unwrap_or_default()
    }

    /// The same numbers, with rows for columns.
    pub fn transposed(mut self) -> Self {
        self.red.slots.reverse();
        self.blue.iter_mut().for_each(|it| it.slots.reverse());
        self
    }

    /// What a position that was read by this layout says of the program's own values.
    pub fn marbles(&self, position: Position) -> Marbles {
        let told = |marble: Option<Marble>, place: Place| match marble {
            None => Whereabouts::Unknown,
            Some(it) if place.0 < 0 && it.is_letter => Whereabouts::Missing,
            // A negative index is no row and column.
            Some(it) if place.0 < 0 && it.slots[0] == it.slots[1] => Whereabouts::Missing,
            Some(_) => Whereabouts::At(place),
        };
        [
            told(Some(self.red), position.red),
            told(self.blue, position.blue),
        ]
    }

    pub fn read(&self, case: &Case, event: usize) -> Option<Position> {
        let blue = self
            .blue
            .map_or(Some(case.game.start.blue), |it| it.read(case, event));
        Some(Position {
            red: self.red.read(case, event)?,
            blue: blue?,
        })
    }
}
