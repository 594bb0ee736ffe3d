//! The statements of a step, with their values.

use marbles_source::{SiteKind, Value};

use crate::facts::Replayed;
use crate::recorded::{Case, Recorded, Slot};

/// What comes last in a step is nearest to what went wrong.
const MOST_STATEMENTS: usize = 80;

impl Recorded<'_> {
    pub fn replay(&self, case: &Case, events: &[usize]) -> Vec<Replayed> {
        let last = &events[events.len().saturating_sub(MOST_STATEMENTS)..];
        (self.statements(case, last).into_iter().map(|it| it.1)).collect()
    }

    /// Each with its last event.
    pub fn statements(&self, case: &Case, events: &[usize]) -> Vec<(usize, Replayed)> {
        let mut replay = Vec::<(usize, Replayed)>::new();
        let mut last_span = None;
        for &index in events {
            let event = case.recording.event(index);
            let (site, about) = (event.site, self.site(event.site));
            let named = |(member, value): (_, Value)| {
                let expression = match about.kind {
                    SiteKind::Test => Vec::from_iter(self.text(site).split_whitespace()).join(" "),
                    _ => self.expression(Slot { site, member }),
                };
                let is_literal = expression.parse::<i64>().is_ok()
                    || expression.starts_with(['\'', '"']) && expression.len() < 4;
                let says_more = self.members.is_exact(member) && !self.members.is_length(member);
                (says_more && !is_literal).then_some((expression, value))
            };
            if matches!(
                about.kind,
                SiteKind::Exit | SiteKind::Tables | SiteKind::Called
            ) {
                continue;
            }
            // The probes before and after one statement make one entry, and the later value stands.
            let is_same = matches!(about.kind, SiteKind::Assign { .. })
                && last_span == Some((site.wrapping_sub(1), &about.span));
            let mut values = (replay.pop_if(|_| is_same)).map_or(Vec::new(), |it| it.1.values);
            for (expression, value) in event.values().filter_map(named) {
                values.retain(|it| it.0 != expression);
                values.push((expression, value));
            }
            let line = about.span.line;
            replay.push((index, Replayed { line, values }));
            last_span = Some((site, &about.span));
        }
        replay
    }
}
