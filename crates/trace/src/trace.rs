//! What was seen inside a program, and the questions that an experiment asks of it.

use std::collections::BTreeSet;
use std::ops::Range;

use marbles_puzzle::{Board, Color};
use marbles_source::{SiteId, SiteKind, TypoPattern};
use marbles_trials::variant_runs::Batches;

use crate::facts::{Order, Roles, SeenSearch, SeenState, StepKind, Untraced, WrongStep};
use crate::lines::{Grounds, Line, Seen};
use crate::recorded::Recorded;
use crate::score::Scorer;
use crate::several::Several;
use crate::steps::Finding;
use crate::traced::{At, Coordinate, SearchCode, Traced};

pub struct Trace<'a> {
    /// For copies of the program, with no probes.
    pub batches: Batches<'a>,
    /// One slip shows in many of them.
    pub findings: Vec<Finding>,
    pub untraced: Option<Untraced>,
    /// Those that it was traced on, the failed ones first.
    pub boards: Vec<Board>,
    pub(crate) recorded: Option<&'a Recorded<'a>>,
    pub(crate) traced: Option<&'a Traced<'a>>,
    /// In place of `traced`, for other marbles than a red and a blue.
    pub(crate) several: Option<Several<'a>>,
    pub(crate) misplaced: Vec<At>,
}

impl<'a> Trace<'a> {
    pub fn roles(&self) -> Option<Roles> {
        (self.traced.map(Traced::roles)).or_else(|| self.several.as_ref().map(Several::roles))
    }

    pub fn code(&self) -> Option<SearchCode> {
        self.traced.map(Traced::code)
    }

    pub fn findings_of(&self, kind: StepKind) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(move |it| it.step.kind == kind)
    }

    pub fn has(&self, kind: StepKind) -> bool {
        self.findings_of(kind).next().is_some()
    }

    /// Whether it runs on as a program does that tries every path.
    pub fn is_slow(&self) -> bool {
        let cases = self.recorded.map_or(&[][..], |it| &it.cases);
        !self.has(StepKind::EndlessLoop)
            && 3 * cases
                .iter()
                .filter(|it| it.recording.cut_at.is_some())
                .count()
                > cases.len()
    }

    /// Whether a search that was cut short had gone far past the limit, as it does if its count is lost.
    pub fn runs_away(&self) -> bool {
        let (Some(traced), Some(limit)) = (self.traced, self.batches.judging.task.limit) else {
            return false;
        };
        let long = traced.searches.iter().filter(|it| !it.is_whole);
        long.flat_map(|it| &it.states)
            .any(|it| it.depth > 10 * limit)
    }

    /// Whether it was seen to end the whole program, wrongly, in the middle of a recursive search.
    pub fn exits_in_recursion(&self) -> bool {
        let exits = |WrongStep { kind, lines, .. }: &WrongStep| {
            matches!(kind, StepKind::StoppedEarly { .. }) && !lines.is_empty()
        };
        self.is_recursion() && self.findings.iter().any(|it| exits(&it.step))
    }

    /// Whether a recursive search crashes, hangs or exits, which hides how long it would take.
    pub fn dies_in_recursion(&self) -> bool {
        let dies = |it: &Finding| match it.step.kind {
            StepKind::Crash => it.step.printed.is_none(),
            ref kind => *kind == StepKind::EndlessLoop,
        };
        self.exits_in_recursion() || self.is_recursion() && self.findings.iter().any(dies)
    }

    fn is_recursion(&self) -> bool {
        (self.traced).is_some_and(|it| it.reading.order == Order::Recursion)
    }

    /// `None` unless both marbles were found.
    pub fn scorer(&self) -> Option<Scorer<'a>> {
        let traced = self.traced.filter(|it| it.follows_blue())?;
        Some(Scorer::new(
            traced,
            self.batches.parsed,
            self.batches.judging.task,
        ))
    }

    /// Which of the marbles' numbers a name stands for.
    pub fn coordinate(&self, name: &str) -> Option<Coordinate> {
        self.traced?.coordinates.get(name).copied()
    }

    /// The lines that a wrong position was worked out from, or that ran in another wrong step.
    pub fn lines_behind(&self, finding: &Finding) -> BTreeSet<u32> {
        let sites = match (self.traced, finding.misplaced) {
            (Some(traced), Some((at, ..))) => traced.sites_behind(at),
            _ => self.sites_in(finding),
        };
        let lines = sites
            .into_iter()
            .filter_map(|it| Some(self.recorded?.site(it).span.line));
        lines
            .chain(finding.step.lines.iter().map(|it| it.number))
            .collect()
    }

    fn sites_in(&self, finding: &Finding) -> BTreeSet<SiteId> {
        let site = |&event: &usize| Some(self.recorded?.cases[finding.case?].site_of(event));
        finding.events.iter().filter_map(site).collect()
    }

    /// The start of each statement, test and heading that has a probe, and whether it ever ran.
    pub fn coverage(&self) -> Vec<(usize, bool)> {
        let Some(recorded) = self.recorded else {
            return Vec::new();
        };
        let of_site = |it| (recorded.site(it).span.bytes.start, recorded.has_run(it));
        recorded.site_ids().map(of_site).collect()
    }

    /// Whether no run was cut short, before code that it might have come to.
    pub fn is_whole(&self) -> bool {
        (self.recorded).is_some_and(|it| it.cases.iter().all(|it| it.is_whole()))
    }

    /// Each test that ran in a wrong step, and which of its passes on that board it was, from 1.
    pub fn tests_in(&self, finding: &Finding) -> Vec<(Range<usize>, usize)> {
        let test = |&event: &usize| {
            let (recorded, case) = (self.recorded?, &self.recorded?.cases[finding.case?]);
            let site = case.site_of(event);
            let pass = case
                .recording
                .of_site(site)
                .partition_point(|&it| it <= event);
            (recorded.site(site).kind == SiteKind::Test)
                .then(|| (recorded.site(site).span.bytes.clone(), pass))
        };
        finding.events.iter().filter_map(test).collect()
    }

    /// Whether a wrong step passed a place in the source with a variable still as an earlier tilt
    /// had left it.
    pub fn is_left_over(&self, finding: &Finding, variable: &str, byte: usize) -> bool {
        let found = || {
            let (traced, recorded, index) = (self.traced?, self.recorded?, finding.case?);
            let (case, search) = traced.of(index);
            let about = |event: usize| recorded.site(case.site_of(event));
            let sites = recorded
                .probed
                .sites
                .iter()
                .filter(|it| it.span.bytes.start >= byte);
            let next = sites.min_by_key(|it| it.span.bytes.start)?.span.bytes.start;
            let begun = search.states[*search.taken.first()?].taken.as_ref()?.start;
            let passed = (begun..=*finding.events.last()?)
                .rfind(|&it| about(it).span.bytes.start == next)?;
            let writes = |&it: &usize| {
                matches!(about(it).kind, SiteKind::Assign { .. })
                    && about(it).values.iter().any(|it| it == variable)
            };
            let written = (begun..passed).rfind(writes)?;
            let is_a_tilt = |event: usize| {
                traced.directions.turn == Some(case.site_of(event))
                    || search.states.iter().any(|it| it.put == Some(event))
            };
            // In copied blocks, a tilt that hands nothing on leaves no other mark.
            let is_copied =
                traced.directions.turn.is_none() && about(written).in_loop != about(passed).in_loop;
            Some(is_copied || (written..=passed).any(is_a_tilt))
        };
        found().unwrap_or(false)
    }

    /// What looks like a slip in any program, where it ran. A copy that shares its rows is often meant.
    pub fn typos(&self) -> Vec<Line> {
        let findings = &self.findings;
        let Some(recorded) = self.recorded else {
            return Vec::new();
        };
        let is_stale = findings
            .iter()
            .any(|it| matches!(it.step.kind, StepKind::StateChanged { .. }));
        let stale_sites = BTreeSet::from_iter(
            findings
                .iter()
                .filter(|_| is_stale)
                .flat_map(|it| self.sites_in(it)),
        );
        let typos = recorded
            .probed
            .typo_patterns
            .iter()
            .filter(|(pattern, span)| {
                let mut around = recorded
                    .site_ids()
                    .filter(|&it| recorded.site(it).span.holds(span));
                around.any(|it| match pattern {
                    TypoPattern::ShallowCopy => stale_sites.contains(&it),
                    _ => recorded.has_run(it),
                })
            });
        let text = recorded.source.text();
        typos
            .map(|(pattern, span)| {
                Line::at(
                    text,
                    span.bytes.clone(),
                    Grounds::Seen(Seen::Typo(*pattern)),
                )
            })
            .collect()
    }

    /// The first state that no tilts lead to, in a search over other marbles than a red and a blue.
    /// The experiments do not go by it.
    pub fn impossible_state(&self) -> Option<WrongStep> {
        self.several.as_ref()?.impossible_state()
    }

    pub fn searches_on(&self, boards: &[Board]) -> Vec<SeenSearch> {
        let Some(traced) = self.traced else {
            return self
                .several
                .as_ref()
                .map_or(Vec::new(), |it| it.searches_on(boards));
        };
        let cases =
            (0..traced.searches.len()).filter(|&it| boards.contains(&traced.of(it).0.game.board));
        cases
            .map(|it| seen_search(traced, it, &self.misplaced))
            .collect()
    }
}

fn seen_search(traced: &Traced<'_>, index: usize, misplaced: &[At]) -> SeenSearch {
    let ((case, search), take) = (traced.of(index), traced.reading.take);
    let mut turn_of = vec![None; search.states.len()];
    (search.taken.iter().enumerate()).for_each(|(turn, &state)| turn_of[state] = Some(turn));
    let seen = |&state: &usize| {
        let own = &search.states[state];
        SeenState {
            marbles: ([Color::Red, Color::Blue]
                .into_iter()
                .zip(take.marbles(own.position)))
            .filter_map(|(color, it)| Some((color, it.place()?)))
            .collect(),
            parent: own.parent.and_then(|it| turn_of[it]),
            tilt: own.reached_by.tilt(),
            depth: own.depth,
            count: take.count.and_then(|it| search.number(case, state, it)),
            is_wrong: misplaced.contains(&At { case: index, state }),
        }
    };
    SeenSearch {
        board: case.game.board.clone(),
        expected: case.answer.to_string(),
        printed: case.printed().map(str::to_owned),
        states: search.taken.iter().map(seen).collect(),
        is_whole: search.is_whole,
    }
}
