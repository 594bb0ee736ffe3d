//! How each language spells a probe, and the code that the probes call.

use std::collections::BTreeSet;

use marbles_program::{Grammar, Language};

use crate::syntax::{Parsed, children, descendants};
use crate::{EVENTS_A_SITE, Letters, SiteId};
use marbles_program::RECORDING_FILE;

/// How many probes a run may pass before it is ended, which takes about a tenth of a second.
const PYTHON_PASSES: usize = 400_000;
const OTHER_PASSES: usize = 4_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    C,
    Cpp,
    Java,
    JavaScript,
    Python,
}

impl Dialect {
    pub fn of(language: Language, grammar: Grammar) -> Self {
        match grammar {
            Grammar::C if language == Language::C => Self::C,
            Grammar::C => Self::Cpp,
            Grammar::Java => Self::Java,
            Grammar::JavaScript => Self::JavaScript,
            Grammar::Python => Self::Python,
        }
    }

    /// A statement, without its `;`, that records the values.
    pub fn probe(self, site: SiteId, values: &[String]) -> String {
        let each = |spell: fn(&String) -> String| values.iter().map(spell).collect::<String>();
        match self {
            Self::C => format!(
                "if (probe_begin({site})) {{ {}probe_end(); }}",
                each(|it| format!("PROBE_VALUE(({it})); "))
            ),
            Self::Cpp => format!(
                "if (probe_begin({site})) {{ {}probe_end(); }}",
                each(|it| format!("probe_::record({it}); "))
            ),
            Self::Java => format!(
                "if (Probe_.begin({site})) Probe_.record(new Object[] {{{}}})",
                values.join(", ")
            ),
            Self::JavaScript => format!(
                "if (probe_.begin({site})) probe_.record([{}])",
                values.join(", ")
            ),
            Self::Python => format!(
                "_probe_begin({site}) and _probe_record({})",
                values.join(", ")
            ),
        }
    }

    /// What goes before and after a condition.
    pub fn test(self, site: SiteId) -> (String, &'static str) {
        match self {
            Self::C | Self::Cpp => (format!("probe_test({site}, ("), ") ? 1 : 0)"),
            Self::Java => (format!("Probe_.test({site}, "), ")"),
            Self::JavaScript => (format!("probe_.test({site}, ("), "))"),
            Self::Python => (format!(" _probe_test({site}, ("), "))"),
        }
    }

    /// What goes at the start and the end of a function, to record its end. Python's is a decorator.
    pub fn frame(self, exit: SiteId) -> (String, String) {
        match self {
            Self::C | Self::Cpp => (
                format!("int probe_frame __attribute__((cleanup(probe_exit))) = {exit};"),
                String::new(),
            ),
            Self::Java | Self::JavaScript => (
                "try {".to_owned(),
                format!("}} finally {{ {}; }}", self.probe(exit, &[])),
            ),
            Self::Python => (format!("@_probe_frame({exit})"), String::new()),
        }
    }

    /// Reads a variable that may have no value yet.
    pub fn if_defined(self, name: &str) -> String {
        match self {
            Self::Python => format!("_probe_read(lambda: {name})"),
            Self::JavaScript => format!("probe_.read(() => {name})"),
            _ => name.to_owned(),
        }
    }

    /// The code that the probes call, and the byte before which it goes.
    pub fn runtime(self, parsed: &Parsed<'_>, sites: usize, letters: Letters) -> (usize, String) {
        let passes = if self == Self::Python {
            PYTHON_PASSES
        } else {
            OTHER_PASSES
        };
        let Letters {
            border,
            sought: [first, second],
        } = letters;
        let settings = format!(
            "{sites}, {EVENTS_A_SITE}, {passes}, \"{border}{first}{second}\", \"{RECORDING_FILE}\""
        );
        let top = children(parsed.root());
        match self {
            Self::Python => {
                let future = top
                    .iter()
                    .rfind(|it| it.kind() == "future_import_statement");
                // In a namespace of its own, since learners give the built-in names to their variables.
                let code = format!(
                    "{}\nstart({settings}, _probe_into)",
                    include_str!("runtime/probes.py")
                );
                (
                    future.map_or(0, |it| it.end_byte()),
                    format!("\nexec({code:?}, {{'_probe_into': globals()}})\n"),
                )
            }
            Self::JavaScript => {
                let is_module = top
                    .iter()
                    .any(|it| matches!(it.kind(), "import_statement" | "export_statement"));
                let files = match is_module {
                    true => "import * as probeFiles_ from 'node:fs';",
                    false => "const probeFiles_ = require('fs');",
                };
                let is_first = |it: &&tree_sitter::Node<'_>| {
                    it.kind() == "hash_bang_line" || parsed.of(**it).contains("use strict")
                };
                let at = top
                    .iter()
                    .take(2)
                    .rfind(is_first)
                    .map_or(0, |it| it.end_byte());
                let code = include_str!("runtime/probes.js");
                (
                    at,
                    format!(
                        "\n{files}\n{code}\nconst probe_ = startProbes_(probeFiles_, globalThis.process, {settings});\n"
                    ),
                )
            }
            Self::Java => {
                let code = include_str!("runtime/Probe_.java");
                (
                    parsed.text.len(),
                    format!("\n{}", code.replace("0, 0, 0, \"\", \"\"", &settings)),
                )
            }
            Self::C | Self::Cpp => {
                // A precompiled header serves only as the first thing in a file.
                let header = top.first().filter(|&&it| {
                    it.kind() == "preproc_include" && parsed.of(it).contains("bits/stdc++")
                });
                let at = header.map_or(0, |it| it.end_byte());
                let line = parsed.text[..at].matches('\n').count() + 1;
                let values = match self {
                    Self::C => include_str!("runtime/values.h").to_owned(),
                    _ => format!(
                        "#define PROBE_FIELDS(EACH) {}\n{}",
                        fields(parsed),
                        include_str!("runtime/values.hpp")
                    ),
                };
                let writer = include_str!("runtime/probes.h");
                (
                    at,
                    format!(
                        "#line 1 \"probes\"\n#define PROBE_SETTINGS {settings}\n{writer}{values}\n#line {line} \"main\"\n"
                    ),
                )
            }
        }
    }
}

/// C++ cannot list a struct's fields, so each value is tried for every field that the program has.
fn fields(parsed: &Parsed<'_>) -> String {
    let declarations = descendants(parsed.root()).filter(|it| it.kind() == "field_declaration");
    let declared = declarations.flat_map(|it| crate::functions::declared(parsed, it));
    // `#define x first` is common, and would declare one field twice.
    let macros: BTreeSet<_> = (descendants(parsed.root()).filter(|it| it.kind() == "preproc_def"))
        .map(|it| parsed.field(it, "name"))
        .collect();
    let mut names = vec!["first", "second"];
    for name in declared.map(|it| parsed.of(it)) {
        if !names.contains(&name) && !macros.contains(name) {
            names.push(name);
        }
    }
    names.iter().map(|name| format!("EACH({name}) ")).collect()
}
