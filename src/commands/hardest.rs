//! `marbles hardest`.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use marbles_messages::{Lang, t};
use marbles_puzzle::generate::{Record, Size, Standing, prove_hardest, search_hardest};

use crate::failure::{Failure, Status};
use crate::stderr;
use crate::{interrupt, limits};

/// The length of the progress bar, whose work is a fraction.
const BAR_STEPS: u64 = 1_000_000;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("how").required(true))]
pub struct Args {
    #[arg(long, value_name = "RxC")]
    size: Size,
    #[arg(long, value_name = "S", group = "how", allow_negative_numbers = true)]
    #[arg(value_parser = limits::seconds)]
    seconds: Option<Duration>,
    #[arg(long, group = "how")]
    exhaustive: bool,
    #[arg(
        long,
        value_name = "N",
        default_value_t = 0,
        allow_negative_numbers = true
    )]
    seed: u64,
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, lang: Lang) -> Result<Status, Failure> {
    let record = find(&args, lang)?;
    let Record {
        board,
        answer,
        proved,
        ..
    } = &record;
    if args.json {
        let object =
            serde_json::json!({ "input": board.to_string(), "answer": answer, "proved": proved });
        writeln!(io::stdout(), "{object}")?;
    } else {
        io::stdout().write_all(board.to_string().as_bytes())?;
    }
    if args.exhaustive && !proved {
        return Err(Failure::NoAnswer(t!(
            lang,
            "hardest-interrupted",
            tilts = answer
        )));
    }
    if !args.json {
        stderr::notice(lang, &summary(&record, args.size, lang));
    }
    Ok(Status::Done)
}

fn find(args: &Args, lang: Lang) -> Result<Record, Failure> {
    let interrupted = interrupt::watch();
    crate::threads::start_pool();
    let style = ProgressStyle::with_template("{wide_bar} {percent}% {elapsed}/{duration} {msg}");
    let bar = ProgressBar::new(BAR_STEPS)
        .with_style(style.expect("the template is valid"))
        .with_finish(ProgressFinish::AndClear);
    let (start, shown) = (Instant::now(), AtomicUsize::new(0));
    let watcher = |Standing { best, done, .. }| {
        let spent = args
            .seconds
            .map(|seconds| start.elapsed().div_duration_f64(seconds));
        if !bar.is_hidden() {
            bar.set_position((spent.or(done).unwrap_or(0.0) * BAR_STEPS as f64) as u64);
            if shown.fetch_max(best, Relaxed) < best {
                bar.set_message(t!(lang, "hardest-progress", tilts = best));
            }
        }
        match interrupted() || spent.is_some_and(|spent| spent >= 1.0) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    };
    let record = match args.exhaustive {
        true => prove_hardest(args.size, &watcher).map_err(|refusal| {
            let size = args.size.to_string();
            Failure::BadInput(t!(
                lang,
                "hardest-too-many",
                size = size,
                cells = refusal.inner_cells,
                limit = refusal.limit
            ))
        })?,
        false => search_hardest(args.size, args.seed, &watcher),
    };
    record.ok_or_else(|| Failure::NoAnswer(t!(lang, "hardest-nothing")))
}

/// Says how good the board is.
fn summary(found: &Record, size: Size, lang: Lang) -> String {
    let (known, size, tilts) = (Record::of(size), size.to_string(), found.answer);
    if found.proved {
        return t!(lang, "hardest-proved", size = size, tilts = tilts);
    }
    let comparison = known.map(|known| match known.proved {
        true => t!(lang, "hardest-maximum", size = size, tilts = known.answer),
        false => t!(lang, "hardest-known", size = size, tilts = known.answer),
    });
    let lines = [Some(t!(lang, "hardest-found", tilts = tilts)), comparison];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n  ")
}
