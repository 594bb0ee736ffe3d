//! Following the marbles through a program's variables, in the middle of a tilt.

use std::collections::{BTreeMap, BTreeSet};

use marbles_puzzle::Color;
use marbles_source::{SiteId, SiteKind, Value};

use crate::facts::{Place, Position};
use crate::layout::Encoding;
use crate::recorded::{Case, Recorded, Slot};
use crate::traced::{At, Traced};

/// An expression, within the function that starts at a site.
type Variable = (Option<SiteId>, String);

/// The colour is unknown where one function rolls either marble. 0 is a row, and 1 a column.
type Role = (Option<Color>, usize);

/// The variables that hold a row or a column of a marble.
pub struct Coordinates {
    roles: BTreeMap<Variable, Role>,
    /// The sites at which such a function, or a loop, takes up one marble.
    starts: BTreeSet<SiteId>,
    /// What the program counts from.
    first: i64,
}

/// Where the variables have the marbles.
#[derive(Clone, Copy)]
pub struct Rolling {
    pub position: Position,
    /// For each of the four numbers, the event that last wrote it.
    pub written: [Option<usize>; 4],
    from: Position,
    /// The marble that was taken up last.
    mover: Option<Color>,
}

/// How often a variable was written, with each of the state's four numbers, and with a border's.
#[derive(Default)]
struct Counts {
    all: usize,
    equal: [usize; 4],
    on_border: [usize; 2],
}

pub fn numbers(Position { red, blue }: Position) -> [i64; 4] {
    [red.0, red.1, blue.0, blue.1]
}

fn writes(recorded: &Recorded<'_>, case: &Case, event: usize) -> Vec<(Variable, i64)> {
    let event = case.recording.event(event);
    let (site, about) = (event.site, recorded.site(event.site));
    let function = match about.kind {
        SiteKind::Enter { .. } => Some(site),
        SiteKind::Assign { .. } => about.function,
        _ => return Vec::new(),
    };
    let written = |(member, value)| {
        let (slot, Value::Number(number)) = (Slot { site, member }, value) else {
            return None;
        };
        let is_own = !recorded.is_index(slot) && !recorded.members.is_length(member);
        (is_own && recorded.members.is_exact(member))
            .then(|| ((function, recorded.expression(slot)), number))
    };
    event.values().filter_map(written).collect()
}

/// The place that is written to variables which serve either marble.
fn either_marble(writes: &[(Role, i64)]) -> Option<Place> {
    let given = |axis| Some(writes.iter().find(|it| it.0 == (None, axis))?.1);
    given(0).zip(given(1))
}

impl Coordinates {
    /// A tilt leaves half of the four numbers as they were, so a variable often equals its own.
    pub fn learn(traced: &Traced<'_>, states: &[At]) -> Option<Self> {
        let Encoding::Pair { first } = traced.reading.take.red.encoding else {
            return None;
        };
        let mut counts = BTreeMap::<Variable, Counts>::new();
        for &at in states {
            let ((case, search), own) = (traced.of(at.case), numbers(traced.state(at).position));
            let sides = [case.game.board.rows(), case.game.board.cols()];
            let events = search.own_events(at.state).into_iter();
            for (variable, number) in events.flat_map(|it| writes(traced.recorded, case, it)) {
                let (counts, number) = (
                    counts.entry(variable).or_default(),
                    number.saturating_sub(first),
                );
                counts.all += 1;
                if let [only] = Vec::from_iter((0..4).filter(|&it| own[it] == number))[..] {
                    counts.equal[only] += 1;
                }
                for (count, side) in counts.on_border.iter_mut().zip(sides) {
                    *count += usize::from(!(1..side as i64 - 1).contains(&number));
                }
            }
        }
        let roles = counts
            .into_iter()
            .filter_map(|(variable, it)| Some((variable, it.role()?)));
        let mut coordinates = Self {
            roles: roles.collect(),
            starts: BTreeSet::new(),
            first,
        };
        coordinates.starts = coordinates.find_starts(traced, states);
        Some(coordinates)
    }

    fn find_starts(&self, traced: &Traced<'_>, states: &[At]) -> BTreeSet<SiteId> {
        let mut is_start = BTreeMap::new();
        for &at in states {
            let ((case, search), from) = (traced.of(at.case), traced.state(at).position);
            for event in search.own_events(at.state) {
                if let Some(place) = either_marble(&self.writes(traced.recorded, case, event)) {
                    *is_start.entry(case.site_of(event)).or_insert(true) &=
                        place == from.red || place == from.blue;
                }
            }
        }
        (is_start
            .into_iter()
            .filter_map(|(site, is)| is.then_some(site)))
        .collect()
    }

    fn writes(&self, recorded: &Recorded<'_>, case: &Case, event: usize) -> Vec<(Role, i64)> {
        let with_role = |(variable, number): (Variable, i64)| {
            Some((
                *self.roles.get(&variable)?,
                number.saturating_sub(self.first),
            ))
        };
        (writes(recorded, case, event)
            .into_iter()
            .filter_map(with_role))
        .collect()
    }

    pub fn follow(
        &self,
        recorded: &Recorded<'_>,
        case: &Case,
        event: usize,
        rolling: &mut Rolling,
    ) {
        let writes = self.writes(recorded, case, event);
        if let Some(place) =
            either_marble(&writes).filter(|_| self.starts.contains(&case.site_of(event)))
        {
            let marbles = [
                (Color::Red, rolling.from.red),
                (Color::Blue, rolling.from.blue),
            ];
            rolling.mover = marbles.into_iter().find(|it| it.1 == place).map(|it| it.0);
        }
        for ((color, axis), number) in writes {
            let (place, offset) = match color.or(rolling.mover) {
                Some(Color::Red) => (&mut rolling.position.red, 0),
                Some(Color::Blue) => (&mut rolling.position.blue, 2),
                None => continue,
            };
            *[&mut place.0, &mut place.1][axis] = number;
            rolling.written[offset + axis] = Some(event);
        }
    }
}

impl Counts {
    fn role(&self) -> Option<Role> {
        let clearer =
            |sums: [usize; 2], times: usize| (0..2).find(|&it| sums[it] > times * sums[1 - it]);
        let equal = self.equal;
        let axis = clearer([equal[0] + equal[2], equal[1] + equal[3]], 2)?;
        let color =
            clearer([equal[axis], equal[2 + axis]], 3).map(|it| [Color::Red, Color::Blue][it]);
        // One that is often on the border looks at the next cell, and is no marble.
        let is_marble =
            5 * (equal[axis] + equal[2 + axis]) > self.all && 20 * self.on_border[axis] < self.all;
        is_marble.then_some((color, axis))
    }
}

impl Rolling {
    pub fn from(position: Position) -> Self {
        Self {
            position,
            written: [None; 4],
            from: position,
            mover: None,
        }
    }
}
