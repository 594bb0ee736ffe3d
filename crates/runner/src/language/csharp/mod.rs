//! C#, as a new console project of .NET 6 builds it, on the .NET SDK or else on Mono.

mod dotnet;
mod mono;

use super::Recipe;
use crate::Error;
use crate::compilation::Compilation;
use crate::process::Invocation;
use marbles_program::{MEBIBYTE, Regex};

pub(super) const CSHARP: Recipe = Recipe {
    tool: dotnet::TOOL,
    out_of_memory: &["System.OutOfMemoryException", "Out of memory."],
    build,
};

/// What such a project imports without being told, less the network's.
const IMPLICIT_USINGS: &str = "using System; using System.Collections.Generic; using System.IO; \
    using System.Linq; using System.Threading; using System.Threading.Tasks; ";

/// Both runtimes walk the whole stack when it overflows, which takes too long on a larger one.
const STACK_BYTES: u64 = 64 * MEBIBYTE;

fn build(compilation: &mut Compilation) -> Result<Invocation, Error> {
    let start = first_code(&compilation.code().bare);
    compilation.text.insert_str(start, IMPLICIT_USINGS);
    let source = compilation.save("Main.cs")?;
    match compilation.tool.path.file_stem() == Some("dotnet".as_ref()) {
        true => dotnet::build(compilation, source),
        false => mono::build(compilation, source),
    }
}

/// How each of the compilers begins an error in the source.
fn source_error() -> &'static Regex {
    pattern!(r"\(\d+,\d+\): error CS|error CS5001")
}

/// Where a `using` may first stand: after the directives, and after any `global using`.
fn first_code(bare: &str) -> usize {
    let skipped = pattern!(r"^(\s|#.*|global\s+using\b[^;]*;)*").find(bare);
    skipped.map_or(0, |skipped| skipped.end())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn usings_go_after_what_must_come_first() {
        for before in [
            "",
            "  \n",
            "#define A\n#nullable disable\n",
            "global using A;\n",
        ] {
            assert_eq!(first_code(&format!("{before}class A {{}}")), before.len());
        }
    }
}
