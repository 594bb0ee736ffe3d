//! One row a program. Each row is printed as soon as its program has been judged.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use marbles_judge::Verdict;
use marbles_messages::{Lang, t};
use marbles_report::errors::error_message;
use marbles_report::text::{composed, one_line};
use marbles_report::view::{Note, ReportView, verdict_text};
use marbles_runner::{Error, Language};

use super::columns::Columns;
use super::group;
use super::style::{painted_verdict, prose, verdict_style};
use crate::programs::{ChosenBy, ListedProgram, Listing};
use crate::tally::{Common, Tally};

const YELLOW: Style = AnsiColor::Yellow.on_default();

pub struct Table {
    columns: Columns<6>,
    tally: Tally,
    passed_over: usize,
    errors: Vec<String>,
    has_default_problem: bool,
    lang: Lang,
}

impl Table {
    /// Prints the heading. The widths are settled now, from all that a column can come to hold.
    pub fn start(listing: &Listing, lang: Lang) -> io::Result<Self> {
        let programs = &listing.programs;
        let titles = [
            t!(lang, "judge-column-file"),
            t!(lang, "judge-column-problem"),
            t!(lang, "judge-column-language"),
            t!(lang, "judge-result"),
            t!(lang, "judge-column-boards"),
            t!(lang, "judge-column-notes"),
        ];
        let mut columns = Columns::fitting([&titles]);
        for program in programs {
            columns.widen(0, &name(program));
            columns.widen(1, &problem(program));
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
            tally: Tally::new(listing),
            passed_over: listing.passed_over_count(),
            errors: Vec::new(),
            has_default_problem: programs
                .iter()
                .any(|program| program.chosen_by == ChosenBy::Default),
            lang,
        })
    }

    pub fn add(
        &mut self,
        program: &ListedProgram,
        result: &Result<ReportView, Error>,
    ) -> io::Result<()> {
        let lang = self.lang;
        let mut row: [String; 6] = Default::default();
        (row[0], row[1]) = (name(program), problem(program));
        self.tally.add(result.as_ref().ok());
        match result {
            Ok(view) => {
                if program.chosen_by != ChosenBy::Default {
                    row[1] = view.problem.to_string();
                }
                row[2] = view.language_name.unwrap_or_default().to_owned();
                row[3] = painted_verdict(view.verdict, lang);
                row[4] = view.boards_run.to_string();
                row[5] = notes(view);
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
    pub fn finish(self, has_pages: bool) -> io::Result<()> {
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
        let total = |(verdict, text, count): (Option<Verdict>, String, usize)| {
            let style = verdict.map_or(YELLOW, verdict_style);
            format!("{style}{text}{style:#} {count}")
        };
        let mut totals: Vec<_> = self.tally.totals(lang).into_iter().map(total).collect();
        if self.passed_over > 0 {
            totals.push(format!(
                "{} {}",
                t!(lang, "group-passed-over-total"),
                self.passed_over
            ));
        }
        writeln!(out, "{}", totals.join(", "))?;

        let row = |Common {
                       cause, programs, ..
                   }| {
            [
                format!("{programs:>3}"),
                cause.id.unwrap_or_default().to_owned(),
                cause.title,
            ]
        };
        if self.tally.members().is_empty() {
            let rows: Vec<_> = self.tally.causes(lang).into_iter().map(row).collect();
            let columns = Columns::fitting(&rows);
            rows.iter()
                .try_for_each(|row| writeln!(out, "{}", columns.line(row)))?;
        } else {
            write!(out, "\n{}", group::render(&self.tally, lang))?;
        }
        if !has_pages && self.tally.has_unaccepted() {
            writeln!(out, "\n{}", prose(&t!(lang, "judge-table-hint")))?;
        }
        Ok(())
    }
}

fn name(program: &ListedProgram) -> String {
    composed(&one_line(&program.name))
}

fn problem(program: &ListedProgram) -> String {
    let mark = if program.chosen_by == ChosenBy::Default {
        "*"
    } else {
        ""
    };
    format!("{}{mark}", program.assignment.name())
}

fn notes(view: &ReportView) -> String {
    let warning = |note: &Note| format!("{YELLOW}({}){YELLOW:#}", note.id);
    let mut warnings: Vec<_> = view.warnings.iter().map(warning).collect();
    warnings.dedup();
    let phrases = view.phrases.iter().map(|it| one_line(it));
    phrases.chain(warnings).collect::<Vec<_>>().join(", ")
}
