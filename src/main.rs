//! `marbles`: solves Marble Escape boards, and judges programs that do.

mod cli;
mod commands;
mod draw;
mod failure;
mod free_memory;
mod i18n;
mod input;
mod interrupt;
mod limits;
mod terminal;

use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let lang = cli::language(&arguments);
    let result = cli::parse(&arguments, lang).and_then(|command| command.run(lang));
    result.unwrap_or_else(|failure| failure.report(lang)).into()
}
