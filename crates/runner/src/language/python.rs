//! Python, on CPython and PyPy.

use super::Recipe;
use crate::Error;
use crate::compilation::Compilation;
use crate::process::{Invocation, allows_stack};
use crate::toolchain::{Locate, Tool};
use crate::workers::Service;
use marbles_program::{MEBIBYTE, Syntax};

pub(super) const PYTHON: Recipe = Recipe {
    syntax: Syntax::Hash,
    tool: Tool {
        names: if cfg!(windows) {
            &["py", "python", "python3"]
        } else {
            &["python3", "python", "py"]
        },
        version: &["--version"],
        locate: Some(Locate {
            arguments: &[
                "-c",
                "import sys; print(sys.executable); sys.exit(sys.hexversion < 0x03070000)",
            ],
            path: |path| Some(path.into()),
        }),
        sample: None,
        fallback: None,
    },
    out_of_memory: &["\nMemoryError"],
    build,
};

pub(super) const PYPY: Recipe = Recipe {
    tool: Tool {
        names: &["pypy3", "pypy"],
        ..PYTHON.tool
    },
    ..PYTHON
};

const TO_BYTECODE: &str = include_str!("support/to_bytecode.py");
const FORK_SERVER: &str = include_str!("support/fork_server.py");
const LARGE_STACK: &str = include_str!("support/large_stack.py");

/// The most that Python gives a thread on Windows.
const STACK_MEBIBYTES: u64 = 255;

/// Settings of the user's that would change what a program does.
const SETTINGS: &[&str] = &[
    "PYTHONPATH",
    "PYTHONINSPECT",
    "PYTHONOPTIMIZE",
    "PYTHONUNBUFFERED",
    "PYTHONDEVMODE",
    "PYTHONWARNINGS",
];

fn build(compilation: &mut Compilation) -> Result<Invocation, Error> {
    // The copy is UTF-8, whatever its first two lines declare.
    let declaration = pattern!(r"\A((?:[^\n]*\n)??[ \t]*#[^\n]*?coding[:=][ \t]*)[-\w.]+");
    compilation.text = declaration
        .replace(&compilation.text, "${1}utf-8")
        .into_owned();
    let script = compilation.save("main.py")?;
    compilation.write("to_bytecode.py", TO_BYTECODE)?;

    // `-S` skips the user's installed packages, which a judge lacks and which can triple the start-up.
    let python = Invocation::new(&compilation.tool.path)
        .args(["-S", "-B", "-W", "ignore", "-X", "utf8"])
        .without_env(SETTINGS)
        .env("PYTHONHASHSEED", "0");
    let bytecode = compilation.path("program.pyc");
    compilation.compile(
        &python
            .clone()
            .arg("to_bytecode.py")
            .arg(compilation.path(script))
            .arg(&bytecode),
    )?;
    // Windows has no `fork`.
    if cfg!(unix)
        && let Some(server) = compilation.script("fork_server.py", FORK_SERVER)?
    {
        compilation.service = Service::new(python.clone().arg(server), &[&bytecode]);
    }
    // Any stack has room for Python's own limit on recursion, and only the main thread takes signals.
    let code = compilation.code().bare;
    let needs_stack = code.contains("setrecursionlimit") && !code.contains("signal");
    if !needs_stack || allows_stack(STACK_MEBIBYTES * MEBIBYTE) {
        return Ok(python.arg(bytecode));
    }
    let launcher = compilation.write("large_stack.py", LARGE_STACK)?;
    Ok((python.arg(launcher).arg(STACK_MEBIBYTES.to_string())).arg(bytecode))
}
