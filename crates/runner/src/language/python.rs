//! Python, on CPython and PyPy.

use super::{File, Recipe};
use crate::Error;
use crate::compilation::Compilation;
use crate::pool::Service;
use crate::process::{Invocation, allows_stack};
use crate::toolchain::Tool;
use marbles_program::MEBIBYTE;

pub(super) const PYTHON: Recipe = Recipe {
    tool: Tool::new(NAMES, "--version").located(&["-c", WHERE], |path| Some(path.into())),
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

const NAMES: &[&str] = match cfg!(windows) {
    true => &["py", "python", "python3"],
    false => &["python3", "python", "py"],
};

/// It fails before Python 3.7.
const WHERE: &str = "import sys; print(sys.executable); sys.exit(sys.hexversion < 0x03070000)";

const AS_MAIN: File = support!("as_main.py");
const FORK_SERVER: File = support!("fork_server.py");

/// The most that Python gives a thread on Windows.
const STACK_MEBIBYTES: u64 = 255;

/// Settings of the user's that would change what a program does.
const SETTINGS: &[&str] = &[
    "PYTHONPATH",
    "PYTHONSAFEPATH",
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
    let compiler = compilation.write(support!("to_bytecode.py"))?;

    // `-S` skips the user's installed packages, which a judge lacks and which can triple the start-up.
    let python = Invocation::new(&compilation.tool.path)
        .args(["-S", "-B", "-W", "ignore", "-X", "utf8"])
        .without_env(SETTINGS)
        .env("PYTHONHASHSEED", "0");
    let bytecode = compilation.path("program.pyc");
    let arguments = [&compiler, &compilation.path(script), &bytecode];
    compilation.compile(&python.clone().args(arguments))?;
    // Windows has no `fork`.
    if cfg!(unix)
        && let Some(folder) = compilation.scripts(&[FORK_SERVER, AS_MAIN])?
    {
        let server = folder.join(FORK_SERVER.0);
        compilation.service = Service::new(python.clone().arg(server), &[&bytecode]);
    }
    // Any stack has room for Python's own limit on recursion, and only the main thread takes signals.
    let code = compilation.code().bare;
    let needs_stack = code.contains("setrecursionlimit") && !code.contains("signal");
    if !needs_stack || allows_stack(STACK_MEBIBYTES * MEBIBYTE) {
        return Ok(python.arg(bytecode));
    }
    compilation.write(AS_MAIN)?;
    let launcher = compilation.write(support!("large_stack.py"))?;
    Ok((python.arg(launcher).arg(STACK_MEBIBYTES.to_string())).arg(bytecode))
}
