//! `marbles explain`.

mod attempt;
mod finding;
pub mod json;
pub mod layers;
mod picture;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use anstyle::Style;
use indicatif::{ProgressBar, ProgressFinish};
use marbles_puzzle::{Board, Direction, Tilt};

use self::attempt::{Attempt, Standing};
pub use self::finding::Finding;
use crate::failure::{Failure, Status, io_cause};
use crate::i18n::{Lang, t};
use crate::limits::Limits;
use crate::{draw, input};

#[derive(clap::Args)]
pub struct Args {
    file: Option<PathBuf>,
    #[arg(long, value_name = "LRUD", conflicts_with = "search")]
    moves: Option<String>,
    #[arg(long)]
    search: bool,
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args, lang: Lang) -> Result<Status, Failure> {
    let moves = args.moves.as_ref().map(|text| attempt::parse(text, lang));
    let moves = moves.transpose()?;
    refuse_overwriting(&args, lang)?;
    let boards = input::boards(args.file.as_deref(), lang)?;
    let count = boards.len();
    if count > 1 && (args.svg.is_some() || args.gif.is_some()) {
        return Err(Failure::BadInput(t!(
            lang,
            "explain-one-board",
            count = count
        )));
    }

    let (width, budget) = (draw::terminal_width(), args.limits.budget());
    let mut out = anstream::stdout().lock();
    let mut status = Status::Done;
    for (board, number) in boards.iter().zip(1..) {
        let searching = (!board.is_contest()).then(|| spinner(lang));
        let explanation = Explanation {
            args: &args,
            lang,
            board,
            finding: Finding::of(board, args.limits.tilts(), &budget, args.limits.time),
            attempt: (moves.as_ref()).map(|moves| Attempt::of(board, moves, &budget)),
        };
        drop(searching);
        status = status.max(explanation.status());
        // The files come first, so that a closed pipe cannot lose them.
        explanation.write_pictures()?;
        if args.json {
            writeln!(out, "{}", explanation.json())?;
            continue;
        }
        if count > 1 {
            let title = t!(lang, "explain-board", number = number, count = count);
            let gap = if number > 1 { "\n" } else { "" };
            writeln!(out, "{gap}{}", heading(&title, width))?;
        }
        write!(out, "{}", explanation.text(width))?;
    }
    Ok(status)
}

struct Explanation<'a> {
    args: &'a Args,
    lang: Lang,
    board: &'a Board,
    finding: Finding,
    attempt: Option<Attempt>,
}

impl Explanation<'_> {
    fn status(&self) -> Status {
        let standing = self.attempt.as_ref().map(|attempt| &attempt.standing);
        match (&self.finding, standing) {
            (Finding::GaveUp { .. }, _) | (_, Some(Standing::GaveUp)) => Status::NoAnswer,
            _ => Status::Done,
        }
    }

    /// The first line of what a right program prints.
    fn answer(&self) -> Option<String> {
        let win = match &self.finding {
            Finding::GaveUp { .. } => return None,
            Finding::Won(path) => Some(path),
            _ => None,
        };
        let answer = self.args.limits.problem.answer(win);
        answer.lines().next().map(str::to_owned)
    }

    fn tilts(&self) -> Vec<(Direction, Tilt)> {
        match &self.attempt {
            Some(attempt) => attempt.tilts.clone(),
            None => self.finding.tilts(self.board),
        }
    }

    fn text(&self, width: usize) -> String {
        let (lang, limit) = (self.lang, self.args.limits.tilts());
        let mut text = match self.args.search {
            true => layers::drawn(&layers::trace(self.board, limit), width, lang),
            false => format!(
                "{}\n\n{}",
                draw::wrap(&draw::legend(lang), width),
                draw::frames(&draw::story(self.board, &self.tilts(), lang), width)
            ),
        };
        if text.contains(draw::LEFT_OUT) {
            text += &format!("\n{}\n", draw::wrap(&t!(lang, "explain-folded"), width));
        }
        if let Some(attempt) = &self.attempt {
            let message = attempt.message(&self.finding, limit, lang);
            text += &format!("\n{}\n", draw::wrap(&message, width));
        }
        if let Some(answer) = self.answer() {
            let answer = t!(lang, "explain-answer", answer = answer);
            text += &format!("\n{}", heading(&answer, width));
        }
        let message = self.finding.message(self.board, lang);
        format!("{text}\n{}\n", draw::wrap(&message, width))
    }

    fn json(&self) -> serde_json::Value {
        let (lang, limit) = (self.lang, self.args.limits.tilts());
        let mut object = json::finding(self.board, &self.finding, lang);
        object["answer"] = self.answer().into();
        if let Some(attempt) = &self.attempt {
            let message = attempt.message(&self.finding, limit, lang);
            object["moves"] = json::attempt(self.board, attempt, &message, lang);
        }
        if self.args.search {
            object["search"] = json::trace(&layers::trace(self.board, limit), lang);
        }
        object
    }

    fn write_pictures(&self) -> Result<(), Failure> {
        let write = |path: &Path, bytes: io::Result<Vec<u8>>| {
            bytes
                .and_then(|bytes| fs::write(path, bytes))
                .map_err(|error| {
                    let (path, cause) = (path.display().to_string(), io_cause(&error, self.lang));
                    Failure::BadInput(t!(
                        self.lang,
                        "explain-cannot-write",
                        path = path,
                        cause = cause
                    ))
                })
        };
        if let Some(path) = &self.args.svg {
            let frames = draw::story(self.board, &self.tilts(), self.lang);
            write(path, Ok(picture::svg(self.board, &frames).into_bytes()))?;
        }
        if let Some(path) = &self.args.gif {
            write(
                path,
                picture::gif(self.board, &self.tilts()).map_err(io::Error::other),
            )?;
        }
        Ok(())
    }
}

/// A picture must not replace the board's file, or the other picture.
fn refuse_overwriting(args: &Args, lang: Lang) -> Result<(), Failure> {
    let mut named = Vec::new();
    for path in [&args.file, &args.svg, &args.gif].into_iter().flatten() {
        let real = path.canonicalize().or_else(|_| std::path::absolute(path));
        let real = real.unwrap_or_else(|_| path.clone());
        if named.contains(&real) {
            let path = path.display().to_string();
            return Err(Failure::BadInput(t!(
                lang,
                "explain-would-overwrite",
                path = path
            )));
        }
        named.push(real);
    }
    Ok(())
}

/// It shows only on a terminal, and goes when it is dropped.
fn spinner(lang: Lang) -> ProgressBar {
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    spinner.set_message(t!(lang, "explain-searching"));
    spinner.enable_steady_tick(Duration::from_millis(120));
    spinner
}

fn heading(text: &str, width: usize) -> String {
    const STYLE: Style = Style::new().bold().underline();
    format!("{STYLE}{}{STYLE:#}", draw::wrap(text, width))
}
