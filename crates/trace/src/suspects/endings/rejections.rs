//! The lines that dropped a new state.

use std::collections::BTreeSet;

use marbles_program::pattern;
use marbles_source::{SiteId, SiteKind};

use super::Evidence;
use crate::facts::Part;
use crate::suspects::{branches, suspicion};
use crate::traced::At;

impl Evidence<'_> {
    /// The tests that keep a state from being handed on, and what marks one as visited.
    pub(super) fn rejections(&mut self, all: &[At]) {
        let (traced, recorded, ran) = (self.traced, self.recorded, self.ran());
        let puts: BTreeSet<_> = traced
            .states()
            .filter_map(|at| traced.put_site(at))
            .chain(traced.reading.puts.sites.iter().copied())
            .collect();
        let is_marking = |&it: &SiteId| {
            let about = recorded.site(it);
            let is_flag = matches!(about.kind, SiteKind::Assign { .. })
                && about.values.iter().any(|it| it.contains('['))
                && pattern!(r"=\s*([01]|[Tt]rue|[Ff]alse)\b").is_match(recorded.text(it));
            let adds = about.kind == SiteKind::Call
                && pattern!(r"\.(add|append|insert|remove|discard|push)$")
                    .is_match(about.callees.first().map_or("", |it| it));
            (is_flag || adds)
                && !puts.contains(&it)
                && recorded
                    .cases
                    .iter()
                    .any(|case| case.recording.of_site(it).len() > 2)
        };
        let marks: Vec<_> = recorded.site_ids().filter(is_marking).collect();
        let sets: BTreeSet<_> = marks
            .iter()
            .filter_map(|&it| recorded.site(it).names.first())
            .collect();
        let tests: Vec<_> = ran
            .iter()
            .copied()
            .filter(|&it| recorded.site(it).kind == SiteKind::Test)
            .collect();
        let mut read = BTreeSet::new();
        for test in tests {
            let own: Vec<_> = recorded
                .site(test)
                .names
                .iter()
                .filter(|it| sets.contains(it))
                .collect();
            let guards_put = puts.iter().any(|&it| {
                recorded.site(it).in_loop == recorded.site(test).in_loop
                    && recorded.guards(it).any(|guard| guard == test)
            });
            let skips = ran.iter().any(|&it| {
                recorded.site(it).guard == Some(test)
                    && matches!(recorded.site(it).kind, SiteKind::Jump | SiteKind::Return)
                    && puts
                        .iter()
                        .any(|&put| recorded.site(put).in_loop == recorded.site(it).in_loop)
            });
            self.add(
                test,
                Part::Rejected,
                if !own.is_empty() {
                    0.9
                } else if guards_put || skips {
                    0.6
                } else {
                    0.0
                },
            );
            read.extend(own);
        }
        for site in marks.into_iter().filter(|&it| {
            recorded
                .site(it)
                .names
                .first()
                .is_some_and(|it| read.contains(it))
        }) {
            self.add(site, Part::Marks, 0.8);
        }
        let of = |at: At| {
            branches(
                recorded,
                traced.case(at),
                &traced.searches[at.case].own_events(at.state),
            )
        };
        let fine = traced.states().filter(|it| {
            it.state < 20
                && !traced.case(*it).is_answered_wrongly()
                && !traced.state(*it).children.is_empty()
        });
        let scores = suspicion(
            &all.iter().map(|&it| of(it)).collect::<Vec<_>>(),
            &fine.map(of).collect::<Vec<_>>(),
        );
        self.lines.add_suspicion(recorded, &scores, 0.6);
    }
}
