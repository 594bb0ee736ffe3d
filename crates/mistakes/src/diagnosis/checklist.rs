//! Tries the rules one at a time, for a program whose mistake has no name.

use marbles_puzzle::{Board, Task};
use marbles_trials::reshape::{board_on_one_line, squared, symmetry};

use super::answers::{Answers, OutOfRuns};

/// A rule that can be tried nearly on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// A marble rolls until a wall stops it or the hole takes it.
    Rolling,
    /// Marbles stack on a tilt to the left or the right.
    StackingInRows,
    /// Marbles stack on a tilt up or down.
    StackingInColumns,
    /// A tilt that drops blue alone is skipped.
    BlueDrops,
    /// A tilt that drops both loses.
    BothDrop,
    /// Long wins count up to the problem's limit, and not past it.
    Limit,
    /// A board with no win is reported as such.
    NoSolution,
    /// Boards need not be square.
    NonSquare,
}

/// How a program did on one rule.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Check {
    /// The rule.
    pub rule: Rule,
    /// How many boards were tried for it.
    pub tried: usize,
    /// The first of them that went wrong.
    pub miss: Option<Miss>,
}

/// A board that a program got wrong.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Miss {
    /// The board.
    pub board: Board,
    /// What a right program prints, without the path.
    pub expected: String,
    /// What this one printed, or `None` if it gave no answer.
    pub actual: Option<String>,
}

impl Rule {
    /// Every rule.
    pub const ALL: [Self; 8] = [
        Self::Rolling,
        Self::StackingInRows,
        Self::StackingInColumns,
        Self::BlueDrops,
        Self::BothDrop,
        Self::Limit,
        Self::NoSolution,
        Self::NonSquare,
    ];

    /// Its name for scripts, such as `both-drop`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Rolling => "rolling",
            Self::StackingInRows => "stacking-in-rows",
            Self::StackingInColumns => "stacking-in-columns",
            Self::BlueDrops => "blue-drops",
            Self::BothDrop => "both-drop",
            Self::Limit => "limit",
            Self::NoSolution => "no-solution",
            Self::NonSquare => "non-square",
        }
    }

    /// Blue is walled in wherever the rule is not about it, and only the last rule's boards
    /// are oblong.
    pub fn boards(self) -> Vec<Board> {
        const STACKS: &[&str] = &[
            "#####/#B.R#/##O##/#####",
            "#####/#.RB#/#O###/#####",
            "######/#..BR#/##O###/######",
        ];
        const EACH_WAY: &[usize] = &[0, 1, 4, 5];
        let (drawn, turns): (&[&str], &[usize]) = match self {
            Self::Rolling => (
                &[
                    "#####/#R..#/###O#/#B#.#/#####",
                    "##########/#R......O#/##########/#B########/##########",
                ],
                EACH_WAY,
            ),
            Self::StackingInRows => (STACKS, &[0, 1]),
            Self::StackingInColumns => (STACKS, &[4, 5]),
            Self::BlueDrops => (
                &["#####/#BOR#/#####", "#####/#BO.#/###.#/#R..#/#####"],
                EACH_WAY,
            ),
            Self::BothDrop => (&["#####/#ORB#/#####"], EACH_WAY),
            Self::Limit => (
                &[
                    "########/#R.#####/##..####/###..###/####..##/#####..#/#B####O#/########",
                    "#########/#R.######/##..#####/###..####/####..###/#####..##/#B####.O#/#########",
                ],
                &[0, 3],
            ),
            Self::NoSolution => (
                &[
                    "#####/#R.##/#####/#B#O#/#####",
                    "######/#R..##/#.O.##/#...##/####B#/######",
                ],
                &[0],
            ),
            Self::NonSquare => (&["#######/#B#R.O#/#######"], EACH_WAY),
        };
        let shaped = |line: &&str| match self {
            Self::NonSquare => board_on_one_line(line),
            _ => squared(&board_on_one_line(line)),
        };
        let turned = |board: Board| turns.iter().map(move |&turn| symmetry(&board, turn));
        drawn.iter().map(shaped).flat_map(turned).collect()
    }
}

pub(super) fn run(answers: &mut Answers<'_>) -> Result<Vec<Check>, OutOfRuns> {
    // The boards are drawn for the contests' rules.
    if !answers.task.is_contest_game() || answers.task.likely_limit() != Task::CONTEST_LIMIT {
        return Ok(Vec::new());
    }
    let trials = Rule::ALL.map(|rule| (rule, rule.boards()));
    answers.ask(trials.iter().flat_map(|(_, boards)| boards).cloned())?;
    let check = |(rule, boards): (Rule, Vec<Board>)| Check {
        rule,
        tried: boards.len(),
        miss: (boards.into_iter().find(|board| !answers.is_right_on(board))).map(|board| Miss {
            expected: answers.expected(&board),
            actual: answers.actual(&board),
            board,
        }),
    };
    Ok(trials.map(check).into())
}
