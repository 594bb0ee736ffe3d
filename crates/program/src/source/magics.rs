//! What a notebook's cell says to its kernel or to Colab, and not to Python.

use std::path::Path;

use super::write_up;
use crate::Language;

/// What a code cell holds. Its lines keep their numbers.
pub(super) enum Content {
    /// Part of the notebook's own program.
    Code(String),
    /// A program of its own, which the cell writes to a file or hands to another language.
    Program(Language, String),
    /// An input file, a shell script or the like.
    Other,
}

pub(super) fn content(cell: &str, uses_colab: bool) -> Content {
    let Some(magic) = pattern!(r"\A\s*%%(\S+)(.*)").captures(cell) else {
        return Content::Code(without_commands(cell, uses_colab));
    };
    let body = "\n".repeat(magic[0].matches('\n').count()) + &cell[magic[0].len()..];
    let language = match &magic[1] {
        "time" | "timeit" | "capture" | "prun" => {
            return Content::Code(without_commands(&body, uses_colab));
        }
        "writefile" | "file" => {
            Language::from_path(Path::new(magic[2].trim().trim_matches(['"', '\''])))
        }
        other => write_up::named(other),
    };
    language.map_or(Content::Other, |it| Content::Program(it, body))
}

/// Lines such as `%cd`, `!pip install` and `drive.mount(…)` are left empty.
fn without_commands(code: &str, uses_colab: bool) -> String {
    let magic = pattern!(r"^(%[a-zA-Z]|![a-zA-Z./ ])|^\s*get_ipython\(\)\.");
    let colab = pattern!(
        r"^\s*((from|import) google(\.colab| import colab)|(\w+ *= *)?(google\.colab\.)?(drive\.\w+|files\.(upload|download)|auth\.authenticate_user|os\.chdir)\()"
    );
    let (mut kept, mut open) = (String::new(), 0);
    for line in code.lines() {
        let is_call = open > 0 || uses_colab && colab.is_match(line);
        if !is_call && !magic.is_match(line) {
            kept += line;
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
