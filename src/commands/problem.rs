//! `marbles problem`: the statement and its samples.

use std::io::Write;

use marbles_messages::Lang;
use marbles_report::statement::StatementView;

use crate::failure::{Failure, Status};
use crate::problem_flag::{self, ProblemFlag};
use crate::terminal::{draw, statement};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "P")]
    problem: Option<ProblemFlag>,
}

pub fn run(args: Args, lang: Lang) -> Result<Status, Failure> {
    let view = StatementView::new(
        &problem_flag::or_default(args.problem.as_ref(), lang)?,
        lang,
    );
    let text = statement::render(&view, draw::terminal_width(), lang);
    anstream::stdout().write_all(text.as_bytes())?;
    Ok(Status::Done)
}
