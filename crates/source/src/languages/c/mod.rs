//! C and C++. C is parsed as C++, which takes nearly all of it.

mod remedies;
mod running;

use super::{curly, parts};
use crate::Step;
use crate::syntax::Kind::*;
use crate::syntax::{Grammar, Idioms, KindNames, Node, Parsed, Saving, Spelling};

pub const C: Grammar = Grammar {
    remedies: remedies::C,
    probes: running::C_PROBES,
    driver: running::C_DRIVER,
    ..CPP
};

pub const CPP: Grammar = Grammar {
    tree_sitter: || tree_sitter_cpp::LANGUAGE.into(),
    reshape: |it, _| it,
    kinds: &[curly::KINDS, KINDS],
    is_script: false,
    declares_by_assigning: false,
    returns_nothing: |function| function.text_of("type") == "void",
    variables: |scope, function| {
        curly::variables(scope, |it| {
            scope.is(Members) || it.end() <= function.start()
        })
    },
    layout: curly::LAYOUT,
    spelling: Spelling {
        operators: &[],
        integer: |name, value| format!("int {name} = {value};"),
        length: |list| format!("{list}.size()"),
        queue_size: |queue| format!("{queue}.size()"),
        // In brackets, since `<<` binds more tightly.
        choice: |test, then, otherwise| format!("({test} ? {then} : {otherwise})"),
        appended: |list, item| format!("{list} + {item}"),
        print,
        save_numbers: curly::save_numbers,
        numbers: |name, items| format!("const int {name}[] = {{{items}}};"),
        counting: curly::counting,
        table_of_zeros: |name, size, _| {
            format!("static int {name}{};", format!("[{size}]").repeat(4))
        },
        has_static_locals: true,
        composed,
        exit: "exit(0);",
        truths: ["0", "1"],
        is_camel_case: false,
    },
    idioms: Idioms {
        save_table,
        two_more_dimensions,
        variable: |name, value| Some(format!("auto {name} = {value};")),
        word_of: |parsed, written, word| words(parsed, written, 0).into_iter().nth(word),
        ..Idioms::NONE
    },
    remedies: remedies::CPP,
    probes: running::CPP_PROBES,
    driver: running::CPP_DRIVER,
};

const KINDS: KindNames = &[
    (Function, "function_definition"),
    (Closure, "lambda_expression"),
    (Macro, "preproc_function_def"),
    (MacroText, "preproc_arg"),
    (Class, "struct_specifier class_specifier"),
    (Members, "field_declaration_list"),
    (Unprobed, "preproc_function_def preproc_def"),
    (Block, "compound_statement"),
    (Case, "case_statement"),
    (CaseLabel, "case_statement"),
    (Declaration, "declaration"),
    (FieldDeclaration, "field_declaration"),
    (Else, "else_clause"),
    (Loop, "for_range_loop"),
    (Jump, "goto_statement"),
    (Labeled, "switch_statement"),
    (Condition, "condition_clause"),
    (DeclaringTest, "declaration"),
    (Variable, "field_identifier"),
    (Literal, "number_literal string_literal char_literal"),
    (Number, "number_literal"),
    (Call, "call_expression new_expression"),
    (Arguments, "*argument_list"),
    (Element, "subscript_expression"),
    (List, "initializer_list"),
    (Sequence, "argument_list initializer_list"),
    (Atom, "namespace_identifier template_argument_list"),
    (Pure, "*argument_list conditional_expression"),
    (Pure, "field_expression pointer_expression"),
    (Pure, "qualified_identifier template_function"),
    (Group, "argument_list comma_expression"),
    (Wrapper, "init_declarator compound_literal_expression"),
    (Wrapper, "cast_expression initializer_pair"),
    (Place, "field_identifier field_expression"),
    (Place, "pointer_expression"),
    (Pattern, "structured_binding_declarator"),
    (Pattern, "parenthesized_declarator parameter_list"),
    (Binding, "init_declarator pointer_declarator"),
    (Binding, "array_declarator parameter_declaration"),
    (Binding, "optional_parameter_declaration"),
    (Declarator, "*declarator"),
    (Reference, "reference_declarator"),
    (Dimension, "*array_declarator"),
];

fn print(parsed: &Parsed, number: &str) -> String {
    let mut streams = ["std::cout", "cout"].into_iter();
    match streams.find(|it| parsed.text.contains(it)) {
        Some(stream) => format!("{stream} << {number} << '\\n';"),
        None => format!("printf(\"%d\\n\", {number});"),
    }
}

fn composed(parsed: &Parsed, all: &[(Step, String)], written: &str) -> Option<String> {
    let listed = parts::listed(all);
    Some(match &all.first()?.0 {
        Step::Index(_) => format!("{{{listed}}}"),
        Step::Part(_) => format!("std::make_tuple({listed})"),
        Step::Word(_) if written == "int" => format!("(int[]){{{listed}}}"),
        Step::Word(_) => format!("({written}){{{listed}}}"),
        Step::Field(_) => match parts::constructed(parsed, all, "{}") {
            Some((name, arguments)) => format!("{name}{{{arguments}}}"),
            None => format!("std::make_pair({listed})"),
        },
    })
}

/// The ways to the `int`s that a struct starts with, such as `red.x`.
fn words(parsed: &Parsed, written: &str, depth: usize) -> Vec<String> {
    let name = written.trim_start_matches("struct ");
    let mut records = parsed.records();
    records.retain(|it| [it.name, it.tag].contains(&name));
    let fields = records.iter().take(1).flat_map(|it| &it.fields);
    let of_field = |&(field, written): &(&str, &str)| match written {
        "int" => vec![field.to_owned()],
        _ if depth > 1 => Vec::new(),
        _ => Vec::from_iter(
            words(parsed, written, depth + 1)
                .iter()
                .map(|it| format!("{field}.{it}")),
        ),
    };
    fields
        .map(of_field)
        .take_while(|it| !it.is_empty())
        .flatten()
        .collect()
}

fn save_table(parsed: &Parsed, table: &str, copy: &str) -> Option<Saving> {
    let has_memcpy = parsed.mentions(&["string.h", "cstring", "stdc++"]);
    has_memcpy.then_some([
        format!("char {copy}[sizeof({table})];\nmemcpy({copy}, {table}, sizeof({table}));"),
        format!("memcpy({table}, {copy}, sizeof({table}));"),
    ])
}

fn two_more_dimensions(node: Node, table: &str) -> Option<String> {
    let sizes = node.text().strip_prefix(table)?;
    let is_whole = node.is(Dimension) && !node.is_in(Dimension) && sizes.starts_with('[');
    is_whole.then(|| format!("{table}{sizes}{sizes}"))
}
