//! What a compiler's warnings would point at, found alike in every language.

use crate::syntax::Kind::*;
use crate::{Node, Span, TypoPattern};

pub(crate) fn find(root: Node) -> Vec<(TypoPattern, Span)> {
    let found = |node: Node| Some((pattern(node)?, node.span()));
    root.descendants().filter_map(found).collect()
}

fn pattern(node: Node) -> Option<TypoPattern> {
    Some(match node {
        _ if compares_with_itself(node) => TypoPattern::SelfComparison,
        _ if is_compared_zero(node) => TypoPattern::ComparisonWithDigitZero,
        _ if falls_through(node) => TypoPattern::FallThrough,
        _ if copies_shallowly(node) => TypoPattern::ShallowCopy,
        _ if node.is_assignment_in_test() => TypoPattern::AssignmentInTest,
        _ => return None,
    })
}

fn is_comparison(node: Node) -> bool {
    node.is(Comparisons) || node.comparison().is_some()
}

fn compares_with_itself(node: Node) -> bool {
    let is_same = |left: Node, right: Node| left.text() == right.text() && left.is_pure();
    is_comparison(node) && matches!(node.children()[..], [left, right] if is_same(left, right))
}

fn is_compared_zero(node: Node) -> bool {
    let compares = |it: Node| is_comparison(it) || it.calls(&["equals"]);
    node.quoted() == Some("0") && node.ancestors().take(2).any(compares)
}

/// It is the case's last statement that is pointed at.
fn falls_through(node: Node) -> bool {
    let runs_on = |case: Node| {
        let all = case.children();
        case.next().is_some_and(|it| it.is(Case))
            && all.last() == Some(&node)
            && !all.iter().any(|it| it.is(Jump))
    };
    node.is(ExpressionStatement) && node.is_in(Case) && node.parent().is_some_and(runs_on)
}

fn copies_shallowly(node: Node) -> bool {
    let is_spread = || matches!(node.children()[..], [only] if only.text().starts_with("..."));
    let copies = node.calls(&["copy", "clone", "slice", "copyOf", "list"])
        || node.is(Element) && node.text().ends_with("[:]")
        || node.is(List) && is_spread()
        || (node.parsed.grammar.idioms.separate_rows)(node).is_some();
    // Inside a comprehension it is one row that is copied.
    copies && node.enclosing(Comprehension).is_none()
}

#[cfg(test)]
mod tests {
    use marbles_program::Language;

    use super::TypoPattern::*;
    use crate::{Parsed, grammar_of};

    #[test]
    fn slips_are_found_and_their_lookalikes_are_not() {
        let found = |text: &str, language| -> (Vec<_>, Vec<_>) {
            let parsed = Parsed::new(text, grammar_of(language).unwrap()).unwrap();
            let found = super::find(parsed.root()).into_iter();
            found.map(|(pattern, span)| (pattern, span.line)).unzip()
        };
        let c = "void f() {\nif (x == x) y = c - '0';\nif (x = 1) return;\nswitch (c == '0') {\ncase 0: x++;\ncase 1: y++; break;\ncase 2: z++; } }";
        let patterns = vec![
            SelfComparison,
            AssignmentInTest,
            ComparisonWithDigitZero,
            FallThrough,
        ];
        assert_eq!(found(c, Language::C), (patterns, vec![2, 3, 4, 5]));
        let python = "a = grid[:]\nb = [row[:] for row in grid]\nif f() == f(): pass";
        assert_eq!(
            found(python, Language::Python),
            (vec![ShallowCopy], vec![1])
        );
    }
}
