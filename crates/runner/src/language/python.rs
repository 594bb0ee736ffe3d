//! Python, on CPython and PyPy.

use std::fs;

use super::{Install, Spec};
use crate::process::Invocation;
use crate::source::Syntax;
use crate::toolchain::{Locate, Tool};
use crate::workshop::Workshop;
use crate::{Error, Limits};

pub(super) const PYTHON: Spec = Spec {
    id: "python",
    name: "Python",
    extensions: &["py", "python", "py3"],
    limits: Limits::new(8, 1056),
    install: Install {
        linux: "sudo apt install python3",
        macos: "brew install python",
        windows: "winget install Python.Python.3.13",
    },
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
    },
    out_of_memory: &["\nMemoryError"],
    build,
};

pub(super) const PYPY: Spec = Spec {
    id: "pypy",
    name: "PyPy",
    extensions: &["pypy", "pypy3"],
    limits: Limits::new(8, 1152),
    install: Install {
        linux: "sudo apt install pypy3",
        macos: "brew install pypy3",
        windows: "scoop install pypy3",
    },
    tool: Tool {
        names: &["pypy3", "pypy"],
        ..PYTHON.tool
    },
    ..PYTHON
};

const TO_BYTECODE: &str = include_str!("support/to_bytecode.py");

/// Settings of the user's that would change what a program does.
const SETTINGS: &[&str] = &[
    "PYTHONPATH",
    "PYTHONINSPECT",
    "PYTHONOPTIMIZE",
    "PYTHONUNBUFFERED",
    "PYTHONDEVMODE",
    "PYTHONWARNINGS",
];

fn build(workshop: &mut Workshop) -> Result<Invocation, Error> {
    // The copy is UTF-8, whatever its first two lines declare.
    let declaration = pattern!(r"\A((?:[^\n]*\n)??[ \t]*#[^\n]*?coding[:=][ \t]*)[-\w.]+");
    workshop.text = declaration
        .replace(&workshop.text, "${1}utf-8")
        .into_owned();
    let script = workshop.save("main.py")?;
    fs::write(workshop.path("to_bytecode.py"), TO_BYTECODE)?;

    // `-S` skips the user's installed packages, which a judge lacks and which can triple the start-up.
    let python = Invocation::new(&workshop.tool.path)
        .args(["-S", "-B", "-W", "ignore", "-X", "utf8"])
        .without_env(SETTINGS)
        .env("PYTHONHASHSEED", "0");
    let bytecode = workshop.path("program.pyc");
    workshop.compile(
        &python
            .clone()
            .arg("to_bytecode.py")
            .arg(workshop.path(script))
            .arg(&bytecode),
    )?;
    Ok(python.arg(bytecode))
}
