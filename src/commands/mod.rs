//! One module a command. Each has its `Args`, and a `run`.

mod explain;
mod solve;

use crate::failure::{Failure, Status};
use crate::i18n::Lang;

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Args),
    Explain(explain::Args),
}

impl Command {
    pub fn run(self, lang: Lang) -> Result<Status, Failure> {
        match self {
            Self::Solve(args) => solve::run(args, lang),
            Self::Explain(args) => explain::run(args, lang),
        }
    }
}
