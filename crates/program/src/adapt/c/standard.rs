//! Which edition of the language a source is built as.

use crate::{CompileError, Error, Language, Warning};

/// An edition that Baekjoon offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standard {
    /// C11 or C++17.
    Usual,
    /// C++20.
    Cpp20,
}

impl Standard {
    /// The one that a program with these warnings was built as.
    pub fn of(warnings: &[Warning]) -> Self {
        match warnings.contains(&Warning::NeedsCpp20) {
            true => Self::Cpp20,
            false => Self::Usual,
        }
    }

    /// What tells the learner to choose it.
    pub fn warning(self) -> Option<Warning> {
        (self == Self::Cpp20).then_some(Warning::NeedsCpp20)
    }

    /// The compiler's flag.
    pub const fn flag(self, language: Language) -> &'static str {
        match (self, language) {
            (_, Language::C) => "-std=gnu11",
            (Self::Usual, _) => "-std=gnu++17",
            // GCC 9 knows it only by this name.
            (Self::Cpp20, _) => "-std=gnu++2a",
        }
    }
}

/// Builds as the usual edition, or as C++20 if only that takes the source.
pub fn in_real_standard<T>(
    language: Language,
    mut build: impl FnMut(Standard) -> Result<T, Error>,
) -> Result<T, Error> {
    let usual = match build(Standard::Usual) {
        Err(Error::Compile(refusal)) if language == Language::Cpp && errors(&refusal) > 0 => {
            refusal
        }
        built => return built,
    };
    match build(Standard::Cpp20) {
        // Of two sets of errors, the shorter is of the edition that the author meant.
        Err(Error::Compile(newer)) if !(1..errors(&usual)).contains(&errors(&newer)) => {
            Err(Error::Compile(usual))
        }
        built => built,
    }
}

fn errors(refusal: &CompileError) -> usize {
    (pattern!(r":\d+:\d+: (fatal )?error: ").find_iter(&refusal.output)).count()
}
