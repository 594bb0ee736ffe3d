//! What is left for others to read: a table for a spreadsheet, pages, annotations and worksheets.

mod annotations;
mod html;
mod spreadsheet;

use std::io::{self, Write};
use std::path::PathBuf;

use marbles_judge::{Hints, Verdict};
use marbles_messages::{Lang, t};
use marbles_report::errors::error_message;
use marbles_report::view::{ReportView, line_text};
use marbles_runner::Error;

use crate::failure::Failure;
use crate::output_file::{OutputFile, unwritten};
use crate::programs::{ListedProgram, Listing};
use crate::stderr;
use crate::tally::Tally;

pub use html::worksheet;

#[derive(clap::Args)]
#[group(skip)]
pub struct Wanted {
    #[arg(long, value_name = "DIR", conflicts_with = "watch")]
    html: Option<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with = "watch")]
    csv: Option<PathBuf>,
    #[arg(long, conflicts_with_all = ["watch", "json", "command"])]
    github: bool,
    #[arg(long)]
    force: bool,
}

/// Each page is written as its program is judged. Only a row of each report is kept.
pub struct Handouts<'a> {
    listing: &'a Listing,
    pages: Option<html::Pages>,
    csv: Option<OutputFile>,
    annotations: Option<String>,
    /// One for each program that has had its turn.
    rows: Vec<Row>,
    tally: Tally,
    lang: Lang,
}

#[derive(Default)]
struct Row {
    problem: String,
    language: &'static str,
    /// `None` if it could not be judged.
    verdict: Option<Verdict>,
    result: String,
    boards: Option<usize>,
    /// What is wrong, or why it was not judged.
    findings: String,
    line: String,
    warnings: Vec<&'static str>,
    /// The failing board, its answer, and what was printed.
    failure: [String; 3],
    /// Its page's file name.
    page: Option<String>,
    /// What its member's page shows of it.
    attempt: Option<maud::Markup>,
}

impl<'a> Handouts<'a> {
    /// What cannot be written is refused now, before any judging.
    pub fn new(
        wanted: Wanted,
        listing: &'a Listing,
        hints: Hints,
        lang: Lang,
    ) -> Result<Self, Failure> {
        let (programs, force) = (&listing.programs, wanted.force);
        let pages =
            (wanted.html).map(|folder| html::Pages::new(folder, programs, hints, force, lang));
        let pages = pages.transpose()?;
        let csv = wanted
            .csv
            .map(|path| spreadsheet::claim(path, programs, force, lang));
        let csv = csv.transpose()?;
        if let Some(pages) = &pages {
            pages.remove_fuller().map_err(Failure::BadInput)?;
        }
        Ok(Self {
            listing,
            pages,
            csv,
            annotations: wanted.github.then(String::new),
            rows: Vec::new(),
            tally: Tally::new(listing),
            lang,
        })
    }

    pub fn has_pages(&self) -> bool {
        self.pages.is_some()
    }

    /// Takes the result of the next program of the listing.
    pub fn add(&mut self, result: Result<&ReportView, &Error>) -> Result<(), Failure> {
        let (program, lang) = (&self.listing.programs[self.rows.len()], self.lang);
        let mut row = match result {
            Ok(view) => Row::of(view, lang),
            Err(error) => Row::unjudged(program, error, lang),
        };
        if let Some(annotations) = &mut self.annotations {
            *annotations += &match result {
                Ok(view) => annotations::of_report(view, lang),
                Err(_) => annotations::of_unjudged(&program.name, &row),
            };
        }
        if let (Some(pages), Ok(view)) = (&self.pages, result) {
            let name = pages.add(self.rows.len(), view, program.chosen_by);
            row.page = Some(name.map_err(Failure::NoAnswer)?);
            row.attempt = pages.has_members().then(|| html::attempt(view, lang));
        }
        self.tally.add(result.ok());
        self.rows.push(row);
        Ok(())
    }

    /// After an interruption too, when the programs that are left are marked as not judged.
    pub fn finish(mut self) -> Result<(), Failure> {
        let (listing, lang) = (self.listing, self.lang);
        for program in &listing.programs[self.rows.len()..] {
            self.rows
                .push(Row::unjudged(program, &Error::Cancelled, lang));
            self.tally.add(None);
        }
        if let Some(annotations) = &self.annotations {
            // The exit code is the judging's, whether or not anyone still reads.
            let _ = io::stdout().write_all(annotations.as_bytes());
        }
        let mut written = Vec::new();
        if let Some(pages) = &self.pages {
            let index = pages.finish(listing, &self.rows, &self.tally);
            written.push(index.map_err(Failure::NoAnswer)?);
        }
        if let Some(file) = &self.csv {
            spreadsheet::csv(&listing.programs, &self.rows, lang)
                .map_err(|error| unwritten(file.path(), &error, lang))
                .and_then(|bytes| file.write(&bytes))
                .map_err(Failure::NoAnswer)?;
            written.push(file.path());
        }
        for path in written {
            let file = path.display().to_string();
            stderr::notice(lang, &t!(lang, "group-written", file = file));
        }
        Ok(())
    }
}

impl Row {
    fn of(view: &ReportView, lang: Lang) -> Self {
        let mut warnings: Vec<_> = view.warnings.iter().map(|note| note.id).collect();
        warnings.dedup();
        let (line, shown) = (view.likeliest_place(), &view.counterexample);
        let failure = shown
            .as_ref()
            .map(|run| [&run.input, &run.expected, &run.actual]);
        Self {
            problem: view.problem.to_string(),
            language: view.language_name.unwrap_or_default(),
            verdict: Some(view.verdict),
            result: view.verdict_text.clone(),
            boards: Some(view.boards_run),
            findings: view.findings.join("; "),
            line: line.map(|it| line_text(&it, lang)).unwrap_or_default(),
            warnings,
            failure: failure.map_or(Default::default(), |all| all.map(|it| it.trim_end().into())),
            page: None,
            attempt: None,
        }
    }

    fn unjudged(program: &ListedProgram, error: &Error, lang: Lang) -> Self {
        Self {
            problem: program.assignment.name().to_string(),
            result: t!(lang, "judge-not-judged"),
            findings: error_message(error, lang),
            ..Self::default()
        }
    }
}
