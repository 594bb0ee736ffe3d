//! The floors that a search of every board has to look at. A floor is the set of open inner
//! cells, the hole's among them, as one bit each in reading order.
//!
//! Of the floors that are turns or mirror images of one another, only the smallest number is kept.
//! Of the rest, only those in one piece: a piece without a marble may as well be wall, and a blue
//! marble shut in a piece of its own may as well be shut in a single cell.

use super::Size;

/// The floors of one block differ in this many of their lowest bits.
const BLOCK_BITS: usize = 12;

pub(super) struct Floors {
    width: usize,
    all: u64,
    first_column: u64,
    block_bits: usize,
    /// For each symmetry but the identity, the bit that each bit moves to.
    symmetries: Vec<Vec<usize>>,
    /// The images of each value of a block's low bits.
    low_images: Vec<Vec<u64>>,
}

impl Floors {
    /// The size has fewer than 64 inner cells.
    pub fn new(size: Size) -> Self {
        let (height, width, area) = (size.rows() - 2, size.cols() - 2, size.inner_area());
        let symmetries: Vec<Vec<usize>> = (1..if height == width { 8 } else { 4 })
            .map(|symmetry| {
                let moved = |bit: usize| {
                    let (row, col) = (bit / width, bit % width);
                    let row = if symmetry & 1 == 0 {
                        row
                    } else {
                        height - 1 - row
                    };
                    let col = if symmetry & 2 == 0 {
                        col
                    } else {
                        width - 1 - col
                    };
                    if symmetry & 4 == 0 {
                        row * width + col
                    } else {
                        col * width + row
                    }
                };
                (0..area).map(moved).collect()
            })
            .collect();
        let block_bits = BLOCK_BITS.min(area);
        Self {
            width,
            all: (1 << area) - 1,
            first_column: (0..height).map(|row| 1 << (row * width)).sum(),
            block_bits,
            low_images: (0..1 << block_bits)
                .map(|low| images(&symmetries, low))
                .collect(),
            symmetries,
        }
    }

    /// How many blocks the floors come in: a power of two.
    pub fn blocks(&self) -> u64 {
        (self.all >> self.block_bits) + 1
    }

    /// The floors of one block. Neighbouring blocks are far apart, so that any stretch of blocks
    /// is a fair sample of the work, and of the boards.
    pub fn block(&self, index: u64) -> impl Iterator<Item = u64> + '_ {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let high = (index.wrapping_mul(ODD) % self.blocks()) << self.block_bits;
        let high_images = images(&self.symmetries, high);
        (high..)
            .zip(&self.low_images)
            .filter_map(move |(floor, low_images)| {
                let mut images = high_images.iter().zip(low_images);
                let smallest = images.all(|(high, low)| floor <= high | low);
                (smallest && self.is_one_piece(floor)).then_some(floor)
            })
    }

    /// A cell that can be opened for a blue marble without joining the floor.
    pub fn cell_apart(&self, floor: u64) -> Option<u64> {
        let apart = self.all & !self.spread(floor);
        (apart != 0).then_some(apart & apart.wrapping_neg())
    }

    fn is_one_piece(&self, floor: u64) -> bool {
        let mut piece = floor & floor.wrapping_neg();
        loop {
            let grown = self.spread(piece) & floor;
            if grown == piece {
                return piece == floor && floor != 0;
            }
            piece = grown;
        }
    }

    /// The cells and their neighbours.
    fn spread(&self, cells: u64) -> u64 {
        let sideways = cells << 1 & !self.first_column | (cells & !self.first_column) >> 1;
        cells | sideways | cells << self.width | cells >> self.width
    }
}

fn images(symmetries: &[Vec<usize>], floor: u64) -> Vec<u64> {
    let image = |moves: &Vec<usize>| {
        moves
            .iter()
            .enumerate()
            .map(|(from, to)| (floor >> from & 1) << to)
            .sum()
    };
    symmetries.iter().map(image).collect()
}
