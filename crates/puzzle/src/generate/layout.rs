use super::Size;
use crate::Board;
use crate::random::Rng;

/// A board without its marbles. Cells are numbered `row * cols + col`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub size: Size,
    /// Whether a marble can lie on each cell: false for the walls and the hole.
    pub floor: Vec<bool>,
    pub hole: usize,
}

/// The cells of the two marbles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Placement {
    pub red: usize,
    pub blue: usize,
}

impl Layout {
    /// A layout with the hole anywhere, and each other inner cell a wall by that chance in 100.
    pub fn random(size: Size, wall_percent: usize, rng: &mut Rng) -> Self {
        let mut floor = vec![false; size.rows() * size.cols()];
        for cell in size.inner_cells() {
            floor[cell] = rng.below(100) >= wall_percent;
        }
        let hole = size.random_cell(rng);
        floor[hole] = false;
        Self { size, floor, hole }
    }

    /// The layout whose floor is the set bits, which stand for the inner cells in reading order.
    pub fn from_bits(size: Size, bits: u64, hole: usize) -> Self {
        let mut floor = vec![false; size.rows() * size.cols()];
        let cells = size.inner_cells().enumerate();
        cells.for_each(|(bit, cell)| floor[cell] = bits >> bit & 1 == 1);
        floor[hole] = false;
        Self { size, floor, hole }
    }

    /// Every way to put the two marbles on the floor.
    pub fn placements(&self) -> impl Iterator<Item = Placement> + '_ {
        let cells = || (0..self.floor.len()).filter(|&cell| self.floor[cell]);
        cells().flat_map(move |red| {
            cells()
                .filter(move |&blue| blue != red)
                .map(move |blue| Placement { red, blue })
        })
    }

    pub fn board(&self, Placement { red, blue }: Placement) -> Board {
        Board::from_fn(self.size.rows(), self.size.cols(), |cell| {
            match cell.row() * self.size.cols() + cell.col() {
                cell if cell == red => 'R',
                cell if cell == blue => 'B',
                cell if cell == self.hole => 'O',
                cell if self.floor[cell] => '.',
                _ => '#',
            }
        })
        .expect("a layout has a closed border and one hole")
    }
}
