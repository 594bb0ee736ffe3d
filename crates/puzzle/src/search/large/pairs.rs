//! Positions of one red and at most one blue, and the tilts between them.

use crate::search::meter::Meter;
use crate::search::terrain::{Axis, Bound, Bounds, End, NEVER, Segments};
use crate::{Board, Color, Resource};

/// In place of a segment's number: the marble drops.
const HOLE: u16 = u16::MAX;

/// All that matters to the next tilt: each marble's segment along its axis.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Pair {
    pub red: u16,
    pub blue: u16,
    /// Whether they share a segment, with red nearer to its low end.
    pub red_first: bool,
}

impl Pair {
    /// `red_is_lower` counts only if the segment is the same.
    pub fn new(red: u16, blue: u16, red_is_lower: bool) -> Self {
        Self {
            red,
            blue,
            red_first: (red == blue) & red_is_lower,
        }
    }

    pub fn to_bits(self) -> u32 {
        u32::from(self.red_first) << 31 | u32::from(self.red) << 16 | u32::from(self.blue)
    }

    pub fn from_bits(bits: u32) -> Self {
        Self {
            red: (bits >> 16) as u16 & 0x7fff,
            blue: bits as u16,
            red_first: bits >> 31 == 1,
        }
    }
}

/// What a tilt makes of a pair.
pub(super) enum Tilted {
    Won,
    Lost,
    /// A pair along the other axis.
    Playing(Pair),
}

/// Where the marbles of one segment go.
#[derive(Clone, Copy)]
struct Slide {
    /// For each end, the crossing segments of the marble at the wall and of one behind it.
    to: [[u16; 2]; 2],
    bound: Bound,
}

/// The rules of one board, as a table for each axis.
pub(super) struct Pairs {
    /// After the real segments comes one that leads only to its twin on the other axis.
    /// A board without a blue marble keeps one there.
    slides: [Vec<Slide>; 2],
    start: [Pair; 2],
}

impl Pairs {
    pub fn new(board: &Board, segments: &Segments, meter: &mut Meter) -> Result<Self, Resource> {
        let bounds = Bounds::new(segments, board.marbles().len(), meter)?;
        let mut table = |axis| slides(segments, &bounds, axis, meter);
        Ok(Self {
            slides: [table(Axis::Horizontal)?, table(Axis::Vertical)?],
            start: Axis::BOTH.map(|axis| {
                let [red, blue] =
                    [Color::Red, Color::Blue].map(|color| board.cells_of(color).next());
                let number = |cell| match cell {
                    Some(cell) => segments.holding(axis, cell) as u16,
                    None => segments.along(axis).len() as u16,
                };
                Pair::new(number(red), number(blue), red < blue)
            }),
        })
    }

    pub fn start(&self, axis: Axis) -> Pair {
        self.start[axis as usize]
    }

    /// One more than the largest segment number that a pair along the axis can have.
    pub fn segments(&self, axis: Axis) -> usize {
        self.slides[axis as usize].len()
    }

    pub fn drops_alone(&self, axis: Axis, segment: u16) -> bool {
        self.slide(axis, segment).bound.alone != NEVER
    }

    /// The crossing segment in which a marble ends if only a wall stops it.
    pub fn rolls_to(&self, axis: Axis, segment: u16, end: End) -> u16 {
        self.slide(axis, segment).to[end as usize][0]
    }

    /// No win from this pair is shorter.
    #[inline(always)]
    pub fn bound(&self, axis: Axis, pair: Pair) -> u32 {
        let blue = self.slide(axis, pair.blue).bound;
        self.slide(axis, pair.red).bound.with_helper(blue.helping)
    }

    #[inline(always)]
    pub fn tilt(&self, axis: Axis, pair: Pair, end: End) -> Tilted {
        let together = pair.red == pair.blue;
        let red_leads = pair.red_first == (end == End::Low);
        let to = |from, behind: bool| self.slide(axis, from).to[end as usize][usize::from(behind)];
        match (
            to(pair.red, together & !red_leads),
            to(pair.blue, together & red_leads),
        ) {
            (_, HOLE) => Tilted::Lost,
            (HOLE, _) => Tilted::Won,
            // Segments are numbered line by line, so the lower number ends up lower.
            (red, blue) => Tilted::Playing(Pair::new(red, blue, pair.red < pair.blue)),
        }
    }

    #[inline(always)]
    fn slide(&self, axis: Axis, segment: u16) -> &Slide {
        &self.slides[axis as usize][usize::from(segment)]
    }
}

fn slides(
    segments: &Segments,
    bounds: &Bounds,
    axis: Axis,
    meter: &mut Meter,
) -> Result<Vec<Slide>, Resource> {
    let mut slides = meter.with_capacity(segments.along(axis).len() + 1)?;
    for (&segment, &bound) in segments.along(axis).iter().zip(bounds.along(axis)) {
        let to = |end, ahead: usize| {
            if segment.drain == Some(end) {
                return HOLE;
            }
            let place = segment.rest(end, ahead.min(segment.len() - 1));
            segments.crossing(axis, segment.line.into(), place) as u16
        };
        slides.push(Slide {
            to: End::BOTH.map(|end| [to(end, 0), to(end, 1)]),
            bound,
        });
    }
    slides.push(Slide {
        to: [[segments.along(axis.other()).len() as u16; 2]; 2],
        bound: Bound {
            alone: NEVER,
            helped: NEVER,
            helping: NEVER,
        },
    });
    Ok(slides)
}
