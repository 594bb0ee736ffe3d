//! C and C++.

mod forking;
mod header;

use std::path::Path;
use std::{fs, io};

use marbles_program::adapt::c::{Adapted, Standard, in_real_standard};

use super::{Recipe, stack};
use crate::compilation::Compilation;
use crate::process::Invocation;
use crate::toolchain::{Sample, Tool};
use crate::{Error, Language};
pub(crate) use forking::with_worker;

pub(super) const C: Recipe = Recipe {
    tool: Tool {
        sample: Some(Sample {
            file: "sample.c",
            text: "#include <stdio.h>\nint main(void) { return getchar(); }\n",
            flag: Standard::Usual.flag(Language::C),
        }),
        ..Tool::new(&["gcc", "clang", "cc"], "--version")
    },
    out_of_memory: &[],
    build: |compilation| {
        let program = compile(compilation, &["-O2"])?;
        with_worker(compilation, program)
    },
};

pub(super) const CPP: Recipe = Recipe {
    tool: Tool {
        // On macOS `g++` is Clang, whose library differs from the judge's. Homebrew's GCC has a number.
        names: if cfg!(target_os = "macos") {
            &[
                "g++-11", "g++-12", "g++-13", "g++-14", "g++-15", "g++-16", "g++", "clang++", "c++",
            ]
        } else {
            &["g++", "clang++", "c++"]
        },
        sample: Some(Sample {
            file: "sample.cpp",
            text: "#include <cstdio>\nint main() { int two[2] = {}; auto [a, b] = two; delete new int(a + b); }\n",
            flag: Standard::Usual.flag(Language::Cpp),
        }),
        ..C.tool
    },
    out_of_memory: &["std::bad_alloc"],
    ..C
};

pub(crate) fn compile(compilation: &mut Compilation, flags: &[&str]) -> Result<Invocation, Error> {
    let text = compilation.text.clone();
    in_real_standard(compilation.language, |standard| {
        compilation.text.clone_from(&text);
        compile_as(compilation, standard, flags)
    })
}

pub(crate) fn compile_as(
    compilation: &mut Compilation,
    standard: Standard,
    flags: &[&str],
) -> Result<Invocation, Error> {
    let version = &compilation.tool.version;
    let mut adapted = Adapted::new(&compilation.text, compilation.language, standard, version);
    for (path, text) in &adapted.files {
        write_header(&compilation.path(path), text)?;
    }
    let compiler = compilation.compiler().args(&adapted.flags).args(flags);
    let mut shortened = header::shortened(compilation)?;
    let precompiled = |compilation: &Compilation, is_shortened| match standard {
        Standard::Usual => header::precompiled(compilation, &compiler, is_shortened),
        // Any compile error leads here, and should not wait for a header to be made.
        Standard::Cpp20 => Ok(None),
    };
    let mut header = precompiled(compilation, shortened.is_some())?;
    loop {
        compilation.text.clone_from(&adapted.text);
        let included = header.iter().flat_map(|it| [Path::new("-include"), it]);
        let command = (compiler
            .clone()
            .args(included)
            .args(shortened)
            .args(&adapted.later_flags))
        .arg(compilation.save(adapted.file_name())?)
        // MinGW's own DLLs are often not on the path. Windows needs no `libm`, and may have none.
        .arg(if cfg!(windows) { "-static" } else { "-lm" })
        .args(stack::LINKER_FLAG)
        .arg("-o")
        .arg(compilation.executable());
        let refusal = match compilation.compile(&command) {
            Ok(()) => {
                (compilation.warnings)
                    .extend(adapted.warning.into_iter().chain(standard.warning()));
                return stack::finish(compilation);
            }
            Err(Error::Compile(refusal)) => refusal,
            Err(error) => return Err(error),
        };
        if shortened
            .take_if(|_| header::may_lack_one(&refusal.output))
            .is_some()
        {
            header = precompiled(compilation, false)?;
        } else if !adapted.adjust(&refusal.output)
            && header
                .take_if(|_| header::may_be_at_fault(&refusal.output))
                .is_none()
        {
            return Err(adapted.blame(refusal));
        }
    }
}

fn write_header(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, text)
}
