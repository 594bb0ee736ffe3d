//! One recorded run, laid out to be stepped through.

mod containers;
mod rolling;
mod scenes;
mod tilt_loop;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use marbles_puzzle::Board;
use marbles_source::{SiteId, SiteKind};

use crate::facts::{Replayed, Roles, StepKind, WrongStep};
use crate::played::{Entry, Moment, Playback, PlayedStatement};
use crate::recorded::{Case, Recorded};
use crate::steps::Finding;
use crate::trace::Trace;
use scenes::{Followed, Scenes};

/// Of a longer run, those around the first wrong one are kept.
const MOST_EVENTS: usize = 4000;
const EVENTS_AFTER_WRONG: usize = 300;
/// Before the search, a loop may clear a table of thousands.
const MOST_OPENING_PASSES: usize = 100;

impl Trace<'_> {
    /// The runs on the `shown` boards and on those of the `told` steps, as far as they were recorded.
    pub fn playbacks(&self, shown: &[Board], told: &[WrongStep]) -> Vec<Playback> {
        let Some(recorded) = self.recorded else {
            return Vec::new();
        };
        let followed = self.traced.map(Followed::learn).unwrap_or_default();
        let roles = self.roles();
        let is_wanted = |board| shown.contains(board) || told.iter().any(|it| it.board == *board);
        (0..recorded.cases.len())
            .filter(|&it| is_wanted(&recorded.cases[it].game.board))
            .map(|it| self.playback(recorded, it, &followed, roles.as_ref(), told))
            .filter(|it| !it.statements.is_empty())
            .collect()
    }

    fn playback(
        &self,
        recorded: &Recorded<'_>,
        index: usize,
        followed: &Followed,
        roles: Option<&Roles>,
        told: &[WrongStep],
    ) -> Playback {
        let case = &recorded.cases[index];
        let finding = self.first_finding(index, told);
        let mut misplaced = self.misplaced.clone();
        misplaced.extend(finding.as_ref().and_then(|it| Some(it.misplaced?.0)));
        let scenes = (self.traced).map_or_else(Scenes::default, |it| {
            Scenes::new(it, index, followed, &misplaced)
        });
        let wrong = finding
            .and_then(|it| first_wrong(recorded, case, &scenes, it))
            .or_else(|| crash(recorded, case, told));
        let begun = scenes.by_event.keys().next().copied().unwrap_or(0);
        let events = kept_events(case, begun, wrong.as_ref().map(|it| it.0));
        let statements = recorded.statements(case, &events);

        let ends = Vec::from_iter(statements.iter().map(|it| it.0));
        let statement_of = |event: usize| ends.partition_point(|&it| it < event);
        let calls = calls(recorded, case);
        let start_of = |at: usize| at.checked_sub(1).map_or(0, |it| ends[it] + 1);
        // A statement may have an event after the one that hands a state on.
        let scene = |at: usize| {
            let own = scenes
                .by_event
                .range(start_of(at).max(ends[at].saturating_sub(1))..=ends[at]);
            own.map(|it| *it.1)
                .max_by_key(|it| it.moment == Moment::Put)
        };
        let follows_gap = |at: usize| {
            let since = start_of(at);
            let kept = |end: usize| events.partition_point(|&it| it < end);
            kept(ends[at]) - kept(since) < ends[at] - since
        };
        let played = |(at, (event, replayed)): (usize, (usize, _))| PlayedStatement {
            lent: lent(recorded, case, event, &replayed),
            replayed,
            call: calls[event],
            reads_values: recorded.site(case.site_of(event)).kind != SiteKind::Test,
            follows_gap: follows_gap(at),
            scene: scene(at),
        };
        let (waiting, taken, visited) =
            self.traced
                .zip(roles)
                .map_or_else(Default::default, |(it, roles)| {
                    let [waiting, taken] =
                        containers::states(it, index, roles.queue.as_ref(), &misplaced);
                    let visited = (roles.visited.as_ref())
                        .map(|name| containers::visited(it, index, name, begun));
                    (waiting, taken, visited.unwrap_or_default())
                });
        Playback {
            board: case.game.board.clone(),
            goes_on: events.last().map(|it| it + 1) < Some(case.recording.len())
                || case.recording.cut_at.is_some(),
            waiting: by_statement(waiting, statement_of),
            taken: by_statement(taken, statement_of),
            visited: by_statement(visited, statement_of),
            first_wrong: (wrong.filter(|it| events.binary_search(&it.0).is_ok()))
                .map(|(event, step)| (statement_of(event).min(ends.len().max(1) - 1), step)),
            statements: statements.into_iter().enumerate().map(played).collect(),
        }
    }

    /// The earliest on a board of those that the report tells of, in its words, or else the board's own cause.
    fn first_finding(&self, index: usize, told: &[WrongStep]) -> Option<Finding> {
        let as_told = |Finding { step, .. }: &Finding| {
            (told.iter())
                .find(|it| (&it.board, &it.kind, &it.from) == (&step.board, &step.kind, &step.from))
        };
        let is_placed = |it: &&Finding| {
            it.case == Some(index) && (it.misplaced.is_some() || !it.events.is_empty())
        };
        let finding = (self.findings.iter().filter(is_placed))
            .filter(|it| it.is_cause || as_told(it).is_some())
            .min_by_key(|it| {
                (
                    as_told(it).is_none(),
                    it.events.last().map_or(usize::MAX, |it| *it),
                )
            })?;
        let mut finding = finding.clone();
        finding.step = as_told(&finding).cloned().unwrap_or(finding.step);
        Some(finding)
    }
}

/// The event at which a finding goes wrong, or an earlier tilt does.
fn first_wrong(
    recorded: &Recorded<'_>,
    case: &Case,
    scenes: &Scenes,
    finding: Finding,
) -> Option<(usize, Option<WrongStep>)> {
    let Finding {
        step,
        events,
        misplaced,
        ..
    } = finding;
    if let Some((at, ..)) = misplaced {
        let (&state, &event) = scenes.gone_wrong.iter().min_by_key(|it| it.1)?;
        return Some((event, (state == at.state).then_some(step)));
    }
    let line_of = |event: usize| recorded.site(case.site_of(event)).span.line;
    let is_blamed = |event: &&usize| {
        step.lines
            .first()
            .is_some_and(|it| it.number == line_of(**event))
    };
    let event = events.iter().rfind(is_blamed).or(events.last())?;
    Some((*event, Some(step)))
}

/// The last event of a run that died, if a step tells of that.
fn crash(
    recorded: &Recorded<'_>,
    case: &Case,
    told: &[WrongStep],
) -> Option<(usize, Option<WrongStep>)> {
    let step =
        (told.iter()).find(|it| it.kind == StepKind::Crash && it.board == case.game.board)?;
    let last = case.recording.len().checked_sub(1)?;
    // A statement that dies may have no probe before it, and then the last one is another's.
    let is_its_line = step
        .lines
        .iter()
        .any(|it| it.number == recorded.site(case.site_of(last)).span.line);
    (is_its_line && !step.replay.is_empty()).then(|| (last, Some(step.clone())))
}

/// They end where a probe of the search, which has `begun` at an event, falls silent.
fn kept_events(case: &Case, begun: usize, wrong: Option<usize>) -> Vec<usize> {
    let recording = &case.recording;
    let sites = BTreeSet::from_iter((begun..recording.len()).map(|it| case.site_of(it)));
    let pass = |event| (recording.of_site(case.site_of(event))).partition_point(|&it| it < event);
    let all = (0..recording.whole_until(sites))
        .filter(|&it| it >= begun || pass(it) < MOST_OPENING_PASSES);
    let all = Vec::from_iter(all);
    let needed = wrong.and_then(|it| all.binary_search(&it).ok());
    let end = needed
        .map_or(0, |it| it + EVENTS_AFTER_WRONG)
        .max(MOST_EVENTS)
        .min(all.len());
    all[end.saturating_sub(MOST_EVENTS)..end].to_vec()
}

/// The members of what a statement passes to a function of the program's own, or all of it, if by reference.
fn lent(recorded: &Recorded<'_>, case: &Case, event: usize, statement: &Replayed) -> Vec<String> {
    let next = (event + 1 < case.recording.len()).then(|| case.site_of(event + 1));
    let Some(callee) = next.filter(|&it| matches!(recorded.site(it).kind, SiteKind::Enter { .. }))
    else {
        return Vec::new();
    };
    let takes_references = recorded.text(callee).contains(['&', '*']);
    let names = statement.values.iter().map(|it| it.0.clone());
    (names.filter(|it| takes_references || it.contains(['.', '[']))).collect()
}

/// For each event, a number for the call that it is in.
fn calls(recorded: &Recorded<'_>, case: &Case) -> Vec<usize> {
    let mut open = BTreeMap::<Option<SiteId>, Vec<usize>>::new();
    let call_of = |event: usize| {
        let site = case.site_of(event);
        match recorded.site(site).kind {
            SiteKind::Enter { .. } => open.entry(Some(site)).or_default().push(event + 1),
            // A function's exit is the site after its start.
            SiteKind::Exit => drop(open.entry(Some(site - 1)).or_default().pop()),
            _ => {
                return (open.get(&recorded.site(site).function))
                    .and_then(|it| it.last().copied())
                    .unwrap_or(0);
            }
        }
        event + 1
    };
    (0..case.recording.len()).map(call_of).collect()
}

/// From events to statements, without the entries that none of those sees.
fn by_statement<T>(
    mut entries: Vec<Entry<T>>,
    statement_of: impl Fn(usize) -> usize,
) -> Vec<Entry<T>> {
    for Entry { during, .. } in &mut entries {
        *during = Range {
            start: statement_of(during.start),
            end: statement_of(during.end),
        };
    }
    entries.retain(|it| !it.during.is_empty());
    entries
}
