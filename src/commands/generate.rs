//! `marbles generate`.

use std::io::{self, Write};
use std::num::{NonZeroUsize, ParseIntError};
use std::time::{Duration, Instant};

use clap::builder::RangedU64ValueParser;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use marbles_messages::{Lang, t};
use marbles_puzzle::generate::{Answer, Generator, Puzzle, Record, Shortfall, Size};

use crate::failure::{Failure, Status};
use crate::{interrupt, limits};

/// Every board is remembered, to keep them distinct.
const MAX_COUNT: u64 = 1_000_000;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "RxC")]
    size: Size,
    #[arg(long, value_name = "N|none", value_parser = answer, allow_negative_numbers = true)]
    answer: Option<Answer>,
    #[arg(
        long,
        value_name = "N",
        default_value_t = 1,
        allow_negative_numbers = true
    )]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_COUNT))]
    count: usize,
    #[arg(
        long,
        value_name = "N",
        default_value_t = 0,
        allow_negative_numbers = true
    )]
    seed: u64,
    #[arg(
        long,
        value_name = "S",
        default_value = "25",
        allow_negative_numbers = true
    )]
    #[arg(value_parser = limits::seconds)]
    seconds: Duration,
    #[arg(long)]
    json: bool,
}

fn answer(text: &str) -> Result<Answer, ParseIntError> {
    match text {
        "none" | "-1" => Ok(Answer::Unwinnable),
        _ => text
            .parse()
            .map(|tilts: NonZeroUsize| Answer::Tilts(tilts.get())),
    }
}

pub fn run(args: Args, lang: Lang) -> Result<Status, Failure> {
    let interrupted = interrupt::watch();
    crate::threads::start_pool();
    let fail = |shortfall, made| Failure::NoAnswer(args.word(shortfall, made, interrupted(), lang));
    let mut generator = Generator::new(args.size, args.answer.unwrap_or(Answer::Any), args.seed)
        .map_err(|shortfall| fail(shortfall, 0))?;

    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {elapsed}");
    let bar = ProgressBar::new(args.count as u64)
        .with_style(style.expect("the template is valid"))
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    let mut deadline = Instant::now() + args.seconds;
    for made in 0..args.count {
        let puzzle = generator
            .next_puzzle(&|| interrupted() || Instant::now() >= deadline)
            .map_err(|shortfall| fail(shortfall, made))?;
        // Waiting for a slow reader is not searching.
        let found = Instant::now();
        bar.suspend(|| io::stdout().write_all(args.text(&puzzle).as_bytes()))?;
        deadline += found.elapsed();
        bar.inc(1);
    }
    Ok(Status::Done)
}

impl Args {
    fn text(&self, Puzzle { board, answer, .. }: &Puzzle) -> String {
        match self.json {
            true => format!(
                "{}\n",
                serde_json::json!({ "input": board.to_string(), "answer": answer })
            ),
            false => board.to_string(),
        }
    }

    /// Says why the request was not met, and what was reached.
    fn word(&self, shortfall: Shortfall, made: usize, interrupted: bool, lang: Lang) -> String {
        let (size, count) = (self.size.to_string(), self.count);
        let deepest = match shortfall {
            Shortfall::AboveMaximum { maximum } => {
                return t!(
                    lang,
                    "generate-above-maximum",
                    size = size,
                    maximum = maximum
                );
            }
            Shortfall::Stopped { deepest } => deepest,
            _ => {
                return t!(
                    lang,
                    "generate-no-more",
                    size = size,
                    made = made,
                    count = count
                );
            }
        };
        let seconds = self.seconds.as_secs_f64();
        let mut lines = vec![match interrupted {
            true => t!(lang, "generate-interrupted", made = made, count = count),
            false => t!(
                lang,
                "generate-out-of-time",
                made = made,
                count = count,
                seconds = seconds
            ),
        }];
        if let Some(Answer::Tilts(wanted)) = self.answer {
            if deepest < wanted && made == 0 {
                lines.push(t!(lang, "generate-deepest", tilts = deepest));
            }
            if let Some(record) = Record::of(self.size).filter(|record| record.answer < wanted) {
                lines.push(t!(
                    lang,
                    "hardest-known",
                    size = size,
                    tilts = record.answer
                ));
            }
        }
        if !interrupted {
            lines.push(t!(lang, "generate-try-longer"));
        }
        lines.join("\n  ")
    }
}
