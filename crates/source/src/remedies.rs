//! Edits for the small errors that a compiler or an interpreter points at.

use marbles_program::pattern;

use crate::edits::{Edit, Edits, Odds};
use crate::{Change, Kind, Node, Parsed, Rewrite};

/// What a language's small errors are cured with.
pub(crate) struct Remedies {
    /// What there is to import, each with the names that it brings, between spaces.
    pub imports: &'static [(&'static str, &'static str)],
    /// The line that imports one of those.
    pub import: fn(&str) -> String,
    /// What a line may lack at its end.
    pub punctuation: &'static str,
    /// The change at a node that an error on its line asks for.
    pub declaration: fn(Node, error: &str) -> Option<Change>,
}

impl Remedies {
    pub const NONE: Self = Self {
        imports: &[],
        import: str::to_owned,
        punctuation: "",
        declaration: |_, _| None,
    };
}

/// Edits that may each cure an error in the messages about this source, the likeliest first.
pub fn remedies(parsed: &Parsed, messages: &str) -> Vec<Edit<Rewrite>> {
    let mut edits = Edits::new(parsed);
    for change in imports(parsed, messages) {
        edits.add(Rewrite::Import, Odds::Certain, [change]);
    }
    let errors = pattern!(r#"(?m)^\S+?:(\d+):.*error.*|(?s)line (\d+)\n.*SyntaxError.*"#);
    for (place, error) in errors.captures_iter(messages).enumerate() {
        let line = error.get(1).or(error.get(2));
        let Some(line) = line.and_then(|it| it.as_str().parse::<u32>().ok()) else {
            continue;
        };
        let nodes = parsed
            .root()
            .descendants()
            .filter(|it| it.span().line == line);
        let declaration = parsed.grammar.remedies.declaration;
        for change in nodes.filter_map(|it| declaration(it, &error[0])) {
            edits.add(Rewrite::Declaration, Odds::Certain, [change]);
        }
        // Later errors of syntax mostly follow from the first.
        for change in punctuation(parsed, line).into_iter().filter(|_| place == 0) {
            edits.add(Rewrite::Punctuation, Odds::Likely, [change]);
        }
    }
    edits.finish()
}

fn imports(parsed: &Parsed, messages: &str) -> Vec<Change> {
    let Remedies {
        imports, import, ..
    } = parsed.grammar.remedies;
    let complaints = pattern!(r"(?m)^.*(?:error:|symbol:|NameError:|ReferenceError:)(.*)");
    let complaints = Vec::from_iter(complaints.captures_iter(messages));
    let words = |text| str::split(text, |it: char| !it.is_alphanumeric() && it != '_');
    let named = Vec::from_iter(complaints.iter().flat_map(|it| words(&it[1])));
    let used = parsed.root().names();
    let is_wanted = |name: &str| named.contains(&name) && used.contains(&name);
    let wanted = imports.iter().filter(|it| it.1.split(' ').any(is_wanted));
    let lines = wanted.map(|it| import(it.0));
    // It goes with the other imports, or else before all the code but a package's name.
    let first = pattern!(r"(?m)^(#include|import |from )").find(parsed.text);
    let mut code = parsed.root().children().into_iter();
    let code = code.find(|it| !it.text().starts_with("package "));
    let at = first.map(|it| it.start()).or(code.map(Node::start));
    let at = at.unwrap_or_default();
    let new = lines.filter(|line| parsed.text.lines().all(|it| it.trim() != line));
    new.map(|it| Change::new(at..at, it + "\n")).collect()
}

/// A compiler names the line that lacks it, or the next one with code.
fn punctuation(parsed: &Parsed, line: u32) -> Vec<Change> {
    let sign = parsed.grammar.remedies.punctuation;
    let mut ends = Vec::<Node>::new();
    for token in parsed.root().words() {
        match ends.last_mut() {
            _ if token.span().line > line => break,
            Some(last) if last.span().line == token.span().line => *last = token,
            _ => ends.push(token),
        }
    }
    let is_open = |it: &&Node| !it.text().ends_with([';', '{', ':', ',']) && !sign.is_empty();
    let last_two = ends.iter().rev().take(2).filter(is_open);
    let mut open = Vec::from_iter(last_two);
    // A brace needs one only after a struct or a list.
    open.sort_by_key(|it| it.text() == "}" && !it.is_in(Kind::Members));
    Vec::from_iter(open.iter().map(|it| it.followed_by(sign)))
}

#[cfg(test)]
mod tests {
    use marbles_program::Language::{self, *};

    use super::*;

    fn first_cure(language: Language, text: &str, messages: &str) -> String {
        let parsed = Parsed::new(text, crate::grammar_of(language).unwrap()).unwrap();
        crate::apply(text, &remedies(&parsed, messages)[0].changes)
    }

    #[test]
    fn each_small_error_gets_its_cure() {
        for (language, text, messages, cured) in [
            (
                Cpp,
                "int main() {\n  int a = 1 // one\n  return a;\n}",
                "a.cpp:3:3: error: expected ',' or ';' before 'return'",
                "int main() {\n  int a = 1; // one\n  return a;\n}",
            ),
            (
                Cpp,
                "#include <queue>\nint a = INT_MAX;",
                "a.cpp:2:9: error: 'INT_MAX' was not declared in this scope",
                "#include <climits>\n#include <queue>\nint a = INT_MAX;",
            ),
            (
                C,
                "int f() { for (j = 0; j < 2; j++) {} }",
                "a.c:1:16: error: 'j' undeclared (first use in this function)",
                "int f() { for (int j = 0; j < 2; j++) {} }",
            ),
            (
                Java,
                "package p;\nclass A { Queue<A> q; }",
                "A.java:2: error: cannot find symbol\n  symbol:   class Queue",
                "package p;\nimport java.util.*;\nclass A { Queue<A> q; }",
            ),
            (
                Java,
                "class A { void f() { in.readLine(); } }",
                "A.java:1: error: unreported exception IOException; must be caught",
                "class A { void f() throws Exception { in.readLine(); } }",
            ),
            (
                Python,
                "for a in b\n  go()\n",
                "  File \"a.py\", line 1\n    for a in b\nSyntaxError: expected ':'",
                "for a in b:\n  go()\n",
            ),
            (
                Python,
                "# mine\nq = deque()\n",
                "NameError: name 'deque' is not defined",
                "# mine\nfrom collections import deque\nq = deque()\n",
            ),
        ] {
            assert_eq!(first_cure(language, text, messages), cured);
        }
    }
}
