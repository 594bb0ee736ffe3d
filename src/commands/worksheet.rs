//! `marbles worksheet`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use marbles_messages::{Lang, t};
use marbles_report::text::printable;
use marbles_report::worksheet::Worksheet;

use crate::failure::{Failure, Status};
use crate::handouts::worksheet;
use crate::output_file::OutputFile;
use crate::problem_flag::{self, ProblemFlag};

const MOST_COUNT: u64 = 50;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE.html")]
    file: PathBuf,
    #[arg(long, value_name = "P")]
    problem: Option<ProblemFlag>,
    #[arg(
        long,
        value_name = "N",
        default_value_t = 0,
        allow_negative_numbers = true
    )]
    seed: u64,
    #[arg(
        long,
        value_name = "N",
        default_value_t = 4,
        allow_negative_numbers = true
    )]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_COUNT))]
    count: usize,
    #[arg(long)]
    force: bool,
}

pub fn run(args: Args, lang: Lang) -> Result<Status, Failure> {
    let name = args.file.display().to_string();
    // Else a forgotten `--problem` before a task file would make that the output.
    let extension = args.file.extension().unwrap_or_default();
    if !["html", "htm"]
        .iter()
        .any(|it| extension.eq_ignore_ascii_case(it))
    {
        return Err(Failure::BadInput(t!(
            lang,
            "worksheet-not-html",
            file = name
        )));
    }
    let assignment = problem_flag::or_default(args.problem.as_ref(), lang)?;
    let file = OutputFile::claim(args.file, worksheet::MARK, args.force, lang)?;
    let sheet = Worksheet::new(&assignment, args.seed, args.count, lang)
        .ok_or_else(|| Failure::NoAnswer(t!(lang, "worksheet-too-few", count = args.count)))?;
    (file.write(&worksheet::page(&sheet, args.seed, lang))).map_err(Failure::BadInput)?;
    let done = t!(
        lang,
        "worksheet-done",
        count = sheet.parts.len() * args.count,
        file = name
    );
    writeln!(io::stdout(), "{}", printable(&done))?;
    Ok(Status::Done)
}
