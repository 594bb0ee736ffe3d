//! Solves one job, and writes its answers as a judge or a script expects them.

use std::io::Write;

use marbles_messages::{Lang, t};
use marbles_puzzle::{Answer, Color, Entry, Outcome, Problem, Question, solve};

use super::budgeted::Budgeted;
use super::jobs::Job;
use crate::failure::Failure;
use crate::input;
use crate::limits::Limits;

/// All that one job prints.
pub struct Answers {
    pub text: Vec<u8>,
    pub remarks: Vec<Remark>,
    /// Set if the command ends here.
    pub end: Option<Result<(), Failure>>,
}

/// A message for standard error.
pub enum Remark {
    Notice(String),
    /// A notice that explains an answer, and so is never left out.
    OverLimit(String),
    Warning(String),
    GaveUp(String),
}

pub struct Answerer {
    limits: Limits,
    json: bool,
    budgeted: Budgeted,
    lang: Lang,
}

/// The batch search plays the contests' game, and gives any shortest win.
pub fn takes_batches(limits: Limits) -> bool {
    let task = limits.problem.task();
    task.is_contest_game() && task.asks_for_win() && task.question != Question::FirstPath
}

impl Answerer {
    pub fn new(limits: Limits, json: bool, threads: usize, lang: Lang) -> Self {
        Self {
            limits,
            json,
            budgeted: Budgeted::new(limits, threads, lang),
            lang,
        }
    }

    pub fn answer(&self, job: &mut Job) -> Answers {
        let mut answers = Answers {
            text: Vec::new(),
            remarks: Vec::new(),
            end: job.end.take(),
        };
        let (task, limit) = (self.limits.problem.task(), self.limits.tilts());
        for entry in &job.entries {
            if !task.asks_for_win() {
                if let Err(failure) = self.write_step(&job.file, entry, &mut answers.text) {
                    let end = Some(Err(failure));
                    return Answers { end, ..answers };
                }
                continue;
            }
            let outcome = match entry.board.is_contest() {
                true => solve(&entry.board, &task.budget().with_limit(limit)),
                false => self.budgeted.solve(&entry.board),
            };
            self.remark(&job.file, entry, &outcome, &mut answers.remarks);
            // A contest answer has no word for giving up, and leaving the line out would pair
            // the later answers with the wrong boards.
            if matches!(outcome, Outcome::GaveUp { .. }) && !self.json {
                return Answers {
                    end: Some(Ok(())),
                    ..answers
                };
            }
            self.write(&outcome, &mut answers.text);
        }
        if self.json || self.limits.problem.task().asks_for_path() {
            job.clean
                .outcomes(limit)
                .for_each(|outcome| self.write(&outcome, &mut answers.text));
        } else {
            self.write_counts(job.clean.counts(limit), &mut answers.text);
        }
        answers
    }

    fn write_step(&self, file: &str, entry: &Entry, text: &mut Vec<u8>) -> Result<(), Failure> {
        input::check_for_step(file, entry, self.lang)?;
        let output = Answer::of(self.limits.problem.task(), &entry.board).to_string();
        match self.json {
            true => writeln!(text, "{}", serde_json::json!({ "output": output }))?,
            false => writeln!(text, "{output}")?,
        }
        Ok(())
    }

    fn write(&self, outcome: &Outcome, text: &mut Vec<u8>) {
        let written = match (self.json, outcome) {
            (false, _) => writeln!(text, "{}", self.limits.problem.answer(outcome.path())),
            (true, Outcome::Won(path)) => {
                writeln!(
                    text,
                    r#"{{"outcome":"won","count":{},"path":"{path}"}}"#,
                    path.len()
                )
            }
            (true, Outcome::Impossible) => {
                writeln!(
                    text,
                    r#"{{"outcome":"impossible","count":null,"path":null}}"#
                )
            }
            (true, Outcome::OverLimit { needs }) => {
                let needs = needs.map_or("null".to_owned(), |needs| needs.to_string());
                writeln!(
                    text,
                    r#"{{"outcome":"over-limit","count":null,"path":null,"needs":{needs}}}"#
                )
            }
            (true, Outcome::GaveUp { at_least, .. }) => {
                writeln!(
                    text,
                    r#"{{"outcome":"gave-up","count":null,"path":null,"at_least":{at_least}}}"#
                )
            }
        };
        written.expect("writing to memory");
    }

    /// A board takes under 100 ns, so formatting each number would be a large part of the run.
    fn write_counts(
        &self,
        counts: impl ExactSizeIterator<Item = Option<usize>>,
        text: &mut Vec<u8>,
    ) {
        const WIDTH: usize = 8;
        // The line for no win, then for each count from 1, padded to one width.
        let mut lines: Vec<([u8; WIDTH], usize)> = Vec::new();
        let mut end = text.len();
        text.resize(end + WIDTH * counts.len(), 0);
        for count in counts {
            let index = count.unwrap_or(0);
            while lines.len() <= index {
                let count = Some(lines.len()).filter(|&count| count > 0);
                let line = format!("{}\n", self.limits.problem.number_printed(count));
                let mut padded = [0; WIDTH];
                padded[..line.len()].copy_from_slice(line.as_bytes());
                lines.push((padded, line.len()));
            }
            let (padded, length) = lines[index];
            text[end..end + WIDTH].copy_from_slice(&padded);
            end += length;
        }
        text.truncate(end);
    }

    fn remark(&self, file: &str, entry: &Entry, outcome: &Outcome, remarks: &mut Vec<Remark>) {
        let (lang, board) = (self.lang, &entry.board);
        let placed = |message: String| format!("{file}:{}: {message}", entry.line);
        if entry.zero_hole {
            remarks.push(Remark::Notice(placed(t!(lang, "read-zero-hole"))));
        }
        let problem = self.limits.problem;
        if !problem.task().shape.admits(board) {
            let outside = placed(t!(
                lang,
                if matches!(problem, Problem::Variant(_)) {
                    "solve-not-of-task"
                } else {
                    "solve-not-contest"
                },
                rows = board.rows(),
                cols = board.cols(),
                reds = board.cells_of(Color::Red).count(),
                blues = board.cells_of(Color::Blue).count(),
            ));
            remarks.push(match (outcome, self.limits.tilts()) {
                (&Outcome::OverLimit { needs }, Some(limit)) => {
                    let why = match needs {
                        Some(needs) => t!(lang, "solve-over-limit", limit = limit, needs = needs),
                        None => t!(lang, "solve-maybe-over-limit", limit = limit),
                    };
                    Remark::OverLimit(format!("{outside} {why}"))
                }
                _ => Remark::Notice(outside),
            });
        }
        if let Outcome::GaveUp { at_least, spent } = *outcome {
            remarks.push(Remark::GaveUp(placed(
                self.limits.gave_up(at_least, spent, lang),
            )));
        } else {
            let count = outcome.path().map(|path| path.len());
            let wrong = input::wrong_note(entry, self.limits.problem, count, lang);
            remarks.extend(wrong.map(placed).map(Remark::Warning));
        }
    }
}
