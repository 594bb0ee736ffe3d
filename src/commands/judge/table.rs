//! One row a program. Each row is printed as soon as its program has been judged.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anstream::adapter::strip_str;
use anstyle::{AnsiColor, Style};
use marbles_judge::{Fault, Report, Verdict};
use marbles_runner::{Error, Language};
use unicode_width::UnicodeWidthStr;

use super::entries::{ChosenBy, Entry};
use super::report::prose;
use super::wording::{error_message, one_line, texts, verdict_text};
use crate::i18n::{Lang, t};

const BOLD: Style = Style::new().bold();
const YELLOW: Style = AnsiColor::Yellow.on_default();

pub struct Table {
    columns: Columns<6>,
    verdicts: BTreeMap<Verdict, usize>,
    /// How many programs have each mistake.
    mistakes: BTreeMap<&'static str, usize>,
    errors: Vec<String>,
    has_default_problem: bool,
    lang: Lang,
}

impl Table {
    /// Prints the heading. The widths are settled now, from all that a column can come to hold.
    pub fn start(entries: &[Entry], lang: Lang) -> io::Result<Self> {
        let titles = [
            t!(lang, "judge-column-file"),
            t!(lang, "judge-column-problem"),
            t!(lang, "judge-column-language"),
            t!(lang, "judge-result"),
            t!(lang, "judge-column-boards"),
            t!(lang, "judge-column-notes"),
        ];
        let mut columns = Columns::fitting([&titles]);
        for entry in entries {
            columns.widen(0, &one_line(&entry.name));
            columns.widen(1, &problem(entry));
        }
        Language::ALL
            .iter()
            .for_each(|language| columns.widen(2, language.name()));
        for verdict in [
            Verdict::Accepted,
            Verdict::RuntimeError,
            Verdict::CompileError,
        ] {
            columns.widen(3, &verdict_text(verdict, lang));
        }
        columns.widen(3, &t!(lang, "judge-not-judged"));
        writeln!(anstream::stdout(), "{}", columns.heading(&titles))?;
        Ok(Self {
            columns,
            verdicts: BTreeMap::new(),
            mistakes: BTreeMap::new(),
            errors: Vec::new(),
            has_default_problem: entries
                .iter()
                .any(|entry| entry.chosen_by == ChosenBy::Default),
            lang,
        })
    }

    pub fn add(&mut self, entry: &Entry, result: &Result<Report, Error>) -> io::Result<()> {
        let lang = self.lang;
        let mut row: [String; 6] = Default::default();
        (row[0], row[1]) = (one_line(&entry.name), problem(entry));
        match result {
            Ok(report) => {
                *self.verdicts.entry(report.verdict).or_default() += 1;
                for id in mistake_ids(report) {
                    *self.mistakes.entry(id).or_default() += 1;
                }
                row[2] = report.language.map_or("", Language::name).to_owned();
                row[3] = painted_verdict(report.verdict, lang);
                row[4] = report.boards_run.to_string();
                row[5] = notes(report, lang);
            }
            Err(error) => {
                row[3] = format!("{YELLOW}{}{YELLOW:#}", t!(lang, "judge-not-judged"));
                let message = error_message(error, lang);
                let known = self.errors.iter().position(|earlier| *earlier == message);
                let number = 1 + known.unwrap_or(self.errors.len());
                self.errors.extend(known.is_none().then_some(message));
                row[5] = format!("[{number}]");
            }
        }
        writeln!(anstream::stdout(), "{}", self.columns.line(&row))
    }

    /// Prints the footnotes, the totals, and the mistakes from the commonest down.
    pub fn finish(self) -> io::Result<()> {
        let (lang, mut out) = (self.lang, anstream::stdout());
        writeln!(out)?;
        if self.has_default_problem {
            writeln!(out, "{}", prose(&t!(lang, "judge-default-problem")))?;
        }
        for (index, message) in self.errors.iter().enumerate() {
            writeln!(out, "{}", prose(&format!("[{}] {message}", index + 1)))?;
        }
        if self.has_default_problem || !self.errors.is_empty() {
            writeln!(out)?;
        }
        let total = |(&verdict, count)| format!("{} {count}", painted_verdict(verdict, lang));
        let totals: Vec<_> = self.verdicts.iter().map(total).collect();
        if !totals.is_empty() {
            writeln!(out, "{}", totals.join(", "))?;
        }

        let mut mistakes: Vec<_> = self.mistakes.into_iter().collect();
        mistakes.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let row = |&(id, count): &(&str, usize)| {
            let title = texts(id, lang).map_or("", |texts| texts.title);
            [format!("{count:>3}"), id.to_owned(), title.to_owned()]
        };
        let rows: Vec<_> = mistakes.iter().map(row).collect();
        let columns = Columns::fitting(&rows);
        rows.iter()
            .try_for_each(|row| writeln!(out, "{}", columns.line(row)))?;

        if self
            .verdicts
            .keys()
            .any(|&verdict| verdict != Verdict::Accepted)
        {
            writeln!(out, "\n{}", prose(&t!(lang, "judge-table-hint")))?;
        }
        Ok(())
    }
}

fn problem(entry: &Entry) -> String {
    let mark = if entry.chosen_by == ChosenBy::Default {
        "*"
    } else {
        ""
    };
    format!("{}{mark}", entry.problem)
}

fn mistake_ids(report: &Report) -> Vec<&'static str> {
    let seen = report
        .findings
        .iter()
        .filter_map(|found| found.fault.mistake_id());
    let modelled = report
        .diagnosis
        .iter()
        .flat_map(|diagnosis| &diagnosis.mistakes);
    seen.chain(modelled.map(|named| named.mistake.id()))
        .collect()
}

fn notes(report: &Report, lang: Lang) -> String {
    let mut notes: Vec<_> = mistake_ids(report).into_iter().map(str::to_owned).collect();
    if let Some(problem) = report.fits_problem {
        // The same news, without the number.
        notes.retain(|id| id != "other-problem-output");
        notes.push(t!(lang, "judge-note-fits", problem = problem.to_string()));
    }
    match &report.counterexample {
        Some(shown) if matches!(shown.fault, Fault::Unstable(_)) => {
            notes.push(t!(lang, "judge-note-unstable"));
        }
        Some(shown) if notes.is_empty() => {
            let size = format!("{}x{}", shown.trial.board.rows(), shown.trial.board.cols());
            notes.push(t!(lang, "judge-note-fails-on", size = size));
        }
        _ => {}
    }
    let of_source = report.source_warnings.iter().map(|warning| warning.id());
    let mut warnings: Vec<_> = of_source
        .chain(report.cautions.iter().map(|it| it.id()))
        .collect();
    warnings.dedup();
    notes.extend(
        warnings
            .iter()
            .map(|id| format!("{YELLOW}({id}){YELLOW:#}")),
    );
    notes.join(", ")
}

pub fn painted_verdict(verdict: Verdict, lang: Lang) -> String {
    let color = match verdict {
        Verdict::Accepted => AnsiColor::Green,
        Verdict::Incomplete => AnsiColor::Yellow,
        _ => AnsiColor::Red,
    };
    let style = color.on_default().bold();
    format!("{style}{}{style:#}", verdict_text(verdict, lang))
}

/// The widths of a table's columns, in terminal cells. Styles take up none.
pub struct Columns<const N: usize>([usize; N]);

impl<const N: usize> Columns<N> {
    pub fn fitting<'a>(rows: impl IntoIterator<Item = &'a [String; N]>) -> Self {
        let mut columns = Self([0; N]);
        for row in rows {
            row.iter()
                .enumerate()
                .for_each(|(column, cell)| columns.widen(column, cell));
        }
        columns
    }

    fn widen(&mut self, column: usize, cell: &str) {
        self.0[column] = self.0[column].max(width(cell));
    }

    pub fn heading(&self, titles: &[String; N]) -> String {
        format!("{BOLD}{}{BOLD:#}", self.line(titles))
    }

    pub fn line(&self, row: &[String; N]) -> String {
        let padded = |(cell, &column): (&String, &usize)| {
            format!("{cell}{}  ", " ".repeat(column.saturating_sub(width(cell))))
        };
        row.iter()
            .zip(&self.0)
            .map(padded)
            .collect::<String>()
            .trim_end()
            .to_owned()
    }
}

fn width(styled: &str) -> usize {
    strip_str(styled).map(UnicodeWidthStr::width).sum()
}
