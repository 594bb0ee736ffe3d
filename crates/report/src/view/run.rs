//! What is wrong with one run.

use marbles_judge::{BadPath, Counterexample, Fault, PathFlaw, Report, Slip, Trial};
use marbles_messages::{Lang, t};
use marbles_program::{Exit, Outcome, Place, pattern};
use marbles_puzzle::{Answer, Board, Path, Task};
use serde::Serialize;

use super::step::StepView;
use super::verdict_text;
use crate::practice;
use crate::text::megabytes;

/// A board, and what the program did on it.
#[derive(Default, Serialize)]
pub struct RunView {
    pub input: String,
    pub expected: String,
    pub actual: String,
    pub message: String,
    pub stderr: String,
    /// The line of the source that made an invalid access, or always crashes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// The first bad tilt of a path.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tilt: Option<usize>,
    /// What another run on the same board printed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other_actual: Option<String>,
    /// For a step: what is expected, and then what was printed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub frames: Vec<StepView>,
}

impl RunView {
    pub fn of(
        Counterexample { trial, fault, .. }: &Counterexample,
        report: &Report,
        lang: Lang,
    ) -> Self {
        let mut evidence = Self::of_trial(trial, report, lang);
        let layout = &report.layout;
        match fault {
            Fault::ExtraOutput => evidence.message = t!(lang, "judge-extra-output"),
            Fault::Withheld => {
                // A right answer can hide an invalid access, which only the report's verdict tells of.
                let verdict = verdict_text(report.verdict, lang);
                evidence.message = t!(lang, "judge-withheld", verdict = verdict);
            }
            Fault::BadPath(bad) => {
                evidence.message = bad_path(trial.answer.task, &trial.board, bad, lang);
                evidence.tilt = Some(bad.tilt);
            }
            Fault::InvalidAccess(note) => {
                evidence.message = super::around::access(note, layout, lang);
                evidence.line = note.line.as_ref().map(|&(number, _)| number);
            }
            Fault::LaterPath => {
                let path = trial.answer.win().map(Path::to_string).unwrap_or_default();
                evidence.message = t!(lang, "judge-later-path", path = path);
            }
            Fault::Slip(Slip::NoSearch) => {
                evidence.message = super::half_written::message(report, lang)
            }
            Fault::Slip(slip) => {
                evidence.message = super::around::slip(slip, &evidence.message, layout, lang);
                evidence.line = super::around::line(slip);
            }
            Fault::Unstable(other) => {
                evidence.message = t!(
                    lang,
                    "judge-unstable",
                    first = verdict_text(trial.verdict, lang),
                    second = verdict_text(other.verdict, lang),
                );
                evidence.other_actual = Some(other.stdout.trim_end().to_owned());
            }
            _ => {}
        }
        if !matches!(fault, Fault::WrongAnswer) {
            evidence.frames.clear();
        }
        evidence.line = evidence.line.map(|line| layout.place(line).line);
        evidence
    }

    /// For a run that ended badly, or with a wrong answer.
    pub fn of_trial(trial: &Trial, report: &Report, lang: Lang) -> Self {
        let step =
            (trial.answer.task.practice_step()).filter(|_| trial.outcome == Outcome::Success);
        let (message, frames) =
            match step.and_then(|it| practice::compare(it, &trial.board, &trial.stdout, lang)) {
                Some(it) => (
                    it.message,
                    StepView::all(it.expected.into_iter().chain(it.printed)),
                ),
                None => (ending(trial, report, lang), Vec::new()),
            };
        Self {
            frames,
            input: trial.board.to_string(),
            expected: trial.expected.clone(),
            actual: trial.stdout.trim_end().to_owned(),
            message: super::around::with_file(message, trial, lang),
            stderr: report.layout.relocated(trial.stderr.trim_end()),
            line: None,
            tilt: None,
            other_actual: None,
        }
    }
}

fn ending(trial: &Trial, report: &Report, lang: Lang) -> String {
    let limits = &report.limits;
    match trial.outcome {
        Outcome::CpuLimit if report.stretched_time.is_some() => t!(
            lang,
            "page-cpu-limit",
            allowed = trial.cpu_time.as_secs(),
            seconds = limits.cpu_time.as_secs()
        ),
        Outcome::CpuLimit => t!(lang, "judge-cpu-limit", seconds = limits.cpu_time.as_secs()),
        Outcome::WallLimit => t!(
            lang,
            "judge-wall-limit",
            seconds = limits.wall_time().as_secs()
        ),
        Outcome::MemoryLimit => t!(
            lang,
            "judge-memory-limit",
            mb = megabytes(limits.memory_bytes)
        ),
        Outcome::OutputLimit => t!(
            lang,
            "judge-output-limit",
            mb = megabytes(limits.output_bytes)
        ),
        Outcome::Failed(exit) => match (exit.name(), exit) {
            (Some(name), _) => t!(lang, "judge-crashed", name = name),
            (None, Exit::Code(code)) => t!(lang, "judge-exit-code", code = code.to_string()),
            (None, Exit::Signal(number)) => t!(lang, "judge-signal", number = number),
            (None, other) => t!(lang, "judge-crashed", name = format!("{other:?}")),
        },
        _ if !trial.answer.task.asks_for_win() => String::new(),
        _ => truth(&trial.answer, lang),
    }
}

/// Why the expected answer is what it is.
fn truth(answer: &Answer, lang: Lang) -> String {
    let limit = answer.task.likely_limit();
    let Some(path) = answer.shortest() else {
        return match answer.is_impossible() {
            true => t!(lang, &lang.id_for(answer.task, "judge-truth-none")),
            false => t!(lang, "judge-truth-none-within", limit = limit),
        };
    };
    let (tilts, path) = (path.len(), path.to_string());
    match answer.win() {
        None => t!(
            lang,
            "judge-truth-over-limit",
            tilts = tilts,
            path = path,
            limit = limit
        ),
        Some(_) => t!(lang, "judge-truth-win", tilts = tilts, path = path),
    }
}

fn bad_path(task: Task, board: &Board, bad: &BadPath, lang: Lang) -> String {
    let (flaw, letter) = match bad.flaw {
        PathFlaw::Missing if bad.tilt == 1 => ("absent", ' '),
        PathFlaw::Missing => ("missing", ' '),
        PathFlaw::NotATilt(letter @ ('L' | 'R' | 'U' | 'D')) => ("forbidden", letter),
        PathFlaw::NotATilt(letter) => ("not-a-tilt", letter),
        PathFlaw::DropsBlue => ("drops-blue", ' '),
        PathFlaw::Strays => ("strays", ' '),
        PathFlaw::AfterTheWin => ("after-the-win", ' '),
    };
    let letter = format!("{letter:?}");
    let message = t!(
        lang,
        "judge-bad-path",
        flaw = flaw,
        tilt = bad.tilt,
        letter = letter
    );
    let backwards: String = bad.printed.chars().rev().collect();
    match backwards.parse::<Path>() {
        Ok(path)
            if board.is_won_by(&path) && path.iter().all(|&it| task.directions.contains(it)) =>
        {
            format!("{message} {}", t!(lang, "judge-backwards"))
        }
        _ => message,
    }
}

pub fn compiler_output(report: &Report) -> Option<String> {
    (report.compile_error.as_ref()).map(|error| report.layout.relocated(&error.output))
}

pub fn compiler_place(report: &Report) -> Option<Place> {
    let (output, layout) = (&report.compile_error.as_ref()?.output, &report.layout);
    let number = |line: &str| {
        let rest = line.split_once(&layout.name)?.1;
        pattern!(r#"\A(?::|\(|", line )(\d+)"#).captures(rest)?[1]
            .parse()
            .ok()
    };
    // Warnings may come first. Some tools name the place on a line of its own.
    let mut from_error = output.lines().skip_while(|line| !line.contains("error"));
    let line = (from_error.find_map(number)).or_else(|| output.lines().find_map(number))?;
    Some(layout.place(line))
}
