//! The code in a post that was saved as plain text, where nothing fences it off from the prose.

use super::write_up::Block;
use super::{Code, Syntax};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Code,
    Prose,
    /// It belongs to a program if there is code on both sides of it.
    Unsure,
}

/// The stretches of code between lines of prose. There are none if there is no prose.
pub(super) fn blocks(saved: &str) -> Vec<Block> {
    let lines: Vec<_> = saved.split_inclusive('\n').collect();
    let kinds: Vec<_> = kinds(&lines).into_iter().enumerate().collect();
    if kinds.iter().all(|&(_, kind)| kind != Line::Prose) {
        return Vec::new();
    }
    let block = |stretch: &[(usize, Line)]| {
        let mut code = stretch.iter().filter(|it| it.1 == Line::Code);
        let (first, last) = (code.next()?.0, code.next_back()?.0);
        Some(Block {
            first: first as u32 + 1,
            label: String::new(),
            code: lines[first..=last].concat(),
        })
    };
    (kinds.split(|it| it.1 == Line::Prose).filter_map(block)).collect()
}

fn kinds(lines: &[&str]) -> Vec<Line> {
    let mut kinds = Vec::new();
    // The code since the last prose, and what would close a comment or a string that it left open.
    let (mut code, mut closer) = (Vec::new(), None);
    for (at, line) in lines.iter().enumerate() {
        let kind = if let Some(end) = closer {
            closer.take_if(|_| line.contains(end));
            Line::Code
        } else {
            let kind = kind(line, &code, lines.get(at + 1).unwrap_or(&""));
            closer = left_open(line).filter(|_| kind == Line::Code);
            kind
        };
        match kind {
            Line::Code => code.push(*line),
            Line::Prose => code.clear(),
            Line::Unsure => {}
        }
        kinds.push(kind);
    }
    kinds
}

fn left_open(line: &str) -> Option<&'static str> {
    let is_in_comment = line.rfind("/*") > line.rfind("*/");
    let line = bare(line);
    let mut quotes = ["\"\"\"", "'''", "`"].into_iter();
    (quotes.find(|it| line.matches(it).count() % 2 == 1)).or(is_in_comment.then_some("*/"))
}

/// Without comments of either kind, and with its strings blank.
fn bare(line: &str) -> String {
    let code = Code::new(line, Syntax::Slashes).bare;
    code.split('#').next().unwrap_or_default().trim().to_owned()
}

fn kind(line: &str, above: &[&str], next: &str) -> Line {
    let text = bare(line);
    if pattern!(r#"^(#\s*(include|define|pragma|if|endif|\[)|/\*|"""|''')"#).is_match(line) {
        return Line::Code;
    }
    if text.is_empty() || line.starts_with(char::is_whitespace) && above.is_empty() {
        return Line::Unsure;
    }
    let is_continued = above
        .last()
        .is_some_and(|it| bare(it).ends_with([',', '(', '[', '\\']));
    let is_indented = line.starts_with(char::is_whitespace);
    // Names may be Korean, but two of them stand side by side only in a declaration.
    if pattern!(r"[^\x00-\x7F] +[^\x00-\x7F]").is_match(&text) && !text.ends_with(['{', '}']) {
        return if is_indented || text.ends_with(';') {
            Line::Unsure
        } else {
            Line::Prose
        };
    }
    if is_indented || is_continued || text.ends_with([';', '{', '}']) {
        return Line::Code;
    }
    // A complexity, or a quoted line that no program can start with.
    if pattern!(r"^(\S+ *= *)?O\(").is_match(&text)
        || above.is_empty() && pattern!(r"^\w+(\[| *[-+]=)").is_match(&text)
    {
        return Line::Prose;
    }
    // `코드(파이썬)` is a heading, unless there is such a function.
    let calls_own = || {
        let defined = text.split_once('(').map(|(name, _)| format!(" {name}("));
        defined.is_some_and(|name| above.iter().any(|it| it.contains(&name)))
    };
    if next.starts_with('{') || is_statement(&text) || calls_own() {
        return Line::Code;
    }
    let is_sentence = pattern!(r"[^\x00-\x7F]|^https?:|(\w+,? +){5}").is_match(&text);
    match text.starts_with(|it: char| it.is_ascii_lowercase()) && !is_sentence {
        true => Line::Unsure,
        false => Line::Prose,
    }
}

/// For the languages that end a statement with its line.
fn is_statement(text: &str) -> bool {
    let imports = pattern!(
        r#"^(import|package) ([\w.*]+( as \w+)?(, *[\w.]+)* *(;|$)|.*["'(])|^from [\w.]+ import "#
    );
    let heads = pattern!(r"^(def|class|if|elif|else|for|while|try|except|finally|with)([ (].*)?:");
    let assigns = pattern!(
        r"^((const|let|var|val) +)?[^\s=,]+( *, *[^\s=,]*)*(: .*?| [\]}])? *[-+*/|]?= *[^\s=>]"
    );
    let calls =
        pattern!(r#"^[a-z_A-Z][\w.\[\]]*\(.*[)(\[,]?$|^[)\]}@]|^\[.* for .*\]$|^(["']) *["']$"#);
    [imports, heads, assigns, calls]
        .iter()
        .any(|it| it.is_match(text))
}
