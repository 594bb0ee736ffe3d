//! The languages. Each is one entry, from which every list of them is made.

use std::path::Path;

use crate::{Limits, Regex};

/// How much of a pasted text is looked at to guess its language.
const GUESSED_CHARACTERS: usize = 10_000;

/// All that is known of one language without its tools.
struct Entry {
    id: &'static str,
    name: &'static str,
    /// The name with its version, as a list to choose from gives it.
    label: &'static str,
    extensions: &'static [&'static str],
    /// What pasted code is called in a compiler's messages.
    file_name: &'static str,
    /// Matches code in this language. Where several match, the lowest rank wins.
    mark: Option<(u8, &'static str)>,
    limits: Limits,
    /// The command that installs its toolchain on Linux, macOS and Windows.
    install: [&'static str; 3],
}

macro_rules! languages {
    ($($(#[$doc:meta])* $variant:ident $entry:tt)*) => {
        /// A language, with the tool that builds or runs it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Language {
            $($(#[$doc])* $variant,)*
        }

        impl Language {
            /// Every language.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }

        const ENTRIES: &[Entry] = &[$(Entry $entry),*];
    };
}

const INSTALL_GCC: [&str; 3] = [
    "sudo apt install build-essential",
    "xcode-select --install",
    // Its usual folder is under the user's name, and it cannot link there if that is Korean.
    r"winget install BrechtSanders.WinLibs.POSIX.UCRT --location C:\winlibs",
];

languages! {
    /// C11, with GCC or Clang.
    C {
        id: "c",
        name: "C",
        label: "C11",
        extensions: &["c"],
        file_name: "main.c",
        mark: Some((7, r"(?m)^\s*#\s*include")),
        limits: Limits::new(2, 512),
        install: INSTALL_GCC,
    }
    /// C++17, with GCC or Clang.
    Cpp {
        id: "cpp",
        name: "C++",
        label: "C++17",
        extensions: &["cpp", "cc", "cxx", "c++"],
        file_name: "main.cpp",
        mark: Some((6, r"using namespace|std::|#\s*include\s*<(\w+|bits/.*)>")),
        limits: Limits::new(2, 512),
        install: INSTALL_GCC,
    }
    /// Java, with a JDK.
    Java {
        id: "java",
        name: "Java",
        label: "Java",
        extensions: &["java"],
        file_name: "Main.java",
        mark: Some((5, r"(?m)^\s*import java\.|static\s+void\s+main")),
        limits: Limits::new(5, 1040),
        install: [
            "sudo apt install default-jdk",
            "brew install --cask temurin",
            "winget install EclipseAdoptium.Temurin.21.JDK",
        ],
    }
    /// Python 3, with CPython.
    Python {
        id: "python",
        name: "Python",
        label: "Python 3",
        extensions: &["py", "python", "py3"],
        file_name: "main.py",
        mark: Some((9, r"(?m)^\s*(def|import|from) |\b(input|print)\(")),
        limits: Limits::new(8, 1056),
        install: [
            "sudo apt install python3",
            "brew install python",
            "winget install Python.Python.3.13",
        ],
    }
    /// Python 3, with PyPy.
    PyPy {
        id: "pypy",
        name: "PyPy",
        label: "PyPy3",
        extensions: &["pypy", "pypy3"],
        file_name: "main.py",
        mark: None,
        limits: Limits::new(8, 1152),
        install: ["sudo apt install pypy3", "brew install pypy3", "scoop install pypy3"],
    }
    /// JavaScript, with Node.js.
    Node {
        id: "node",
        name: "Node.js",
        label: "Node.js",
        extensions: &["js", "cjs", "mjs"],
        file_name: "main.js",
        mark: Some((8, r"\brequire\(|console\.log")),
        limits: Limits::new(8, 1024),
        install: [
            "sudo apt install nodejs",
            "brew install node",
            "winget install OpenJS.NodeJS.LTS",
        ],
    }
    /// Rust, 2021 edition.
    Rust {
        id: "rust",
        name: "Rust",
        label: "Rust",
        extensions: &["rs"],
        file_name: "main.rs",
        mark: Some((1, r"(?m)\bfn\s+main\s*\(|^\s*(use (std|core)::|let mut )")),
        limits: Limits::new(2, 528),
        install: ["sudo apt install rustc", "brew install rust", "winget install Rustlang.Rustup"],
    }
    /// Go.
    Go {
        id: "go",
        name: "Go",
        label: "Go",
        extensions: &["go"],
        file_name: "main.go",
        mark: Some((4, r"(?m)^\s*(package main\s*(//.*)?$|func main\(\))")),
        limits: Limits::new(4, 1024),
        install: ["sudo apt install golang-go", "brew install go", "winget install GoLang.Go"],
    }
    /// Kotlin, on a JDK.
    Kotlin {
        id: "kotlin",
        name: "Kotlin",
        label: "Kotlin (JVM)",
        extensions: &["kt"],
        file_name: "Main.kt",
        mark: Some((2, r"(?m)^\s*((private |public |@JvmStatic )*fun\s+[\w.]+\s*\(|import kotlin\.)")),
        limits: Limits::new(5, 1040),
        // Debian's package is Kotlin 1.3, which lacks `readln`.
        install: [
            "conda install -c conda-forge kotlin",
            "brew install kotlin",
            "scoop install kotlin",
        ],
    }
    /// C#, with the .NET SDK or Mono.
    CSharp {
        id: "csharp",
        name: "C#",
        label: "C#",
        extensions: &["cs"],
        file_name: "Main.cs",
        mark: Some((3, r"(?m)^\s*using (static )?System\b|\bConsole\.(ReadLine|Write|WriteLine|OpenStandard\w+)\(|static\s+(void|int)\s+Main\s*\((\)|string)")),
        limits: Limits::new(7, 1040),
        install: [
            "sudo apt install mono-mcs",
            "brew install --cask dotnet-sdk",
            "winget install Microsoft.DotNet.SDK.8",
        ],
    }
}

impl Language {
    fn entry(self) -> &'static Entry {
        &ENTRIES[self as usize]
    }

    /// A stable identifier, such as `cpp`.
    pub fn id(self) -> &'static str {
        self.entry().id
    }

    /// The name that people use, such as `C++`.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    /// The language with this [`id`](Self::id).
    pub fn from_id(id: &str) -> Option<Self> {
        (Self::ALL.iter().copied()).find(|language| language.id() == id)
    }

    /// The language that a file's extension names, in either case.
    pub fn from_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        (Self::ALL.iter().copied()).find(|language| language.extensions().contains(&&*extension))
    }

    /// The limits that Baekjoon gives this language on a 2 s, 512 MB problem.
    pub fn limits(self) -> Limits {
        self.entry().limits
    }

    /// A command that installs its toolchain on this system. On Linux, it suits Debian and Ubuntu.
    pub fn install_hint(self) -> &'static str {
        let [linux, macos, windows] = self.entry().install;
        match std::env::consts::OS {
            "windows" => windows,
            "macos" => macos,
            _ => linux,
        }
    }

    /// Its name in a list to choose from, such as `C++17`.
    pub fn label(self) -> &'static str {
        self.entry().label
    }

    /// Its files' extensions, in lower case and without the dot.
    pub fn extensions(self) -> &'static [&'static str] {
        self.entry().extensions
    }

    /// A name for code that came without one.
    pub fn file_name(self) -> &'static str {
        self.entry().file_name
    }

    /// The language that code without a name seems to be in.
    pub fn guess(text: &str) -> Option<Self> {
        let start: String = text.chars().take(GUESSED_CHARACTERS).collect();
        let rank = |&language: &Self| {
            let (rank, mark) = language.entry().mark?;
            let mark = Regex::new(mark).expect("the tests try every mark");
            mark.is_match(&start).then_some((rank, language))
        };
        let best = (Self::ALL.iter().filter_map(rank)).min_by_key(|&(rank, _)| rank);
        best.map(|(_, language)| language)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_names_of_its_own() {
        for &language in Language::ALL {
            assert_eq!(Language::from_id(language.id()), Some(language));
            for extension in language.extensions() {
                let name = format!("구슬 2.{}", extension.to_uppercase());
                assert_eq!(Language::from_path(Path::new(&name)), Some(language));
            }
        }
    }

    #[test]
    fn pasted_code_is_recognised() {
        for (text, language) in [
            ("#include <stdio.h>", Language::C),
            ("#include <queue>", Language::Cpp),
            ("import java.util.*;", Language::Java),
            ("from sys import stdin", Language::Python),
            ("const fs = require('fs')", Language::Node),
            ("use std::io;\nfn main() {}", Language::Rust),
            ("use std::collections::VecDeque;", Language::Rust),
            ("package main\r\nimport \"fmt\"", Language::Go),
            ("package main;\nimport java.io.*;", Language::Java),
            (
                "package main\nimport java.io.*\nfun main() {}",
                Language::Kotlin,
            ),
            ("private fun roll(at: Int) = print(at)", Language::Kotlin),
            ("using System;\nclass Main {}", Language::CSharp),
            ("class P { static void Main() {} }", Language::CSharp),
            ("var size = Console.ReadLine();", Language::CSharp),
            ("#include <queue>\nint fun(int at);", Language::Cpp),
            (
                "class Main { public static void main(String[] a) {} }",
                Language::Java,
            ),
        ] {
            assert_eq!(Language::guess(text), Some(language), "{text}");
        }
        assert_eq!(Language::guess("3 5"), None);
    }
}
