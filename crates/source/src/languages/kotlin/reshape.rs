//! Kotlin's grammar has few fields, and no statements apart from expressions. This adds both.

use crate::syntax::Syntax;

/// The functions whose lambda runs where it stands: many times, or once.
const LOOPS: [&str; 3] = ["repeat", "forEach", "forEachIndexed"];
const SCOPES: [&str; 5] = ["with", "run", "use", "let", "apply"];

pub fn reshape(mut node: Syntax, text: &str) -> Syntax {
    let own = &text[node.bytes.clone()];
    match node.name {
        "value_argument" | "function_body" | "variable_declaration" => {
            return unwrapped(node, text);
        }
        "identifier" => {
            let words = ["true", "false", "null"];
            node.name = words.into_iter().find(|&it| it == own).unwrap_or(node.name);
        }
        "assignment" => node.name = "assignment_expression",
        "unary_expression" if node.parts.iter().any(|it| matches!(it.name, "++" | "--")) => {
            node.name = "update_expression";
        }
        "infix_expression"
            if node
                .parts
                .get(1)
                .is_some_and(|it| &text[it.bytes.clone()] == "to") =>
        {
            (node.name, node.parts[1].is_named) = ("pair", false);
        }
        "navigation_expression" => give_fields(&mut node, &["object", "field"]),
        "parameter" | "class_parameter" => {
            node.name = "parameter";
            find(&mut node, "identifier", "name");
            node.parts.push(no_type(&node));
        }
        "call_expression" => call(&mut node, text),
        "property_declaration" => declaration(&mut node),
        "function_declaration" => {
            find(&mut node, "function_value_parameters", "parameters");
            let mut result = node
                .parts
                .iter_mut()
                .skip_while(|it| it.name != ":")
                .skip(1);
            result
                .next()
                .into_iter()
                .for_each(|it| it.field = Some("result"));
            node.parts
                .last_mut()
                .into_iter()
                .for_each(|it| it.field = Some("body"));
        }
        "primary_constructor" => return as_field(node.parts.pop().unwrap_or(node), "parameters"),
        "class_body" | "source_file" => {
            node.field = Some("body");
            let fields = node
                .parts
                .iter_mut()
                .filter(|it| it.name == "local_declaration");
            fields.for_each(|it| it.name = "field_declaration");
        }
        "block" => {
            node.parts = node
                .parts
                .into_iter()
                .map(|it| statement(it, text))
                .collect()
        }
        "for_statement" => {
            give_fields(&mut node, &["left", "right"]);
            node.parts.push(no_type(&node));
            bodies(&mut node, &[(")", "body")], text);
        }
        "while_statement" => bodies(&mut node, &[(")", "body")], text),
        "do_while_statement" => bodies(&mut node, &[("do", "body")], text),
        _ => {}
    }
    node
}

/// Without the node around it. A function's body may be a lambda, as in `= with(reader) { ... }`.
fn unwrapped(mut node: Syntax, text: &str) -> Syntax {
    let inner = match node.name {
        "variable_declaration" => node.parts.iter().position(|it| it.name == "identifier"),
        _ => node.parts.len().checked_sub(1),
    };
    let Some(inner) = inner.map(|it| node.parts.swap_remove(it)) else {
        return node;
    };
    match lambda_of(&inner, &SCOPES, text).filter(|_| node.name == "function_body") {
        Some((block, _)) => block,
        None => inner,
    }
}

fn as_field(node: Syntax, field: &'static str) -> Syntax {
    let field = Some(field);
    Syntax { field, ..node }
}

/// Names the first named parts.
fn give_fields(node: &mut Syntax, fields: &[&'static str]) {
    let named = node
        .parts
        .iter_mut()
        .filter(|it| it.is_named && it.name != "label");
    named
        .zip(fields)
        .for_each(|(it, field)| it.field = Some(field));
}

fn find(node: &mut Syntax, name: &str, field: &'static str) {
    let part = node.parts.iter_mut().find(|it| it.name == name);
    part.into_iter().for_each(|it| it.field = Some(field));
}

/// Most types are inferred, so all are taken to be alike.
fn no_type(node: &Syntax) -> Syntax {
    Syntax {
        name: "no_type",
        field: Some("type"),
        bytes: node.bytes.end..node.bytes.end,
        is_named: false,
        parts: Vec::new(),
        ..*node
    }
}

fn call(node: &mut Syntax, text: &str) {
    give_fields(node, &["function"]);
    find(node, "value_arguments", "arguments");
    if let [callee, arguments] = &mut node.parts[..]
        && ["intArrayOf", "arrayOf", "listOf"].contains(&&text[callee.bytes.clone()])
    {
        (node.name, node.parts) = ("list", std::mem::take(&mut arguments.parts));
    }
}

fn declaration(node: &mut Syntax) {
    node.name = "local_declaration";
    let is_name = |it: &Syntax| matches!(it.name, "identifier" | "multi_variable_declaration");
    let Some(first) = node.parts.iter().position(is_name) else {
        return;
    };
    let mut parts = node.parts.split_off(first);
    parts.retain(|it| it.name != ";");
    parts[0].field = Some("name");
    if let [_, sign, value, ..] = &mut parts[..]
        && sign.name == "="
    {
        value.field = Some("value");
    }
    let declarator = Syntax {
        name: "declarator",
        field: None,
        bytes: parts[0].bytes.start..parts[parts.len() - 1].bytes.end,
        parts,
        ..*node
    };
    node.parts.extend([no_type(node), declarator]);
    node.parts
        .iter_mut()
        .for_each(|it| it.is_named &= it.name == "declarator");
}

/// What follows each of these tokens is a statement, and the field.
fn bodies(node: &mut Syntax, after: &[(&str, &'static str)], text: &str) {
    for at in 1..node.parts.len() {
        let field = after.iter().find(|it| it.0 == node.parts[at - 1].name);
        if let Some((_, field)) = field.filter(|_| node.parts[at].is_named) {
            node.parts[at] = as_field(statement(node.parts[at].clone(), text), field);
        }
    }
}

/// The statement that something is where it stands by itself.
fn statement(mut node: Syntax, text: &str) -> Syntax {
    let word = text[node.bytes.clone()]
        .split('@')
        .next()
        .unwrap_or_default();
    match node.name {
        _ if !node.is_named
            || node.name.ends_with("_statement")
            || node.name.ends_with("declaration") => {}
        "block" | "ERROR" => {}
        _ if word == "break" => (node.name, node.parts) = ("break_statement", Vec::new()),
        _ if word == "continue" => (node.name, node.parts) = ("continue_statement", Vec::new()),
        "return_expression" => {
            node.name = "return_statement";
            node.parts.retain(|it| it.field != Some("label"));
        }
        "try_expression" => node.name = "try_statement",
        "if_expression" => {
            node.name = "if_statement";
            bodies(
                &mut node,
                &[(")", "consequence"), ("else", "alternative")],
                text,
            );
        }
        "when_expression" => {
            node.name = "when_statement";
            node.parts
                .iter_mut()
                .for_each(|it| bodies(it, &[("->", "body")], text));
            node.parts
                .last_mut()
                .into_iter()
                .for_each(|it| it.field = Some("body"));
        }
        _ => {
            let (kind, lambda) = match lambda_of(&node, &LOOPS, text) {
                Some(lambda) => ("for_statement", Some(lambda)),
                None => ("scope_statement", lambda_of(&node, &SCOPES, text)),
            };
            (node.name, node.parts) = match lambda {
                Some((block, parameters)) => {
                    let parameters = parameters.map(|it| as_field(it, "left"));
                    let others = [as_field(block, "body"), no_type(&node)];
                    (kind, parameters.into_iter().chain(others).collect())
                }
                None => (
                    "expression_statement",
                    vec![Syntax {
                        field: None,
                        ..node.clone()
                    }],
                ),
            };
        }
    }
    node
}

/// As a block, the lambda that one of these functions is called with, and its parameters.
fn lambda_of(call: &Syntax, names: &[&str], text: &str) -> Option<(Syntax, Option<Syntax>)> {
    let (last, callee) = (call.parts.last()?, call.parts.first()?);
    let callee = if callee.name == "call_expression" {
        callee.parts.first()?
    } else {
        callee
    };
    let name = text[callee.bytes.clone()].rsplit('.').next()?;
    let lambda = last
        .parts
        .last()
        .filter(|it| it.name == "lambda_literal" && names.contains(&name))?;
    let mut parts = lambda.parts.clone();
    let parameters = parts
        .iter()
        .find(|it| it.name == "lambda_parameters")
        .cloned();
    // Its statements begin after its parameters.
    if let Some(arrow) = parts.iter().position(|it| it.name == "->") {
        parts[0].bytes.end = parts[arrow].bytes.end;
        parts.drain(1..=arrow);
    }
    let block = Syntax {
        name: "block",
        parts: parts.into_iter().map(|it| statement(it, text)).collect(),
        ..lambda.clone()
    };
    Some((block, parameters))
}
