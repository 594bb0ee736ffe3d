//! What a run shows without its states: a crash, an endless loop, or output that is not the answer.

use std::collections::BTreeSet;
use std::rc::Rc;

use marbles_mistakes::observed::Fault;
use marbles_program::{Exit, FindingKind, Outcome};
use marbles_source::{SiteId, SiteKind};
use marbles_trials::answer_place::AnswerPlace;
use marbles_trials::{Judging, Mode, Reply, Trial, Verdict, crash_line};

use super::finding::Finding;
use crate::facts::{StepKind, WrongStep};
use crate::lines::{Grounds, Line, Seen, first_lines};
use crate::recorded::{Case, Recorded};

/// How many of the last events before a crash are replayed.
const LAST_EVENTS: usize = 20;
/// No loop over the tilts, or along a row, makes more turns in a row.
const MOST_TURNS: usize = 10;

/// The simplest crash or invalid access that has a line. It needs no probes.
pub fn crash(judging: Judging<'_>, recorded: Option<&Recorded<'_>>) -> Option<Finding> {
    let source = judging.source?;
    let accessed = |trial: &Trial| {
        let mut findings = trial.findings.iter();
        findings
            .find(|it| it.kind == FindingKind::InvalidAccess)?
            .line
    };
    // The case in which the copy died too, with no probe silent.
    let died = |trial: &Trial| {
        let recorded = recorded?;
        let index = recorded
            .cases
            .iter()
            .position(|it| it.game.board == trial.board)?;
        let Case {
            recording, reply, ..
        } = &recorded.cases[index];
        let is_whole = recording.whole_until(recorded.site_ids()) == recording.len()
            && recording.cut_at.is_none();
        (is_whole && *reply == Some(Reply::Crashed)).then_some((recorded, index, recording))
    };
    let last_probe = |trial: &Trial| {
        let is_crash = match trial.outcome {
            Outcome::Failed(exit) => exit.name().is_some() || matches!(exit, Exit::Signal(_)),
            _ => false,
        };
        let (recorded, _, recording) = died(trial).filter(|_| is_crash)?;
        // Only a probe before a statement shows that the statement was the one that died.
        let site = recorded.site(recording.event(recording.len().checked_sub(1)?).site);
        matches!(site.kind, SiteKind::Call | SiteKind::Store).then_some(site.span.line)
    };
    let with_line = |mode, line: &dyn Fn(&Trial) -> Option<u32>| {
        let trials = judging.cache.trials(mode).into_iter();
        let lines = trials.filter_map(|it| Some((line(&it)?, it)));
        lines.min_by_key(|(_, it): &(u32, Rc<Trial>)| it.simplicity())
    };
    let (line, trial) = with_line(Mode::Sanitized, &accessed)
        .or_else(|| with_line(Mode::Plain, &|it| crash_line(it, source)))
        .or_else(|| with_line(Mode::Plain, &last_probe))?;
    let replay = died(&trial).map(|(recorded, index, recording)| {
        let events = recording.len().saturating_sub(LAST_EVENTS)..recording.len();
        recorded.replay(&recorded.cases[index], &Vec::from_iter(events))
    });
    // The sanitizer may have ended a run that finishes without it.
    let plain = match judging.cache.recall(Mode::Plain, &trial.board) {
        Some(plain) => Trial::clone(&plain),
        None => judging.run_once(&trial.board).ok()??,
    };
    Some(Finding::unrecorded(WrongStep {
        kind: StepKind::Crash,
        board: trial.board.clone(),
        expected: trial.expected.clone(),
        printed: (plain.outcome == Outcome::Success).then_some(plain.stdout),
        from: None,
        mistake: None,
        lines: vec![Line::numbered(
            source.text(),
            line,
            Grounds::Seen(Seen::Crashed),
        )],
        replay: replay.unwrap_or_default(),
    }))
}

/// A loop that the copy was still in when it was stopped, on a board where the program overran.
pub fn endless_loop(recorded: &Recorded<'_>, take: Option<SiteId>) -> Option<Finding> {
    let of_case = |(index, case): (usize, &Case)| {
        let passed = case
            .recording
            .cut_at
            .as_ref()
            .filter(|_| case.reply == Some(Reply::Exceeded))?;
        let turns_at_the_end = |turn: SiteId| passed.iter().filter(|&&it| it == turn).count();
        let passed = BTreeSet::from_iter(passed.iter().copied());
        let is_call =
            |&it: &SiteId| recorded.site(it).kind == SiteKind::Enter { is_recursive: true };
        // A loop that had ended and begun again would have let its surroundings run.
        let holds_all = |&turn: &SiteId| {
            let mut own = (passed.iter())
                .filter(|&&it| recorded.site(it).function == recorded.site(turn).function);
            own.all(|&it| it == turn || recorded.loops(it).any(|it| it == turn))
        };
        let is_searching =
            passed.iter().any(is_call) || take.is_some_and(|it| passed.contains(&it));
        let turns = passed
            .iter()
            .copied()
            .filter(|&it| recorded.site(it).kind == SiteKind::Turn);
        // It must have made more turns than a board could ask of it.
        let is_long = |&it: &SiteId| {
            case.recording.of_site(it).len() == recorded.probed.probing.events_a_site
                && turns_at_the_end(it) > MOST_TURNS
        };
        let turn = turns
            .filter(is_long)
            .find(holds_all)
            .filter(|_| !is_searching)?;
        let mut finding = Finding::on_board(recorded, index, StepKind::EndlessLoop, Vec::new());
        finding.step.lines.push(recorded.line(turn, Seen::Loops));
        Some(finding)
    };
    recorded.cases.iter().enumerate().find_map(of_case)
}

/// The statements that printed something besides the answer.
pub fn extra_output(recorded: &Recorded<'_>, place: AnswerPlace) -> Option<Finding> {
    let of_case = |(index, case): (usize, &Case)| {
        let trial = case.trial.as_ref().filter(|it| it.failed())?;
        let events =
            (0..case.recording.len()).filter(|&it| recorded.site(case.site_of(it)).prints());
        let mut prints: Vec<_> = events.collect();
        if trial.verdict != Verdict::OutputLimit {
            // How many statements print a path, or several lines, is not known, so only the two ends are sure.
            let (parts, has_path) = (
                trial.parts(place),
                trial.has_path() && case.printed_count().is_some(),
            );
            let words = |text: &str| text.split_ascii_whitespace().count();
            let [before, after] = [
                words(parts.around[0]),
                words(parts.around[1]).saturating_sub(has_path.into()),
            ];
            let is_whole = case.recording.cut_at.is_none();
            let is_one_print = !has_path && !trial.answer.task.asks_for_lines();
            prints = match (before > 0, after > 0 && is_whole, prints.len()) {
                (_, _, 0 | 1) | (false, false, _) => return None,
                (true, false, count) if is_one_print => prints[..count - 1].to_vec(),
                (false, true, _) if is_one_print => prints[1..].to_vec(),
                (before, after, count) => [(before, 0), (after, count - 1)]
                    .iter()
                    .filter(|it| it.0)
                    .map(|it| prints[it.1])
                    .collect(),
            };
        }
        let sites = BTreeSet::from_iter(prints.iter().map(|&it| case.site_of(it)));
        let mut finding = Finding::on_board(recorded, index, StepKind::ExtraOutput, prints);
        finding.step.lines = first_lines(sites.iter().map(|&it| recorded.line(it, Seen::Printed)));
        finding.step.printed = Some(trial.stdout.clone());
        (!sites.is_empty()).then_some(finding)
    };
    recorded.cases.iter().enumerate().find_map(of_case)
}

/// A bad path under a right count.
pub fn wrong_path(recorded: &Recorded<'_>, place: AnswerPlace) -> Option<Finding> {
    let is_bad = |it: &Rc<Trial>| it.failed() && matches!(Fault::of(it, place), Fault::BadPath(_));
    let index = recorded
        .cases
        .iter()
        .position(|it| it.trial.as_ref().is_some_and(is_bad))?;
    let mut finding = Finding::on_board(recorded, index, StepKind::WrongPath, Vec::new());
    finding.step.printed = recorded.cases[index]
        .trial
        .as_ref()
        .map(|it| it.stdout.clone());
    Some(finding)
}
