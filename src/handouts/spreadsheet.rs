//! `judge --csv`.

use std::fs::File;
use std::io;
use std::path::PathBuf;

use csv::{QuoteStyle, Terminator, WriterBuilder};
use marbles_messages::{Lang, t};
use marbles_program::FileKind;
use marbles_report::text::{composed, printable};

use super::Row;
use crate::failure::Failure;
use crate::output_file::{NO_MARK, OutputFile, unwritten};
use crate::programs::{ListedProgram, Origin};

/// Without it, Excel reads the file in the system's code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Refuses now what cannot be written, or may not be.
pub(super) fn claim(
    path: PathBuf,
    programs: &[ListedProgram],
    is_forced: bool,
    lang: Lang,
) -> Result<OutputFile, Failure> {
    let is_source = programs.iter().any(|it| match &it.origin {
        Origin::File(source) | Origin::Found(source) => {
            same_file::is_same_file(source, &path).unwrap_or(false)
        }
        Origin::Command(_) => false,
    });
    // `--csv *.py` would take the first program for the table.
    if is_source || !matches!(FileKind::of(&path), FileKind::Text | FileKind::Other) {
        let file = path.display().to_string();
        return Err(Failure::BadInput(t!(
            lang,
            "group-csv-is-source",
            file = file
        )));
    }
    let file = OutputFile::claim(path, NO_MARK, is_forced, lang)?;
    (File::options().append(true).create(true).open(file.path()))
        .map_err(|error| Failure::BadInput(unwritten(file.path(), &error, lang)))?;
    Ok(file)
}

pub(super) fn csv(programs: &[ListedProgram], rows: &[Row], lang: Lang) -> io::Result<Vec<u8>> {
    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record([
        t!(lang, "judge-column-file"),
        t!(lang, "judge-column-problem"),
        t!(lang, "judge-column-language"),
        t!(lang, "judge-result"),
        t!(lang, "judge-column-boards"),
        t!(lang, "group-column-findings"),
        t!(lang, "group-column-line"),
        t!(lang, "group-column-warnings"),
        t!(lang, "group-column-board"),
        t!(lang, "judge-expected"),
        t!(lang, "judge-printed"),
    ])?;
    for (program, row) in programs.iter().zip(rows) {
        let [board, expected, printed] = &row.failure;
        let cells: [&str; 11] = [
            &program.name,
            &row.problem,
            row.language,
            &row.result,
            &row.boards.map_or(String::new(), |it| it.to_string()),
            &row.findings,
            &row.line,
            &row.warnings.join(", "),
            board,
            expected,
            printed,
        ];
        writer.write_record(cells.map(inert))?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

/// Quoting does not keep a spreadsheet from computing a cell. An apostrophe before it does.
fn inert(text: &str) -> String {
    let text = composed(&printable(text));
    let marks = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    match text.trim_start().starts_with(marks) && text.parse::<i64>().is_err() {
        true => format!("'{text}"),
        false => text,
    }
}
