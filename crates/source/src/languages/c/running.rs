//! The probes and the driver of C and C++.

use std::collections::BTreeSet;

use marbles_program::pattern;

use crate::languages::curly;
use crate::syntax::{Driver, Insertion, Kind, Loading, Node, Parsed, Probes, Switches};

pub const C_PROBES: Probes = Probes {
    skips,
    record: |when, site, values| record(when, site, values, |it| format!("PROBE_VALUE(({it})); ")),
    test: |site| (format!("probe_test({site}, ("), ") ? 1 : 0)"),
    frame: |exit| {
        let frame = format!("int probe_frame __attribute__((cleanup(probe_exit))) = {exit};");
        [frame, String::new()]
    },
    if_defined: str::to_owned,
};

pub const CPP_PROBES: Probes = Probes {
    record: |when, site, values| record(when, site, values, |it| format!("probe_::record({it}); ")),
    ..C_PROBES
};

pub const C_DRIVER: Driver = Driver {
    adapt: |node, site| {
        let counter = curly::counter(node, &format!("step_({site})"), ",");
        Vec::from_iter(counter.filter(|_| !node.heading().contains("constexpr")))
    },
    loading: Loading::Compiled(Switches {
        add_driver: |parsed, settings| add_driver(parsed, settings, include_str!("values.h")),
        ..SWITCHES
    }),
    flipped: |test, pass| format!("flip_({pass}, ({test}) ? 1 : 0)"),
    steps_in_10_ms: 3_000_000,
    // The driver forks.
    repeats: !cfg!(any(windows, target_os = "wasi")),
    is_isolated: true,
};

pub const CPP_DRIVER: Driver = Driver {
    loading: Loading::Compiled(SWITCHES),
    ..C_DRIVER
};

const SWITCHES: Switches = Switches {
    add_driver: |parsed, settings| {
        let (fields, values) = (fields(parsed.root()), include_str!("values.hpp"));
        let values = format!("#define PROBE_FIELDS(EACH) {fields}\n{values}");
        add_driver(parsed, settings, &values)
    },
    variant: "variant_",
    switches: "on_",
    // Unless it is plainly C++.
    has_constant_globals: |parsed| !parsed.mentions(&["std;", "std::"]),
    has_if_values: false,
};

fn skips(function: Node) -> bool {
    let name = function.function_name().unwrap_or_default();
    let is_constructor =
        !function.is(Kind::Closure) && function.field("type").is_none() && name != "main";
    is_constructor || name.starts_with("operator") || function.heading().contains("constexpr")
}

fn record(when: &str, site: usize, values: &[String], each: fn(&String) -> String) -> String {
    let values: String = values.iter().map(each).collect();
    format!("if (probe_{when}({site})) {{ {values}probe_end(); }}")
}

/// C++ cannot list a struct's fields, so each value is tried for every field that the program has.
fn fields(root: Node) -> String {
    let declared = root.all(Kind::FieldDeclaration).flat_map(Node::bound);
    // `#define x first` is common, and would declare one field twice.
    let macros = (root.descendants()).filter(|it| it.name() == "preproc_def");
    let mut taken: BTreeSet<_> = macros.map(|it| it.text_of("name")).collect();
    taken.extend(["first", "second"]);
    let own = declared.map(Node::text).filter(|it| taken.insert(it));
    let names = ["first", "second"].into_iter().chain(own);
    names.map(|name| format!("EACH({name}) ")).collect()
}

fn add_driver(parsed: &Parsed, settings: &str, values: &str) -> Insertion {
    let reads_files = u8::from(parsed.mentions(&["open", "fstream"]));
    let settings = format!("#define PROBE_SETTINGS {settings}\n#define READS_FILES_ {reads_files}");
    let (probes, driver) = (include_str!("probes.h"), include_str!("driver.h"));
    // A precompiled header serves only as the first thing in a file, so our code goes after it.
    let is_start = |it: &Node| {
        it.name() == "preproc_include"
            || pattern!(r"\A#\s*(define\s+_CRT_|pragma\s+warning)").is_match(it.text())
    };
    let start = parsed.root().children().into_iter().take_while(is_start);
    let at = start.last().map_or(0, Node::end);
    (at, format!("\n{settings}\n{probes}{values}{driver}"))
}
