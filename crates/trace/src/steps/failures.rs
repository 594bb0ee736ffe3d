//! What a run shows without its states: a crash, an endless loop, or output that is not the answer.

use std::collections::BTreeSet;
use std::rc::Rc;

use marbles_mistakes::observed::Fault;
use marbles_program::{Exit, FindingKind, Outcome};
use marbles_source::{SiteId, SiteKind};
use marbles_trials::answer_place::{AnswerPlace, Spot};
use marbles_trials::{Judging, Mode, Reply, Trial, Verdict, crash_line, simplicity};

use crate::facts::{Part, StepKind, WrongStep};
use crate::recorded::{Case, Recorded};
use crate::suspects::{self, Ranking};

/// The simplest crash or invalid access that has a line. It needs no probes.
pub fn crash(judging: Judging<'_>, recorded: Option<&Recorded<'_>>) -> Option<WrongStep> {
    let source = judging.source?;
    let accessed = |trial: &Trial| {
        trial
            .findings
            .iter()
            .find(|it| it.kind == FindingKind::InvalidAccess)?
            .line
    };
    let last_probe = |trial: &Trial| {
        let is_crash = matches!(trial.outcome, Outcome::Failed(exit) if exit.name().is_some() || matches!(exit, Exit::Signal(_)));
        let recorded = recorded.filter(|_| is_crash)?;
        let recording = &recorded
            .cases
            .iter()
            .find(|it| it.game.board == trial.board)?
            .recording;
        let last = recording
            .whole_until(recorded.site_ids())
            .checked_sub(1)
            .filter(|it| it + 1 == recording.len())?;
        // Only a probe before a statement shows that the statement was the one that died.
        let site = recorded.site(recording.event(last).site);
        matches!(site.kind, SiteKind::Call | SiteKind::Store).then_some(site.span.line)
    };
    let with_line = |mode, line: &dyn Fn(&Trial) -> Option<u32>| {
        let trials = judging.cache.trials(mode).into_iter();
        trials
            .filter_map(|it| Some((line(&it)?, it)))
            .min_by_key(|(_, it): &(u32, Rc<Trial>)| simplicity(&it.board))
    };
    let (line, trial) = with_line(Mode::Sanitized, &accessed)
        .or_else(|| with_line(Mode::Plain, &|it| crash_line(it, source)))
        .or_else(|| with_line(Mode::Plain, &last_probe))?;
    let mut lines = Ranking::new(source);
    lines.add_line(line, Part::Crashed, 1.0);
    Some(WrongStep {
        kind: StepKind::Crash,
        board: trial.board.clone(),
        expected: trial.expected.clone(),
        printed: None,
        from: None,
        mistake: None,
        lines: lines.best(),
    })
}

/// A loop that the program was still in when the probes ended it, having left it for nothing else.
pub fn endless_loop(recorded: &Recorded<'_>, take: Option<SiteId>) -> Option<WrongStep> {
    let of_case = |case: &Case| {
        let passed: BTreeSet<_> = case.recording.cut_at.as_ref()?.iter().copied().collect();
        let is_call = |&it: &SiteId| {
            matches!(
                recorded.site(it).kind,
                SiteKind::Enter { is_recursive: true }
            )
        };
        let turns = passed
            .iter()
            .copied()
            .filter(|&it| recorded.site(it).kind == SiteKind::Turn);
        // A loop that had ended and begun again would have let its surroundings run.
        let holds_all = |&turn: &SiteId| {
            let mut own = passed
                .iter()
                .filter(|&&it| recorded.site(it).function == recorded.site(turn).function);
            own.all(|&it| it == turn || recorded.loops(it).any(|it| it == turn))
        };
        let turn = turns
            .filter(holds_all)
            .find(|_| !passed.iter().any(is_call) && take.is_none_or(|it| !passed.contains(&it)))?;
        // It must also have gone on for long with nothing recorded, as the search itself would be.
        let is_stuck = case
            .trial
            .as_ref()
            .is_some_and(|it| it.verdict.is_overrun())
            || take
                .is_some_and(|it| case.recording.of_site(it).len() < marbles_source::EVENTS_A_SITE);
        is_stuck.then(|| {
            case.step(
                StepKind::EndlessLoop,
                suspects::of_endless_loop(recorded, turn, &passed),
            )
        })
    };
    let timed_out = recorded
        .cases
        .iter()
        .any(|it| it.reply == Some(Reply::Exceeded));
    recorded
        .cases
        .iter()
        .filter(|_| timed_out)
        .find_map(of_case)
}

/// The statements that printed something besides the answer.
pub fn extra_output(recorded: &Recorded<'_>, place: AnswerPlace) -> Option<WrongStep> {
    let of_case = |case: &Case| {
        let trial = case.trial.as_ref()?;
        let words = trial.stdout.split_ascii_whitespace().count();
        let is_extra = words > 2 || words == 2 && !case.answer.task.asks_for_path();
        let events = (0..case.recording.len()).map(|it| case.site_of(it));
        let mut prints: Vec<_> = events.filter(|&it| recorded.site(it).prints()).collect();
        if trial.verdict != Verdict::OutputLimit && !prints.is_empty() {
            let comes_first = matches!(
                place.spot,
                Spot::FirstWord | Spot::FirstLoneNumber | Spot::FirstDigits
            );
            prints.remove(if comes_first { 0 } else { prints.len() - 1 });
        }
        let mut lines = Ranking::new(recorded.source);
        for &site in prints.iter().collect::<BTreeSet<_>>() {
            lines.add(&recorded.site(site).span, Part::Printed, 1.0);
        }
        (trial.failed() && is_extra && !prints.is_empty())
            .then(|| case.step(StepKind::ExtraOutput, lines.best()))
    };
    recorded.cases.iter().find_map(of_case)
}

/// A bad path under a right count, if the counts are right on every board.
pub fn wrong_path(recorded: &Recorded<'_>, place: AnswerPlace) -> Option<WrongStep> {
    let is_bad = |case: &&Case| {
        case.trial
            .as_ref()
            .is_some_and(|it| it.failed() && matches!(Fault::of(it, place), Fault::BadPath(_)))
    };
    let case = recorded.cases.iter().find(is_bad)?;
    Some(case.step(StepKind::WrongPath, suspects::of_path(recorded)))
}
