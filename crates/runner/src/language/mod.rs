//! How each language is built and run. Each is one [`Recipe`], in a file of its own.

/// A [`File`] of the folder `support`.
macro_rules! support {
    ($name:literal) => {
        (
            $name,
            include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/src/language/support/",
                $name
            )),
        )
    };
}

mod c;
mod csharp;
mod go;
mod java;
mod node;
mod python;
mod rust;
mod stack;

use crate::compilation::Compilation;
use crate::process::Invocation;
use crate::toolchain::Tool;
use crate::{Error, Language};
pub(crate) use c::{
    compile as compile_c, compile_as as compile_c_as, with_worker as with_c_worker,
};

/// A name, and the text to save under it.
type File = (&'static str, &'static str);

/// How to find one language's tool, and build with it.
pub(crate) struct Recipe {
    pub tool: Tool,
    /// What its runtime prints when it dies for want of memory.
    pub out_of_memory: &'static [&'static str],
    /// Compiles the compilation's text, and says how to run the result.
    pub build: fn(&mut Compilation) -> Result<Invocation, Error>,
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
