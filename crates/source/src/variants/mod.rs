//! Many edited copies of a program in one build, each of which stops itself if it loops.
//!
//! A compiled language gets every variant written into one source (`switches`). The others get a
//! driver that is handed each variant's text. One process makes many runs, each with fresh variables.

mod protocol;
mod switches;

use std::ops::Range;

use marbles_program::RECORDING_FILE;

use crate::change::apply_within;
use crate::syntax::Loading;
use crate::{Change, Parsed, Probed};
pub use protocol::{Ending, KEPT_WORDS, VariantRun, last_words};
pub use switches::is_switchable;

/// One source to build, which can run as any of several variants.
pub struct Variants {
    pub text: String,
    /// Whether one process can make many runs.
    repeats: bool,
    is_probed: bool,
    /// What tells it to run as each variant.
    selectors: Vec<String>,
    own_lines: switches::OwnLines,
    /// The line that a compiled driver follows, and how many lines it adds.
    driver_lines: (usize, usize),
}

impl Variants {
    /// Each variant is a list of changes. Those that are not in all must be [`is_switchable`].
    /// `None` if the copy with probes is nested too deeply.
    pub fn new(parsed: &Parsed, variants: &[Vec<Change>], probed: Option<&Probed>) -> Option<Self> {
        let Some(probed) = probed else {
            return Some(Self::with_driver(parsed, variants, &settings(0, 0, "###")));
        };
        let (copy, letters) = (probed.copy_of(parsed.text), probed.probing.letters);
        let moved = |changes: &Vec<Change>| changes.iter().map(|it| probed.moved(it)).collect();
        let letters = String::from_iter([letters.border].iter().chain(&letters.sought));
        let variants = Self::with_driver(
            &Parsed::new(&copy, parsed.grammar)?,
            &Vec::from_iter(variants.iter().map(moved)),
            &settings(probed.sites.len(), probed.probing.events_a_site, &letters),
        );
        Some(Self {
            is_probed: true,
            ..variants
        })
    }

    fn with_driver(parsed: &Parsed, variants: &[Vec<Change>], settings: &str) -> Self {
        let (driver, nodes) = (&parsed.grammar.driver, parsed.root().descendants());
        let common = nodes
            .zip(0..)
            .flat_map(|(it, site)| (driver.adapt)(it, site));
        let mut common: Vec<_> = common.collect();
        let mut driver_lines = (0, 0);
        let (text, own_lines, selectors) = match &driver.loading {
            Loading::Interpreted(driver) => {
                let changes = variants.iter().map(|it| it.iter().chain(&common));
                let texts = changes.map(|it| apply_within(parsed.text, 0..parsed.text.len(), it));
                (driver(settings), Vec::new(), texts.collect())
            }
            Loading::Compiled(switches) => {
                let (at, driver) = (switches.add_driver)(parsed, settings);
                let breaks = |text: &str| text.matches('\n').count();
                driver_lines = (breaks(&parsed.text[..at]) + 1, breaks(&driver));
                common.push(Change::new(at..at, driver));
                switches::write(parsed, switches, variants, common)
            }
        };
        Self {
            text,
            repeats: driver.repeats,
            is_probed: false,
            selectors,
            own_lines,
            driver_lines,
        }
    }

    /// The variants that have these lines to themselves, or lines within `reach` of them.
    pub fn owners_of(&self, lines: &[usize], reach: usize) -> Vec<usize> {
        let is_near =
            |own: &Range<usize>, line| own.start <= line + reach && line < own.end + reach;
        let named =
            (self.own_lines.iter()).filter(|own| lines.iter().any(|&it| is_near(&own.0, it)));
        named.map(|it| it.1).collect()
    }

    /// The original's line that a line of a build with no switches is.
    pub fn original_line(&self, line: usize) -> usize {
        let (after, added) = self.driver_lines;
        if line > after {
            line.saturating_sub(added)
        } else {
            line
        }
    }
}

/// The arguments that start the probes, as every language writes them.
fn settings(sites: usize, events: usize, letters: &str) -> String {
    format!("{sites}, {events}, {letters:?}, {RECORDING_FILE:?}")
}

/// The lines of the file `name` at which a compiler's messages have errors, or what led to one.
pub fn lines_refused(name: &str, messages: &str) -> Vec<usize> {
    let line_of = |message: &str| {
        let place = message.strip_prefix(name)?.strip_prefix(':')?;
        let (number, rest) = place.split_once(':')?;
        let is_note = rest.contains("note:") && !rest.contains("in expansion of macro");
        let is_error = !is_note && !rest.contains("warning:");
        number.parse().ok().filter(|_| is_error)
    };
    messages.lines().filter_map(line_of).collect()
}
