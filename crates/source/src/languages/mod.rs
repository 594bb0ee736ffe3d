//! One folder a language, with all that is known of its grammar.

mod c;
mod curly;
mod java;
mod javascript;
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
        Language::Node => Some(&javascript::JAVASCRIPT),
        Language::Python | Language::PyPy => Some(&python::PYTHON),
        _ => None,
    }
}
