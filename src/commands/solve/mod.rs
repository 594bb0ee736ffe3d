//! `marbles solve`.

use std::io::{self, Write};

use marbles_puzzle::{Board, Budget, Problem, solve};

use crate::failure::{Failure, Status};
use crate::i18n::Lang;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "P", default_value_t)]
    problem: Problem,
}

pub fn run(args: Args, _: Lang) -> Result<Status, Failure> {
    let text = io::read_to_string(io::stdin())?;
    let board = Board::from_rows(text.lines().skip(1))
        .map_err(|error| Failure::BadInput(error.to_string()))?;
    let outcome = solve(&board, &Budget::default().with_limit(args.problem.limit()));
    writeln!(io::stdout(), "{}", args.problem.answer(outcome.path()))?;
    Ok(Status::Done)
}
