//! Reading the standard headers is most of a C++ build, so they are precompiled, or fewer are read.

use std::path::PathBuf;
use std::{env, fs};

use marbles_program::adapt::c::EVERY_HEADER;

use super::write_header;
use crate::compilation::Compilation;
use crate::process::Invocation;
use crate::{Error, Language};

const HEADER: &str = "standard-library.h";
const EVERYTHING: &str = "bits/stdc++.h";

/// The sets that are precompiled. A source gets the first of which it has every header, as one more
/// could clash with its names, or make up for a missing include.
const SETS: [&[&str]; 3] = [&[EVERYTHING], &["iostream", "queue"], &["iostream"]];

/// What nearly every solution uses of `bits/stdc++.h`.
const USUAL: &[&str] = &[
    "iostream",
    "queue",
    "algorithm",
    "tuple",
    "cassert",
    "climits",
    "cstdint",
    "cstdio",
    "cstdlib",
    "cstring",
];
/// The headers that are added to those if a word of the source is their name.
const NAMED: &[&str] = &[
    "array",
    "bitset",
    "list",
    "map",
    "set",
    "stack",
    "unordered_map",
    "unordered_set",
];

/// What changes the headers that a compiler finds.
const SETTINGS: [&str; 3] = ["CPATH", "CPLUS_INCLUDE_PATH", "SDKROOT"];

/// For a build aside, writes a short stand-in for `bits/stdc++.h`, and gives the flag that finds it.
pub(super) fn shortened(compilation: &Compilation) -> Result<Option<&'static str>, Error> {
    let code = compilation.code().bare;
    if !compilation.is_aside || !first_headers(&code).contains(&EVERYTHING) {
        return Ok(None);
    }
    let words = Vec::from_iter(pattern!(r"(\w+)\s*<").captures_iter(&code));
    let named = NAMED
        .iter()
        .filter(|name| words.iter().any(|it| it[1] == ***name));
    let path = compilation.path("short").join(EVERYTHING);
    write_header(&path, &includes(USUAL.iter().chain(named)))?;
    Ok(Some("-Ishort"))
}

/// Whether a refusal may be for want of a header.
pub(super) fn may_lack_one(output: &str) -> bool {
    pattern!("not declared|undeclared|not a member|no member|does not name|incomplete type|undefined template|no template|no match")
        .is_match(output)
}

/// A header to read before the source, with its compiled form beside it. There is one for each
/// compiler, set of flags and set of headers.
pub(super) fn precompiled(
    compilation: &Compilation,
    compiler: &Invocation,
    is_shortened: bool,
) -> Result<Option<PathBuf>, Error> {
    let code = compilation.code().bare;
    let own = first_headers(&code);
    let set = match is_shortened {
        true => Some(USUAL),
        false => SETS
            .into_iter()
            .find(|set| set.iter().all(|it| own.contains(it))),
    };
    let Some(set) = set.filter(|_| compilation.language == Language::Cpp) else {
        return Ok(None);
    };
    let key = (compiler, set, EVERY_HEADER, SETTINGS.map(env::var_os));
    let folder = compilation.cached_on_second_use("header", key, |maker| {
        write_header(&maker.folder.join(EVERY_HEADER.0), EVERY_HEADER.1)?;
        fs::write(maker.folder.join(HEADER), includes(set.iter()))?;
        // Clang looks for this extension too.
        let compiled = format!("{HEADER}.gch");
        maker.run(&(compiler.clone()).args(["-x", "c++-header", HEADER, "-o", &compiled]))
    })?;
    Ok(folder.map(|folder| folder.join(HEADER)))
}

fn includes<'a>(headers: impl Iterator<Item = &'a &'a str>) -> String {
    headers.map(|it| format!("#include <{it}>\n")).collect()
}

/// The headers before any line that could change their meaning, or be changed by them.
fn first_headers(code: &str) -> Vec<&str> {
    let start = pattern!(
        r"\A(\s*#[ \t]*(include[ \t]*<[\w./+]+>|define[ \t]+_CRT_\w+|pragma[ \t]+warning).*\n)*"
    );
    let start = start.find(code).map_or("", |it| it.as_str());
    let headers = pattern!(r"<([\w./+]+)>").captures_iter(start);
    headers.filter_map(|it| Some(it.get(1)?.as_str())).collect()
}

/// Whether a refusal is anything but an ordinary error at a line and column.
pub(super) fn may_be_at_fault(output: &str) -> bool {
    !pattern!(r":\d+:\d+: error: ").is_match(output)
        || pattern!(r"PCH|precompiled|\.gch").is_match(output)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_harmless_lines_may_come_first() {
        let after = |start| {
            first_headers(&format!("{start}#include <{EVERYTHING}>\n")).contains(&EVERYTHING)
        };
        for start in ["", " \n#include<stdio.h>\n", "#define _CRT_NO_WARNINGS\n"] {
            assert!(after(start), "{start}");
        }
        for start in [
            "#define NDEBUG\n",
            "#pragma GCC optimize(\"  \")\n",
            "#ifdef LOCAL\n",
            "#include <queue>\nint n;\n",
        ] {
            assert!(!after(start), "{start}");
        }
    }
}
