//! `marbles solve`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use marbles_messages::Lang;

use crate::failure::{Failure, Status};
use crate::limits::LimitFlags;
use crate::solving;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    limits: LimitFlags,
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[arg(long)]
    strict: bool,
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, lang: Lang) -> Result<Status, Failure> {
    solving::run(
        args.files,
        args.strict,
        args.limits.read(lang)?,
        args.threads,
        args.json,
        lang,
    )
}
