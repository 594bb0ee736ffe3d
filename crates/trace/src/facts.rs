//! What tracing found. These are facts, seen in the learner's own program; wording them is the
//! caller's job.

use marbles_mistakes::Mistake;
use marbles_puzzle::{Board, Color, Direction, Shape};
use marbles_source::Value;

use crate::lines::Line;

/// A function or a loop that moves marbles, in a program with no search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HalfWritten {
    /// `None` for the body of a loop.
    pub function: Option<String>,
    /// Whether the program never calls it.
    pub is_uncalled: bool,
    /// `None` if it is never called, and no call of ours made it tilt.
    pub check: Option<TiltCheck>,
}

/// Tilts that were held against the rules. Those in which a marble drops are not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TiltCheck {
    /// Whether it moves both marbles, or rolls one.
    pub moves_both: bool,
    pub tilts: usize,
    pub wrong: usize,
}

/// What a program was seen to do on a board that it passed.
#[derive(Clone, Debug)]
pub struct Anomaly {
    pub kind: AnomalyKind,
    pub board: Board,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnomalyKind {
    /// It never had the new position that a tilt leads to.
    Skipped { from: Position, to: Position },
    /// It went on from a position that no tilt leads to.
    WrongTilt { from: Position, to: Position },
    /// Its queue is an array with room for so many states.
    FullQueue { held: usize, room: usize },
}

/// Why a program's states are not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Untraced {
    /// It is a command, or in a language that has no probes.
    Language,
    /// The copy with probes could not be made or built.
    Probes,
    /// The copy with probes printed something else, so its trace was thrown away.
    OutputDiffers,
    /// No values in it behave as the marbles' positions in a search.
    NoStates,
    /// Its task asks for no search.
    NoSearch,
    /// The budget ended first.
    OutOfTime,
}

/// Where a program has a marble, as a row and a column from 0. It may be in a wall, on the hole
/// or off the board.
pub type Place = (i64, i64);

/// Where a program has the two marbles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub red: Place,
    pub blue: Place,
}

/// What is known of where a program has one marble.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    At(Place),
    /// Its letter is nowhere in the program's grid, or its number is no cell's.
    Missing,
    /// It is no part of the program's states.
    Unknown,
}

/// Red's, and blue's.
pub type Marbles = [Whereabouts; 2];

impl Whereabouts {
    pub fn place(self) -> Option<Place> {
        match self {
            Self::At(place) => Some(place),
            _ => None,
        }
    }
}

/// One statement that ran, with the values of its own expressions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replayed {
    pub line: u32,
    pub values: Vec<(String, Value)>,
}

/// One thing that a program was seen to do against the rules.
#[derive(Clone, Debug)]
pub struct WrongStep {
    pub kind: StepKind,
    pub board: Board,
    pub expected: String,
    /// What this one printed, or `None` if it did not finish.
    pub printed: Option<String>,
    /// The legal position that the step starts from, and tilts that lead to it from the start.
    pub from: Option<(Position, Vec<Direction>)>,
    /// The mistake, if the steps of this kind prove one.
    pub mistake: Option<Mistake>,
    pub lines: Vec<Line>,
    /// Its last statements, in the order run.
    pub replay: Vec<Replayed>,
}

/// The kinds of wrong step. A tilt or a state is from [`WrongStep::from`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StepKind {
    /// Its search began with the marbles somewhere else than the board has them.
    WrongStart { at: Marbles },
    /// It went on from a position that no tilt leads to.
    WrongPosition {
        /// The tilt that the same code makes in right steps, or that a named mistake fits.
        tilt: Option<Direction>,
        to: Marbles,
        /// Whether no wrong tilt was seen in the other three directions, in like positions.
        only_this_direction: bool,
    },
    /// Of other marbles than a red and a blue: it took a state that no tilts lead to.
    NoSuchPosition {
        marbles: [Option<(Color, Place)>; Shape::MAX_MARBLES],
    },
    /// It went on after a tilt that drops blue.
    PlayAfterLoss {
        tilt: Direction,
        /// Where it had the marbles then.
        to: Marbles,
    },
    /// A marble stopped before a free cell, into which an earlier tilt had written a letter.
    LetterInTheWay {
        color: Color,
        cell: Place,
        letter: char,
    },
    /// It went on from a position that no tilt leads to, and that one from `stale` does, where an
    /// earlier tilt had led.
    StateChanged {
        stale: Position,
        /// Where it then put the marbles.
        to: Marbles,
    },
    /// It never went on from the new position after this tilt, which is on a shortest win.
    StateDropped { tilt: Direction },
    /// It found a win, and counted its tilts wrongly.
    WrongCount {
        /// The tilts that it had really made, the winning one included.
        tilts: usize,
        counted: i64,
    },
    /// It took this state, and did not report the win that is one tilt away.
    MissedWin { tilt: Direction },
    /// It answered with a win that does not exist, and its search ended at this state, or one
    /// tilt from it drops both marbles.
    FalseWin {
        /// A tilt from it that drops both marbles, if there is one.
        both_drop: Option<Direction>,
    },
    /// It answered with a real win that is not the shortest.
    LongerWin {
        tilts: usize,
        /// Whether it had already found a shorter one, or else stopped before it did.
        found_shorter: bool,
    },
    /// The search ended, or went no deeper, at this state, with a win still within the limit.
    StoppedEarly {
        /// A tilt from it that drops blue, if the search always ends at such a state.
        losing_tilt: Option<Direction>,
    },
    /// It took a win that is past the limit.
    StoppedLate { tilts: usize },
    /// The count is right, and the printed path does not win.
    WrongPath,
    /// It printed neither the right answer nor a count that its search could have come to.
    WrongOutput,
    /// It printed more than the answer.
    ExtraOutput,
    /// It crashed, or made an invalid access.
    Crash,
    /// It stayed in one loop, and took no further state.
    EndlessLoop,
}

impl StepKind {
    /// Whether it is about where a tilt left the marbles.
    pub fn is_a_tilt(&self) -> bool {
        use StepKind::*;
        matches!(
            self,
            WrongPosition { .. }
                | PlayAfterLoss { .. }
                | LetterInTheWay { .. }
                | StateChanged { .. }
        )
    }

    /// A stable identifier, such as `wrong-position`.
    pub fn id(&self) -> &'static str {
        match self {
            Self::WrongStart { .. } => "wrong-start",
            Self::WrongPosition { .. } | Self::NoSuchPosition { .. } => "wrong-position",
            Self::PlayAfterLoss { .. } => "play-after-loss",
            Self::LetterInTheWay { .. } => "letter-in-the-way",
            Self::StateChanged { .. } => "state-changed",
            Self::StateDropped { .. } => "state-dropped",
            Self::WrongCount { .. } => "wrong-count",
            Self::MissedWin { .. } => "missed-win",
            Self::FalseWin { .. } => "false-win",
            Self::LongerWin { .. } => "longer-win",
            Self::StoppedEarly { .. } => "stopped-early",
            Self::StoppedLate { .. } => "stopped-late",
            Self::WrongPath => "wrong-path",
            Self::WrongOutput => "wrong-output",
            Self::ExtraOutput => "extra-output",
            Self::Crash => "crash",
            Self::EndlessLoop => "endless-loop",
        }
    }
}

/// What the program's values were learnt to be. Expressions are in the learner's own words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roles {
    /// How it keeps the states that wait. It is learnt only for a red and a blue.
    pub order: Option<Order>,
    pub take: StateSite,
    /// Where it hands on a new one. For a recursion, these are the recursive calls.
    pub puts: Vec<StateSite>,
    /// The count of the start state, if the state has a count.
    pub first_count: Option<i64>,
    pub grid: Option<String>,
    /// The variables of the loop over the four tilts.
    pub direction: Option<String>,
    /// What holds the states that wait.
    pub queue: Option<String>,
    pub visited: Option<String>,
    /// The lines that the marbles of a new state depend on.
    pub tilt_lines: Vec<u32>,
}

/// The order in which a search takes its states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Queue,
    Stack,
    Recursion,
    /// It plays whole sequences of tilts, each from the start.
    Replay,
}

/// A place in the source where a whole state is at hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StateSite {
    /// The line of the statement by which it is complete.
    pub line: u32,
    /// Red's row and column, then blue's. One expression may serve several, as a grid does.
    /// They are empty at a recursive call.
    pub marbles: Vec<String>,
    /// The count of tilts, if the state has one.
    pub count: Option<String>,
    /// Whether the marbles are letters in a grid.
    pub is_grid: bool,
}

/// A program's own search on one board.
#[derive(Clone, Debug)]
pub struct SeenSearch {
    pub board: Board,
    pub expected: String,
    /// What this one printed, or `None` if it did not finish.
    pub printed: Option<String>,
    /// The states that it took, in order.
    pub states: Vec<SeenState>,
    /// Whether those are all, or the search went on past what is recorded.
    pub is_whole: bool,
}

/// One state that a program took.
#[derive(Clone, Debug)]
pub struct SeenState {
    /// Those that it has a place for: the reds, and then the blues.
    pub marbles: Vec<(Color, Place)>,
    /// The index of the state that it came from.
    pub parent: Option<usize>,
    /// The tilt that leads here from the parent, if one does.
    pub tilt: Option<Direction>,
    /// How many states lie between the start and it, itself included.
    pub depth: usize,
    /// Its own count for it.
    pub count: Option<i64>,
    /// Whether the step to it is against the rules.
    pub is_wrong: bool,
}
