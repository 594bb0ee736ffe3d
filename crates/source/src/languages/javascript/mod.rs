//! JavaScript, as Node.js runs it.

mod running;

use super::{curly, parts};
use crate::syntax::Kind::*;
use crate::syntax::Remedies;
use crate::syntax::{Grammar, Idioms, KindNames, Spelling};

pub const JAVASCRIPT: Grammar = Grammar {
    tree_sitter: || tree_sitter_javascript::LANGUAGE.into(),
    reshape: |it, _| it,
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
        numbers: |name, items| format!("const {name} = [{items}];"),
        counting: |name, bound| curly::counting(name, bound).replacen("int", "let", 1),
        table_of_zeros: |name, size, _| {
            let nest = |item, _| format!("Array.from({{ length: {size} }}, () => {item})");
            let table = (0..3).fold(format!("Array({size}).fill(0)"), nest);
            format!("const {name} = {table};")
        },
        has_static_locals: false,
        composed: |_, all, _| {
            let Some(fields) = parts::fields(all) else {
                return Some(format!("[{}]", parts::listed(all)));
            };
            let fields = fields
                .iter()
                .map(|(name, value)| format!("{name}: {value}"));
            Some(format!("{{ {} }}", Vec::from_iter(fields).join(", ")))
        },
        exit: "process.exit(0);",
        truths: ["false", "true"],
        is_camel_case: true,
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
        size_of: |table| Some([format!("{table}.length"), format!("{table}[0].length")]),
        variable: |name, value| Some(format!("const {name} = {value};")),
        ..Idioms::NONE
    },
    remedies: Remedies {
        imports: &[("fs", "fs"), ("readline", "readline")],
        import: |it| format!("const {it} = require(\"{it}\");"),
        ..Remedies::NONE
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
