//! Mono, whose language and library are older than the judge's.

use std::env;

use super::{STACK_BYTES, source_error};
use crate::Error;
use crate::compilation::Compilation;
use crate::process::Invocation;
use crate::toolchain::Tool;

pub(super) const TOOL: Tool = Tool::new(&["mcs"], "--version");

pub(super) fn build(compilation: &Compilation, source: &str) -> Result<Invocation, Error> {
    let mcs = &compilation.tool.path;
    let isolated = |executable| {
        Invocation::new(executable)
            .without_env(&["MONO_OPTIONS", "MONO_ENV_OPTIONS", "MONO_PATH"])
            // Else it writes to /dev/shm.
            .env("MONO_DISABLE_SHARED_AREA", "1")
            .with_stack(STACK_BYTES)
    };
    let mono = isolated((mcs.with_file_name("mono")).with_extension(env::consts::EXE_EXTENSION));
    // Mono's own releases bring Microsoft's compiler, which knows C# 9. Debian's has only `mcs`, and C# 7.
    let roslyn = mcs.with_file_name("../lib/mono/4.5/csc.exe");
    let compiler = match roslyn.is_file() {
        true => (mono.clone().arg(roslyn)).args(["-nologo", "-debug:portable"]),
        false => isolated(mcs.clone()).arg("-debug"),
    };
    let compiler = compiler.args(["-warn:0", "-codepage:65001", "-out:solution.exe", source]);
    match compilation.compile_or_blame(&compiler, source_error(), mcs) {
        Err(Error::Compile(refusal))
            if may_be_too_new(&compilation.code().bare, &refusal.output) =>
        {
            Err(compilation.local_refusal(refusal))
        }
        // With `--debug`, a stack trace has lines.
        result => result.map(|()| mono.arg("--debug").arg(compilation.path("solution.exe"))),
    }
}

/// Whether the first error is at something that C# 8 to 10 added, or that .NET has and Mono lacks.
/// The later ones may all follow from it.
fn may_be_too_new(bare: &str, errors: &str) -> bool {
    let syntax = pattern!(
        r#"\bnamespace\s+[\w.]+\s*;|\bglobal\s+using\b|\brecord\s+\w|\bnew\s*\(\s*\)|=\s*new\s*\(|\bswitch\s*(\{|$)|\busing\s+\w+\s+\w+\s*=|\bis\s+(not\b|[<>{])|\[\^|\.\.|\?\?=|[\w)\]"]!($|[^=])|\w[\w<>\[\],]*\? +\w+ *[=;,)]|\b(or|and|init|with)\b"#
    );
    let library = pattern!(
        r"CS(0246|0234|0117|1061).*[`'](PriorityQueue|Numerics|TrimEntries|MaxBy|MinBy|Chunk|DistinctBy|Order)\b|CS(8400|8652|8773)"
    );
    let Some(first) = pattern!(r"\((\d+),(\d+)\): error .*").captures(errors) else {
        return false;
    };
    let [number, column] = [1, 2].map(|at| first[at].parse::<usize>().unwrap_or_default());
    let lines: Vec<_> = bare.lines().take(number).collect();
    let (line, above) = lines.split_last().unwrap_or((&"", &[]));
    // A program without `Main` is made of top-level statements.
    let is_top_level = !pattern!(r"\bMain\s*\(").is_match(bare)
        && is_balanced(&above.concat())
        && !pattern!(r"\b(class|namespace|struct)\b").is_match(line);
    // An error before the newer code is of something else, such as a `;` missing above.
    let is_at_newer = syntax.find(line).is_some_and(|it| it.start() <= column + 1);
    is_balanced(bare) && (is_top_level || is_at_newer || library.is_match(&first[0]))
}

fn is_balanced(bare: &str) -> bool {
    let count = |bracket| bare.matches(bracket).count();
    [('{', '}'), ('(', ')'), ('[', ']')]
        .iter()
        .all(|&(open, close)| count(open) == count(close))
}
