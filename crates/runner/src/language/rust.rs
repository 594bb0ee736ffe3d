use super::{Recipe, stack};
use crate::Error;
use crate::compilation::Compilation;
use crate::process::Invocation;
use crate::toolchain::{Tool, in_home};

pub(super) const RUST: Recipe = Recipe {
    tool: Tool::new(&["rustc"], "--version")
        .located(&["--print", "sysroot"], |it| Some(in_home(it, "rustc"))),
    out_of_memory: &["memory allocation of"],
    build,
};

fn build(compilation: &mut Compilation) -> Result<Invocation, Error> {
    let compiler = compilation
        .compiler()
        .arg(compilation.save("main.rs")?)
        .args(["--edition", "2021", "-O", "--crate-type", "bin"])
        .args(stack::LINKER_FLAG.map(|flag| format!("-Clink-arg={flag}")))
        .arg("-o")
        .arg(compilation.executable());
    compilation.compile(&compiler)?;
    Ok(stack::finish(compilation)?.without_env(&["RUST_BACKTRACE"]))
}
