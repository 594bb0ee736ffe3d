//! Tracing from end to end: record runs, learn the roles, check the steps.

use std::collections::BTreeSet;
use std::time::Duration;

use marbles_program::Error;
use marbles_puzzle::Board;
use marbles_source::{Parsed, grammar_of};
use marbles_trials::answer_place::AnswerPlace;
use marbles_trials::variant_runs::Batches;
use marbles_trials::{Judging, Mode};

use crate::facts::Untraced;
use crate::several::Several;
use crate::trace::Trace;
use crate::traced::Traced;
use crate::{boards, learn, record, steps};

/// The time that tracing gets even when the budget is spent. It only guards against a hang.
pub const LEAST_TIME: Duration = Duration::from_secs(45);

/// Boards from which the program's values are told apart.
pub(super) const LEARNING_BOARDS: usize = 6;
/// Boards that it has failed on.
const FAILED_BOARDS: usize = 16;

/// Traces a program, on the `shown` boards and then on some that it has failed, and does `work`
/// with what was seen. `None` for a command, or a language without probes.
pub fn with_trace<T>(
    judging: Judging<'_>,
    place: AnswerPlace,
    shown: &[Board],
    work: impl FnOnce(&Trace<'_>) -> Result<T, Error>,
) -> Result<Option<T>, Error> {
    with_batches(judging, |batches| traced(batches, place, shown, work)).transpose()
}

/// Starts to build the copy with probes. A program is traced whether it passes or fails.
pub fn prepare(judging: Judging<'_>) {
    with_batches(judging, record::expect_build);
}

/// `None` for a command, or a language without probes.
pub(super) fn with_batches<T>(
    judging: Judging<'_>,
    work: impl FnOnce(Batches<'_>) -> T,
) -> Option<T> {
    let (source, grammar) = (judging.source?, grammar_of(judging.program.language()?)?);
    let (parsed, probed) = (&Parsed::new(source.text(), grammar)?, None);
    Some(work(Batches {
        judging,
        source,
        parsed,
        probed,
    }))
}

fn traced<T>(
    batches: Batches<'_>,
    place: AnswerPlace,
    shown: &[Board],
    work: impl FnOnce(&Trace<'_>) -> Result<T, Error>,
) -> Result<T, Error> {
    let (judging, task) = (batches.judging, batches.judging.task);
    let learning = boards::for_learning(task, LEARNING_BOARDS);
    let failed = boards::that_failed(&judging.cache.trials(Mode::Plain), place, FAILED_BOARDS);
    let mut met = BTreeSet::new();
    let mut all = [shown, &failed, &boards::for_rules(task), &learning].concat();
    all.retain(|board| met.insert(board.clone()));

    let mut probed = batches.clone();
    let builds = record::build(&mut probed)?;
    let recording = record::record(&probed, &builds, place, &all)?;
    let recorded = recording.as_ref().ok();
    let several =
        (recorded.filter(|_| !task.shape.is_pair())).and_then(|it| Several::learn(it, &learning));
    let has_search = task.shape.is_pair() && !task.asks_for_lines();
    let traced = recorded.filter(|_| has_search).and_then(|recorded| {
        let (reading, searches) = learn::learn(recorded, &learning)?;
        Some(Traced::new(recorded, reading, searches, &learning))
    });
    // What never leads to a wrong answer is a harmless habit, however odd.
    let has_failed = judging
        .cache
        .trials(Mode::Plain)
        .iter()
        .any(|it| it.failed());
    let (mut findings, misplaced) = traced
        .as_ref()
        .filter(|_| has_failed)
        .map(steps::check)
        .unwrap_or_default();
    findings.extend(steps::crash(judging, recorded));
    if let Some(recorded) = recorded {
        findings.extend(steps::endless_loop(
            recorded,
            traced.as_ref().map(|it| it.reading.take.site()),
        ));
        findings.extend(steps::wrong_path(recorded, place));
        findings.extend(steps::extra_output(recorded, place));
    }
    let untraced = match (&recording, &traced) {
        _ if task.asks_for_lines() => Some(Untraced::NoSearch),
        _ if several.is_some() => None,
        (_, Some(_)) => None,
        (Err(why), _) => Some(*why),
        (Ok(recorded), _) if recorded.is_cut_short => Some(Untraced::OutOfTime),
        _ => Some(Untraced::NoStates),
    };
    let traced = traced.as_ref();
    work(&Trace {
        batches,
        findings,
        untraced,
        boards: all,
        recorded,
        traced,
        several,
        misplaced,
    })
}
