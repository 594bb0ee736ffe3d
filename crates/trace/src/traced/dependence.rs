//! What a new state's marbles were worked out from.

use std::collections::BTreeSet;

use marbles_source::{SiteId, SiteKind};

use super::{At, Traced};

pub fn names_in(expression: &str) -> impl Iterator<Item = &str> {
    let words = expression.split(|it: char| !it.is_alphanumeric() && it != '_');
    words.filter(|it| it.starts_with(|first: char| !first.is_ascii_digit()))
}

impl Traced<'_> {
    /// Of the sites that made a state, those whose values reach it, and the tests that chose them.
    ///
    /// The probes know nothing of references, so a variable is followed by its name.
    pub fn sites_behind(&self, at: At) -> BTreeSet<SiteId> {
        let (recorded, case) = (self.recorded, self.case(at));
        let ran = BTreeSet::from_iter(self.making_of(at).into_iter().map(|it| case.site_of(it)));
        let mut behind = BTreeSet::from_iter(self.put_site(at));
        loop {
            let names = behind.iter().flat_map(|&it| &recorded.site(it).names);
            let wanted = BTreeSet::from_iter(names.map(String::as_str));
            let is_called = |function: SiteId| {
                recorded
                    .site(function)
                    .names
                    .iter()
                    .any(|it| wanted.contains(&**it))
            };
            let reaches = |&site: &SiteId| {
                let about = recorded.site(site);
                let mut targets = about.values.iter().filter_map(|it| names_in(it).next());
                match about.kind {
                    SiteKind::Assign { .. } | SiteKind::Called | SiteKind::Turn => {
                        targets.any(|it| wanted.contains(it))
                    }
                    SiteKind::Return => about.function.is_some_and(is_called),
                    SiteKind::Test => behind
                        .iter()
                        .any(|&it| recorded.guards(it).any(|it| it == site)),
                    SiteKind::Jump => behind
                        .iter()
                        .any(|&it| recorded.site(it).in_loop == about.in_loop),
                    _ => false,
                }
            };
            let more = Vec::from_iter(ran.difference(&behind).copied().filter(reaches));
            if more.is_empty() {
                return behind;
            }
            behind.extend(more);
        }
    }
}
