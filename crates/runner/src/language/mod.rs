//! The languages. Each is one [`Spec`], in a file of its own.

mod c;
mod go;
mod java;
mod node;
mod python;
mod rust;
mod stack;

use std::path::Path;

use crate::Limits;
use crate::source::Syntax;
use crate::toolchain::Tool;
use crate::workshop::Recipe;
pub(crate) use c::{compile as compile_c, looks_like_cpp};

/// A language, with the tool that builds or runs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// C11, with GCC or Clang.
    C,
    /// C++17, with GCC or Clang.
    Cpp,
    /// Java, with a JDK.
    Java,
    /// Python 3, with CPython.
    Python,
    /// Python 3, with PyPy.
    PyPy,
    /// JavaScript, with Node.js.
    Node,
    /// Rust, 2021 edition.
    Rust,
    /// Go.
    Go,
}

/// All that is known of one language.
pub(crate) struct Spec {
    id: &'static str,
    name: &'static str,
    extensions: &'static [&'static str],
    limits: Limits,
    install: Install,
    pub syntax: Syntax,
    pub tool: Tool,
    /// What its runtime prints when it dies for want of memory.
    pub out_of_memory: &'static [&'static str],
    pub build: Recipe,
}

/// The command that installs a toolchain, on each system.
struct Install {
    linux: &'static str,
    macos: &'static str,
    windows: &'static str,
}

impl Language {
    /// Every language.
    pub const ALL: &[Self] = &[
        Self::C,
        Self::Cpp,
        Self::Java,
        Self::Python,
        Self::PyPy,
        Self::Node,
        Self::Rust,
        Self::Go,
    ];

    pub(crate) fn spec(self) -> &'static Spec {
        match self {
            Self::C => &c::C,
            Self::Cpp => &c::CPP,
            Self::Java => &java::JAVA,
            Self::Python => &python::PYTHON,
            Self::PyPy => &python::PYPY,
            Self::Node => &node::NODE,
            Self::Rust => &rust::RUST,
            Self::Go => &go::GO,
        }
    }

    /// A stable identifier, such as `cpp`.
    pub fn id(self) -> &'static str {
        self.spec().id
    }

    /// The name that people use, such as `C++`.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// The language with this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|language| language.id() == id)
    }

    /// The language that a file's extension names, in either case.
    pub fn from_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        Self::ALL
            .iter()
            .copied()
            .find(|language| language.spec().extensions.contains(&extension.as_str()))
    }

    /// The limits that Baekjoon gives this language on a 2 s, 512 MB problem.
    pub fn limits(self) -> Limits {
        self.spec().limits
    }

    /// A command that installs its toolchain on this system. On Linux, it is Debian's and Ubuntu's.
    pub fn install_hint(self) -> &'static str {
        let install = &self.spec().install;
        match std::env::consts::OS {
            "windows" => install.windows,
            "macos" => install.macos,
            _ => install.linux,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_is_listed_in_order_under_names_of_its_own() {
        for (index, &language) in Language::ALL.iter().enumerate() {
            assert_eq!(language as usize, index);
            assert_eq!(Language::from_id(language.id()), Some(language));
            for extension in language.spec().extensions {
                let name = format!("구슬 2.{}", extension.to_uppercase());
                assert_eq!(Language::from_path(Path::new(&name)), Some(language));
            }
        }
    }
}
