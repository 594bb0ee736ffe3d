//! Edits for the small errors that a compiler or an interpreter points at.

mod signs;

use marbles_program::pattern;

use crate::edits::{Edit, Edits, Odds};
use crate::syntax::Remedies;
use crate::{Change, Kind, Node, Parsed, Rewrite};

const MOST_SPELLINGS: usize = 3;

/// Edits that may each cure an error in the messages about this source, the likeliest first.
pub fn remedies(parsed: &Parsed, messages: &str) -> Vec<Edit<Rewrite>> {
    let mut edits = Edits::new(parsed);
    for change in imports(parsed, messages) {
        edits.add(Rewrite::Import, Odds::Certain, [change]);
    }
    let Some((line, column, error)) = first_error(parsed, messages) else {
        return edits.finish();
    };
    let nodes = parsed
        .root()
        .descendants()
        .filter(|it| it.span().line == line);
    for change in nodes.filter_map(|it| (parsed.grammar.remedies.declaration)(it, error)) {
        edits.add(Rewrite::Declaration, Odds::Certain, [change]);
    }
    let from_error = &messages[messages.find(error).unwrap_or(0)..];
    let own = Vec::from_iter(from_error.lines().take(4)).join("\n");
    let spellings = spellings(parsed, line, &own);
    let is_of_syntax = spellings.is_empty()
        && !error.starts_with("NameError")
        && !error.starts_with("ReferenceError");
    for change in spellings {
        edits.add(Rewrite::Spelling, Odds::Likely, [change]);
    }
    if is_of_syntax {
        for change in signs::changes(parsed, line, column, error) {
            edits.add(Rewrite::Punctuation, Odds::Likely, [change]);
        }
    }
    edits.finish()
}

/// Its line, its column if that is told, and its words. Later errors mostly follow from it.
fn first_error<'m>(parsed: &Parsed, messages: &'m str) -> Option<(u32, Option<usize>, &'m str)> {
    if let Some(error) =
        pattern!(r"(?m)^\S.*?:(\d+):(?:(\d+):)? (?:fatal )?error.*").captures(messages)
    {
        // Java shows the column by a mark under the line.
        let marked = messages[error.get(0)?.end()..]
            .lines()
            .nth(2)
            .and_then(|it| it.find('^'));
        let column = error
            .get(2)
            .and_then(|it| it.as_str().parse().ok())
            .or(marked.map(|it| it + 1));
        return Some((error[1].parse().ok()?, column, error.get(0)?.as_str()));
    }
    // An interpreter names the line, and then the error. Only those of syntax and of names are small.
    let error = pattern!(r"(?m)^(?:Syntax|Name|Reference)Error:.*").find(messages)?;
    let lines = pattern!(r"(?m)(?:, line |\.c?js:)(\d+)").captures_iter(&messages[..error.start()]);
    let is_own = |it: &u32| *it as usize <= parsed.text.lines().count();
    let line = lines
        .filter_map(|it| it[1].parse().ok())
        .filter(is_own)
        .last()?;
    Some((line, None, error.as_str()))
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

/// The name that a message suggests or, for one that it does not know, a name that differs a little.
fn spellings(parsed: &Parsed, line: u32, messages: &str) -> Vec<Change> {
    let unknown = pattern!(
        r"[‘'](\w+)[’'] (?:was not declared|undeclared|is not defined)|(?:undeclared identifier|no member named|unresolved reference) [‘'](\w+)|symbol: +\w+ (\w+)|(\w+) is not defined|package (\w+) does not exist"
    );
    let Some(found) = unknown.captures(messages) else {
        return Vec::new();
    };
    let name = found
        .iter()
        .skip(1)
        .flatten()
        .next()
        .map_or("", |it| it.as_str());
    let after = messages[found.get(0).map_or(0, |it| it.end())..]
        .lines()
        .next()
        .unwrap_or_default();
    let suggested = pattern!(r"id you mean:? [‘'](?:std::)?(\w+)").captures(after);
    let distance = |it: &str| strsim::damerau_levenshtein(&it.to_lowercase(), &name.to_lowercase());
    let mut names = parsed.root().names();
    names.retain(|&it| it != name && distance(it) <= name.len() / 4 + usize::from(name.len() > 1));
    names.sort_by_key(|it| distance(it));
    let names = suggested
        .iter()
        .map(|it| &it[1])
        .chain(names)
        .take(MOST_SPELLINGS);
    let uses = Vec::from_iter(parsed.root().all(Kind::Name).filter(|it| it.text() == name));
    let wrong = uses.iter().find(|it| it.span().line == line);
    let respelt = Vec::from_iter(names.filter_map(|it| Some(wrong?.replaced(it))));
    let set_instead = set_twice(parsed).into_iter();
    let set_instead = set_instead.filter(|it| it.text() != name && distance(it.text()) == 1);
    let set_instead = set_instead.take(MOST_SPELLINGS).map(|it| it.replaced(name));
    // A slip is seldom made twice, so a name with many uses is right, and what sets it is not.
    match uses.len() {
        0 | 1 => respelt.into_iter().chain(set_instead).collect(),
        _ => set_instead.chain(respelt).collect(),
    }
}

/// Where a variable is made by assigning: the names that are assigned to in more than one place.
/// Those that one statement has twice come first.
fn set_twice<'a>(parsed: &'a Parsed) -> Vec<Node<'a>> {
    let statements = parsed.root().all(Kind::ExpressionStatement);
    let statements = statements.filter(|_| parsed.grammar.declares_by_assigning);
    let all = Vec::from_iter(statements.flat_map(Node::targets));
    let is_repeated = |name: &Node, scope| {
        all.iter().any(|it| {
            it != name && it.text() == name.text() && it.enclosing(scope) == name.enclosing(scope)
        })
    };
    let mut twice = Vec::from_iter(all.iter().rev().copied());
    twice.retain(|it| it.is(Kind::Identifier) && is_repeated(it, Kind::Function));
    twice.sort_by_key(|it| !is_repeated(it, Kind::Statement));
    twice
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
                Cpp,
                "int main() {\n  if (f(a) {\n  }\n}",
                "a.cpp:2:12: error: expected ')' before '{' token",
                "int main() {\n  if (f(a)) {\n  }\n}",
            ),
            (
                Cpp,
                "int main() {\n  if (a) {\n    go();\n  stop();\n}",
                "a.cpp:5:2: error: expected '}' at end of input",
                "int main() {\n  if (a) {\n    go();\n  }\n  stop();\n}",
            ),
            (
                Java,
                "class A { int count; int f() { return cuont; } }",
                "A.java:1: error: cannot find symbol\n  symbol:   variable cuont",
                "class A { int count; int f() { return count; } }",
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
                "n, n = read()\ngo(n, m)\n",
                "  File \"a.py\", line 2\nNameError: name 'm' is not defined",
                "n, m = read()\ngo(n, m)\n",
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
