//! What cures the small errors of C and C++.

use crate::languages::curly;
use crate::syntax::Remedies;
use crate::{Change, Kind, Node};

const LIMITS: &str = "INT_MAX INT_MIN";
const STRINGS: &str = "memset memcpy memcmp strcpy strlen strcmp";
const FILES: &str = "printf scanf puts getchar putchar";
const LIBRARY: &str = "abs exit malloc calloc free NULL";

pub const C: Remedies = Remedies {
    imports: &[
        ("limits.h", LIMITS),
        ("string.h", STRINGS),
        ("stdio.h", FILES),
        ("stdlib.h", LIBRARY),
        ("stdbool.h", "bool true false"),
    ],
    ..CPP
};

pub const CPP: Remedies = Remedies {
    imports: &[
        ("climits", LIMITS),
        ("cstring", STRINGS),
        ("cstdio", FILES),
        ("cstdlib", LIBRARY),
        ("iostream", "cin cout endl"),
        ("algorithm", "min max sort reverse fill find copy"),
        ("queue", "queue priority_queue"),
        ("tuple", "tuple tie make_tuple"),
        ("array", "array"),
        ("deque", "deque"),
        ("map", "map"),
        ("set", "set"),
        ("stack", "stack"),
        ("string", "string"),
        ("vector", "vector"),
        ("unordered_map", "unordered_map"),
        ("unordered_set", "unordered_set"),
    ],
    import: |header| format!("#include <{header}>"),
    punctuation: ";",
    declaration: |node, error| curly::declare_counter(node, error).or(give_result(node, error)),
};

fn give_result(node: Node, error: &str) -> Option<Change> {
    let is_bare = node.is(Kind::Return) && node.children().is_empty();
    (is_bare && error.contains("value")).then(|| node.replaced("return 0;"))
}
