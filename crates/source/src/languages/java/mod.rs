//! Java.

pub mod outline;
mod remedies;
mod running;

use super::{curly, parts};
use crate::syntax::Kind::*;
use crate::syntax::{Grammar, Idioms, KindNames, Node, Spelling};

pub const JAVA: Grammar = Grammar {
    tree_sitter: || tree_sitter_java::LANGUAGE.into(),
    reshape: |it, _| it,
    kinds: &[curly::KINDS, KINDS],
    is_script: false,
    declares_by_assigning: false,
    returns_nothing: |function| function.text_of("type") == "void",
    variables: |scope, function| {
        let is_visible = |field| is_static(field) || !is_static(function);
        curly::variables(scope, |it| scope.is(Members) && is_visible(it))
    },
    layout: curly::LAYOUT,
    spelling: Spelling {
        operators: &[],
        integer: |name, value| format!("int {name} = {value};"),
        length: |list| format!("{list}.length"),
        queue_size: |queue| format!("{queue}.size()"),
        choice: |test, then, otherwise| format!("{test} ? {then} : {otherwise}"),
        appended: |list, item| format!("new StringBuilder({list}).append({item})"),
        print: |_, number| format!("System.out.println({number});"),
        save_numbers: curly::save_numbers,
        numbers: |name, items| format!("int[] {name} = {{{items}}};"),
        counting: curly::counting,
        table_of_zeros: |name, size, is_in_function| {
            let (sizes, place) = (
                format!("[{size}]").repeat(4),
                if is_in_function { "" } else { "static " },
            );
            format!("{place}int[][][][] {name} = new int{sizes};")
        },
        has_static_locals: false,
        composed: |parsed, all, written| {
            let listed = parts::listed(all);
            Some(match parts::constructed(parsed, all, "null") {
                Some((name, arguments)) => format!("new {name}({arguments})"),
                None if written.contains("List") => {
                    format!("new java.util.ArrayList<>(java.util.Arrays.asList({listed}))")
                }
                None if parts::fields(all).is_some() => format!("new {written}({listed})"),
                None if written.is_empty() => format!("new int[] {{{listed}}}"),
                None => format!("new {written}[] {{{listed}}}"),
            })
        },
        exit: "System.exit(0);",
        truths: ["false", "true"],
        is_camel_case: true,
    },
    idioms: Idioms {
        take_oldest: |it| {
            it.calls(&["pollLast", "removeLast"])
                .then_some("pollFirst()")
        },
        copy_rows: |table| Some(copy_rows(table)),
        save_table: |parsed, table, copy| {
            parsed.mentions(&["char[][]", "char [][]"]).then_some(())?;
            let save = format!("char[][] {copy} = {};", copy_rows(table));
            Some([save, format!("{table} = {};", copy_rows(copy))])
        },
        two_more_dimensions,
        first_values: |written, depth, _| match depth {
            0 if written.contains('<') => vec!["new java.util.LinkedList<>()".to_owned()],
            0 => Vec::from_iter(reader(written).map(|it| format!("new {written}({it})"))),
            _ => vec![format!("new {written}{}", "[12]".repeat(depth))],
        },
        size_of: |table| Some([format!("{table}.length"), format!("{table}[0].length")]),
        variable: |name, value| Some(format!("char[][] {name} = {value};")),
        ..Idioms::NONE
    },
    remedies: remedies::REMEDIES,
    probes: running::PROBES,
    driver: running::DRIVER,
};

/// What a reader of the input, or a builder of the output, is made from.
fn reader(class: &str) -> Option<&'static str> {
    match class {
        "Scanner" => Some("System.in"),
        "BufferedReader" => Some("new java.io.InputStreamReader(System.in)"),
        "StringBuilder" => Some(""),
        _ => None,
    }
}

const KINDS: KindNames = &[
    (Function, "method_declaration"),
    (Closure, "lambda_expression"),
    (Class, "class_declaration record_declaration"),
    (ClassBody, "class_body"),
    (Unprobed, "constructor_declaration"),
    (Block, "program block constructor_body"),
    (Case, "switch_block_statement_group"),
    (CaseLabel, "switch_label"),
    (Declaration, "local_variable_declaration"),
    (FieldDeclaration, "field_declaration"),
    (Switch, "switch_expression"),
    (Loop, "enhanced_for_statement"),
    (Yield, "yield_statement"),
    (Prefix, "switch_rule"),
    (DeclaringTest, "instanceof_expression"),
    (Literal, "decimal_integer_literal hex_integer_literal"),
    (Literal, "string_literal character_literal"),
    (Number, "*integer_literal"),
    (Call, "method_invocation object_creation_expression"),
    (Arguments, "*argument_list"),
    (Element, "array_access"),
    (List, "array_initializer"),
    (Sequence, "argument_list"),
    (Pure, "argument_list ternary_expression field_access"),
    (Group, "argument_list"),
    (Wrapper, "variable_declarator array_creation_expression"),
    (Wrapper, "cast_expression"),
    (Place, "field_access"),
    (Pattern, "formal_parameters inferred_parameters"),
    (Binding, "variable_declarator formal_parameter"),
    (Declarator, "variable_declarator"),
    (Dimension, "dimensions_expr"),
];

fn is_static(member: Node) -> bool {
    (member.token("modifiers")).is_some_and(|it| it.text().contains("static"))
}

fn copy_rows(table: &str) -> String {
    format!("java.util.Arrays.stream({table}).map(char[]::clone).toArray(char[][]::new)")
}

fn two_more_dimensions(node: Node, table: &str) -> Option<String> {
    let text = node.text();
    match node.name() {
        "array_creation_expression" if node.is_value_of(table) => {
            Some(format!("{text}{}", &text[text.find('[')?..]))
        }
        "dimensions" => {
            let declaration = node.ancestors().take(2).find(|it| it.is(Declaration))?;
            let declares_it = declaration.bound().iter().any(|it| it.text() == table);
            declares_it.then(|| text.repeat(2))
        }
        _ => None,
    }
}
