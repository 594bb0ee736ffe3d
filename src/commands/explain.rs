//! `marbles explain`.

use std::io::{self, Write};
use std::path::PathBuf;

use marbles_messages::{Lang, t};
use marbles_puzzle::PracticeStep;
use marbles_report::explain::{
    Attempt, Conclusion, Explanation, StepExplanation, parse_moves, search,
};
use marbles_report::frames;

use crate::failure::{Failure, Status};
use crate::limits::LimitFlags;
use crate::output_file::{NO_MARK, OutputFile, unwritten};
use crate::terminal::draw;
use crate::terminal::explanation::{heading, render, render_step};
use crate::terminal::progress::spinner;
use crate::{input, picture};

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
    force: bool,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(args: Args, lang: Lang) -> Result<Status, Failure> {
    let limits = args.limits.read(lang)?;
    let task = limits.problem.task();
    if let Some(step) = task.practice_step() {
        return explain_step(step, &args, lang);
    }
    let moves = (args.moves.as_ref()).map(|text| parse_moves(text, task.directions, lang));
    let moves = moves.transpose().map_err(Failure::BadInput)?;
    let pictures = Pictures::claim(&args, lang)?;
    let boards = input::Boards::read(args.file.as_deref(), lang)?;
    let count = boards.entries.len();
    if count > 1 && (args.svg.is_some() || args.gif.is_some()) {
        return Err(Failure::BadInput(t!(
            lang,
            "explain-one-board",
            count = count
        )));
    }

    let (width, budget) = (draw::terminal_width(), limits.budget());
    let limit = limits.tilts();
    let mut out = anstream::stdout().lock();
    let mut status = Status::Done;
    for (entry, number) in boards.entries.iter().zip(1..) {
        let board = &entry.board;
        let searching = (!board.is_contest()).then(|| spinner(lang));
        let explanation = Explanation {
            board,
            problem: limits.problem,
            limit,
            search: args.search.then(|| search::trace(board, &budget)),
            conclusion: Conclusion::of(board, limit, &budget, limits.time),
            attempt: (moves.as_ref()).map(|moves| Attempt::of(board, moves, &budget)),
        };
        drop(searching);
        match &explanation.conclusion {
            Conclusion::Won(path) => boards.check_note(entry, limits.problem, Some(path.len())),
            Conclusion::GaveUp { .. } => {}
            _ => boards.check_note(entry, limits.problem, None),
        }
        if explanation.gave_up() {
            status = Status::NoAnswer;
        }
        // The files come first, so that a closed pipe cannot lose them.
        pictures
            .write(&explanation, lang)
            .map_err(Failure::BadInput)?;
        if args.json {
            writeln!(out, "{}", explanation.json(lang))?;
            continue;
        }
        write!(out, "{}", title(number, count, width, lang))?;
        write!(out, "{}", render(&explanation, width, lang))?;
    }
    Ok(status)
}

fn explain_step(step: PracticeStep, args: &Args, lang: Lang) -> Result<Status, Failure> {
    let flags = [
        ("--moves", args.moves.is_some()),
        ("--search", args.search),
        ("--svg", args.svg.is_some()),
        ("--gif", args.gif.is_some()),
    ];
    if let Some((flag, _)) = flags.into_iter().find(|it| it.1) {
        return Err(Failure::BadInput(t!(lang, "practice-no-flag", flag = flag)));
    }
    let boards = input::Boards::read(args.file.as_deref(), lang)?;
    let (width, count) = (draw::terminal_width(), boards.entries.len());
    for (entry, number) in boards.entries.iter().zip(1..) {
        input::check_for_step(&boards.name, entry, lang)?;
        let (view, mut out) = (
            StepExplanation::new(step, &entry.board, lang),
            anstream::stdout(),
        );
        match args.json {
            true => writeln!(
                out,
                "{}",
                serde_json::to_string(&view).map_err(io::Error::from)?
            )?,
            false => write!(
                out,
                "{}{}",
                title(number, count, width, lang),
                render_step(&view, width, lang)
            )?,
        }
    }
    Ok(Status::Done)
}

/// The line above one of several boards.
fn title(number: usize, count: usize, width: usize, lang: Lang) -> String {
    let title = t!(lang, "explain-board", number = number, count = count);
    match (count, number) {
        (1, _) => String::new(),
        (_, 1) => format!("{}\n", heading(&title, width)),
        _ => format!("\n{}\n", heading(&title, width)),
    }
}

struct Pictures {
    svg: Option<OutputFile>,
    gif: Option<OutputFile>,
}

impl Pictures {
    fn claim(args: &Args, lang: Lang) -> Result<Self, Failure> {
        refuse_overwriting(args, lang)?;
        let claim = |path| OutputFile::claim(path, NO_MARK, args.force, lang);
        Ok(Self {
            svg: args.svg.clone().map(claim).transpose()?,
            gif: args.gif.clone().map(claim).transpose()?,
        })
    }

    fn write(&self, explanation: &Explanation<'_>, lang: Lang) -> Result<(), String> {
        if let Some(file) = &self.svg {
            let frames = frames::story(explanation.board, &explanation.tilts(), lang);
            file.write(picture::svg(explanation.board, &frames).as_bytes())?;
        }
        if let Some(file) = &self.gif {
            let bytes = picture::gif(explanation.board, &explanation.tilts())
                .map_err(|error| unwritten(file.path(), &io::Error::other(error), lang))?;
            file.write(&bytes)?;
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
