//! Adding up the evidence against each line.

use std::collections::BTreeMap;

use marbles_program::Source;
use marbles_source::Span;

use crate::facts::{Part, SuspectLine};

/// More lines than this are no help.
pub const MOST_LINES: usize = 5;
/// A line with less evidence than this share of the best one's is left out.
const LEAST_SHARE: f64 = 0.2;

pub struct Ranking<'a> {
    source: &'a Source,
    /// For each line, its evidence in the order given.
    lines: BTreeMap<u32, Vec<(f64, Part, Span)>>,
}

impl<'a> Ranking<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self {
            source,
            lines: BTreeMap::new(),
        }
    }

    pub fn add(&mut self, span: &Span, part: Part, weight: f64) {
        let evidence = self.lines.entry(span.line).or_default();
        let kind = std::mem::discriminant(&part);
        // The same kind of evidence counts once, however often a line ran.
        match evidence
            .iter_mut()
            .find(|(_, other, _)| std::mem::discriminant(other) == kind)
        {
            Some(known) if known.0 >= weight => {}
            Some(known) => *known = (weight, part, span.clone()),
            None => evidence.push((weight, part, span.clone())),
        }
    }

    pub fn add_line(&mut self, line: u32, part: Part, weight: f64) {
        let whole = Span {
            line,
            bytes: 0..usize::MAX,
        };
        self.add(&whole, part, weight);
    }

    pub fn best(self) -> Vec<SuspectLine> {
        let total = |evidence: &[(f64, Part, Span)]| evidence.iter().map(|it| it.0).sum::<f64>();
        let mut lines: Vec<_> = self.lines.values().collect();
        lines.sort_by(|a, b| total(b).total_cmp(&total(a)));
        let least = lines.first().map_or(0.0, |it| total(it) * LEAST_SHARE);
        let suspect = |evidence: &Vec<(f64, Part, Span)>| {
            // That a line often ran says least of all, however much it weighs.
            let worth = |it: &(f64, Part, Span)| {
                if it.1 == Part::RanInWrongSteps {
                    0.0
                } else {
                    it.0
                }
            };
            let (_, part, span) = evidence
                .iter()
                .max_by(|a, b| worth(a).total_cmp(&worth(b)))?;
            self.suspect(span, part.clone())
        };
        lines
            .into_iter()
            .filter(|it| total(it) >= least)
            .filter_map(suspect)
            .take(MOST_LINES)
            .collect()
    }

    fn suspect(&self, span: &Span, part: Part) -> Option<SuspectLine> {
        let whole = self.source.text();
        let text = whole
            .split('\n')
            .nth((span.line as usize).checked_sub(1)?)?;
        let start = text.as_ptr().addr() - whole.as_ptr().addr();
        let (first, last) = (text.len() - text.trim_start().len(), text.trim_end().len());
        let within = |at: usize| at.saturating_sub(start).clamp(first.min(last), last);
        Some(SuspectLine {
            number: span.line,
            text: text.to_owned(),
            span: within(span.bytes.start)..within(span.bytes.end),
            part,
        })
    }
}
