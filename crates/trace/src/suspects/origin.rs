//! Following a value back to the statement that made it.

use marbles_source::{Recording, SiteId, SiteKind};

use crate::recorded::Recorded;

/// A statement that a value passed through.
#[derive(Clone)]
pub struct Hop {
    pub event: usize,
    pub site: SiteId,
    /// What the value is called there.
    pub expression: String,
    /// Whether the value was worked out here, or written as a constant.
    pub makes_it: bool,
}

pub fn names_in(expression: &str) -> Vec<&str> {
    let words = expression.split(|it: char| !it.is_alphanumeric() && it != '_');
    words
        .filter(|it| it.starts_with(|first: char| !first.is_ascii_digit()))
        .collect()
}

/// The statements that a value came through on its way into `expression`, the latest first.
///
/// The probes know nothing of references or types, so a statement counts when it gave this very
/// number to a name that the one after it reads.
pub fn follow(
    recorded: &Recorded<'_>,
    recording: &Recording,
    events: &[usize],
    value: i64,
    expression: &str,
) -> Vec<Hop> {
    let own = |names: Vec<&str>| Some(names.into_iter().map(str::to_owned).collect::<Vec<_>>());
    // `None` across a call, where the names change.
    let mut wanted = own(names_in(expression));
    let mut hops = Vec::new();
    for &event in events.iter().rev() {
        let seen = recording.event(event);
        let site = recorded.site(seen.site);
        let is_wanted = |text: &str| match (&wanted, site.kind) {
            (Some(names), SiteKind::Assign { .. } | SiteKind::Called | SiteKind::Enter { .. }) => {
                names_in(text)
                    .first()
                    .is_some_and(|first| names.iter().any(|it| it == first))
            }
            (None, SiteKind::Return | SiteKind::Call) => true,
            // A callee that changes its argument also tests it, which a mere counter of cells is not.
            (None, SiteKind::Assign { .. }) => recorded.probed.sites.iter().any(|it| {
                it.kind == SiteKind::Test
                    && it.function == site.function
                    && names_in(text)
                        .first()
                        .is_some_and(|name| it.names.iter().any(|it| it == name))
            }),
            _ => false,
        };
        let holders = seen
            .numbers
            .iter()
            .filter(|&&(member, number)| number == value && !recorded.members.is_length(member));
        let mut holders = holders.map(|&(member, _)| {
            recorded
                .members
                .expression(member, &site.values, recorded.grammar)
        });
        let exact = holders.clone().find(|it| it == expression && is_wanted(it));
        let Some(found) = exact.or_else(|| holders.find(|it| is_wanted(it))) else {
            continue;
        };

        let calls_own = site.callees.iter().any(|callee| {
            recorded.probed.sites.iter().any(|it| {
                matches!(it.kind, SiteKind::Enter { .. })
                    && it
                        .names
                        .iter()
                        .any(|name| callee.rsplit('.').next() == Some(name))
            })
        });
        let read: Vec<_> = site
            .names
            .iter()
            .map(String::as_str)
            .filter(|it| names_in(&found).first() != Some(it))
            .collect();
        let (makes_it, next) = match site.kind {
            SiteKind::Assign { computes } if calls_own => (computes, None),
            SiteKind::Assign { computes } => (
                computes || read.iter().all(|it| found.contains(it)) && site.callees.is_empty(),
                own(read),
            ),
            SiteKind::Return | SiteKind::Call => (
                names_in(&found).is_empty() || found.contains(['+', '-']),
                own(names_in(&found)),
            ),
            _ => (false, None),
        };
        wanted = next;
        hops.push(Hop {
            event,
            site: seen.site,
            expression: found,
            makes_it,
        });
        if makes_it {
            break;
        }
    }
    hops
}

/// Where the variables that a test reads last got their values, as far as these events show.
pub fn behind_test(
    recorded: &Recorded<'_>,
    recording: &Recording,
    events: &[usize],
    test: SiteId,
) -> Vec<Hop> {
    let last_test = events
        .iter()
        .rposition(|&it| recording.event(it).site == test);
    let events = &events[..last_test.unwrap_or(0)];
    let of_name = |name: &String| {
        let assigned = |&event: &usize| {
            let seen = recording.event(event);
            let site = recorded.site(seen.site);
            let is_it = |member| {
                matches!(site.kind, SiteKind::Assign { .. })
                    && site.values.get(recorded.members.value(member)) == Some(name)
            };
            seen.numbers
                .iter()
                .find(|it| is_it(it.0))
                .map(|it| it.1)
                .filter(|_| seen.numbers.iter().filter(|it| is_it(it.0)).count() == 1)
        };
        let value = events.iter().rev().find_map(assigned)?;
        follow(recorded, recording, events, value, name)
            .pop()
            .filter(|it| it.makes_it)
    };
    // Only a test of a flag or two is decided somewhere else.
    let names = &recorded.site(test).names;
    names
        .iter()
        .filter(|_| names.len() <= 2)
        .filter_map(of_name)
        .collect()
}
