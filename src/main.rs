//! `marbles`: solves Marble Escape boards, and judges programs that do.

mod cli;
mod commands;
mod failing_input;
mod failure;
mod free_memory;
mod handouts;
mod input;
mod interrupt;
mod judging;
mod limits;
mod locale;
mod members;
mod mended_file;
mod other_language;
mod output_file;
mod picture;
mod problem_flag;
mod programs;
mod save;
mod server;
mod shell;
mod side_by_side;
mod solving;
mod stderr;
mod tally;
mod terminal;
mod threads;
mod watching;

use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let lang = cli::language(&arguments);
    let result =
        cli::parse(&arguments, lang).and_then(|command| command.run(lang, cli::documented));
    result.unwrap_or_else(|failure| failure.report(lang)).into()
}
