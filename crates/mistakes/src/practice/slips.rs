//! The ways in which a program for each step goes wrong.

use std::mem::discriminant;

use marbles_puzzle::{PracticeStep, Task};

use crate::Mistake;
use crate::model::*;
use crate::variants::in_tilts_of_pair;

/// One way of making a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slip {
    pub(crate) mistake: Mistake,
    pub(super) way: Way,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    /// As a whole solution makes it.
    Choice(Choice),
    ColumnFirst,
    FromOne,
    /// Red, blue and the hole are printed in this order.
    Pieces([usize; 3]),
    /// Each direction goes on from where the last one ended.
    CarriesOn,
    IntoWall,
    BlueStays,
    /// Only `.` counts as free.
    HoleBlocks,
    /// A cell is printed for a marble that drops.
    NoWord,
    WithoutStart,
    CountsEnded {
        won: bool,
        lost: bool,
    },
    /// A position is marked only as it leaves the queue, and counted each time.
    CountsDequeues,
    StartUnmarked,
    WinHalts(Halt),
}

impl Slip {
    /// Whether one program can have both.
    pub(crate) fn goes_with(&self, other: &Self) -> bool {
        self.mistake != other.mistake
            && match (self.way, other.way) {
                (Way::Choice(own), Way::Choice(other)) => own.point() != other.point(),
                (own, other) => discriminant(&own) != discriminant(&other),
            }
    }
}

pub(crate) fn slips(step: PracticeStep) -> Vec<Slip> {
    use Mistake as M;
    let choice = |mistake, choice| (mistake, Way::Choice(choice));
    let cells = [
        (M::RowForColumn, Way::ColumnFirst),
        (M::CountedFromOne, Way::FromOne),
    ];
    let orders = Order::all().skip(1);
    let lines = (orders.map(|it| choice(M::DirectionsOutOfOrder, Choice::Order(it)))).chain([
        (M::StateNotRestored, Way::CarriesOn),
        (M::DropNotReported, Way::NoWord),
    ]);
    let tilts = M::all()
        .filter(|&it| it != M::VisitedBeforeWin)
        .flat_map(|mistake| {
            let choices = in_tilts_of_pair(mistake).unwrap_or_default();
            choices.into_iter().map(move |it| choice(mistake, it))
        });
    let pieces = |order| (M::PiecesOutOfOrder, Way::Pieces(order));

    let mut all = Vec::new();
    match step {
        PracticeStep::Read => {
            all.extend(cells);
            all.extend([[1, 0, 2], [0, 2, 1], [2, 0, 1], [2, 1, 0], [1, 2, 0]].map(pieces));
        }
        PracticeStep::Roll => {
            let (only, test) = (None, StopTest::Before);
            all.extend(cells.into_iter().chain(lines).chain([
                choice(M::OneCellPerTilt, Choice::Reach(Reach::OneCell)),
                choice(M::HoleNotSeen, Choice::Hole(Hole::Unseen)),
                choice(M::HoleOnlyAtStop, Choice::Hole(Hole::AtStop { only, test })),
                (M::HoleNotSeen, Way::HoleBlocks),
                (M::StopsInWall, Way::IntoWall),
                (M::BlueLeftOnBoard, Way::BlueStays),
            ]));
        }
        PracticeStep::Tilt => {
            // From the start, a letter that blocks is the front marble that has not yet moved.
            let tilts = tilts.filter(|it| it.0 != M::StartCellsBlock);
            all.extend(cells.into_iter().chain(lines).chain(tilts));
            all.push(pieces([1, 0, 2]));
        }
        PracticeStep::Reach => {
            let halts = [
                (M::BlueEndsSearch, Halt::SearchAtOnce),
                (M::BlueSkipsOtherTilts, Halt::StatesOtherTilts),
            ];
            let stops = |halt| Choice::BlueDrop(BlueDrop::Stops(halt, Losses::Any));
            let limit = Limit::At(Task::CONTEST_LIMIT as i16, LimitTest::BeforeState);
            let ended = [(true, false), (false, true), (true, true)];
            // Neither kind of ended game is counted, so taking one for the other changes nothing.
            all.extend(tilts.filter(|it| it.0 != M::BothFallWins));
            all.extend(halts.map(|(mistake, halt)| choice(mistake, stops(halt))));
            all.extend(halts.map(|it| (M::WinEndsSearch, Way::WinHalts(it.1))));
            all.extend(
                ended.map(|(won, lost)| (M::EndedPositionCounted, Way::CountsEnded { won, lost })),
            );
            all.extend([
                choice(M::VisitedRedOnly, Choice::Key(Key::Red)),
                choice(M::VisitedSeparately, Choice::Key(Key::BothCellsSeen)),
                choice(M::VisitedSeparately, Choice::Key(Key::EitherCellSeen)),
                choice(M::LimitTooLow, Choice::Limit(limit)),
                (M::StartNotCounted, Way::WithoutStart),
                (M::PositionCountedTwice, Way::CountsDequeues),
                (M::PositionCountedTwice, Way::StartUnmarked),
            ]);
        }
    }
    let slips = all.into_iter().map(|(mistake, way)| Slip { mistake, way });
    slips.collect()
}
