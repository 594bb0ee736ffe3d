//! Where a lone marble stops, looked up a whole line at a time, and one tilt of two marbles.

use super::Packed;
use crate::{Board, Direction};

/// A slide is one byte: in each half, the place in the line where the marble stops, or this flag.
/// The low half is for rolling toward place 0 (left or up), the high half for the other way.
const DROPS: u8 = 8;

/// The slides along the rows, and along the columns. Each is indexed by `8 * line + place`.
pub(super) type Slides = [[u8; 64]; 2];

pub(super) const ROWS: usize = 0;
pub(super) const COLUMNS: usize = 1;

const NO_HOLE: usize = 8;

/// A line's slides, by the place of its hole and then by its walls.
static LINES: [[[u8; 8]; 256]; 9] = {
    let mut lines = [[[0; 8]; 256]; 9];
    let mut entry = 0;
    while entry < 9 * 256 * 8 {
        let (hole, walls, place) = (entry / 2048, entry / 8 % 256, entry % 8);
        let (mut low, mut high) = (place, place);
        while low != hole && low > 0 && walls >> (low - 1) & 1 == 0 {
            low -= 1;
        }
        while high != hole && high < 7 && walls >> (high + 1) & 1 == 0 {
            high += 1;
        }
        let low = if low == hole { DROPS } else { low as u8 };
        let high = if high == hole { DROPS } else { high as u8 };
        lines[hole][walls][place] = high << 4 | low;
        entry += 1;
    }
    lines
};

/// Fills in one axis's slides.
#[inline(always)]
fn fill<const AXIS: usize>(board: &Packed, slides: &mut [u8; 64]) {
    let walls = if AXIS == ROWS {
        board.walls
    } else {
        transpose(board.walls)
    }
    .to_le_bytes();
    let hole = usize::from(along::<AXIS>(board.hole.into()));
    let (lines, _) = slides.as_chunks_mut::<8>();
    for (line, walls) in lines.iter_mut().zip(walls) {
        *line = LINES[NO_HOLE][usize::from(walls)];
    }
    lines[hole / 8 % 8] = LINES[hole % 8][usize::from(walls[hole / 8 % 8])];
}

pub(super) fn of(board: &Packed) -> Slides {
    let mut slides = [[0; 64]; 2];
    fill::<ROWS>(board, &mut slides[ROWS]);
    fill::<COLUMNS>(board, &mut slides[COLUMNS]);
    slides
}

/// Swaps rows with columns, by exchanging ever larger blocks across the diagonal.
#[inline(always)]
pub(super) fn transpose(mut cells: u64) -> u64 {
    for (distance, block) in [
        (7, 0x00aa_00aa_00aa_00aa),
        (14, 0x0000_cccc_0000_cccc),
        (28, 0xf0f0_f0f0),
    ] {
        let swapped = (cells ^ (cells >> distance)) & block;
        cells ^= swapped ^ (swapped << distance);
    }
    cells
}

/// A cell's index in the slides of that axis.
#[inline(always)]
pub(super) fn along<const AXIS: usize>(cell: u16) -> u16 {
    if AXIS == ROWS {
        cell
    } else {
        (cell & 7) << 3 | cell >> 3 & 7
    }
}

/// The two marbles' cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct State {
    pub blue: u16,
    pub red: u16,
}

/// One tilt's result. `to` means nothing unless play goes on.
pub(super) struct Step {
    pub to: State,
    pub wins: bool,
    pub plays_on: bool,
}

impl State {
    /// Both tilts along an axis, the one toward place 0 first, with no branch.
    #[inline(always)]
    pub fn steps<const AXIS: usize>(self, slides: &[u8]) -> [Step; 2] {
        let stride: u16 = if AXIS == ROWS { 1 } else { 8 };
        let slide = |cell| slides[usize::from(along::<AXIS>(cell))];
        let (red_slides, blue_slides) = (slide(self.red), slide(self.blue));
        let step = |half: u32, back: u16, red_is_behind: bool| {
            let (red_slide, blue_slide) = (red_slides >> half, blue_slides >> half);
            let stop =
                |cell: u16, slide: u8| (cell & !(7 * stride)) | (u16::from(slide & 7) * stride);
            let (red, blue) = (stop(self.red, red_slide), stop(self.blue, blue_slide));
            // Two marbles that would share a cell: the one that started behind steps back.
            let back = back * u16::from(red == blue);
            Step {
                to: Self {
                    red: red.wrapping_add(back * u16::from(red_is_behind)),
                    blue: blue.wrapping_add(back * u16::from(!red_is_behind)),
                },
                wins: red_slide & !blue_slide & DROPS != 0,
                plays_on: (red_slide | blue_slide) & DROPS == 0,
            }
        };
        [
            step(0, stride, self.red > self.blue),
            step(4, stride.wrapping_neg(), self.red < self.blue),
        ]
    }
}

/// The solver's tilt of one red and one blue marble, for callers that try millions.
///
/// A cell is `8 * row + col`, from the first inner cell of a contest board.
pub struct FastTilts {
    slides: Slides,
    hole: usize,
}

impl FastTilts {
    /// `walls` has a bit for each cell that is a wall, or that the board lacks.
    pub fn new(walls: u64, hole: usize) -> Self {
        let (red, blue) = (0, 0);
        let slides = of(&Packed {
            walls,
            hole: hole as u8,
            red,
            blue,
        });
        Self { slides, hole }
    }

    /// Those of a contest board, and the cells where red and blue start.
    pub fn of(board: &Board) -> Option<(Self, [usize; 2])> {
        let packed = Packed::new(board)?;
        let tilts = Self::new(packed.walls, packed.hole.into());
        Some((tilts, [packed.red, packed.blue].map(usize::from)))
    }

    /// The hole's cell.
    pub fn hole(&self) -> usize {
        self.hole
    }

    /// Where a lone marble stops: at the hole, if it drops.
    #[inline]
    pub fn alone(&self, cell: usize, way: Direction) -> usize {
        let (slides, stride) = match way.is_horizontal() {
            true => (self.slides[ROWS][cell], 1),
            false => (
                self.slides[COLUMNS][usize::from(along::<COLUMNS>(cell as u16))],
                8,
            ),
        };
        match slides >> (way as u8 % 2 * 4) {
            slide if slide & DROPS != 0 => self.hole,
            slide => cell & !(7 * stride) | (usize::from(slide & 7) * stride),
        }
    }

    /// Where red and blue stop.
    #[inline]
    pub fn tilt(&self, [red, blue]: [usize; 2], way: Direction) -> [usize; 2] {
        let from = State {
            red: red as u16,
            blue: blue as u16,
        };
        let steps = match way.is_horizontal() {
            true => from.steps::<ROWS>(&self.slides[ROWS]),
            false => from.steps::<COLUMNS>(&self.slides[COLUMNS]),
        };
        match &steps[way as usize % 2] {
            Step {
                to, plays_on: true, ..
            } => [to.red, to.blue].map(usize::from),
            _ => [red, blue].map(|cell| self.alone(cell, way)),
        }
    }
}
