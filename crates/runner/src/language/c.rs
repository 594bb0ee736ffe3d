//! C and C++.

use std::fs;

use super::{Install, Language, Spec, stack};
use crate::process::Invocation;
use crate::source::{Code, Syntax};
use crate::toolchain::Tool;
use crate::workshop::Workshop;
use crate::{Error, Limits};

pub(super) const C: Spec = Spec {
    id: "c",
    name: "C",
    extensions: &["c"],
    limits: Limits::new(2, 512),
    install: Install {
        linux: "sudo apt install build-essential",
        macos: "xcode-select --install",
        windows: "winget install BrechtSanders.WinLibs.POSIX.UCRT",
    },
    syntax: Syntax::Slashes,
    tool: Tool {
        names: &["gcc", "clang", "cc"],
        version: &["--version"],
        locate: None,
    },
    out_of_memory: &[],
    build: |workshop| compile(workshop, &["-O2"]),
};

pub(super) const CPP: Spec = Spec {
    id: "cpp",
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    tool: Tool {
        names: &["g++", "clang++", "c++"],
        ..C.tool
    },
    out_of_memory: &["std::bad_alloc"],
    ..C
};

/// Stands in for GCC's `bits/stdc++.h`, which Clang's library lacks.
const EVERY_HEADER: &str = include_str!("support/stdc++.h");

pub(crate) fn compile(workshop: &mut Workshop, flags: &[&str]) -> Result<Invocation, Error> {
    let (name, standard) = if workshop.language == Language::C {
        ("main.c", "-std=gnu11")
    } else {
        ("main.cpp", "-std=gnu++17")
    };
    fs::create_dir_all(workshop.path("fallback/bits"))?;
    fs::write(workshop.path("fallback/bits/stdc++.h"), EVERY_HEADER)?;
    let compiler = workshop
        .compiler()
        .args([workshop.save(name)?, standard, "-DONLINE_JUDGE", "-DBOJ"])
        .args(flags)
        // Searched last, so that the real header wins where there is one.
        .args(["-idirafter", "fallback"])
        // MinGW's own DLLs are often not on the path. Windows needs no `libm`, and may have none.
        .arg(if cfg!(windows) { "-static" } else { "-lm" })
        .args(stack::LINKER_FLAG)
        .arg("-o")
        .arg(workshop.executable());
    workshop.compile(&compiler)?;
    stack::finish(workshop)
}

/// Whether the author of a `.c` file was plainly writing C++.
pub(crate) fn looks_like_cpp(text: &str) -> bool {
    pattern!(r"#\s*include\s*<(\w+|bits/stdc\+\+\.h)>|\busing\s+namespace\b|\bstd::")
        .is_match(&Code::new(text, Syntax::Slashes).bare)
}
