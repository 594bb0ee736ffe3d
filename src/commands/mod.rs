//! One module a command. Each has its `Args`, and a `run`.

mod solve;

use crate::failure::{Failure, Status};
use crate::i18n::Lang;

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Args),
}

impl Command {
    pub fn run(self, lang: Lang) -> Result<Status, Failure> {
        match self {
            Self::Solve(args) => solve::run(args, lang),
        }
    }
}
