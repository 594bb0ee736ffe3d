use marbles_puzzle::{Board, Cell, Color, Direction, Shape};

/// The longest side, and one more on each side for marbles that a mistake pushes into the border.
const STRIDE: usize = Shape::MAX_SIDE + 2;
pub(super) const PLACES: usize = STRIDE * STRIDE;

/// A cell of a [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place(u16);

impl Place {
    /// Where a marble is once it has left the board.
    pub(crate) const GONE: Self = Self(0);

    pub(crate) fn of(cell: Cell) -> Self {
        Self(((cell.row() + 1) * STRIDE + cell.col() + 1) as u16)
    }

    /// The place must be on the board.
    pub(crate) fn cell(self) -> Cell {
        Cell::new(self.row() - 1, self.col() - 1)
    }

    pub(super) fn index(self) -> usize {
        // It is always below, and saying so spares a check on each use.
        usize::from(self.0) % PLACES
    }

    pub(super) fn row(self) -> usize {
        self.index() / STRIDE
    }

    pub(super) fn col(self) -> usize {
        self.index() % STRIDE
    }

    pub(crate) fn step(self, way: Direction) -> Self {
        const ROW: i16 = STRIDE as i16;
        Self(self.0.wrapping_add_signed([-1, 1, -ROW, ROW][way as usize]))
    }

    /// How far along `way` it lies: the marble in front has the greater value.
    pub(super) fn lead(self, way: Direction) -> isize {
        let (row, col) = (self.row() as isize, self.col() as isize);
        [-col, col, -row, row][way as usize]
    }
}

/// Where the marbles are: the reds, then the blues, and then [`Place::GONE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct State(pub(crate) [Place; Shape::MAX_MARBLES]);

impl State {
    pub(crate) fn pair(red: Place, blue: Place) -> Self {
        Self([red, blue, Place::GONE, Place::GONE])
    }

    /// Of a pair.
    pub(crate) fn red(self) -> Place {
        self.0[0]
    }

    pub(crate) fn blue(self) -> Place {
        self.0[1]
    }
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

/// A task's board in the form that the models search.
#[derive(Clone)]
pub(crate) struct Grid {
    ground: [Ground; PLACES],
    pub(crate) hole: Place,
    pub(crate) start: State,
    pub(crate) reds: usize,
    /// Of both colours.
    pub(crate) marbles: usize,
}

impl Grid {
    /// # Panics
    /// If no task could have the board.
    pub(crate) fn new(board: &Board) -> Self {
        let marbles = board.marbles().len();
        assert!(board.rows().max(board.cols()) <= Shape::MAX_SIDE);
        let mut start = State::pair(Place::GONE, Place::GONE);
        let cells = board
            .cells_of(Color::Red)
            .chain(board.cells_of(Color::Blue));
        for (index, cell) in cells.enumerate() {
            start.0[index] = Place::of(cell);
        }
        let hole = Place::of(board.hole());
        let mut ground = [Ground::Outside; PLACES];
        for cell in board.cells() {
            ground[Place::of(cell).index()] = match board.is_wall(cell) {
                true => Ground::Wall,
                false => Ground::Floor,
            };
        }
        ground[hole.index()] = Ground::Hole;
        for place in &start.0[..marbles] {
            ground[place.index()] = Ground::Start;
        }
        Self {
            ground,
            hole,
            start,
            reds: board.cells_of(Color::Red).count(),
            marbles,
        }
    }

    pub(crate) fn is_pair(&self) -> bool {
        (self.reds, self.marbles) == (1, 2)
    }

    /// That of the marble with this index in a state.
    pub(crate) fn color(&self, marble: usize) -> Color {
        match marble < self.reds {
            true => Color::Red,
            false => Color::Blue,
        }
    }

    pub(super) fn ground(&self, place: Place) -> Ground {
        self.ground[place.index()]
    }
}
