//! Kotlin's probes and driver.

use crate::Change;
use crate::languages::curly;
use crate::syntax::Kind::*;
use crate::syntax::{Driver, Insertion, Loading, Node, Parsed, Probes, Switches};

pub const PROBES: Probes = Probes {
    skips: |_| false,
    record,
    test: |site| (format!("Probe_.test({site}, "), ")"),
    frame: |exit| curly::try_finally(record("begin", exit, &[])),
    if_defined: str::to_owned,
};

pub const DRIVER: Driver = Driver {
    adapt: |node, site| Vec::from_iter(counter(node, site).into_iter().chain(under_driver(node))),
    loading: Loading::Compiled(Switches {
        add_driver,
        variant: "Driver_.variant",
        switches: "Driver_.on",
        has_constant_globals: |_| false,
        has_if_values: true,
    }),
    flipped: |test, pass| format!("Driver_.flip({pass}, {test})"),
    steps_in_10_ms: 3_000_000,
    repeats: true,
    is_isolated: false,
};

fn record(when: &str, site: usize, values: &[String]) -> String {
    let values = values.join(", ");
    format!("if (Probe_.{when}({site})) {{ Probe_.record({values}) }} else {{}}")
}

fn counter(node: Node, site: usize) -> Option<Change> {
    let step = format!("Driver_.step({site})");
    match (node.is(Loop) || node.is(Function)).then(|| node.field("body"))?? {
        body if body.is(Block) => Some(body.token("{")?.followed_by(&format!(" {step};"))),
        _ if node.is(While) => Some(node.token("(")?.followed_by(&format!("{step} && "))),
        _ => None,
    }
}

fn is_main(node: Node) -> bool {
    node.is(Function) && node.text_of("name") == "main"
}

/// A variant that may miss a `return` would be refused at a line that is not its own.
fn under_driver(node: Node) -> Option<Change> {
    if is_main(node) {
        Some(node.field("name")?.replaced("main_"))
    } else if node.is(Function) && !node.returns_nothing() {
        Some(
            node.field("body")?
                .token("}")?
                .replaced("; throw Error() }"),
        )
    } else if node.calls(&["exitProcess"]) || node.is(Call) && node.callee() == "System.exit" {
        Some(node.field("function")?.replaced("Driver_.exit"))
    } else {
        None
    }
}

fn add_driver(parsed: &Parsed, settings: &str) -> Insertion {
    let main = parsed.root().descendants().find(|&it| is_main(it));
    let holder = main.and_then(|it| it.enclosing(Members)?.parent());
    let class = holder.map_or("MainKt", |it| it.text_of("name"));
    let driver = include_str!("Driver_.kt").replace("MainKt", class);
    let probes = include_str!("Probe_.kt").replace("0, 0, \"\", \"\"", settings);
    (parsed.text.len(), format!("\n{driver}{probes}"))
}
