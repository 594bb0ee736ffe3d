//! What a build of variants is told to run, and what it answers.
//!
//! A driver reads records parted by U+001E, with fields parted by U+001F: the inputs, and then the
//! most steps and the selector of each variant. It prints `ending steps output` for each run,
//! and ends the run's part of the recording file with the line `;`.
//! A compiled selector is the variant's number and its switches, and `-1 - SITE` for a probe that is
//! to be silent. One that cannot repeat makes one run a process, which prints and ends as the variant does.

use marbles_program::{Exit, Outcome, Run};

use super::Variants;
use crate::SiteId;

/// A driver's output is read whole up to 64 KiB, and a run's line is under 100 bytes.
const MOST_RUNS: usize = 600;
/// More than any answer has.
pub const KEPT_WORDS: usize = 20;

/// How one run of a variant ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    Finished,
    Crashed,
    /// It was stopped in a loop that did nothing else.
    Endless,
    /// It was stopped when its steps, time, memory or output ran out.
    Overran,
}

#[derive(Clone, Debug)]
pub struct VariantRun {
    pub ending: Ending,
    /// The turns of its loops and the calls of its functions.
    pub steps: u64,
    /// The [`last_words`] that it printed.
    pub printed: String,
    /// What its probes wrote, for [`crate::Recording::parse`].
    pub recording: String,
}

/// The end of an output, with single spaces between its words.
pub fn last_words(output: &str, count: usize) -> String {
    let words: Vec<_> = output.split_ascii_whitespace().collect();
    words[words.len().saturating_sub(count)..].join(" ")
}

impl VariantRun {
    /// A run that was stopped, and printed nothing.
    pub fn stopped(ending: Ending) -> Self {
        Self {
            ending,
            steps: 0,
            printed: String::new(),
            recording: String::new(),
        }
    }

    /// Whether its last word is that of an output. A driver keeps only the end of a long one.
    pub fn ends_like(&self, output: &str) -> bool {
        let own = self.printed.rsplit(' ').next().unwrap_or_default();
        match output.split_ascii_whitespace().last() {
            Some(word) => {
                word == own || word.contains(|it| !matches!(it, '!'..='~')) || own.len() > 20
            }
            None => own.is_empty(),
        }
    }

    /// The run of a whole process.
    fn of_process(run: &Run) -> Self {
        let errors = run.stderr.text();
        let steps = errors.rsplit_once("steps_ ").map_or("", |it| it.1.trim());
        Self {
            ending: match run.outcome {
                Outcome::Success => Ending::Finished,
                Outcome::Failed(Exit::Code(97)) => Ending::Endless,
                Outcome::Failed(exit) if exit != Exit::Code(98) => Ending::Crashed,
                _ => Ending::Overran,
            },
            steps: steps.parse().unwrap_or(0),
            printed: last_words(&run.stdout.text(), KEPT_WORDS),
            recording: run.recording.clone(),
        }
    }

    fn of_line((line, recording): (&str, &str)) -> Option<Self> {
        let mut fields = line.strip_suffix('\n')?.splitn(3, ' ');
        Some(Self {
            ending: match fields.next()? {
                "finished" => Ending::Finished,
                "crashed" => Ending::Crashed,
                "endless" => Ending::Endless,
                "overran" => Ending::Overran,
                _ => return None,
            },
            steps: fields.next()?.parse().ok()?,
            printed: fields.next()?.trim().to_owned(),
            recording: recording.to_owned(),
        })
    }
}

impl Variants {
    pub fn runs_a_process(&self) -> usize {
        if self.repeats { MOST_RUNS } else { 1 }
    }

    /// In a compiled build, keeps these probes from recording.
    pub fn silence(&mut self, sites: &[SiteId]) {
        let numbers = String::from_iter(sites.iter().map(|it| format!(" -{}", it + 1)));
        self.selectors.iter_mut().for_each(|it| *it += &numbers);
    }

    /// The standard input that runs each variant, for at most so many steps, on each of the inputs.
    pub fn request(&self, variants: &[usize], steps: u64, inputs: &[String]) -> String {
        let mut request = inputs.join("\x1f");
        for &variant in variants {
            request += &format!("\x1e{steps}\x1f{}", self.selectors[variant]);
        }
        request
    }

    /// The runs of a request, variant by variant. There are fewer if the process died.
    pub fn results(&self, run: &Run) -> Vec<VariantRun> {
        let lines = run.stdout.head.split_inclusive('\n');
        let whole = (run.recording.split_inclusive(";\n")).map_while(|it| it.strip_suffix(";\n"));
        let recordings = whole.chain(std::iter::repeat("").take_while(|_| !self.is_probed));
        match self.repeats {
            true => lines
                .zip(recordings)
                .map_while(VariantRun::of_line)
                .collect(),
            false => vec![VariantRun::of_process(run)],
        }
    }
}
