//! The flags that bound a search: tilts, memory and time.

use std::sync::OnceLock;
use std::time::Duration;

use marbles_messages::{Lang, t};
use marbles_puzzle::{Budget, Problem, Resource};

use crate::failure::Failure;
use crate::problem_flag::{self, ProblemFlag};

const MB: usize = 1 << 20;
const DEFAULT_MEMORY: usize = 2048 * MB;

#[derive(clap::Args)]
pub struct LimitFlags {
    #[arg(long, value_name = "P")]
    problem: Option<ProblemFlag>,
    #[arg(long, value_name = "N|none", value_parser = tilts, allow_negative_numbers = true)]
    limit: Option<Tilts>,
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    memory: Option<usize>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time: Option<Duration>,
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub problem: Problem,
    limit: Option<Tilts>,
    memory: Option<usize>,
    pub time: Option<Duration>,
}

impl LimitFlags {
    pub fn read(&self, lang: Lang) -> Result<Limits, Failure> {
        let problem = problem_flag::or_default(self.problem.as_ref(), lang)?.problem;
        if self.limit.is_some() && !problem.task().asks_for_win() {
            return Err(Failure::BadInput(t!(
                lang,
                "practice-no-flag",
                flag = "--limit"
            )));
        }
        Ok(Limits {
            problem,
            limit: self.limit,
            memory: self.memory,
            time: self.time,
        })
    }
}

#[derive(Clone, Copy)]
struct Tilts(Option<usize>);

impl Limits {
    /// The most tilts that a win may take.
    pub fn tilts(&self) -> Option<usize> {
        self.limit
            .map_or(self.problem.limit(), |Tilts(limit)| limit)
    }

    /// The bytes asked for, but never so many that the system would kill the process.
    pub fn memory(&self) -> usize {
        static FREE: OnceLock<Option<usize>> = OnceLock::new();
        let asked = self.memory.unwrap_or(DEFAULT_MEMORY);
        FREE.get_or_init(crate::free_memory::bytes)
            .map_or(asked, |free| asked.min(free / 10 * 9))
    }

    pub fn budget(&self) -> Budget {
        (self.problem.task().budget())
            .with_limit(self.tilts())
            .with_memory(self.memory())
            .with_time(self.time)
    }

    /// Words [`Outcome::GaveUp`](marbles_puzzle::Outcome::GaveUp).
    pub fn gave_up(&self, at_least: usize, spent: Resource, lang: Lang) -> String {
        match spent {
            Resource::Memory => t!(
                lang,
                "gave-up-memory",
                tilts = at_least,
                mb = self.memory() / MB
            ),
            _ => t!(lang, "gave-up-time", tilts = at_least),
        }
    }
}

// A parser's error is never shown: the user gets the flag's help, in their language.

fn tilts(text: &str) -> Result<Tilts, std::num::ParseIntError> {
    if text == "none" {
        Ok(Tilts(None))
    } else {
        text.parse().map(|limit| Tilts(Some(limit)))
    }
}

/// A size such as `512M` or `1.5GB`; a bare number is megabytes.
fn bytes(text: &str) -> Result<usize, &'static str> {
    let units = parse_size::Config::new()
        .with_binary()
        .with_default_factor(MB as u64);
    // The library wants a digit first, which `.5G` lacks.
    match units.parse_size(format!("0{}", text.trim().trim_start_matches('+'))) {
        Ok(size) if size >= MB as u64 => Ok(size.try_into().unwrap_or(usize::MAX)),
        _ => Err("not a size of 1 MB or more"),
    }
}

/// A positive number of seconds. Up to a year, so that adding it to a clock cannot overflow.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 && seconds <= 366.0 * 86_400.0 => {
            Ok(Duration::from_secs_f64(seconds))
        }
        _ => Err("not a time"),
    }
}

#[cfg(test)]
mod tests {
    use super::{MB, bytes};

    #[test]
    fn sizes_take_the_usual_units() {
        for text in ["1536", "1536m", "1.5G", "1.5 GB", "1572864KiB", "1.536e3"] {
            assert_eq!(bytes(text), Ok(1536 * MB), "{text}");
        }
        assert_eq!(bytes(".5G"), Ok(512 * MB));
        for text in ["", "0", "-1", "nan", "2X", "10K"] {
            assert!(bytes(text).is_err(), "{text}");
        }
    }
}
