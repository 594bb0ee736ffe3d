//! Just enough lexing to tell code from comments and strings.

use std::ops::Range;

use crate::Language;

/// How a language writes its comments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// `//` and `/* */`.
    Slashes,
    /// `#`.
    Hash,
}

impl Syntax {
    /// That of a language.
    pub fn of(language: Language) -> Self {
        match language {
            Language::Python | Language::PyPy => Self::Hash,
            _ => Self::Slashes,
        }
    }
}

/// A source text, taken apart. Offsets and lines are those of the text.
pub struct Code {
    /// The text with its comments, and the insides of its literals, turned to spaces.
    pub bare: String,
    /// The inside of each string or character literal.
    pub literals: Vec<Range<usize>>,
}

impl Code {
    /// Takes it apart.
    pub fn new(text: &str, syntax: Syntax) -> Self {
        let opening = match syntax {
            Syntax::Slashes => pattern!(r#"//|/\*|"""|["'`]"#),
            Syntax::Hash => pattern!(r#"#|"""|'''|["']"#),
        };
        let mut code = Self {
            bare: String::with_capacity(text.len()),
            literals: Vec::new(),
        };
        while let Some(found) = opening.find_at(text, code.bare.len()) {
            code.bare.push_str(&text[code.bare.len()..found.start()]);
            let (mark, rest) = (found.as_str(), &text[found.start()..]);
            match mark {
                "//" | "#" => code.blank(&rest[..rest.find('\n').unwrap_or(rest.len())]),
                "/*" => code.blank(&rest[..rest[2..].find("*/").map_or(rest.len(), |end| end + 4)]),
                _ => {
                    code.bare.push_str(mark);
                    // A quote that never closes is a Rust lifetime, a digit separator or a typo.
                    if let Some(len) = literal_len(&text[found.end()..], mark) {
                        let inside = found.end()..found.end() + len;
                        code.blank(&text[inside.clone()]);
                        code.bare.push_str(mark);
                        code.literals.push(inside);
                    }
                }
            }
        }
        code.bare.push_str(&text[code.bare.len()..]);
        code
    }

    fn blank(&mut self, text: &str) {
        self.bare.extend(
            text.bytes()
                .map(|byte| if byte == b'\n' { '\n' } else { ' ' }),
        );
    }
}

/// How far it is to the closing `quote`.
fn literal_len(rest: &str, quote: &str) -> Option<usize> {
    let spans_lines = !matches!(quote, "\"" | "'");
    let bytes = rest.as_bytes();
    let mut at = 0;
    while !bytes.get(at..)?.starts_with(quote.as_bytes()) {
        at += match bytes.get(at)? {
            b'\n' if !spans_lines => return None,
            b'\\' => 2,
            _ => 1,
        };
    }
    Some(at)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_literals_hide_each_other() {
        let text = "a(\"//\\\"\", '\"'); /* \"가\n */ b // c\nf<'a>";
        let code = Code::new(text, Syntax::Slashes);
        assert_eq!(code.bare, "a(\"    \", ' ');        \n    b     \nf<'a>");
        let literals: Vec<_> = code
            .literals
            .into_iter()
            .map(|range| &text[range])
            .collect();
        assert_eq!(literals, ["//\\\"", "\""]);
    }

    #[test]
    fn python_divides_with_slashes_and_quotes_walls() {
        let code = Code::new("a // 2 == '#' # it's\n'''x\n'y'''", Syntax::Hash);
        assert_eq!(code.bare, "a // 2 == ' '       \n''' \n  '''");
    }

    #[test]
    fn unfinished_text_keeps_its_length() {
        for text in ["/*/", "\"\\", "'\\가", "`", "\"\"\"가"] {
            assert_eq!(Code::new(text, Syntax::Slashes).bare.len(), text.len());
        }
    }
}
