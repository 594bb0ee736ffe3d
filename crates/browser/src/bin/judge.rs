//! Does one judging or mending, and tells the page each phase in both languages.

use std::io;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use marbles_api::{Job, Phase};
use marbles_browser::{Browser, Message, Order, read, tell};
use marbles_messages::{Lang, t};
use marbles_program::Error;
use marbles_trials::Options;
use serde_json::{Value, json};

/// The page looks no more often than this, and wording a phase takes longer than a run.
const COUNT_EVERY: Duration = Duration::from_millis(50);

fn main() -> io::Result<()> {
    let order: Order = read()?;
    let job = Job::read(&order.route, order.body.as_bytes(), Lang::En)
        .map_err(|refusal| io::Error::other(refusal.error.to_string()))?;
    let options = Options {
        jobs: order.jobs,
        ..Options::default()
    };

    let describe = |phase: &Phase| {
        let [en, ko] = [Lang::En, Lang::Ko].map(|lang| described(&job, phase, lang));
        tell(&Message::Phase {
            phase: json!({ "en": en, "ko": ko }),
        })
    };
    let last_told = Mutex::new(Instant::now());
    let last = job.run(&Browser::default(), &options, &|phase| {
        let mut told = last_told.lock().unwrap_or_else(PoisonError::into_inner);
        let is_only_a_count = matches!(phase, Phase::Judging { done: 1.., .. });
        if !is_only_a_count || told.elapsed() >= COUNT_EVERY {
            *told = Instant::now();
            // The next request would fail too, and that is reported.
            let _ = describe(&phase);
        }
    });
    describe(&last)
}

/// The usual advice on a compiler is to install another.
fn described(job: &Job, phase: &Phase, lang: Lang) -> Value {
    let mut described = job.describe(phase, lang);
    if let Phase::Failed(error) = phase
        && let Error::LocalCompiler { output, .. } = &**error
    {
        described["message"] = t!(lang, "page-browser-compiler", output = output).into();
    }
    described
}
