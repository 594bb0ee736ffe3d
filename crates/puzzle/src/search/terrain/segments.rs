use super::{Axis, End};
use crate::search::meter::Meter;
use crate::{Board, Cell, Resource};

/// A longest run of floor along one axis. Walls and the hole end it.
#[derive(Clone, Copy)]
pub(crate) struct Segment {
    /// Its row, or its column.
    pub line: u8,
    /// The places of its first and last cell along that line.
    pub ends: [u8; 2],
    /// The end at which the hole lies. A tilt that way drops all that the segment holds.
    pub drain: Option<End>,
}

impl Segment {
    pub fn len(self) -> usize {
        usize::from(self.ends[1] - self.ends[0]) + 1
    }

    pub fn places(self) -> std::ops::Range<usize> {
        usize::from(self.ends[0])..usize::from(self.ends[1]) + 1
    }

    /// Where a marble rests at that end, with so many marbles ahead of it.
    pub fn rest(self, end: End, ahead: usize) -> usize {
        match end {
            End::Low => usize::from(self.ends[0]) + ahead,
            End::High => usize::from(self.ends[1]) - ahead,
        }
    }

    /// Whether a marble can come to rest at that place, with fewer than `marbles` ahead of it.
    pub fn can_stop(self, place: usize, marbles: usize) -> bool {
        (self.drain != Some(End::Low)) & (place - usize::from(self.ends[0]) < marbles)
            | (self.drain != Some(End::High)) & (usize::from(self.ends[1]) - place < marbles)
    }
}

/// A board's segments, numbered for each axis by line and then by place.
///
/// An axis has at most 254 × 127 of them, so a number fits 15 bits.
pub(crate) struct Segments {
    segments: [Vec<Segment>; 2],
    /// For each axis, the number of each floor cell's segment. It is laid out place by place,
    /// so the segments that cross one of the other axis lie side by side.
    numbers: [Vec<u16>; 2],
    /// How many lines each axis has.
    lines: [usize; 2],
}

impl Segments {
    pub fn new(board: &Board, meter: &mut Meter) -> Result<Self, Resource> {
        let lines = [board.rows(), board.cols()];
        let mut all = Self {
            segments: Default::default(),
            numbers: Default::default(),
            lines,
        };
        for axis in Axis::BOTH {
            let (lines, places) = (lines[axis as usize], lines[axis.other() as usize]);
            let mut segments = Vec::new();
            let mut numbers = meter.filled(lines * places, 0)?;
            for line in 1..lines - 1 {
                let is_hole = |place| axis.cell(line, place) == board.hole();
                let mut first = 1;
                for place in 1..places {
                    if !board.is_wall(axis.cell(line, place)) && !is_hole(place) {
                        numbers[place * lines + line] = segments.len() as u16;
                        continue;
                    }
                    if first < place {
                        let drain = (is_hole(first - 1).then_some(End::Low))
                            .or(is_hole(place).then_some(End::High));
                        let ends = [first as u8, (place - 1) as u8];
                        meter.push(
                            &mut segments,
                            Segment {
                                line: line as u8,
                                ends,
                                drain,
                            },
                        )?;
                    }
                    first = place + 1;
                }
            }
            all.segments[axis as usize] = segments;
            all.numbers[axis as usize] = numbers;
        }
        Ok(all)
    }

    pub fn along(&self, axis: Axis) -> &[Segment] {
        &self.segments[axis as usize]
    }

    /// The number of the segment that holds a floor cell.
    pub fn holding(&self, axis: Axis, cell: Cell) -> usize {
        let (line, place) = axis.locate(cell);
        self.crossing(axis.other(), place, line)
    }

    /// The numbers of the other axis's segments that cross this one.
    #[inline(always)]
    pub fn crossings(&self, axis: Axis, segment: Segment) -> &[u16] {
        let other = axis.other() as usize;
        &self.numbers[other][usize::from(segment.line) * self.lines[other]..][segment.places()]
    }

    /// The number of the other axis's segment through that place of a line along `axis`.
    #[inline(always)]
    pub fn crossing(&self, axis: Axis, line: usize, place: usize) -> usize {
        let other = axis.other() as usize;
        self.numbers[other][line * self.lines[other] + place].into()
    }
}
