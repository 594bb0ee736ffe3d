//! What is known of a probed source without running it.

use std::ops::Range;

/// An index into [`crate::Probed::sites`].
pub type SiteId = usize;

/// A part of the original source.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Span {
    /// The line on which it starts, from 1.
    pub line: u32,
    pub bytes: Range<usize>,
}

/// One probe.
#[derive(Clone, Debug, Default)]
pub struct Site {
    pub kind: SiteKind,
    /// The statement, the test or the heading.
    pub span: Span,
    /// The expressions whose values it records.
    pub values: Vec<String>,
    /// How many of the last values are the indices of the element that it stores to.
    pub indices: usize,
    /// Whether its statement keeps the result of its call, and so only works a value out.
    pub keeps_result: bool,
    /// Sites in one list of statements share this number.
    pub block: usize,
    /// The [`SiteKind::Enter`] of the function that it is in.
    pub function: Option<SiteId>,
    /// The innermost test that decides whether it is reached.
    pub guard: Option<SiteId>,
    /// The [`SiteKind::Turn`] of the innermost loop around it, within its function.
    pub in_loop: Option<SiteId>,
    /// Every name in its span.
    pub names: Vec<String>,
    /// What the statement calls, as written, outermost first. `cout << x` calls `cout`.
    pub callees: Vec<String>,
}

/// What a probe stands at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SiteKind {
    /// A function's start. It records the parameters and, if the function is recursive, the
    /// variables outside it that change.
    Enter {
        /// Whether it can call itself. Only then has it an [`Self::Exit`].
        is_recursive: bool,
    },
    /// The end of a recursive function, however it is left.
    Exit,
    /// The start of a loop's body. It records the loop's variables.
    Turn,
    /// The first start of a loop's body. It records the tables that the loop looks into.
    Tables,
    /// A condition. It records 1 or 0.
    Test,
    /// Before a statement that calls something. It records the arguments.
    #[default]
    Call,
    /// After a call of the program's own that may have changed its arguments, which it records.
    Called,
    /// Before a store such as `queue[tail++] = state`, whose place cannot be read again.
    Store,
    /// After an assignment. It records what was assigned to.
    Assign {
        /// Whether it works a value out, and does not only pass one on.
        computes: bool,
    },
    /// Before a `return`. It records the result.
    Return,
    /// Before a `continue`.
    Continue,
    /// Before a `break` or a `goto`.
    Jump,
}

/// What looks like a typing slip, whatever the program is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypoPattern {
    /// `x == x`.
    SelfComparison,
    /// `x == '0'`.
    ComparisonWithDigitZero,
    /// A `case` that runs on into the next.
    FallThrough,
    /// A copy that shares its rows with the original, if it is of a table.
    ShallowCopy,
    /// `if (x = y)`.
    AssignmentInTest,
}

impl Site {
    /// Whether it ends the program.
    pub fn exits(&self) -> bool {
        let exits = |it: &String| matches!(it.rsplit(['.', ':']).next(), Some("exit" | "quit"));
        self.callees.iter().any(exits)
    }

    /// Whether it writes to standard output.
    pub fn prints(&self) -> bool {
        let prints = |callee: &String| {
            let last = callee.rsplit(['.', ':']).next().unwrap_or_default();
            !callee.contains("err")
                && matches!(
                    last,
                    "print" | "println" | "printf" | "puts" | "putchar" | "cout" | "log" | "write"
                )
        };
        matches!(self.kind, SiteKind::Call | SiteKind::Return) && self.callees.iter().any(prints)
    }
}

impl Span {
    pub fn holds(&self, other: &Self) -> bool {
        self.bytes.start <= other.bytes.start && other.bytes.end <= self.bytes.end
    }
}
