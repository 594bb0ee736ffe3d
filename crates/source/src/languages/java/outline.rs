//! The package and the types of a Java file.

use std::ops::Range;

use marbles_program::{Warning, pattern};
use tree_sitter::{Node, Parser};

const EXPECTED_CLASS: &str = "Main";

#[derive(Default)]
pub struct JavaOutline {
    pub package: Option<String>,
    /// Each top-level type, from its first modifier to its last brace.
    pub types: Vec<(String, Range<usize>)>,
    /// Each public top-level type, and where its `public` is.
    public_types: Vec<(String, Range<usize>)>,
    /// Each type with a `main` method, as `Outer$Inner`.
    runnable_types: Vec<String>,
}

impl JavaOutline {
    /// What does not parse is passed over, and left for the compiler to point at.
    pub fn new(text: &str) -> Self {
        let (mut outline, mut parser) = (Self::default(), Parser::new());
        let is_ready = parser
            .set_language(&tree_sitter_java::LANGUAGE.into())
            .is_ok();
        let tree = is_ready.then(|| parser.parse(text, None)).flatten();
        // Each node, and the type that it is in.
        let mut waiting = Vec::from_iter(tree.iter().map(|it| (it.root_node(), String::new())));
        while let Some((node, owner)) = waiting.pop() {
            if let Some(owner) = outline.note(node, owner, text) {
                let named = children(node).into_iter().filter(Node::is_named);
                waiting.extend(named.rev().map(|it| (it, owner.clone())));
            }
        }
        outline
    }

    /// Gives the type that the node's children are in, if they may be or hold its members.
    fn note(&mut self, node: Node, owner: String, text: &str) -> Option<String> {
        let field = |name| {
            node.child_by_field_name(name)
                .map_or("", |it| &text[it.byte_range()])
        };
        let name = field("name");
        match node.kind().trim_end_matches("_declaration") {
            "class" | "interface" | "enum" | "record" | "annotation_type" => {
                if !owner.is_empty() {
                    return Some(format!("{owner}${name}"));
                }
                let public = child(node, "modifiers").and_then(|it| child(it, "public"));
                self.public_types
                    .extend(public.map(|it| (name.to_owned(), it.byte_range())));
                self.types.push((name.to_owned(), node.byte_range()));
                return Some(name.to_owned());
            }
            "package" => {
                let path = child(node, "scoped_identifier").or(child(node, "identifier"))?;
                self.package = Some(text[path.byte_range()].split_whitespace().collect());
            }
            "method" if (field("type"), name) == ("void", "main") && !owner.is_empty() => {
                let mut parameters = children(child(node, "formal_parameters")?);
                parameters.retain(|it| it.is_named() && !it.is_extra());
                let is_strings =
                    |it: &Node| pattern!(r"\bString\b").is_match(&text[it.byte_range()]);
                if parameters.len() < 2 && parameters.iter().all(is_strings) {
                    self.runnable_types.push(owner);
                }
            }
            kind if matches!(kind, "program" | "ERROR") || kind.contains("_body") => {
                return Some(owner);
            }
            _ => {}
        }
        None
    }

    /// The name to give the `java` command.
    pub fn main_class(&self) -> String {
        match &self.package {
            Some(package) => format!("{package}.{}", self.main_type()),
            None => self.main_type().to_owned(),
        }
    }

    /// The public types that are not named for the file, and where their `public` is.
    pub fn misplaced_types(&self) -> impl Iterator<Item = &(String, Range<usize>)> {
        self.public_types.iter().filter(|it| it.0 != EXPECTED_CLASS)
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let main = Some(self.main_type()).filter(|&it| it != EXPECTED_CLASS);
        let class = main.or(self.misplaced_types().next().map(|it| &*it.0));
        let class = class.map(|it| it.replace('$', "."));
        let package = self
            .package
            .clone()
            .map(|package| Warning::JavaPackage { package });
        let class = class.map(|class| Warning::JavaClassName { class });
        package.into_iter().chain(class).collect()
    }

    /// Of the types that can be run: `Main`, or else a public one, or else the first.
    fn main_type(&self) -> &str {
        let is_public = |name: &str| self.public_types.iter().any(|(public, _)| public == name);
        let rank = |name: &&String| (*name != EXPECTED_CLASS, !is_public(name));
        (self.runnable_types.iter().min_by_key(rank))
            .or(self.public_types.first().map(|(name, _)| name))
            .map_or(EXPECTED_CLASS, String::as_str)
    }
}

fn children(node: Node) -> Vec<Node> {
    node.children(&mut node.walk()).collect()
}

fn child<'a>(node: Node<'a>, kind: &str) -> Option<Node<'a>> {
    children(node).into_iter().find(|it| it.kind() == kind)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(code: &str) -> JavaOutline {
        JavaOutline::new(&code.replace("MAIN", "public static void main(String[] args) {}"))
    }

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
            ("enum Way { L; MAIN }", "Way"),
            ("public class 13460 { MAIN }", "Main"),
            ("class Slip { void f() { int a = ; } MAIN }", "Slip"),
        ] {
            assert_eq!(outline(code).main_class(), expected, "{code}");
        }
    }

    #[test]
    fn only_what_a_judge_refuses_is_warned_of() {
        let right = outline("class Ball {} public class Main { public static class Way {} MAIN }");
        assert_eq!(right.warnings(), []);
        let (wrong, class) = ("public class Ball {} class Main { MAIN }", "Ball".into());
        assert_eq!(
            outline(wrong).warnings(),
            [Warning::JavaClassName { class }]
        );
    }
}
