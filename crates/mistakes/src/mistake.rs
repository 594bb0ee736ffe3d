//! The mistakes that can be named.

use marbles_messages::{FluentArgs, Lang};
use marbles_puzzle::{Problem, Task};

macro_rules! mistakes {
    ($($name:ident = $id:literal,)*) => {
        /// A mistake that solutions make.
        ///
        /// ```
        /// # use marbles_mistakes::Mistake;
        /// let mistake = Mistake::find("both-fall-wins").unwrap();
        /// assert_eq!(mistake.english().title, "Both marbles dropping counts as a win");
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Mistake { $(#[doc = concat!("`", $id, "`")] $name,)* }

        impl Mistake {
            /// All of them, in the manual's order.
            pub fn all() -> impl Iterator<Item = Self> {
                [$(Self::$name,)*].into_iter()
            }

            /// Its name for scripts, such as `both-fall-wins`.
            pub fn id(self) -> &'static str {
                match self { $(Self::$name => $id,)* }
            }
        }
    };
}

// The words for each are the message `mistake-ID`, and `variants.rs` has those that a model makes.
mistakes! {
    OneCellPerTilt = "one-cell-per-tilt",
    StartCellsBlock = "start-cells-block",
    HoleNotSeen = "hole-not-seen",
    HoleOnlyAtStop = "hole-only-at-stop",
    MarblesOverlap = "marbles-overlap",
    WrongMarbleFirst = "wrong-marble-first",
    WrongMarbleStepsBack = "wrong-marble-steps-back",
    CollisionOneAxis = "collision-one-axis",
    BothFallWins = "both-fall-wins",
    BothFallPlaysOn = "both-fall-plays-on",
    BlueEndsSearch = "blue-ends-search",
    BlueSkipsOtherTilts = "blue-skips-other-tilts",
    BlueDropIgnored = "blue-drop-ignored",
    VisitedRedOnly = "visited-red-only",
    VisitedSeparately = "visited-separately",
    VisitedKeyShared = "visited-key-shared",
    VisitedBeforeWin = "visited-before-win",
    FirstWinReturned = "first-win-returned",
    DfsKeepsVisited = "dfs-keeps-visited",
    DepthPerState = "depth-per-state",
    CountOffByOne = "count-off-by-one",
    LimitTooHigh = "limit-too-high",
    LimitTooLow = "limit-too-low",
    NoFailureOutput = "no-failure-output",
    OtherProblemOutput = "other-problem-output",
    StateNotRestored = "state-not-restored",
    ShallowCopy = "shallow-copy",
    OneDirectionCopied = "one-direction-copied",
    LastWinKept = "last-win-kept",
    RowsColsSwapped = "rows-cols-swapped",
    RowForColumn = "row-for-column",
    OtherMarblesVariable = "other-marbles-variable",
    ValueLeftOver = "value-left-over",
    AnswerNotPrinted = "answer-not-printed",
    BadPath = "bad-path",
    OutOfBounds = "out-of-bounds",
    DebugOutput = "debug-output",
    NoVisitedSet = "no-visited-set",
    NoOutput = "no-output",
    NoAnswer = "no-answer",
    AnswerOnStderr = "answer-on-stderr",
    AnswerInFile = "answer-in-file",
    TextJoinedToAnswer = "text-joined-to-answer",
    ExitCode = "exit-code",
    ExpectsCaseCount = "expects-case-count",
    InputNotRead = "input-not-read",
    CrashesAlways = "crashes-always",
    NoSearch = "no-search",
    ForbiddenDirection = "forbidden-direction",
    MarblesMissed = "marbles-missed",
    FirstRedWins = "first-red-wins",
    DroppedMarbleBlocks = "dropped-marble-blocks",
    PathNotFirst = "path-not-first",
    OutputFormat = "output-format",
    CountedFromOne = "counted-from-one",
    PiecesOutOfOrder = "pieces-out-of-order",
    DirectionsOutOfOrder = "directions-out-of-order",
    StopsInWall = "stops-in-wall",
    BlueLeftOnBoard = "blue-left-on-board",
    DropNotReported = "drop-not-reported",
    StartNotCounted = "start-not-counted",
    EndedPositionCounted = "ended-position-counted",
    PositionCountedTwice = "position-counted-twice",
    WinEndsSearch = "win-ends-search",
}

/// What a learner is told about a mistake, in one language. Code is between backquotes.
#[derive(Debug)]
#[non_exhaustive]
pub struct Texts {
    /// A few words.
    pub title: String,
    /// The behaviour that was proved. It says nothing of the code.
    pub does: String,
    /// The rule that this breaks.
    pub rule: String,
    /// Why the rule is as it is.
    pub why: String,
    /// Likely causes, in terms that suit any programming language. None of them is proved.
    pub look_for: String,
}

impl Mistake {
    /// The mistake with that id.
    pub fn find(id: &str) -> Option<Self> {
        Self::all().find(|mistake| mistake.id() == id)
    }

    /// What to tell a learner who was set this task.
    pub fn texts(self, task: Task, lang: Lang) -> Texts {
        let limit = task.likely_limit();
        let values = [
            ("under", limit - 1),
            ("limit", limit),
            ("over", limit + 1),
            ("rows", task.shape.rows[1]),
            ("columns", task.shape.columns[1]),
        ];
        let mut values = FluentArgs::from_iter(values);
        values.set("directions", task.directions.to_string());
        values.set("none", task.number_printed(None));
        let id = |part| lang.id_for(task, &format!("mistake-{}{part}", self.id()));
        let text = |part| lang.message(&id(part), Some(&values));
        Texts {
            title: text(""),
            does: text(".does"),
            rule: text(".rule"),
            why: text(".why"),
            look_for: text(".look-for"),
        }
    }

    /// Its [`texts`](Self::texts) for the usual problem, in English.
    pub fn english(self) -> Texts {
        self.texts(Problem::default().task(), Lang::En)
    }

    /// The same in Korean.
    pub fn korean(self) -> Texts {
        self.texts(Problem::default().task(), Lang::Ko)
    }
}
