//! Python's probes and driver.

use crate::syntax::{Driver, Kind, Loading, Probes};

pub const PROBES: Probes = Probes {
    skips: |function| function.function_name() == Some("__init__"),
    record: |when, site, all| {
        format!(
            "_probe_{when}({site}) and _probe_record({})",
            all.join(", ")
        )
    },
    test: |site| (format!(" _probe_test({site}, ("), "))"),
    frame: |exit| [format!("@_probe_frame({exit})"), String::new()],
    if_defined: |name| format!("_probe_read(lambda: {name})"),
};

pub const DRIVER: Driver = Driver {
    adapt: |node, site| {
        let keyword = (node.token("while").or(node.token("in"))).filter(|_| node.is(Kind::Loop));
        Vec::from_iter(keyword.map(|it| it.followed_by(&format!(" step_({site}) and "))))
    },
    loading: Loading::Interpreted(|settings| {
        let (probes, driver) = (include_str!("probes.py"), include_str!("driver.py"));
        let driver = driver.replace("from __future__ import annotations", "");
        format!("{probes}{driver}\nserve(Probes({settings}))\n")
    }),
    flipped: |test, pass| format!(" flip_({pass}, ({test}))"),
    steps_in_10_ms: 30_000,
    repeats: true,
    is_isolated: false,
};
