use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use super::Recipe;
use crate::compilation::Compilation;
use crate::process::Invocation;
use crate::toolchain::{Tool, in_home};
use crate::{Error, lock};

pub(super) const GO: Recipe = Recipe {
    tool: Tool::new(&["go"], "version").located(&["env", "GOROOT"], |it| Some(in_home(it, "go"))),
    out_of_memory: &["runtime: out of memory"],
    build,
};

/// Imports the packages that solutions use.
const TYPICAL: &str = r#"package main
import (_ "bufio"; _ "container/heap"; _ "container/list"; _ "fmt"; _ "math"; _ "sort"; _ "strings")
func main() {}
"#;

fn build(compilation: &mut Compilation) -> Result<Invocation, Error> {
    let source = compilation.save("main.go")?;
    let cache = compilation.working_cache();
    // Other builds wait for the first, and reuse its work.
    let _cache = lock(&compilation.toolbox.working_cache);
    if !cache.exists() && !is_precompiled(compilation) {
        copy_library(compilation, &cache)?;
    }
    let compiler = compiler(compilation, &cache, &compilation.executable());
    compilation.compile(&compiler.arg(source))?;
    Ok(Invocation::new(compilation.executable()))
}

/// Since 1.20, Go comes without its standard library compiled.
fn is_precompiled(compilation: &Compilation) -> bool {
    pattern!(r"\bgo1\.1?\d\b").is_match(&compilation.tool.version)
}

fn compiler(compilation: &Compilation, cache: &Path, executable: &Path) -> Invocation {
    compilation
        .compiler()
        .args(["build", "-buildmode=exe", "-ldflags=-s -w"])
        // Leaving out debug data is quicker, but would make an older Go discard its compiled library.
        .args((!is_precompiled(compilation)).then_some("-gcflags=all=-dwarf=false"))
        .arg("-o")
        .arg(executable)
        .without_env(&["GOFLAGS", "GOOS", "GOARCH", "GOTMPDIR", "GOCACHEPROG"])
        .env("GOCACHE", cache)
        .env("GOPATH", executable.with_file_name("gopath"))
        .env("GOENV", "off")
        .env("GO111MODULE", "off")
        .env("GOTOOLCHAIN", "local")
}

/// Go must be able to write its cache, so a judged source is built with a copy of the one that is kept.
fn copy_library(compilation: &Compilation, copy: &Path) -> Result<(), Error> {
    let kept = compilation.cached("go-library", TYPICAL, |maker| {
        let [cache, executable] = ["cache", "typical"].map(|name| maker.folder.join(name));
        maker.write(&[("typical.go", TYPICAL)])?;
        maker.run(&compiler(compilation, &cache, &executable).arg("typical.go"))
    })?;
    let Some(kept) = kept.map(|folder| folder.join("cache")) else {
        return Ok(());
    };
    // Go compiles whatever is missing.
    for file in WalkDir::new(&kept).into_iter().flatten() {
        if let Ok(name) = file.path().strip_prefix(&kept) {
            let _ = match file.file_type().is_dir() {
                true => fs::create_dir(copy.join(name)),
                false => fs::copy(file.path(), copy.join(name)).map(drop),
            };
        }
    }
    Ok(())
}
