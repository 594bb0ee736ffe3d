//! Many edited copies of a program in one build, each of which stops itself if it loops.
//!
//! A compiled language gets every variant written into one source (`switches`). The others get a
//! driver that is handed each variant's text. One process makes many runs, each with fresh variables.

mod protocol;
mod switches;

use std::ops::Range;

use crate::change::apply_within;
use crate::syntax::Loading;
use crate::{Change, Parsed};
pub use protocol::{Ending, VariantRun, last_words};
pub use switches::is_switchable;

/// One source to build, which can run as any of several variants.
pub struct Variants {
    pub text: String,
    /// Whether one process can make many runs.
    repeats: bool,
    /// What tells it to run as each variant.
    selectors: Vec<String>,
    /// The lines of `text` that only one variant has, with that variant.
    own_lines: Vec<(Range<usize>, usize)>,
}

impl Variants {
    /// Each variant is a list of changes. Those that are not in all must be [`is_switchable`].
    pub fn new(parsed: &Parsed, variants: &[Vec<Change>]) -> Self {
        let (driver, nodes) = (&parsed.grammar.driver, parsed.root().descendants());
        let common = nodes
            .zip(0..)
            .flat_map(|(it, site)| (driver.adapt)(it, site));
        let mut common: Vec<_> = common.collect();
        let ((text, own_lines), selectors) = match &driver.loading {
            Loading::Interpreted(driver) => {
                let changes = variants.iter().map(|it| it.iter().chain(&common));
                let texts = changes.map(|it| apply_within(parsed.text, 0..parsed.text.len(), it));
                ((driver.to_string(), Vec::new()), texts.collect())
            }
            Loading::Compiled(switches) => {
                let (at, driver) = (switches.add_driver)(parsed);
                common.push(Change::new(at..at, driver));
                let written = switches::write(parsed, switches, variants, common);
                let numbers = (0..variants.len()).map(|it| it.to_string());
                (written, numbers.collect())
            }
        };
        Self {
            text,
            repeats: driver.repeats,
            selectors,
            own_lines,
        }
    }

    /// The variants that a compiler's messages about the file `name` point at.
    pub fn refused(&self, name: &str, messages: &str) -> Vec<usize> {
        let line_of = |message: &str| {
            let place = message.strip_prefix(name)?.strip_prefix(':')?;
            let (number, rest) = place.split_once(':')?;
            let is_error = !rest.contains("note:") && !rest.contains("warning:");
            number.parse().ok().filter(|_| is_error)
        };
        let lines: Vec<usize> = messages.lines().filter_map(line_of).collect();
        let named = (self.own_lines.iter()).filter(|own| lines.iter().any(|it| own.0.contains(it)));
        named.map(|it| it.1).collect()
    }
}
