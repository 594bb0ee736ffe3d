//! The package and the types of a Java file.

use std::ops::Range;

use crate::Warning;

const EXPECTED_CLASS: &str = "Main";

pub(crate) struct Outline {
    pub package: Option<String>,
    /// Each top-level type, from its first modifier to its last brace.
    pub types: Vec<(String, Range<usize>)>,
    /// Each public top-level type, and where its `public` is.
    public_types: Vec<(String, Range<usize>)>,
    /// Each type with a `main` method, as `Outer$Inner`.
    runnable_types: Vec<String>,
}

impl Outline {
    /// Reads code whose comments and literals are blank.
    pub(crate) fn new(code: &str) -> Self {
        let package = pattern!(r"(?:^|\s)package\s+([^;{]+);")
            .captures(code)
            .map(|found| found[1].split_whitespace().collect());
        let mut outline = Self {
            package,
            types: Vec::new(),
            public_types: Vec::new(),
            runnable_types: Vec::new(),
        };

        let tokens: Vec<_> = pattern!(r"(?:[\w$]|[^\x00-\x7F])+|\S")
            .find_iter(code)
            .collect();
        let word = |index: usize| tokens.get(index).map_or("", |token| token.as_str());
        // For each open brace, the type whose body it begins, if any.
        let mut scopes: Vec<Option<&str>> = Vec::new();
        let (mut declared, mut public) = (None, None);
        // Where the top-level declaration that is being read began.
        let mut start = None;
        for (index, token) in tokens.iter().enumerate() {
            let from = *start.get_or_insert(token.start());
            match token.as_str() {
                "{" => scopes.push(declared.take()),
                "}" => {
                    if let (Some(Some(name)), []) = (scopes.pop(), &scopes[..]) {
                        outline.types.push((name.to_owned(), from..token.end()));
                        start = None;
                    }
                }
                ";" => (declared, start) = (None, start.filter(|_| !scopes.is_empty())),
                "public" if scopes.is_empty() => public = Some(token.range()),
                "class" | "interface" | "enum" | "record"
                    if word(index.wrapping_sub(1)) != "." && is_name(word(index + 1)) =>
                {
                    declared = Some(word(index + 1));
                    outline.public_types.extend(
                        public
                            .take()
                            .map(|range| (word(index + 1).to_owned(), range)),
                    );
                }
                "void"
                    if word(index + 1) == "main"
                        && takes_arguments_or_nothing((index + 2..).map(word)) =>
                {
                    let path: Option<Vec<&str>> = scopes.iter().copied().collect();
                    outline.runnable_types.extend(
                        path.filter(|path| !path.is_empty())
                            .map(|path| path.join("$")),
                    );
                }
                _ => {}
            }
        }
        outline
    }

    /// The name to give the `java` command.
    pub(crate) fn main_class(&self) -> String {
        match &self.package {
            Some(package) => format!("{package}.{}", self.main_type()),
            None => self.main_type().to_owned(),
        }
    }

    /// Where `public` stands before a type that is not named for the file.
    pub(crate) fn misplaced_public_modifiers(&self) -> impl Iterator<Item = Range<usize>> {
        self.public_types
            .iter()
            .filter(|(name, _)| name != EXPECTED_CLASS)
            .map(|(_, range)| range.clone())
    }

    pub(crate) fn warnings(&self) -> impl Iterator<Item = Warning> {
        let mut names = [self.main_type()]
            .into_iter()
            .chain(self.public_types.iter().map(|(name, _)| name.as_str()));
        let class = names
            .find(|&name| name != EXPECTED_CLASS)
            .map(|name| name.replace('$', "."));
        let package = self
            .package
            .clone()
            .map(|package| Warning::JavaPackage { package });
        package
            .into_iter()
            .chain(class.map(|class| Warning::JavaClassName { class }))
    }

    /// Of the types that can be run: `Main`, or else a public one, or else the first.
    fn main_type(&self) -> &str {
        let is_public = |name: &str| self.public_types.iter().any(|(public, _)| public == name);
        let best = self
            .runnable_types
            .iter()
            .min_by_key(|&name| (name != EXPECTED_CLASS, !is_public(name)));
        best.or(self.public_types.first().map(|(name, _)| name))
            .map_or(EXPECTED_CLASS, String::as_str)
    }
}

fn is_name(word: &str) -> bool {
    word.starts_with(|first: char| first.is_alphabetic() || first == '_' || first == '$')
}

/// Whether a parameter list, from its `(`, is one that the JVM would call.
fn takes_arguments_or_nothing<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    let list: Vec<&str> = words.take(16).take_while(|&word| word != ")").collect();
    list == ["("] || (list.contains(&"String") && !list.contains(&","))
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAIN: &str = "public static void main(String[] args) {}";

    #[test]
    fn the_main_class_is_found_wherever_it_is() {
        for (code, expected) in [
            (
                "class Ball { int x; } public class 구슬탈출2 { MAIN }",
                "구슬탈출2",
            ),
            (
                "package boj . 삼성; class A<T> { Object o = A.class; int record; MAIN }",
                "boj.삼성.A",
            ),
            (
                "class Outer { enum Way { L, R } static class Inner { MAIN } }",
                "Outer$Inner",
            ),
            ("class Old { MAIN } public final class New { MAIN }", "New"),
            ("public class Old { MAIN } class Main { MAIN }", "Main"),
            (
                "class Helper { void main(int depth) {} } class Real { MAIN }",
                "Real",
            ),
            ("void main() {}", "Main"),
        ] {
            assert_eq!(
                Outline::new(&code.replace("MAIN", MAIN)).main_class(),
                expected,
                "{code}"
            );
        }
    }

    #[test]
    fn only_what_a_judge_refuses_is_warned_of() {
        let warnings = |code: &str| {
            Outline::new(&code.replace("MAIN", MAIN))
                .warnings()
                .collect::<Vec<_>>()
        };
        assert_eq!(
            warnings("class Ball {} public class Main { public static class Way {} MAIN }"),
            []
        );
        assert_eq!(
            warnings("public class Ball {} class Main { MAIN }"),
            [Warning::JavaClassName {
                class: "Ball".into()
            }]
        );
    }
}
