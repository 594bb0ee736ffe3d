//! What a notebook's cell says to its kernel or to Colab, and not to Python.

use std::path::Path;

use super::write_up;
use crate::{Language, Regex};

/// What a code cell holds. Its lines keep their numbers.
pub(super) enum Content {
    /// Part of the notebook's own program.
    Code(String),
    /// A program of its own, which the cell writes to a file or hands to another language.
    Program(Language, String),
    /// More of the last such program in that language.
    Appended(Language, String),
    /// An input file, a shell script or the like.
    Other,
}

/// Matches a line that imports or calls Colab, under the names that this notebook gives it.
pub(super) fn colab_lines(notebook: &str) -> Option<Regex> {
    pattern!(r"google(\.| import )colab").find(notebook)?;
    let aliases = pattern!(r"google[. ][\w., ]* as (\w+)").captures_iter(notebook);
    let names = aliases
        .take(8)
        .fold(r"(google\.)?colab|drive|auth".to_owned(), |all, it| {
            all + "|" + &it[1]
        });
    let calls = format!(r"(\w+ *= *)?(({names})\.[\w.]+|files\.(upload|download)|os\.chdir)\(");
    Regex::new(&format!(
        r"^\s*((from|import) google(\.| import )colab|{calls})"
    ))
    .ok()
}

pub(super) fn content(cell: &str, colab: Option<&Regex>) -> Content {
    let Some(magic) = pattern!(r"\A\s*%%(\S+)(.*)").captures(cell) else {
        return Content::Code(without_commands(cell, colab));
    };
    let body = "\n".repeat(magic[0].matches('\n').count()) + &cell[magic[0].len()..];
    let language = match &magic[1] {
        "time" | "timeit" | "capture" | "prun" => {
            return Content::Code(without_commands(&body, colab));
        }
        "writefile" | "file" => {
            Language::from_path(Path::new(magic[2].trim().trim_matches(['"', '\''])))
        }
        other => write_up::named(other),
    };
    match language {
        Some(it) if pattern!(r" (-a|--append) ").is_match(&magic[2]) => Content::Appended(it, body),
        Some(it) => Content::Program(it, body),
        None => Content::Other,
    }
}

/// Lines such as `%cd`, `!pip install` and `drive.mount(…)` are left empty, and Colab's folders
/// become the run's own, where the input is.
fn without_commands(code: &str, colab: Option<&Regex>) -> String {
    let magic = pattern!(
        r#"^(%[a-zA-Z]|![a-zA-Z./ ]|(cd|ls|pwd|pip)( +[\w/.'"~].*)?$)|^\s*get_ipython\(\)\."#
    );
    let folder = pattern!(r#"(["'])/content(/[^"'.\n]*)?(["'])"#);
    let (mut kept, mut open) = (String::new(), 0);
    for line in code.lines() {
        let is_call = open > 0 || colab.is_some_and(|it| it.is_match(line));
        if !is_call && !magic.is_match(line) {
            kept += &folder.replace_all(line, "$1./$3");
        } else if open == 0 && line.starts_with(char::is_whitespace) {
            // A block may not be left empty.
            kept.extend([&line[..line.len() - line.trim_start().len()], "pass"]);
        }
        if is_call {
            open = (open + line.matches('(').count()).saturating_sub(line.matches(')').count());
        }
        kept.push('\n');
    }
    kept
}
