use super::{Install, Spec, stack};
use crate::process::Invocation;
use crate::source::Syntax;
use crate::toolchain::{Locate, Tool, in_home};
use crate::workshop::Workshop;
use crate::{Error, Limits};

pub(super) const RUST: Spec = Spec {
    id: "rust",
    name: "Rust",
    extensions: &["rs"],
    limits: Limits::new(2, 528),
    install: Install {
        linux: "sudo apt install rustc",
        macos: "brew install rust",
        windows: "winget install Rustlang.Rustup",
    },
    syntax: Syntax::Slashes,
    tool: Tool {
        names: &["rustc"],
        version: &["--version"],
        locate: Some(Locate {
            arguments: &["--print", "sysroot"],
            path: |sysroot| Some(in_home(sysroot, "rustc")),
        }),
    },
    out_of_memory: &["memory allocation of"],
    build,
};

fn build(workshop: &mut Workshop) -> Result<Invocation, Error> {
    let compiler = workshop
        .compiler()
        .args([
            workshop.save("main.rs")?,
            "--edition",
            "2021",
            "-O",
            "--crate-type",
            "bin",
        ])
        .args(stack::LINKER_FLAG.map(|flag| format!("-Clink-arg={flag}")))
        .arg("-o")
        .arg(workshop.executable());
    workshop.compile(&compiler)?;
    Ok(stack::finish(workshop)?.without_env(&["RUST_BACKTRACE"]))
}
