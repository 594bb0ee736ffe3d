use super::{Install, Spec};
use crate::process::Invocation;
use crate::source::Syntax;
use crate::toolchain::{Locate, Tool, in_home};
use crate::workshop::Workshop;
use crate::{Error, Limits};

pub(super) const GO: Spec = Spec {
    id: "go",
    name: "Go",
    extensions: &["go"],
    limits: Limits::new(4, 1024),
    install: Install {
        linux: "sudo apt install golang-go",
        macos: "brew install go",
        windows: "winget install GoLang.Go",
    },
    syntax: Syntax::Slashes,
    tool: Tool {
        names: &["go"],
        version: &["version"],
        locate: Some(Locate {
            arguments: &["env", "GOROOT"],
            path: |root| Some(in_home(root, "go")),
        }),
    },
    out_of_memory: &["runtime: out of memory"],
    build,
};

fn build(workshop: &mut Workshop) -> Result<Invocation, Error> {
    // Since 1.20, a first build compiles the standard library. Leaving out debug data shortens that,
    // but would make an older Go discard the compiled library that it comes with.
    let is_precompiled = pattern!(r"\bgo1\.1?\d\b").is_match(&workshop.tool.version);
    let compiler = workshop
        .compiler()
        .args(["build", "-buildmode=exe", "-ldflags=-s -w"])
        .args((!is_precompiled).then_some("-gcflags=all=-dwarf=false"))
        .arg("-o")
        .arg(workshop.executable())
        .arg(workshop.save("main.go")?)
        .without_env(&["GOFLAGS", "GOOS", "GOARCH", "GOTMPDIR", "GOCACHEPROG"])
        .env("GOCACHE", workshop.cache())
        .env("GOPATH", workshop.path("gopath"))
        .env("GOENV", "off")
        .env("GO111MODULE", "off")
        .env("GOTOOLCHAIN", "local");
    // Other builds wait for the first, and reuse its work.
    let _cache = workshop.runner.lock_cache(workshop.language);
    workshop.compile(&compiler)?;
    Ok(Invocation::new(workshop.executable()))
}
