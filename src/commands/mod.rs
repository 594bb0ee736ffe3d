//! One module a command. Each has its `Args` and a `run`, and none imports another.

mod completions;
mod explain;
mod export;
mod fix;
mod generate;
mod hardest;
mod judge;
mod man;
mod problem;
mod serve;
mod solve;
mod trace;
mod worksheet;

use marbles_messages::Lang;

use crate::failure::{Failure, Status};

#[derive(clap::Subcommand)]
pub enum Command {
    Problem(problem::Args),
    Solve(solve::Args),
    Judge(judge::Args),
    Trace(trace::Args),
    Fix(fix::Args),
    Explain(explain::Args),
    Generate(generate::Args),
    Hardest(hardest::Args),
    Export(export::Args),
    Worksheet(worksheet::Args),
    Serve(serve::Args),
    Completions(completions::Args),
    Man,
}

impl Command {
    /// `documented` gives the whole command tree, with its help.
    pub fn run(self, lang: Lang, documented: fn(Lang) -> clap::Command) -> Result<Status, Failure> {
        match self {
            Self::Problem(args) => problem::run(args, lang),
            Self::Solve(args) => solve::run(args, lang),
            Self::Explain(args) => explain::run(args, lang),
            Self::Export(args) => export::run(args, lang),
            Self::Generate(args) => generate::run(args, lang),
            Self::Hardest(args) => hardest::run(args, lang),
            Self::Completions(args) => completions::run(args, documented(lang)),
            Self::Man => man::run(documented(lang), lang),
            Self::Judge(args) => judge::run(args, lang),
            Self::Trace(args) => trace::run(args, lang),
            Self::Fix(args) => fix::run(args, lang),
            Self::Worksheet(args) => worksheet::run(args, lang),
            Self::Serve(args) => serve::run(args, lang),
        }
    }
}
