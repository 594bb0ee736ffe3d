//! `judge --watch`: judging a file again at each save.

use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use marbles_judge::{Fault, Report, Trial, Verdict};
use marbles_messages::{Lang, t};
use marbles_puzzle::Board;
use marbles_report::errors::error_message;
use marbles_runner::Error;

use crate::failure::{Failure, Status};
use crate::judging::{Setup, failure};
use crate::programs::ListedProgram;
use crate::stderr;

/// Polling one file costs nothing, and works on shared folders and with editors that save by renaming.
const POLL: Duration = Duration::from_millis(150);
/// How many failing boards are carried into the next round.
const MOST_REMEMBERED: usize = 8;

/// Goes on until Ctrl-C, and ends with the last round's status.
pub fn watch(
    setup: &Setup,
    program: &ListedProgram,
    file: &Path,
    json: bool,
    lang: Lang,
) -> Result<Status, Failure> {
    let (mut failing, mut status) = (Vec::new(), None);
    loop {
        // Taken first, so that a save during the judging starts another round.
        let judged = stamp(file);
        match setup.report(program, &failing, setup.progress()) {
            Ok(mut report) => {
                let rechecked = take_rechecked(&mut report, failing.len());
                // A source that does not build has not mended anything.
                if rechecked.len() == failing.len() {
                    failing = failing_boards(&report, &rechecked);
                }
                let view = setup.view(program, report, rechecked);
                status = Some(setup.print(program, &view, json)?);
            }
            Err(error @ Error::Cancelled) => return status.ok_or_else(|| failure(&error, lang)),
            // A file that is emptied on the way to its next version is no reason to stop.
            Err(error) if status.is_some() => stderr::error(lang, &error_message(&error, lang)),
            Err(error) => return Err(failure(&error, lang)),
        }
        stderr::notice(lang, &t!(lang, "watch-waiting", file = &program.name));
        if !wait_for_save(setup, file, judged) {
            return Ok(status.unwrap_or(Status::NoAnswer));
        }
        stderr::notice(lang, &t!(lang, "watch-saved"));
    }
}

type Stamp = Option<(SystemTime, u64)>;

fn stamp(file: &Path) -> Stamp {
    let metadata = file.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

/// Waits until the file has changed and then stayed still for one poll. False after Ctrl-C.
fn wait_for_save(setup: &Setup, file: &Path, judged: Stamp) -> bool {
    let mut last = judged;
    while !setup.is_cancelled() {
        sleep(POLL);
        let now = stamp(file);
        if now.is_some() && now != judged && now == last {
            return true;
        }
        last = now;
    }
    false
}

/// Last round's boards were run ahead of the user's own, and are told apart from them.
fn take_rechecked(report: &mut Report, count: usize) -> Vec<Trial> {
    let count = count.min(report.own_trials.len());
    let mut trials: Vec<_> = report.own_trials.drain(..count).collect();
    // A right answer from the plain build is no pass, on a board where the sanitizer objects.
    for shown in report.counterexample.iter().chain(&report.findings) {
        if matches!(shown.fault, Fault::InvalidAccess(_)) {
            let same = trials.iter_mut().filter(|it| it.board == shown.trial.board);
            same.for_each(|trial| trial.verdict = Verdict::RuntimeError);
        }
    }
    trials
}

fn failing_boards(report: &Report, rechecked: &[Trial]) -> Vec<Board> {
    let shown = report.counterexample.iter().chain(&report.findings);
    let trials = shown
        .map(|it| &it.trial)
        .chain(&report.wrong_beneath)
        .chain(rechecked);
    // An invalid access behind a right answer would seem to pass, whether it is mended or not.
    let trials = trials.filter(|it| it.verdict != Verdict::Accepted);
    // A wrong step need not spoil the answer.
    let first_word = |text: &str| text.split_whitespace().next().map(str::to_owned);
    let steps = (report.tracing.iter().flat_map(|it| &it.wrong_steps))
        .filter(|step| step.printed.as_deref().and_then(first_word) != first_word(&step.expected));
    let examples =
        (report.diagnosis.iter().flat_map(|it| &it.mistakes)).map(|it| &it.example.board);
    let mut boards = Vec::new();
    for board in trials
        .map(|it| &it.board)
        .chain(steps.map(|it| &it.board))
        .chain(examples)
    {
        if boards.len() < MOST_REMEMBERED && !boards.contains(board) {
            boards.push(board.clone());
        }
    }
    boards
}
