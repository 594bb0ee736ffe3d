//! A precompiled `bits/stdc++.h`. Reading that header is most of the build of a solution.

use std::path::PathBuf;
use std::{env, fs};

use marbles_program::adapt::c::EVERY_HEADER;

use super::write_header;
use crate::compilation::Compilation;
use crate::process::Invocation;
use crate::{Error, Language};

const HEADER: &str = "standard-library.h";

/// What changes the headers that a compiler finds.
const SETTINGS: [&str; 3] = ["CPATH", "CPLUS_INCLUDE_PATH", "SDKROOT"];

/// A header to read before the source, with its compiled form beside it. There is one for each
/// compiler and set of flags.
pub(super) fn precompiled(
    compilation: &Compilation,
    compiler: &Invocation,
) -> Result<Option<PathBuf>, Error> {
    if compilation.language != Language::Cpp
        // It takes several builds to repay the making.
        || !compilation.toolbox.cache.is_lasting
        || !starts_with_the_header(&compilation.code().bare)
    {
        return Ok(None);
    }
    let key = (compiler, EVERY_HEADER, SETTINGS.map(env::var_os));
    let folder = compilation.cached("header", key, |maker| {
        write_header(&maker.folder.join(EVERY_HEADER.0), EVERY_HEADER.1)?;
        fs::write(maker.folder.join(HEADER), "#include <bits/stdc++.h>\n")?;
        // Clang looks for this extension too.
        let compiled = format!("{HEADER}.gch");
        maker.run(&(compiler.clone()).args(["-x", "c++-header", HEADER, "-o", &compiled]))
    })?;
    Ok(folder.map(|folder| folder.join(HEADER)))
}

/// Whether nothing before the header's line could change its meaning, or be changed by it.
fn starts_with_the_header(code: &str) -> bool {
    pattern!(
        r"\A(\s*#[ \t]*(include[ \t]*<[\w.]+>|define[ \t]+_CRT_\w+|pragma[ \t]+warning).*\n)*\s*#[ \t]*include[ \t]*<bits/stdc\+\+\.h>"
    )
    .is_match(code)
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
        let after = |start| starts_with_the_header(&format!("{start}#include <bits/stdc++.h>\n"));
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
        assert!(!starts_with_the_header("#include <iostream>\n"));
    }
}
