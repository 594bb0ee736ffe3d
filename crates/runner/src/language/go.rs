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
    let compiler = workshop
        .compiler()
        .args(["build", "-buildmode=exe", "-ldflags=-s -w", "-o"])
        .arg(workshop.executable())
        .arg(workshop.save("main.go")?)
        .without_env(&["GOFLAGS", "GOOS", "GOARCH", "GOTMPDIR", "GOCACHEPROG"])
        .env("GOCACHE", workshop.cache())
        .env("GOPATH", workshop.path("gopath"))
        .env("GOENV", "off")
        .env("GO111MODULE", "off")
        .env("GOTOOLCHAIN", "local");
    // Since 1.20 the first build compiles the standard library. The others wait and reuse it.
    let _cache = workshop.runner.lock_cache(workshop.language);
    workshop.compile(&compiler)?;
    Ok(Invocation::new(workshop.executable()))
}
