//! `marbles generate`.

use std::io::{self, Write};
use std::num::{NonZeroUsize, ParseIntError};
use std::time::{Duration, Instant};

use clap::builder::RangedU64ValueParser;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use marbles_messages::{Lang, t};
use marbles_puzzle::generate::{
    Answer, Generator, Puzzle, Record, Shortfall, Size, Stop, VariantGenerator,
};
use marbles_puzzle::{Directions, Task};

use crate::failure::{Failure, Status};
use crate::problem_flag::{self, ProblemFlag};
use crate::{interrupt, limits};

/// Every board is remembered, to keep them distinct.
const MAX_COUNT: u64 = 1_000_000;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "RxC", required_unless_present = "problem")]
    size: Option<Size>,
    #[arg(long, value_name = "P")]
    problem: Option<ProblemFlag>,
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
    let task = problem_flag::given(args.problem.as_ref(), lang)?.map(|it| it.problem.task());
    let size = args.size_for(task, lang)?;
    // Any other marbles or directions have no fast generator, and no records.
    let is_usual = |it: &Task| it.shape.is_pair() && it.directions == Directions::ALL;
    let variant = task.filter(|it| !is_usual(it));
    let fast_size = Size::new(size.0, size.1).ok().filter(|_| variant.is_none());
    let fail = |shortfall, made| {
        let record = fast_size.and_then(Record::of);
        Failure::NoAnswer(args.word((size, record), shortfall, made, interrupted(), lang))
    };
    let answer = args.answer.unwrap_or(Answer::Any);
    let mut fast = (fast_size
        .map(|it| Generator::new(it, answer, args.seed))
        .transpose())
    .map_err(|shortfall| fail(shortfall, 0))?;
    let mut general = variant.and_then(|it| VariantGenerator::new(it, size, answer, args.seed));
    let mut next_puzzle = |stop: Stop<'_>| match (&mut fast, &mut general) {
        (Some(generator), _) => generator.next_puzzle(stop),
        (_, Some(generator)) => generator.next_puzzle(stop),
        (None, None) => Err(Shortfall::NoMore),
    };

    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {elapsed}");
    let bar = ProgressBar::new(args.count as u64)
        .with_style(style.expect("the template is valid"))
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    let mut deadline = Instant::now() + args.seconds;
    for made in 0..args.count {
        let puzzle = next_puzzle(&|| interrupted() || Instant::now() >= deadline)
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
    /// That of `--size`, which the task must allow, or else the task's largest.
    fn size_for(&self, task: Option<Task>, lang: Lang) -> Result<(usize, usize), Failure> {
        let size = self.size.map(|it| (it.rows(), it.cols()));
        let Some(shape) = task.map(|it| it.shape) else {
            return Ok(size.unwrap_or_default());
        };
        let range = |[least, most]: [usize; 2]| format!("{least}-{most}");
        let (rows, columns) = (range(shape.rows), range(shape.columns));
        let refusal = t!(
            lang,
            "generate-size-not-of-task",
            rows = rows,
            columns = columns,
            pieces = shape.marbles() + 1
        );
        let size = Some(size.unwrap_or(shape.largest())).filter(|&it| shape.has_size(it));
        size.ok_or(Failure::BadInput(refusal))
    }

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
    fn word(
        &self,
        ((rows, cols), record): ((usize, usize), Option<Record>),
        shortfall: Shortfall,
        made: usize,
        interrupted: bool,
        lang: Lang,
    ) -> String {
        let (size, count) = (format!("{rows}x{cols}"), self.count);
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
            if let Some(record) = record.filter(|record| record.answer < wanted) {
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
