use marbles_puzzle::{Board, Cell, Color, Direction};

/// Ten cells, and one more on each side for marbles that a mistake pushes into the border.
const STRIDE: usize = 12;
pub(super) const PLACES: usize = STRIDE * STRIDE;

/// A cell of a [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place(u8);

impl Place {
    /// Where a marble is once it has left the board.
    pub(crate) const GONE: Self = Self(0);

    pub(crate) fn of(cell: Cell) -> Self {
        Self(((cell.row() + 1) * STRIDE + cell.col() + 1) as u8)
    }

    /// The place must be on the board.
    pub(crate) fn cell(self) -> Cell {
        Cell::new(self.row() - 1, self.col() - 1)
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }

    pub(super) fn row(self) -> usize {
        self.index() / STRIDE
    }

    pub(super) fn col(self) -> usize {
        self.index() % STRIDE
    }

    pub(super) fn step(self, way: Direction) -> Self {
        const ROW: i8 = STRIDE as i8;
        Self(self.0.wrapping_add_signed([-1, 1, -ROW, ROW][way as usize]))
    }

    /// How far along `way` it lies: the marble in front has the greater value.
    pub(super) fn lead(self, way: Direction) -> isize {
        let (row, col) = (self.row() as isize, self.col() as isize);
        [-col, col, -row, row][way as usize]
    }
}

/// Where the two marbles are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct State {
    pub(crate) red: Place,
    pub(crate) blue: Place,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ground {
    Floor,
    /// Floor on which the input has an `R` or a `B`.
    Start,
    Hole,
    Wall,
    Outside,
}

/// A contest board in the form that the models search.
#[derive(Clone)]
pub(crate) struct Grid {
    /// One for every `u8`, so that indexing needs no check.
    ground: [Ground; 256],
    pub(crate) hole: Place,
    pub(crate) start: State,
}

impl Grid {
    /// # Panics
    /// Unless it is a contest board.
    pub(crate) fn new(board: &Board) -> Self {
        assert!(board.is_contest(), "the models know only contest boards");
        let place_of = |color| board.cells_of(color).map(Place::of).next();
        let start = State {
            red: place_of(Color::Red).unwrap_or(Place::GONE),
            blue: place_of(Color::Blue).unwrap_or(Place::GONE),
        };
        let hole = Place::of(board.hole());
        let mut ground = [Ground::Outside; 256];
        for cell in board.cells() {
            ground[Place::of(cell).index()] = match board.is_wall(cell) {
                true => Ground::Wall,
                false => Ground::Floor,
            };
        }
        ground[hole.index()] = Ground::Hole;
        ground[start.red.index()] = Ground::Start;
        ground[start.blue.index()] = Ground::Start;
        Self {
            ground,
            hole,
            start,
        }
    }

    pub(super) fn ground(&self, place: Place) -> Ground {
        self.ground[place.index()]
    }
}
