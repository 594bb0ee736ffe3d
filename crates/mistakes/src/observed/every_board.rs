//! Programs that do the same on every board, so that nothing of their search can be seen.

use std::rc::Rc;
use std::slice;

use marbles_program::{Error, Outcome};
use marbles_trials::answer_place::{AnswerPlace, Spot, is_number};
use marbles_trials::reshape::spread;
use marbles_trials::{
    Judging, Mode, OtherInput, Reply, Trial, crash_line, may_open_its_input, source_line,
};

use crate::diagnosis::OPENING_BOARDS;
use crate::observed::{Counterexample, Fault, Slip};
use crate::practice::words;

/// The simplest run of a program that always crashes, never answers, or never reads.
pub fn slip_on_every_board(
    judging: Judging<'_>,
    first: &Trial,
    place: AnswerPlace,
) -> Result<Option<Counterexample>, Error> {
    let found = |trial: &Trial, slip| {
        Ok(Some(Counterexample {
            trial: trial.clone(),
            fault: Fault::Slip(slip),
        }))
    };

    let crashes = |trial: &Trial| trial.has_crashed() && trial.reply(place) == Reply::Crashed;
    if let Some(trials) = always(judging, crashes)? {
        let trial = simplest(&trials, first);
        let line = judging
            .source
            .and_then(|source| source_line(source, crash_line(trial, source)?));
        let boards = trials.len();
        return found(trial, Slip::CrashesAlways { boards, line });
    }

    // Only a run that ended by itself shows that the answer is never printed.
    let has_ended = |trial: &Rc<Trial>| !trial.has_crashed() && !trial.verdict.is_overrun();
    if let Some(mut trials) = always(judging, |trial| !has_answer(trial, place))? {
        let slip = match trials.iter().all(|trial| trial.stdout.trim().is_empty()) {
            true => Slip::NoOutput(trials.len()),
            false => Slip::NoAnswer(trials.len()),
        };
        trials.retain(has_ended);
        if let Some(any) = trials.first() {
            return found(simplest(&trials, any), slip);
        }
    }

    let is_alike = |trial: &Trial| {
        trial.outcome == Outcome::Success && !trial.has_read_stdin && trial.stdout == first.stdout
    };
    if place.stream == Default::default()
        && judging
            .source
            .is_some_and(|source| !may_open_its_input(source))
        && let Some(trials) = always(judging, is_alike)?
        && without_input(judging, first)?.is_some_and(|trial| is_alike(&trial))
    {
        return found(simplest(&trials, first), Slip::InputNotRead(trials.len()));
    }
    Ok(None)
}

/// Whether a number stands where an answer could. Those inside a printed list do not.
fn has_answer(trial: &Trial, place: AnswerPlace) -> bool {
    if trial.answer.task.asks_for_lines() {
        return !words(trial.text(place.stream)).is_empty();
    }
    let mut spots = Spot::WHOLE_WORDS.into_iter().chain([place.spot]);
    spots.any(|spot| is_number(trial.parts(AnswerPlace { spot, ..place }).answer))
}

/// All the runs so far, if `holds` of each, and of the smallest boards and a survey of the rest.
fn always(
    judging: Judging<'_>,
    holds: impl Fn(&Trial) -> bool + Sync,
) -> Result<Option<Vec<Rc<Trial>>>, Error> {
    let (suite, allowances, cache) = (judging.suite, judging.allowances, judging.cache);
    let so_far = || Some(cache.trials(Mode::Plain)).filter(|all| all.iter().all(|it| holds(it)));
    if so_far().is_none() {
        return Ok(None);
    }
    // The diagnosis begins with the smallest boards too, so few runs are lost if it goes ahead.
    let mut boards = suite[..suite.len().min(OPENING_BOARDS)].to_vec();
    boards.extend(spread(suite, allowances.survey_boards));
    judging.scan(Mode::Plain, &boards, |it| {
        !holds(it) || it.verdict.is_overrun()
    })?;
    // The boards that the budget cut off may be the ones that differ.
    let fewest = allowances.fewest_for_always;
    Ok(so_far().filter(|trials| trials.len() >= fewest && !judging.is_over()))
}

fn simplest<'a>(trials: &'a [Rc<Trial>], first: &'a Trial) -> &'a Trial {
    let alike = trials.iter().filter(|it| it.verdict == first.verdict);
    (alike.min_by_key(|it| it.simplicity())).map_or(first, |it| it)
}

fn without_input(judging: Judging<'_>, first: &Trial) -> Result<Option<Trial>, Error> {
    let program = &OtherInput {
        program: judging.program,
        rewrite: |_| String::new(),
    };
    let judging = Judging { program, ..judging };
    Ok((judging.run_fresh(Mode::ShortTime, slice::from_ref(&first.board), |_| true)?).pop())
}
