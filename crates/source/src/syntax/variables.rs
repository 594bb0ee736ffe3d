//! Telling variables and fields from other names.

use super::Kind::*;
use super::Node;

pub(crate) fn is_variable(node: &Node) -> bool {
    let is_called = |it: Node| {
        let call = it.parent().filter(|it| it.is(Call));
        call.and_then(|it| it.first_field(&["function", "name"])) == Some(it)
    };
    let is_method = |up: Node| is_called(up) && up.children().last() == Some(node);
    (node.is(Variable) || node.is(Name) && node.parsed.grammar.is_script)
        && !is_called(*node)
        && !node.parent().is_some_and(is_method)
}

pub(crate) fn is_member(name: Node) -> bool {
    let field = (name.parent()).and_then(|it| it.first_field(&["field", "property", "attribute"]));
    field == Some(name) || name.is(Variable) && !name.is(Identifier)
}
