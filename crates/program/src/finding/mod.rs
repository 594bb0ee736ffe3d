//! What a sanitizer reports.

mod cause;
mod report;

pub use report::findings_in;

/// One piece of undefined behaviour.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// How grave it is.
    pub kind: FindingKind,
    /// The line of the user's source, from 1, if the report leads to one.
    pub line: Option<u32>,
    /// The sanitizer's own words, such as `index 10 out of bounds for type 'int [10]'`.
    pub message: String,
    /// What kind of invalid access it is, if the report tells.
    pub cause: Option<AccessCause>,
}

/// What an invalid access did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AccessCause {
    /// It went before the start of an array.
    NegativeIndex,
    /// It went past the end of one.
    PastTheEnd,
    /// It went outside a container, whose own check does not say on which side.
    OutsideContainer,
    /// It took an element from an empty container.
    EmptyContainer,
    /// It used an address at which there is nothing.
    BadPointer,
    /// It used memory whose life had ended.
    Dangling,
    /// It used a file that could not be opened.
    UnopenedFile,
}

impl AccessCause {
    /// A stable identifier, such as `negative-index`.
    pub fn id(self) -> &'static str {
        match self {
            Self::NegativeIndex => "negative-index",
            Self::PastTheEnd => "past-the-end",
            Self::OutsideContainer => "outside-container",
            Self::EmptyContainer => "empty-container",
            Self::BadPointer => "bad-pointer",
            Self::Dangling => "dangling-pointer",
            Self::UnopenedFile => "unopened-file",
        }
    }
}

/// The kinds of [`Finding`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FindingKind {
    /// Memory was used outside an array or container, after being freed, or through a null pointer.
    InvalidAccess,
    /// Anything else, such as a signed overflow or a missing `return`.
    Other,
}

impl Finding {
    /// One whose cause is not known.
    pub fn new(kind: FindingKind, line: Option<u32>, message: String) -> Self {
        Self {
            kind,
            line,
            message,
            cause: None,
        }
    }
}
