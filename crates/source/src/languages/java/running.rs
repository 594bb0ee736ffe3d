//! Java's probes and driver.

use crate::Change;
use crate::languages::curly;
use crate::syntax::{Driver, Insertion, Kind, Loading, Node, Parsed, Probes, Switches};

pub const PROBES: Probes = Probes {
    skips: |_| false,
    record,
    test: |site| (format!("Probe_.Log.test({site}, "), ")"),
    frame: |exit| curly::try_finally(record("begin", exit, &[])),
    if_defined: str::to_owned,
};

pub const DRIVER: Driver = Driver {
    adapt: |node, site| Vec::from_iter(counter(node, site).into_iter().chain(under_driver(node))),
    loading: Loading::Compiled(Switches {
        add_driver,
        variant: "Driver_.Run.variant",
        switches: "Driver_.Run.on",
        has_constant_globals: |_| false,
        has_if_values: false,
    }),
    flipped: |test, pass| format!("Driver_.Run.flip({pass}, {test})"),
    steps_in_10_ms: 3_000_000,
    repeats: true,
    is_isolated: false,
};

fn record(when: &str, site: usize, values: &[String]) -> String {
    let values = values.join(", ");
    format!("if (Probe_.Log.{when}({site})) Probe_.Log.record(new Object[] {{{values}}})")
}

fn counter(node: Node, site: usize) -> Option<Change> {
    let mut change = curly::counter(node, &format!("Driver_.Run.step({site})"), "&&")?;
    if has_result(node) {
        change.text += " if (true) {";
    }
    // The compiler must still see that `while (true)` is endless.
    let is_bare_true = change.text.starts_with('(') && node.text_of("condition").contains("true");
    (!is_bare_true).then_some(change)
}

fn has_result(node: Node) -> bool {
    node.name() == "method_declaration" && !node.returns_nothing()
}

fn is_main(node: Node) -> bool {
    node.name() == "method_declaration"
        && node.text_of("name") == "main"
        && node.text_of("parameters").contains("String")
}

/// Java refuses a whole file if one variant may miss a `return` or read an unset variable, and
/// names a line that is not the variant's. So neither is left possible.
fn under_driver(node: Node) -> Option<Change> {
    if is_main(node) {
        Some(node.field("name")?.replaced("main_"))
    } else if has_result(node) {
        let end = node.field("body")?.token("}")?;
        Some(end.followed_by(" throw new Error(); }"))
    } else if node.is(Kind::Call) && node.callee() == "System.exit" {
        Some(node.field("object")?.replaced("Driver_.Run"))
    } else if node.is(Kind::Declarator) && node.field("value").is_none() {
        let local = (node.parent()).filter(|it| it.name() == "local_variable_declaration")?;
        Some(node.followed_by(match local.text_of("type") {
            _ if local.text().starts_with("final") => return None,
            _ if node.field("dimensions").is_some() => " = null",
            "boolean" => " = false",
            "int" | "long" | "short" | "byte" | "char" | "float" | "double" => " = 0",
            _ => " = null",
        }))
    } else {
        None
    }
}

fn add_driver(parsed: &Parsed, settings: &str) -> Insertion {
    let class_of = |main: Node| {
        let mut names: Vec<_> = main.ancestors().map(|it| it.text_of("name")).collect();
        names.retain(|it| !it.is_empty());
        names.reverse();
        names.join(".")
    };
    let mains = parsed.root().descendants().filter(|&it| is_main(it));
    let class = mains.map(class_of).min_by_key(|it| it != "Main");
    let class = class.unwrap_or_default() + ".class";
    let reads_files = format!("READS_FILES = {}", parsed.text.contains("new File"));
    let driver = include_str!("Driver_.java").replace("Object.class", &class);
    let driver = driver.replace("READS_FILES = false", &reads_files);
    let probes = include_str!("Probe_.java").replace("0, 0, \"\", \"\"", settings);
    (parsed.text.len(), format!("\n{driver}{probes}"))
}
