//! Programs that expect a count of cases before the board, as other judges give one.

use std::rc::Rc;
use std::slice;

use marbles_program::{Error, Outcome};
use marbles_trials::answer_place::AnswerPlace;
use marbles_trials::reshape::spread;
use marbles_trials::{Executable, Judging, Mode, OtherInput, Trial, find_answer_place};

/// The program, with a line `1` put before each board.
pub fn with_case_count(program: &dyn Executable) -> OtherInput<'_> {
    let rewrite = |input: &str| format!("1\n{input}");
    OtherInput { program, rewrite }
}

/// `counted` is the judging of the program [`with_case_count`].
///
/// Most programs are asked only once: given a count, they crash, or read past it.
pub fn expects_case_count(
    judging: Judging<'_>,
    counted: Judging<'_>,
    first: &Trial,
) -> Result<bool, Error> {
    // A program that misreads every board may still hit on one answer.
    let trials = judging.cache.trials(Mode::Plain);
    let mut passed = trials
        .iter()
        .filter(|it| !it.failed())
        .map(|it| &it.expected);
    if passed.next().is_some_and(|one| passed.any(|it| it != one)) {
        return Ok(false);
    }

    let breaks = |trial: &Trial| trial.outcome != Outcome::Success;
    let result = |trial: &Trial| {
        let words = trial.stdout.split_ascii_whitespace().count();
        (trial.outcome, words, trial.reply(AnswerPlace::default()))
    };
    // One that expects no count may never end.
    let again = counted.run_fresh(Mode::ShortTime, slice::from_ref(&first.board), breaks)?;
    if !again
        .iter()
        .any(|it| !breaks(it) && result(it) != result(first))
    {
        return Ok(false);
    }
    let few = spread(counted.suite, counted.allowances.case_count_boards);
    let few = counted.run_fresh(Mode::ShortTime, &few, |it| it.verdict.is_overrun())?;
    if few
        .iter()
        .all(|it| breaks(it) || it.stdout == again[0].stdout)
    {
        return Ok(false);
    }
    let survey = spread(counted.suite, counted.allowances.survey_boards);
    let trials: Vec<Rc<Trial>> =
        counted.scan(Mode::Plain, &survey, |it| it.verdict.is_overrun())?;
    let place = find_answer_place(&trials);
    let right = trials.iter().filter(|it| it.answered_rightly(place));
    let mut right = right.map(|it| it.answer.without_path());
    let varies = right.next().is_some_and(|one| right.any(|it| it != one));
    Ok(varies && place.holds_answers(trials.iter()))
}
