//! The table of wrong ways to tilt that one step of a trace can show. The models play them.

use marbles_puzzle::{Board, Cell, Color, Direction};

use crate::Mistake;
use crate::model::*;

/// The mistakes of the table. Of two that explain as many steps, the earlier is named.
pub const MISTAKES: [Mistake; 8] = [
    Mistake::MarblesOverlap,
    Mistake::HoleNotSeen,
    Mistake::OneCellPerTilt,
    Mistake::WrongMarbleFirst,
    Mistake::WrongMarbleStepsBack,
    Mistake::StartCellsBlock,
    Mistake::BothFallPlaysOn,
    Mistake::CollisionOneAxis,
];

const ALWAYS: Scope = Scope::on(Ways::ALL);
const OVERLAP: Choice = Choice::Collision(Collision::Overlap(ALWAYS));
const REAR_FIRST: Choice = Choice::Collision(Collision::RearMovesFirst(ALWAYS));
const ONE_CELL: Choice = Choice::Reach(Reach::OneCell);
const STARTS_BLOCK: Choice = Choice::StartCells(StartCells::BothBlock);

/// Each way in which a program with the mistake may tilt, as the choices that it makes together.
fn ways(mistake: Mistake) -> &'static [&'static [Choice]] {
    use Choice::{BothDrop as OnBothDrop, Collision as OnCollision, StartCells as OnStartCells};
    match mistake {
        Mistake::MarblesOverlap => &[&[OVERLAP]],
        Mistake::HoleNotSeen => &[&[Choice::Hole(Hole::Unseen)]],
        Mistake::OneCellPerTilt => &[&[ONE_CELL], &[ONE_CELL, REAR_FIRST], &[ONE_CELL, OVERLAP]],
        Mistake::WrongMarbleFirst => &[&[REAR_FIRST]],
        Mistake::WrongMarbleStepsBack => &[&[OnCollision(Collision::FrontStepsBack(ALWAYS))]],
        Mistake::StartCellsBlock => &[
            &[STARTS_BLOCK],
            &[STARTS_BLOCK, OVERLAP],
            &[OnStartCells(StartCells::OthersBlock), OVERLAP],
        ],
        Mistake::BothFallPlaysOn => &[&[OnBothDrop(BothDrop::StopShort {
            if_red_first: false,
        })]],
        Mistake::CollisionOneAxis => &[
            &[],
            &[OnCollision(Collision::EitherAxis(Color::Red))],
            &[OnCollision(Collision::EitherAxis(Color::Blue))],
        ],
        _ => &[],
    }
}

/// Plays wrong tilts on one board with a red and a blue. A position is red's cell and blue's, and a marble that
/// drops is at the hole.
pub struct WrongTilts(Grid);

impl WrongTilts {
    pub fn on(board: &Board) -> Self {
        Self(Grid::new(board))
    }

    /// Where a program with the mistake may put the marbles. The right position is among them
    /// wherever the mistake need not show.
    pub fn results(
        &self,
        mistake: Mistake,
        from: [Cell; 2],
        tilt: Direction,
    ) -> impl Iterator<Item = [Cell; 2]> {
        ways(mistake)
            .iter()
            .map(move |way| play(&self.0, way, from, tilt))
    }
}

fn play(grid: &Grid, way: &[Choice], from: [Cell; 2], tilt: Direction) -> [Cell; 2] {
    let rules = way.iter().copied().fold(Rules::default(), Rules::with);
    let [red, blue] = from.map(Place::of);
    let to = Physics::new(grid, &rules)
        .tilt(State::pair(red, blue), tilt)
        .state;
    [to.red().cell(), to.blue().cell()]
}
