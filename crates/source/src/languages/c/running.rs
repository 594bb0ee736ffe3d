//! The probes and the driver of C and C++.

use std::collections::BTreeSet;

use crate::languages::curly;
use crate::syntax::{Driver, Insertion, Kind, Loading, Node, Parsed, Probes, Switches};

pub const C_PROBES: Probes = Probes {
    most_passes: 4_000_000,
    skips,
    record: |site, values| record(site, values, |it| format!("PROBE_VALUE(({it})); ")),
    test: |site| (format!("probe_test({site}, ("), ") ? 1 : 0)"),
    frame: |exit| {
        let frame = format!("int probe_frame __attribute__((cleanup(probe_exit))) = {exit};");
        [frame, String::new()]
    },
    if_defined: str::to_owned,
    runtime: |parsed, settings| runtime(parsed, settings, include_str!("values.h")),
};

pub const CPP_PROBES: Probes = Probes {
    record: |site, values| record(site, values, |it| format!("probe_::record({it}); ")),
    runtime: |parsed, settings| {
        let (fields, values) = (fields(parsed.root()), include_str!("values.hpp"));
        let values = format!("#define PROBE_FIELDS(EACH) {fields}\n{values}");
        runtime(parsed, settings, &values)
    },
    ..C_PROBES
};

pub const DRIVER: Driver = Driver {
    adapt: |node, site| {
        let counter = curly::counter(node, &format!("step_({site})"), ",");
        Vec::from_iter(counter.filter(|_| !node.heading().contains("constexpr")))
    },
    loading: Loading::Compiled(Switches {
        add_driver,
        variant: "variant_",
        choice: curly::choice,
        // Unless it is plainly C++.
        has_constant_globals: |parsed| !parsed.mentions(&["std;", "std::"]),
    }),
    steps_in_10_ms: 3_000_000,
    variants_a_build: 320,
    // The driver forks.
    repeats: !cfg!(any(windows, target_os = "wasi")),
    is_isolated: true,
    builds_plainly: false,
};

fn skips(function: Node) -> bool {
    let name = function.function_name().unwrap_or_default();
    let is_constructor =
        !function.is(Kind::Closure) && function.field("type").is_none() && name != "main";
    is_constructor || name.starts_with("operator") || function.heading().contains("constexpr")
}

fn record(site: usize, values: &[String], each: fn(&String) -> String) -> String {
    let values: String = values.iter().map(each).collect();
    format!("if (probe_begin({site})) {{ {values}probe_end(); }}")
}

/// A precompiled header serves only as the first thing in a file, so our code goes after it.
fn first_include<'a>(parsed: &'a Parsed) -> Option<Node<'a>> {
    let first = parsed.root().children().into_iter().next();
    first.filter(|it| it.raw.kind() == "preproc_include")
}

fn runtime(parsed: &Parsed, settings: &str, values: &str) -> Insertion {
    let header = first_include(parsed).filter(|it| it.text().contains("bits/stdc++"));
    let at = header.map_or(0, Node::end);
    let line = parsed.text[..at].matches('\n').count() + 1;
    let writer = include_str!("probes.h");
    let code = format!("#define PROBE_SETTINGS {settings}\n{writer}{values}");
    (
        at,
        format!("#line 1 \"probes\"\n{code}\n#line {line} \"main\"\n"),
    )
}

/// C++ cannot list a struct's fields, so each value is tried for every field that the program has.
fn fields(root: Node) -> String {
    let declared = root.all(Kind::FieldDeclaration).flat_map(Node::bound);
    // `#define x first` is common, and would declare one field twice.
    let macros = (root.descendants()).filter(|it| it.raw.kind() == "preproc_def");
    let mut taken: BTreeSet<_> = macros.map(|it| it.text_of("name")).collect();
    taken.extend(["first", "second"]);
    let own = declared.map(Node::text).filter(|it| taken.insert(it));
    let names = ["first", "second"].into_iter().chain(own);
    names.map(|name| format!("EACH({name}) ")).collect()
}

fn add_driver(parsed: &Parsed) -> Insertion {
    let reads_files = u8::from(parsed.mentions(&["open", "fstream"]));
    let driver = include_str!("driver.h");
    let at = first_include(parsed).map_or(0, Node::end);
    (
        at,
        format!("\n#define READS_FILES_ {reads_files}\n{driver}"),
    )
}
