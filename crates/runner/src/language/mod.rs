//! How each language is built and run. Each is one [`Recipe`], in a file of its own.

mod c;
mod csharp;
mod go;
mod java;
mod node;
mod python;
mod rust;
mod stack;

use crate::Language;
use crate::compilation::Steps;
use crate::toolchain::Tool;
pub(crate) use c::{compile as compile_c, compile_as as compile_c_as};
pub use java::is_part_of_neighbour;
use marbles_program::Syntax;

/// How to find one language's tool, and build with it.
pub(crate) struct Recipe {
    pub syntax: Syntax,
    pub tool: Tool,
    /// What its runtime prints when it dies for want of memory.
    pub out_of_memory: &'static [&'static str],
    pub build: Steps,
}

/// In the order of [`Language::ALL`]. A language without a recipe does not compile.
static RECIPES: [Recipe; Language::ALL.len()] = [
    c::C,
    c::CPP,
    java::JAVA,
    python::PYTHON,
    python::PYPY,
    node::NODE,
    rust::RUST,
    go::GO,
    java::KOTLIN,
    csharp::CSHARP,
];

pub(crate) fn recipe(language: Language) -> &'static Recipe {
    &RECIPES[language as usize]
}
