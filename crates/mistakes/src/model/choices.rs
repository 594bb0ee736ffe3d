//! What a program may do at each point of the search. The default is always right.

use marbles_puzzle::{Color, Direction};

/// A set of directions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Ways(u8);

impl Ways {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(0b1111);
    pub(crate) const HORIZONTAL: Self = Self(0b0011);
    pub(crate) const VERTICAL: Self = Self(0b1100);
    pub(crate) const LEFT_AND_UP: Self = Self(0b0101);
    pub(crate) const RIGHT_AND_DOWN: Self = Self(0b1010);

    pub(crate) const fn only(way: Direction) -> Self {
        Self(1 << way as u8)
    }

    pub(super) fn has(self, way: Direction) -> bool {
        self.0 & Self::only(way).0 != 0
    }
}

/// The tilts on which a fault shows, by which marble is at the rear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Scope {
    pub(crate) red_behind: Ways,
    pub(crate) blue_behind: Ways,
}

impl Scope {
    /// Whichever marble is at the rear.
    pub(crate) const fn on(ways: Ways) -> Self {
        Self {
            red_behind: ways,
            blue_behind: ways,
        }
    }
}

/// How far a tilt moves the marbles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Reach {
    #[default]
    AllTheWay,
    OneCell,
    /// As `OneCell`, but a move counts only if red can make it.
    OneCellIfRedMoves,
    /// Red walks one cell at a time, and blue stays where it is.
    RedWalks {
        blue_blocks: bool,
    },
}

/// What the hole does to a marble that reaches it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Hole {
    #[default]
    Catches,
    Unseen,
    /// Only a marble that comes to rest on it drops; `only` confines the fault to one colour.
    AtStop {
        only: Option<Color>,
        test: StopTest,
    },
    /// The drop is noted, the marble rolls on, and the end state must be new for it to count.
    RollsOn {
        marks_losses: bool,
    },
}

/// When a marble at rest is tested for the hole, if one of the two must step back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum StopTest {
    Before,
    After,
    /// Both are tested after, and blue before as well.
    BlueTwice,
}

/// Which marbles' starting cells act as walls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum StartCells {
    #[default]
    Floor,
    BothBlock,
    OneBlocks(Color),
    /// A marble is stopped by the other's letter, and rolls over its own.
    OthersBlock,
}

/// What happens when the marbles meet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Collision {
    #[default]
    RearStepsBack,
    Overlap(Scope),
    RearMovesFirst(Scope),
    FrontStepsBack(Scope),
    /// Sharing a row (or else a column) passes for sharing a cell.
    OneAxis {
        rows: bool,
        /// The rear marble is told by where it started, and not by how far it rolled.
        by_position: bool,
        /// Red in the hole on "the same cell" as blue is taken for both dropping.
        before_drops: bool,
    },
    /// This marble steps back whenever the two end in one row or column.
    EitherAxis(Color),
    /// Of several: this colour always moves first, each marble in its turn in the list.
    ByColor(Color),
    /// Of several: one that ends on another's cell steps back one cell, and never more.
    StepsBackOnce,
}

/// What is made of several marbles of a colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Marbles {
    #[default]
    AllCount,
    AnyRedWins,
    /// A marble that has dropped stops the others in front of the hole.
    DroppedBlocks,
    /// Only the first of each colour is read, or only the last.
    OneOfEach {
        last: bool,
    },
}

/// The directions that are tried, though the task forbids them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Forbidden(pub(crate) Ways);

/// What happens when both marbles drop in one tilt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum BothDrop {
    #[default]
    Loses,
    Wins {
        if_red_first: bool,
    },
    StopShort {
        if_red_first: bool,
    },
}

/// What the search does about a tilt that drops blue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum BlueDrop {
    #[default]
    Skipped,
    Stops(Halt, Losses),
    PlaysOn {
        rolls_out: bool,
        both_win: bool,
    },
}

/// How much of the search a losing tilt takes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Halt {
    StatesOtherTilts,
    SearchAtOnce,
    SearchAfterState,
    SearchAfterLayer,
}

/// The losing tilts that a fault applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Losses {
    Any,
    BlueAlone,
    BothMarbles,
}

/// What makes a state count as visited.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Key {
    #[default]
    Pair,
    Red,
    BothCellsSeen,
    EitherCellSeen,
}

/// The order in which states are taken up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Frontier {
    #[default]
    Queue,
    Stack,
    /// Recursion that returns the first win. With `wins_first` it looks for one among all
    /// four tilts before it goes deeper.
    FirstWin {
        avoids: Avoids,
        wins_first: bool,
    },
    /// Recursion for the least count that never unmarks a state. With `bounded` it turns back
    /// at the best count so far.
    Least {
        bounded: bool,
        returns_on_win: bool,
    },
}

/// What a recursive search does not go into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Avoids {
    Nothing,
    StillTilts,
    SameWay,
    SameAxis,
    SameAxisAndStillTilts,
    StatesOnPath,
    StatesEverSeen,
}

/// What the program counts, taking it for tilts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Count {
    #[default]
    Layers,
    Dequeues,
    NewStates,
    Enqueues,
    /// The state's own count is raised in the loop over directions, so siblings add up.
    Siblings {
        pushed_only: bool,
    },
}

/// What is added to the count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Offset {
    pub(crate) by: i16,
    pub(crate) moves_limit: bool,
}

/// The most tilts that the search allows, and where it tests for that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Limit {
    #[default]
    Stated,
    Missing,
    At(i16, LimitTest),
}

/// Where the limit is tested. All but the first let part of one more layer through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum LimitTest {
    BeforeState,
    AfterState,
    AfterTilt,
    AfterSafeTilt,
    AfterEnqueue,
}

/// What is printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Print {
    #[default]
    AsAsked,
    /// Something else stands for "no win" when the search ends in these ways.
    Filler { exhausted: bool, at_limit: bool },
    /// A count where 1 or 0 is asked for, or the reverse. `keeps_failure` spares "no win".
    OtherProblem { keeps_failure: bool },
}

// The rest are habits: all are right, but they change how a mistake shows.

/// The order in which the four tilts are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Order(pub(crate) [Direction; 4]);

impl Default for Order {
    fn default() -> Self {
        Self(Direction::ALL)
    }
}

/// When a state is marked as visited.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Marking {
    #[default]
    Enqueue,
    EnqueueButNotStart,
    Dequeue {
        enqueues_seen: bool,
        expands_seen: bool,
    },
}

/// Whether a win is reported at once, or waits in the queue like any state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum WinTest {
    #[default]
    AtOnce,
    OnDequeue,
}

/// What reaching the limit does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Cutoff {
    #[default]
    Returns,
    /// As `Returns`, but even if the last layer left nothing in the queue.
    ReturnsAfterLayer,
    SkipsState,
    /// Nothing: a win that takes too long is turned down when it is found.
    RefusesWin,
}

/// Who steps back when neither marble is at the rear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Tie {
    #[default]
    Blue,
    /// Red on these tilts, and blue on the others.
    Red(Ways),
    Neither,
}

/// The shape of the rolling loop, which shows once a marble starts in a wall or on the hole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Rolling {
    /// Moves while the next cell is no wall and this one is no hole.
    #[default]
    TestsHoleFirst,
    /// Moves while the next cell is no wall, and tests for the hole after each move.
    MovesFirst,
    /// Moves until it is in a wall or the hole, and backs out of a wall.
    Overshoots,
}
