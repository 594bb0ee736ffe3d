//! JavaScript's probes and driver.

use crate::Change;
use crate::languages::curly;
use crate::syntax::{Driver, Kind, Loading, Node, Probes};

pub const PROBES: Probes = Probes {
    skips: |function| function.function_name() == Some("constructor"),
    record,
    test: |site| (format!("probe_.test({site}, ("), "))"),
    frame: |exit| curly::try_finally(record("begin", exit, &[])),
    if_defined: |name| format!("probe_.read(() => {name})"),
};

pub const DRIVER: Driver = Driver {
    adapt: |node, site| {
        let is_while = if node.is(Kind::While) { ", true" } else { "" };
        let step = format!("step_({site}{is_while})");
        Vec::from_iter(curly::counter(node, &step, ",").or(required(node)))
    },
    loading: Loading::Interpreted(|settings| {
        let (probes, driver) = (include_str!("probes.js"), include_str!("driver.js"));
        format!("{probes}{driver}\nserve(startProbes({settings}));\n")
    }),
    flipped: |test, pass| format!("flip_({pass}, ({test}))"),
    steps_in_10_ms: 3_000_000,
    repeats: true,
    is_isolated: false,
};

fn record(when: &str, site: usize, values: &[String]) -> String {
    let values = values.join(", ");
    format!("if (probe_.{when}({site})) probe_.record([{values}])")
}

/// A variant is run as a function, where nothing can be imported.
fn required(import: Node) -> Option<Change> {
    let clause = import.token("import_clause")?.text();
    let names = clause.trim_start_matches("* as ").replace(" as ", ": ");
    let module = import.text_of("source");
    Some(import.replaced(format!("const {names} = require({module});")))
}
