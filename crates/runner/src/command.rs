//! A command line of the user's, made to work from another folder.

use std::env;
use std::ffi::OsString;
use std::path::{self, Path};

use crate::language::recipe;
use crate::process::Invocation;
use crate::toolchain::{Tool, Toolbox};
use crate::{Cancel, Error, Language};

pub(crate) fn resolve(
    argv: &[OsString],
    toolbox: &Toolbox,
    cancel: &Cancel,
) -> Result<Invocation, Error> {
    let name = argv.first().cloned().unwrap_or_default();
    // A bare name that is not on the path may still be a file here, as `a.out` or `main.exe` is.
    let Ok(found) = which::which(&name).or_else(|_| which::which(Path::new(".").join(&name)))
    else {
        return Err(Error::CommandNotFound { program: name });
    };
    let mut program = path::absolute(found)?;

    let interpreters =
        [Language::Python, Language::PyPy, Language::Node].map(|language| &recipe(language).tool);
    // `py -3.12` has options of its own, which the interpreter behind it would refuse.
    let is_named = |tool: &&Tool| name != "py" && tool.names.iter().any(|&known| name == known);
    if let Some(tool) = interpreters.into_iter().find(is_named)
        && let Some(toolchain) = tool.attempt(program.clone(), toolbox, cancel)?
    {
        program = toolchain.path;
    }

    let mut invocation = Invocation::new(program);
    for (previous, argument) in argv.iter().zip(&argv[1..]) {
        // After `-m` comes a Python module's name, which may be a folder's too.
        let is_path = previous != "-m" && Path::new(argument).exists();
        invocation = match is_path {
            true => invocation.arg(path::absolute(argument)?),
            false => invocation.arg(argument),
        };
    }
    // `java Main` and `python -m solution` look in the working folder.
    for variable in ["CLASSPATH", "PYTHONPATH"] {
        if let (None, Ok(here)) = (env::var_os(variable), env::current_dir()) {
            invocation = invocation.env(variable, here);
        }
    }
    Ok(invocation)
}
