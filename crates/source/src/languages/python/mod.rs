//! Python, with CPython or PyPy.

mod layout;
mod running;

use super::parts;
use crate::syntax::Kind::*;
use crate::syntax::Remedies;
use crate::syntax::{Grammar, Idioms, KindNames, Node, Parsed, Spelling};

pub const PYTHON: Grammar = Grammar {
    tree_sitter: || tree_sitter_python::LANGUAGE.into(),
    reshape: |it, _| it,
    kinds: &[KINDS],
    is_script: true,
    declares_by_assigning: true,
    returns_nothing: |function| !function.returns_value(),
    variables,
    layout: layout::LAYOUT,
    spelling: Spelling {
        operators: &[("&&", "and"), ("||", "or"), ("!", "not ")],
        integer: |name, value| format!("{name} = {value}"),
        length: |list| format!("len({list})"),
        queue_size: |queue| format!("len({queue})"),
        choice: |test, then, otherwise| format!("{then} if {test} else {otherwise}"),
        appended: |list, item| format!("{list} + [{item}]"),
        print: |_, number| format!("print({number})"),
        save_numbers: |_, names, copies| {
            let (names, copies) = (names.join(", "), copies.join(", "));
            [format!("{copies} = {names}"), format!("{names} = {copies}")]
        },
        numbers: |name, items| format!("{name} = [{items}]"),
        counting: |name, bound| format!("for {name} in range({bound})"),
        table_of_zeros: |name, size, _| {
            let nest = |item, _| format!("[{item} for _ in range({size})]");
            format!("{name} = {}", (0..3).fold(format!("[0] * {size}"), nest))
        },
        has_static_locals: false,
        composed: |parsed, all, written| {
            Some(match parts::constructed(parsed, all, "None") {
                Some((name, arguments)) => format!("{name}({arguments})"),
                None if written == "list" => format!("[{}]", parts::listed(all)),
                None => format!("({})", parts::listed(all)),
            })
        },
        exit: "raise SystemExit",
        truths: ["False", "True"],
        is_camel_case: false,
    },
    idioms: Idioms {
        take_oldest: |it| {
            let has_deque = it.parsed.text.contains("deque(");
            (it.calls(&["pop"])).then_some(if has_deque { "popleft()" } else { "pop(0)" })
        },
        is_oldest_slow: false,
        copy_rows: |table| Some(format!("[list(row) for row in {table}]")),
        separate_rows,
        save_table: |_, table, copy| {
            let save = format!("{copy} = [row[:] for row in {table}]");
            Some([save, format!("{table}[:] = [row[:] for row in {copy}]")])
        },
        two_more_dimensions: |node, table| {
            let ten = |item: &str| format!("[{item} for _ in range(10)]");
            node.is_value_of(table).then(|| ten(&ten(node.text())))
        },
        first_values: |_, depth, lines| {
            let table = |item| (0..depth).fold(item, |it, _| format!("[{it} for _ in range(12)]"));
            let others = ["[]", "set()", "{}", "deque()", "input().strip()"].map(str::to_owned);
            let read = format!("[list(input().strip()) for _ in range({lines})]");
            others
                .into_iter()
                .chain([table("0".to_owned()), read])
                .collect()
        },
        pair: |one, other| Some(format!("({one}, {other})")),
        skip_seen_grid,
        size_of: |table| Some([format!("len({table})"), format!("len({table}[0])")]),
        variable: |name, value| Some(format!("{name} = {value}")),
        ..Idioms::NONE
    },
    remedies: Remedies {
        imports: IMPORTS,
        import: str::to_owned,
        punctuation: ":",
        ..Remedies::NONE
    },
    probes: running::PROBES,
    driver: running::DRIVER,
};

const IMPORTS: &[(&str, &str)] = &[
    ("import sys", "sys"),
    ("import copy", "copy"),
    ("import math", "math"),
    ("import heapq", "heapq"),
    ("import collections", "collections"),
    ("from sys import stdin", "stdin"),
    ("from copy import deepcopy", "deepcopy"),
    ("from collections import deque", "deque"),
    ("from collections import defaultdict", "defaultdict"),
];

const KINDS: KindNames = &[
    (Function, "function_definition lambda"),
    (Class, "class_definition"),
    (Block, "module block"),
    (CaseLabel, "case_clause case_pattern"),
    (Statement, "*_statement"),
    (ExpressionStatement, "expression_statement"),
    (Directive, "*import_statement import_from_statement"),
    (
        Directive,
        "global_statement nonlocal_statement pass_statement",
    ),
    (Global, "global_statement"),
    (If, "if_statement"),
    (ElseIf, "elif_clause"),
    (Else, "else_clause"),
    (For, "for_statement"),
    (While, "while_statement"),
    (Jump, "break_statement"),
    (Continue, "continue_statement"),
    (Return, "return_statement"),
    (Yield, "yield"),
    (Identifier, "identifier"),
    (Literal, "integer string true false"),
    (Number, "integer unary_operator"),
    (Interpolation, "interpolation"),
    (Call, "call"),
    (Arguments, "argument_list"),
    (Assignment, "assignment augmented_assignment"),
    (Unary, "unary_operator not_operator"),
    (Binary, "boolean_operator"),
    (Arithmetic, "binary_operator"),
    (Comparisons, "comparison_operator"),
    (Parentheses, "parenthesized_expression"),
    (Element, "subscript"),
    (List, "list tuple"),
    (Comprehension, "list_comprehension"),
    (BareTuple, "expression_list"),
    (Sequence, "argument_list list tuple expression_list"),
    (Sequence, "pattern_list"),
    (Pure, "argument_list list tuple attribute slice"),
    (Pure, "conditional_expression"),
    (Group, "argument_list list_splat dictionary"),
    (Wrapper, "pair keyword_argument"),
    (Place, "attribute"),
    (Pattern, "pattern_list tuple_pattern list_pattern list"),
    (Pattern, "tuple list_splat_pattern parameters"),
    (Pattern, "typed_parameter"),
    (Binding, "*default_parameter"),
    (Declarator, "assignment"),
];

fn variables<'a>(scope: Node<'a>, _: Node<'a>) -> Vec<Node<'a>> {
    let mut variables = Vec::new();
    if scope.parent().is_none() {
        variables.extend(scope.all(Global).flat_map(Node::children));
    }
    if scope.is(Block) {
        variables.extend(scope.targets());
    }
    variables.retain(|it| it.is(Identifier));
    variables
}

/// Of `[[0] * m] * n`.
fn separate_rows(node: Node) -> Option<String> {
    let product = node.operation(&["*"])?;
    let list = Some(product.left).filter(|it| it.text().starts_with("[["))?;
    let row = list.children().pop().unwrap_or(list);
    let row = separate_rows(row).unwrap_or_else(|| row.text().to_owned());
    Some(format!("[{row} for _ in range({})]", product.right.text()))
}

fn skip_seen_grid(parsed: &Parsed, grid: &str, tilts: &str, jump: &str) -> Option<[String; 2]> {
    let (seen, key) = (parsed.unused_name("seen"), parsed.unused_name("key"));
    let skip = parsed.guarded(
        &format!("{key} in {seen} and {seen}[{key}] <= {tilts}"),
        jump,
    );
    let lines = format!("{key} = str({grid})\n{skip}\n{seen}[{key}] = {tilts}");
    Some([format!("{seen} = {{}}"), lines])
}
