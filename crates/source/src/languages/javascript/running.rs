//! JavaScript's probes and driver.

use crate::languages::curly;
use crate::syntax::{Driver, Insertion, Kind, Loading, Node, Parsed, Probes};

pub const PROBES: Probes = Probes {
    most_passes: 4_000_000,
    skips: |function| function.function_name() == Some("constructor"),
    record,
    test: |site| (format!("probe_.test({site}, ("), "))"),
    frame: |exit| curly::try_finally(record(exit, &[])),
    if_defined: |name| format!("probe_.read(() => {name})"),
    runtime,
};

pub const DRIVER: Driver = Driver {
    adapt: |node, site| {
        let is_while = if node.is(Kind::While) { ", true" } else { "" };
        let step = format!("step_({site}{is_while})");
        Vec::from_iter(curly::counter(node, &step, ","))
    },
    loading: Loading::Interpreted(include_str!("driver.js")),
    steps_in_10_ms: 3_000_000,
    variants_a_build: 320,
    repeats: true,
    is_isolated: false,
    builds_plainly: false,
};

fn record(site: usize, values: &[String]) -> String {
    let values = values.join(", ");
    format!("if (probe_.begin({site})) probe_.record([{values}])")
}

fn runtime(parsed: &Parsed, settings: &str) -> Insertion {
    let top = parsed.root().children();
    let is_modular = |it: &Node| matches!(it.raw.kind(), "import_statement" | "export_statement");
    let files = match top.iter().any(is_modular) {
        true => "import * as probeFiles_ from 'node:fs';",
        false => "const probeFiles_ = require('fs');",
    };
    let leads = |it: &Node| it.raw.kind() == "hash_bang_line" || it.text().contains("use strict");
    let at = top.into_iter().take(2).rfind(leads).map_or(0, Node::end);
    let code = include_str!("probes.js");
    let start = format!("startProbes_(probeFiles_, globalThis.process, {settings})");
    (at, format!("\n{files}\n{code}\nconst probe_ = {start};\n"))
}
