//! Changes to the copy of a source that is built, so that it behaves here as it does at a judge or on
//! its author's machine. The runner and the static site both make them. None adds or removes a line
//! before the last.

pub mod c;
mod input_file;
pub mod node;
mod system;

pub use input_file::{INPUT_FILE, Redirected};
pub use system::with_judges_system;

use crate::{Error, Language, Source};

/// Builds in the source's own language, or as C++ if it claims to be C and is not.
pub fn in_real_language<T>(
    source: &Source,
    build: impl Fn(Language) -> Result<T, Error>,
) -> Result<T, Error> {
    match build(source.language()) {
        Err(as_c @ Error::Compile(_)) if source.language() == Language::C => {
            match build(Language::Cpp) {
                // Of two sets of errors, show those of the language that the author meant.
                Err(
                    Error::Compile(_) | Error::MissingToolchain(_) | Error::LocalCompiler { .. },
                ) if !c::looks_like_cpp(source.text()) => Err(as_c),
                as_cpp => as_cpp,
            }
        }
        built => built,
    }
}
