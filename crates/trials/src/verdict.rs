use marbles_program::Outcome;

/// What became of a program, or of one run of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It was right on every board that was tried.
    Accepted,
    /// It printed something other than the answer.
    WrongAnswer,
    /// It used too much CPU time, or took too long.
    TimeLimit,
    /// It used too much memory.
    MemoryLimit,
    /// It printed too much.
    OutputLimit,
    /// It crashed, gave an exit code other than 0, or made an invalid memory access.
    RuntimeError,
    /// It could not be built.
    CompileError,
    /// Nothing failed, but the budget ended before the suite did.
    #[default]
    Incomplete,
}

impl Verdict {
    /// A stable identifier, such as `wrong-answer`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::RuntimeError => "runtime-error",
            Self::CompileError => "compile-error",
            Self::Incomplete => "incomplete",
        }
    }

    pub fn of_run(outcome: Outcome, printed_the_answer: bool) -> Self {
        match outcome {
            Outcome::Success if printed_the_answer => Self::Accepted,
            Outcome::Success => Self::WrongAnswer,
            Outcome::CpuLimit | Outcome::WallLimit => Self::TimeLimit,
            Outcome::MemoryLimit => Self::MemoryLimit,
            Outcome::OutputLimit => Self::OutputLimit,
            _ => Self::RuntimeError,
        }
    }

    /// Whether the run was stopped at a limit, which makes it slow to repeat.
    pub fn is_overrun(self) -> bool {
        matches!(
            self,
            Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit
        )
    }
}
