//! Kotlin.

mod layout;
mod reshape;
mod running;

use super::{curly, parts};
use crate::Step;
use crate::syntax::Kind::*;
use crate::syntax::Remedies;
use crate::syntax::{Grammar, Idioms, KindNames, Node, Parsed, Spelling};

pub const KOTLIN: Grammar = Grammar {
    tree_sitter: || tree_sitter_kotlin_ng::LANGUAGE.into(),
    reshape: reshape::reshape,
    kinds: &[curly::KINDS, KINDS],
    is_script: false,
    declares_by_assigning: false,
    returns_nothing,
    variables: |scope, _| curly::variables(scope, |it| it.is(FieldDeclaration)),
    layout: layout::LAYOUT,
    spelling: Spelling {
        operators: &[],
        integer: |name, value| format!("var {name} = {value}"),
        length: |list| format!("{list}.size"),
        queue_size: |queue| format!("{queue}.size"),
        choice: |test, then, otherwise| format!("if ({test}) {then} else {otherwise}"),
        appended: |list, item| format!("{list} + {item}"),
        print: |_, number| format!("println({number})"),
        save_numbers: |_, names, copies| {
            let pairs = || names.iter().zip(copies);
            let save = Vec::from_iter(pairs().map(|(name, copy)| format!("val {copy} = {name}")));
            let put_back = Vec::from_iter(pairs().map(|(name, copy)| format!("{name} = {copy}")));
            [save.join("\n"), put_back.join("\n")]
        },
        numbers: |name, items| format!("val {name} = intArrayOf({items})"),
        counting: |name, bound| format!("for ({name} in 0 until {bound})"),
        table_of_zeros: |name, size, _| {
            let nest = |item, _| format!("Array({size}) {{ {item} }}");
            format!(
                "val {name} = {}",
                (0..3).fold(format!("IntArray({size})"), nest)
            )
        },
        has_static_locals: false,
        composed,
        exit: "kotlin.system.exitProcess(0)",
        truths: ["false", "true"],
        is_camel_case: true,
    },
    idioms: Idioms {
        take_oldest: |it| {
            it.calls(&["pollLast", "removeLast"])
                .then_some("removeFirst()")
        },
        copy_rows: |table| Some(format!("Array({table}.size) {{ {table}[it].copyOf() }}")),
        size_of: |table| Some([format!("{table}.size"), format!("{table}[0].count()")]),
        variable: |name, value| Some(format!("val {name} = {value}")),
        ..Idioms::NONE
    },
    remedies: Remedies {
        imports: &[
            (
                "java.util.*",
                "Scanner StringTokenizer Queue LinkedList Stack",
            ),
            (
                "java.io.*",
                "BufferedReader BufferedWriter InputStreamReader OutputStreamWriter",
            ),
            ("kotlin.math.*", "abs min max"),
            ("kotlin.system.exitProcess", "exitProcess"),
        ],
        import: |it| format!("import {it}"),
        ..Remedies::NONE
    },
    probes: running::PROBES,
    driver: running::DRIVER,
};

/// Many of these names are given by `reshape`.
const KINDS: KindNames = &[
    (Function, "function_declaration"),
    (Class, "class_declaration"),
    (ClassBody, "class_body"),
    (
        Unprobed,
        "lambda_literal secondary_constructor anonymous_initializer",
    ),
    (Unprobed, "getter setter anonymous_function object_literal"),
    (Block, "block"),
    (CaseLabel, "when_entry"),
    (Declaration, "local_declaration"),
    (FieldDeclaration, "field_declaration"),
    (Loop, "do_while_statement"),
    (DeclaringTest, "is_expression null"),
    (Literal, "number_literal string_literal character_literal"),
    (Number, "number_literal"),
    (Interpolation, "interpolation"),
    (Call, "call_expression"),
    (Arguments, "value_arguments"),
    (Element, "index_expression"),
    (List, "list"),
    (Sequence, "value_arguments list"),
    (Pure, "value_arguments navigation_expression"),
    (Group, "value_arguments pair"),
    (Wrapper, "declarator"),
    (Place, "navigation_expression"),
    (Pattern, "multi_variable_declaration *_parameters"),
    (Binding, "declarator parameter"),
    (Declarator, "declarator"),
];

fn returns_nothing(function: Node) -> bool {
    let has_block = function.field("body").is_some_and(|it| it.is(Block));
    has_block && matches!(function.text_of("result"), "" | "Unit")
}

fn composed(parsed: &Parsed, all: &[(Step, String)], _: &str) -> Option<String> {
    let listed = parts::listed(all);
    Some(
        match (parts::constructed(parsed, all, "null"), &all.first()?.0) {
            (Some((name, arguments)), _) => format!("{name}({arguments})"),
            (_, Step::Index(_)) if parsed.mentions(&["IntArray>"]) => {
                format!("intArrayOf({listed})")
            }
            (_, Step::Index(_)) => format!("listOf({listed})"),
            _ if all.len() == 2 => format!("Pair({listed})"),
            _ => format!("Triple({listed})"),
        },
    )
}
