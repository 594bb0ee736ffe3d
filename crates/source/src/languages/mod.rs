//! One folder a language, with all that is known of its grammar.

mod c;
mod curly;
mod java;
mod javascript;
// No browser has its compiler, and its grammar is large.
#[cfg(not(target_family = "wasm"))]
mod kotlin;
mod parts;
mod python;

use marbles_program::Language;

use crate::Grammar;
pub use java::outline::JavaOutline;

/// `None` for a language that is judged, but not traced or fixed.
pub fn grammar_of(language: Language) -> Option<&'static Grammar> {
    match language {
        Language::C => Some(&c::C),
        Language::Cpp => Some(&c::CPP),
        Language::Java => Some(&java::JAVA),
        #[cfg(not(target_family = "wasm"))]
        Language::Kotlin => Some(&kotlin::KOTLIN),
        Language::Node => Some(&javascript::JAVASCRIPT),
        Language::Python | Language::PyPy => Some(&python::PYTHON),
        _ => None,
    }
}
