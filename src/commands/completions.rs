//! `marbles completions`.

use std::io::{self, Write};

use clap_complete::Shell;

use crate::failure::{Failure, Status};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "SHELL")]
    shell: Shell,
}

pub fn run(args: Args, mut root: clap::Command) -> Result<Status, Failure> {
    // The generator panics on a failed write, so it never sees the pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut root, "marbles", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Done)
}
