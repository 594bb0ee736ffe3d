//! `marbles serve`.

use marbles_messages::Lang;

use crate::failure::{Failure, Status};
use crate::server;

/// Bookmarks hold it, so it must never change.
const DEFAULT_PORT: u16 = 13460;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT)]
    port: u16,
    #[arg(long)]
    no_open: bool,
}

pub fn run(args: Args, lang: Lang) -> Result<Status, Failure> {
    server::run(args.port, !args.no_open, lang)
}
