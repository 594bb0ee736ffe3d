//! The tests that hold the count against a limit.

use marbles_program::pattern;
use marbles_source::{SiteId, SiteKind};

use super::Evidence;
use crate::facts::Part;
use crate::suspects::names_in;

impl Evidence<'_> {
    /// Whether a test, or a loop's heading, holds something against a number that could be the limit.
    pub(super) fn is_limit_test(&self, site: SiteId) -> bool {
        let (about, source) = (self.recorded.site(site), self.recorded.source.text());
        let is_limit = |number: &str| matches!(number.parse(), Ok(5..=60));
        let is_constant = |name: &String| {
            let values = source.match_indices(name.as_str()).filter_map(|(at, _)| {
                pattern!(r"^(?:\s*=\s*|[ \t]+)(\d+)\b").captures(&source[at + name.len()..])
            });
            name.len() > 2 && values.into_iter().any(|it| is_limit(&it[1]))
        };
        let text = self.recorded.text(site);
        let compares = matches!(about.kind, SiteKind::Test | SiteKind::Turn)
            && !text.contains("]]")
            || text.contains('?')
            || text.contains(" if ");
        compares
            && (pattern!(r"\b\d+\b")
                .find_iter(text)
                .any(|it| is_limit(it.as_str()))
                || about.names.iter().any(is_constant))
    }

    pub(super) fn limit_tests(&mut self, weight: f64) {
        let (recorded, take) = (self.recorded, &self.traced.reading.take);
        let count = take.count.map(|it| recorded.expression(it));
        let count = count.as_deref().map(names_in).and_then(|mut it| it.pop());
        let begun = self.search.states[self.search.taken[0]]
            .taken
            .as_ref()
            .map_or(0, |it| it.start);
        let mut found = false;
        for site in recorded
            .site_ids()
            .filter(|&it| self.is_limit_test(it))
            .collect::<Vec<_>>()
        {
            let reads_count =
                count.is_some_and(|count| recorded.site(site).names.iter().any(|it| it == count));
            let is_in_search = self
                .case
                .recording
                .of_site(site)
                .last()
                .is_some_and(|&it| it > begun)
                || recorded.site(site).in_loop == recorded.site(take.site()).in_loop;
            if is_in_search {
                self.add(
                    site,
                    Part::TestsLimit,
                    weight * if reads_count { 1.0 } else { 0.7 },
                );
                found = true;
            }
        }
        // With no limit at all, it belongs where a state is taken.
        self.add(
            take.site(),
            Part::Took,
            weight * if found { 0.35 } else { 1.0 },
        );
    }
}
