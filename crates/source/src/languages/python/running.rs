//! Python's probes and driver.

use crate::syntax::{Driver, Insertion, Kind, Loading, Node, Parsed, Probes};

pub const PROBES: Probes = Probes {
    most_passes: 400_000,
    skips: |function| function.function_name() == Some("__init__"),
    record: |site, all| format!("_probe_begin({site}) and _probe_record({})", all.join(", ")),
    test: |site| (format!(" _probe_test({site}, ("), "))"),
    frame: |exit| [format!("@_probe_frame({exit})"), String::new()],
    if_defined: |name| format!("_probe_read(lambda: {name})"),
    runtime,
};

pub const DRIVER: Driver = Driver {
    adapt: |node, site| {
        let keyword = (node.token("while").or(node.token("in"))).filter(|_| node.is(Kind::Loop));
        Vec::from_iter(keyword.map(|it| it.followed_by(&format!(" step_({site}) and "))))
    },
    loading: Loading::Interpreted(include_str!("driver.py")),
    steps_in_10_ms: 30_000,
    variants_a_build: 320,
    repeats: true,
    is_isolated: false,
    builds_plainly: false,
};

fn runtime(parsed: &Parsed, settings: &str) -> Insertion {
    let mut top = parsed.root().children().into_iter();
    let future = top.rfind(|it| it.raw.kind() == "future_import_statement");
    let code = include_str!("probes.py").to_owned() + &format!("\nstart({settings}, _probe_into)");
    // In a namespace of its own, since learners give the built-in names to their variables.
    let start = format!("\nexec({code:?}, {{'_probe_into': globals()}})\n");
    (future.map_or(0, Node::end), start)
}
