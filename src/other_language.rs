//! For a file in a language that is not built in, the command line that judges it all the same.

use std::env::consts::EXE_EXTENSION;
use std::path::Path;

use marbles_messages::{Lang, t};
use marbles_report::errors::error_message;
use marbles_runner::Error;

use crate::failure::Failure;
use crate::programs::{ListedProgram, Origin};
use crate::shell;

enum Tool {
    Interpreter(&'static str),
    /// It takes the file, and then `-o` with the executable to make.
    Compiler(&'static str),
}

const TOOLS: [(&str, Tool); 9] = [
    ("dart", Tool::Compiler("dart compile exe")),
    ("hs", Tool::Compiler("ghc -O")),
    ("lua", Tool::Interpreter("lua")),
    ("php", Tool::Interpreter("php")),
    ("pl", Tool::Interpreter("perl")),
    ("r", Tool::Interpreter("Rscript")),
    ("rb", Tool::Interpreter("ruby")),
    ("swift", Tool::Compiler("swiftc -O")),
    ("ts", Tool::Interpreter("node --experimental-strip-types")),
];

/// The error with a command to paste, if the program's language is its cause.
pub fn refusal(program: &ListedProgram, error: &Error, lang: Lang) -> Option<Failure> {
    let command = command(program).filter(|_| matches!(error, Error::UnknownLanguage { .. }))?;
    let (cause, example) = (error_message(error, lang), t!(lang, "running-recipe"));
    Some(Failure::BadInput(format!(
        "{cause}\n{example}\n  {command}"
    )))
}

fn command(program: &ListedProgram) -> Option<String> {
    let (Origin::File(path) | Origin::Found(path)) = &program.origin else {
        return None;
    };
    let (file, extension) = (shell::path(path)?, path.extension()?);
    let judge = format!(
        "marbles judge --problem {} --command",
        shell::problem(&program.assignment.name())?
    );
    let known = (TOOLS.iter()).find(|(known, _)| extension.eq_ignore_ascii_case(known));
    Some(match known {
        Some((_, Tool::Compiler(compiler))) => {
            let built = Path::new(".").join("marbles-solution");
            let built = shell::path(&built.with_extension(EXE_EXTENSION))?;
            format!("{compiler} {file} -o {built} && {judge} {built}")
        }
        Some((_, Tool::Interpreter(interpreter))) => format!("{judge} {interpreter} {file}"),
        None => format!("{judge} INTERPRETER {file}"),
    })
}
