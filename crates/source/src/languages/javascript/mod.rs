//! JavaScript, as Node.js runs it.

mod running;

use super::curly;
use crate::syntax::Kind::*;
use crate::syntax::{Grammar, Idioms, KindNames, Spelling};

pub const JAVASCRIPT: Grammar = Grammar {
    tree_sitter: || tree_sitter_javascript::LANGUAGE.into(),
    kinds: &[curly::KINDS, KINDS],
    is_script: true,
    declares_by_assigning: false,
    returns_nothing: |function| !function.returns_value(),
    variables: |scope, _| curly::variables(scope, |_| true),
    layout: curly::LAYOUT,
    spelling: Spelling {
        operators: &[("==", "==="), ("!=", "!==")],
        integer: |name, value| format!("let {name} = {value};"),
        length: |list| format!("{list}.length"),
        queue_size: |queue| format!("{queue}.length"),
        choice: |test, then, otherwise| format!("{test} ? {then} : {otherwise}"),
        appended: |list, item| format!("[...{list}, {item}]"),
        print: |_, number| format!("console.log({number});"),
        save_numbers: curly::save_numbers,
    },
    idioms: Idioms {
        take_oldest: |it| it.calls(&["pop"]).then_some("shift()"),
        is_oldest_slow: true,
        copy_rows: |table| Some(format!("{table}.map((row) => [...row])")),
        save_table: |_, table, copy| {
            let save = format!("const {copy} = {table}.map((row) => [...row]);");
            let put_back = format!("{copy}.forEach((row, at) => ({table}[at] = [...row]));");
            Some([save, put_back])
        },
        two_more_dimensions: |node, table| {
            let ten = |item: &str| format!("Array.from({{ length: 10 }}, () => {item})");
            node.is_value_of(table).then(|| ten(&ten(node.text())))
        },
        ..Idioms::NONE
    },
    probes: running::PROBES,
    driver: running::DRIVER,
};

const KINDS: KindNames = &[
    (Function, "function_declaration method_definition"),
    (Closure, "function_expression arrow_function"),
    (ClassBody, "class_body"),
    (Block, "program statement_block"),
    (Case, "switch_case switch_default"),
    (CaseLabel, "switch_case"),
    (Declaration, "lexical_declaration variable_declaration"),
    (Directive, "import_statement empty_statement"),
    (Else, "else_clause"),
    (Loop, "for_in_statement"),
    (Yield, "yield_expression"),
    (Prefix, "export_statement"),
    (Condition, "empty_statement"),
    (Name, "shorthand_property_identifier_pattern"),
    (Variable, "property_identifier"),
    (Literal, "number string"),
    (Number, "number"),
    (Call, "call_expression new_expression"),
    (Arguments, "arguments"),
    (Element, "subscript_expression"),
    (List, "array"),
    (Sequence, "arguments array"),
    (Atom, "shorthand_property_identifier *identifier_pattern"),
    (Pure, "arguments array ternary_expression member_expression"),
    (Group, "arguments spread_element object template_string"),
    (Group, "template_substitution"),
    (Wrapper, "variable_declarator pair"),
    (Place, "member_expression *identifier_pattern"),
    (Pattern, "array_pattern object_pattern rest_pattern"),
    (Pattern, "formal_parameters"),
    (Binding, "variable_declarator pair_pattern"),
    (Binding, "*assignment_pattern"),
    (Declarator, "variable_declarator"),
];
