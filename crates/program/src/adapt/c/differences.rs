//! Where a compiler differs from Baekjoon's GCC 11 on x86-64.
//!
//! A difference is met by a flag on every build, or else by an adjustment after a refusal. Where
//! neither can do it, the refusal is put down to the compiler.

use super::bare;
use crate::{Language, Regex};

pub(super) fn flags(language: Language, version: &str) -> Vec<&'static str> {
    let major = pattern!(r"\) (\d+)\.\d+").captures(version);
    let major = major.and_then(|found| found[1].parse::<u32>().ok());
    let lenient: &[&str] = match (language, version.contains("clang")) {
        (Language::C, true) => &[
            "-Wno-unknown-warning-option",
            "-Wno-error=implicit-function-declaration",
            "-Wno-error=implicit-int",
            "-Wno-error=int-conversion",
            "-Wno-error=incompatible-pointer-types",
            "-Wno-error=incompatible-function-pointer-types",
            "-Wno-error=return-type",
            "-Wno-error=return-mismatch",
        ],
        // For C this turns back into warnings just what GCC 14 made errors.
        (Language::C, false) if major >= Some(14) => &["-fpermissive"],
        (_, true) => &["-Wno-register", "-Wno-reserved-user-defined-literal"],
        (_, false) => &[],
    };
    // On Arm Linux, `char dx = -1` would be 255.
    [&["-fsigned-char"], lenient].concat()
}

/// Given a refusal that GCC 11 would not make, it may change the text, and gives flags to add.
pub(super) type Adjustment = fn(&mut String, &str) -> Option<Vec<&'static str>>;

pub(super) const ADJUSTMENTS: [Adjustment; 5] = [
    rename_visit,
    rename_c_functions,
    allow_narrowing,
    include_implied,
    choose_own_system,
];

/// GCC 11 declares `std::visit` only in `<variant>`, and libc++ in many other headers.
fn rename_visit(text: &mut String, refusal: &str) -> Option<Vec<&'static str>> {
    let code = bare(text);
    if !pattern!(r"reference to .visit. is ambiguous").is_match(refusal)
        || pattern!(r"<(variant|bits/stdc\+\+\.h)>").is_match(&code)
    {
        return None;
    }
    // The same length keeps the columns.
    for found in pattern!(r"\bvisit\b").find_iter(&code) {
        text.replace_range(found.range(), "viSit");
    }
    Some(Vec::new())
}

/// Functions whose names solutions take for their own, and the headers that declare them in GCC 11.
const C_FUNCTIONS: [(&str, &str); 2] = [
    ("r?index", r"cstring|strings?\.h|memory\.h"),
    ("[jy][01n]|gamma", r"cmath|math\.h|complex|random|valarray"),
];

/// libc++ brings them in with any container.
fn rename_c_functions(text: &mut String, refusal: &str) -> Option<Vec<&'static str>> {
    let (code, mut ends) = (bare(text), Vec::new());
    let clashes = pattern!(r"redefinition of '(\w+)' as different kind of symbol");
    for name in clashes.captures_iter(refusal).map(|it| it[1].to_owned()) {
        let matching = |pattern: String| Regex::new(&pattern).ok();
        let is_it = |names| matching(format!("^({names})$")).is_some_and(|it| it.is_match(&name));
        let (_, headers) = C_FUNCTIONS.iter().find(|it| is_it(it.0))?;
        if matching(format!(r"<({headers}|bits/stdc\+\+\.h)>"))?.is_match(&code) {
            return None;
        }
        ends.extend(
            matching(format!(r"\b{name}\b"))?
                .find_iter(&code)
                .map(|it| it.end()),
        );
    }
    ends.sort_unstable();
    ends.dedup();
    ends.iter()
        .rev()
        .for_each(|&end| text.insert_str(end, "_own"));
    (!ends.is_empty()).then(Vec::new)
}

/// GCC refuses to narrow a constant in braces, and only warns of any other value. Clang refuses both.
fn allow_narrowing(_: &mut String, refusal: &str) -> Option<Vec<&'static str>> {
    (pattern!(r"error: (non-constant-expression|type .*) cannot be narrowed").is_match(refusal)
        && !refusal.contains("error: constant expression evaluates to"))
    .then(|| vec!["-Wno-c++11-narrowing"])
}

/// A header, the names that solutions use of it, and the headers that bring it in GCC 11.
const IMPLIED_HEADERS: [(&str, &str, &str); 12] = [
    (
        "algorithm",
        r"(stable_)?sort|reverse|m(in|ax)_element|find",
        "functional",
    ),
    (
        "array",
        "array",
        r"algorithm|functional|map|tuple|unordered_\w+",
    ),
    (
        "cctype",
        r"is(alpha|digit|space|upper|lower)|to(upper|lower)",
        STRINGS,
    ),
    ("cstdint", r"u?int(8|16|32|64)_t", STRINGS),
    (
        "cstdio",
        r"s?(printf|scanf)|freopen|(get|put)char|puts|stdin",
        STRINGS,
    ),
    (
        "cstdlib",
        r"abs|atoi|exit|free|[cm]alloc",
        "string|[ifs]o?stream|algorithm|functional|cmath",
    ),
    ("deque", "deque", "queue|stack"),
    ("functional", "function", "algorithm"),
    ("limits", "numeric_limits", "cmath"),
    (
        "tuple",
        r"(make_)?tuple|tie",
        r"algorithm|functional|map|unordered_\w+",
    ),
    ("unordered_map", "unordered_map", "algorithm|functional"),
    ("vector", "vector", "algorithm|functional|queue"),
];
const STRINGS: &str = "string|[ifs]o?stream";

/// Later libraries include less of themselves.
#[allow(clippy::ptr_arg, reason = "it is an `Adjustment`")]
fn include_implied(text: &mut String, refusal: &str) -> Option<Vec<&'static str>> {
    let code = bare(text);
    let is_in = |text, pattern: String| Regex::new(&pattern).is_ok_and(|it| it.is_match(text));
    let missed = IMPLIED_HEADERS.iter().filter(|(header, names, bringers)| {
        is_in(refusal, format!(r"error: .*\b({names})\b"))
            && is_in(&code, format!("<({bringers})>"))
            && !code.contains(&format!("<{header}>"))
    });
    let flags: Vec<_> = missed.flat_map(|it| ["-include", it.0]).collect();
    (!flags.is_empty()).then_some(flags)
}

/// Put before a system's macro, it hides the compiler's own.
const AT_THE_JUDGE: &str = "MARBLES_JUDGE";

/// Has each `#if` on the system take the branch that it takes on Linux. It gives flags to add.
pub(super) fn choose_linux(text: &mut String) -> &'static [&'static str] {
    let code = bare(text);
    let system = pattern!(r"\b(_?WIN32|_WIN64|__(APPLE|MACH|MINGW32|linux|unix)__)\b");
    let places: Vec<_> = (pattern!(r"(?m)^[ \t]*#[ \t]*(el)?if.*").find_iter(&code))
        .flat_map(|line| (system.find_iter(line.as_str())).map(move |it| line.start() + it.start()))
        .collect();
    for &place in places.iter().rev() {
        text.insert_str(place, AT_THE_JUDGE);
    }
    match places.is_empty() {
        true => &[],
        false => &["-DMARBLES_JUDGE__linux__", "-DMARBLES_JUDGE__unix__"],
    }
}

/// The branch for Linux may need what only Linux has.
fn choose_own_system(text: &mut String, _: &str) -> Option<Vec<&'static str>> {
    let was_chosen = text.contains(AT_THE_JUDGE);
    *text = text.replace(AT_THE_JUDGE, "");
    was_chosen.then(Vec::new)
}

/// Whether GCC 11 would make none of the errors that Clang has made.
pub(super) fn is_clangs_alone(refusal: &str) -> bool {
    let is_its_alone = |error: &str| {
        pattern!(r"variable-sized object may not be initialized|^a type specifier is required.*\n.*\bmain\s*\(")
            .is_match(error)
    };
    refusal.contains(" error: ") && refusal.split(" error: ").skip(1).all(is_its_alone)
}
