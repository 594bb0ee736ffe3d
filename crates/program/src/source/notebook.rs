//! The program in a Jupyter notebook.

use std::ops::Range;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::magics::{self, Content};
use super::{Code, Extract, Place, Syntax, Taken, signs, with_line_feeds, write_up};
use crate::Language;

#[derive(Deserialize)]
struct Notebook<'a> {
    #[serde(borrow)]
    cells: Vec<Cell<'a>>,
    #[serde(default)]
    metadata: Value,
}

#[derive(Deserialize)]
struct Cell<'a> {
    cell_type: String,
    /// One string, or a list of them. Kept as it is written, so that its place is known.
    #[serde(borrow)]
    source: &'a RawValue,
}

impl Cell<'_> {
    fn text(&self) -> Option<String> {
        let written = self.source.get();
        let lines = serde_json::from_str(written).map(|lines: Vec<String>| lines.concat());
        let text = lines.or_else(|_| serde_json::from_str(written));
        Some(with_line_feeds(&text.ok()?))
    }
}

/// `Err` if it is no notebook, and `None` if it has no code.
pub(super) fn extract(
    saved: &str,
    wanted: Option<Language>,
) -> serde_json::Result<Option<Extract>> {
    let notebook: Notebook<'_> = serde_json::from_str(saved)?;
    let (mut cells, mut programs) = (Vec::new(), Vec::<(_, Vec<_>)>::new());
    let colab = magics::colab_lines(saved);
    for (number, cell) in (1..).zip(&notebook.cells) {
        let text = cell.text().filter(|_| cell.cell_type == "code");
        match text.map(|it| magics::content(&it, colab.as_ref())) {
            Some(Content::Code(code)) if !code.trim().is_empty() => cells.push((number, code)),
            Some(Content::Appended(language, code)) => {
                match programs.iter_mut().rfind(|it| it.0 == language) {
                    Some((_, cells)) => cells.push((number, code)),
                    None => programs.push((language, vec![(number, code)])),
                }
            }
            Some(Content::Program(language, code)) if !code.trim().is_empty() => {
                programs.push((language, vec![(number, code)]));
            }
            _ => {}
        }
    }
    let all = cells.iter().chain(programs.iter().flat_map(|it| &it.1));
    let mut others: Vec<_> = all.map(|it| it.0).collect();

    let kernel = ["/kernelspec/language", "/language_info/name"]
        .iter()
        .find_map(|key| notebook.metadata.pointer(key)?.as_str());
    let named = kernel.map_or(Some(Language::Python), |it| {
        write_up::named(&it.to_lowercase())
    });
    if let Some(wanted) = wanted {
        programs.retain(|it| write_up::is_alike(wanted, it.0));
    }
    if let Some(language) = named.or(wanted).filter(|_| !cells.is_empty()) {
        programs.push((language, own_program(cells)));
    }
    let rank = |(language, cells): &(Language, Vec<(u32, String)>)| {
        let code: String = cells.iter().map(|it| &*it.1).collect();
        let is_wanted = wanted.is_none_or(|it| write_up::is_alike(it, *language));
        let knows = signs::knows_the_board(&code);
        let is_whole = signs::is_whole(&code, *language);
        (is_wanted, knows, is_whole, cells.last().map(|it| it.0))
    };
    let Some((language, cells)) = programs.into_iter().max_by_key(rank) else {
        return Ok(None);
    };

    let mut taken = Extract::new(wanted.unwrap_or(language), String::new(), None);
    for (number, code) in &cells {
        let (line, cell, file) = (1, Some(*number), None);
        (taken.layout).append(&mut taken.text, code, Place { line, cell, file });
    }
    let cells: Vec<_> = cells.iter().map(|it| it.0).collect();
    others.retain(|it| !cells.contains(it));
    others.sort_unstable();
    taken.layout.taken = Some(Taken::Cells { cells, others });
    Ok(Some(taken))
}

/// The last attempt among the kernel's own cells, with what it may need from before it.
fn own_program(cells: Vec<(u32, String)>) -> Vec<(u32, String)> {
    let attempt = last_attempt(&cells);
    let is_taken = |(index, (_, code)): &(usize, (u32, String))| {
        attempt.contains(index) || *index < attempt.start && only_defines(code)
    };
    let taken = cells.into_iter().enumerate().filter(is_taken);
    taken.map(|(_, cell)| cell).collect()
}

/// A notebook may hold several programs. Another begins where input is read after an answer was printed.
fn last_attempt(cells: &[(u32, String)]) -> Range<usize> {
    let (mut attempts, mut start) = (Vec::new(), 0);
    let (mut has_read, mut has_printed) = (false, false);
    for (index, (_, code)) in cells.iter().enumerate() {
        let code = Code::new(code, Syntax::Hash).bare;
        if has_read && has_printed && signs::reads(&code) {
            attempts.push(start..index);
            (start, has_printed) = (index, false);
        }
        has_read |= signs::reads(&code);
        has_printed |= has_read && signs::prints(&code);
    }
    attempts.push(start..cells.len());
    let rank = |attempt: &Range<usize>| {
        let code: String = cells[attempt.clone()].iter().map(|it| &*it.1).collect();
        (signs::knows_the_board(&code), signs::prints(&code))
    };
    attempts.into_iter().max_by_key(rank).unwrap_or_default()
}

/// Whether a cell has only imports, functions, classes and constants, which a later one may need.
fn only_defines(code: &str) -> bool {
    let defines = pattern!(r"^($|[\s@)\]}]|(import|from|def|class)\b|[\w, ]+=[-\d\s,=()\[\]]*$)");
    let code = Code::new(code, Syntax::Hash).bare;
    code.lines().all(|line| defines.is_match(line))
}

/// The span of the notebook that holds a cell's source, and the edited source written the same way.
pub(super) fn edit_cell(
    saved: &str,
    number: u32,
    edit: impl FnOnce(&str) -> Option<String>,
) -> Option<(Range<usize>, String)> {
    let notebook: Notebook<'_> = serde_json::from_str(saved).ok()?;
    let cell = notebook.cells.get(number as usize - 1)?;
    let (written, old) = (cell.source.get(), cell.text()?);
    let new = match old.ends_with('\n') {
        true => edit(&old)?,
        false => edit(&(old + "\n"))?.trim_end_matches('\n').to_owned(),
    };
    let (open, close) = (&written[..written.find('"')?], written.rsplit('"').next()?);
    let quoted = |text: &str| Value::from(text).to_string();
    let rewritten = match open.strip_prefix('[') {
        Some(gap) => {
            let lines: Vec<_> = new.split_inclusive('\n').map(quoted).collect();
            format!("{open}{}{close}", lines.join(&format!(",{gap}")))
        }
        None => quoted(&new),
    };
    let start = written.as_ptr().addr() - saved.as_ptr().addr();
    Some((start..start + written.len(), rewritten))
}
