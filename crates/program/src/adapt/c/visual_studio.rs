//! What Visual Studio accepts and GCC does not.

use super::{Adapted, bare};
use crate::{Warning, line_at};

const HEADER: &str = "visual-studio.h";
const FUNCTIONS: &str = include_str!("visual_studio.h");

/// Each name, and the rest of the macro that stands in for it.
#[rustfmt::skip]
const NAMES: [(&str, &str); 11] = [
    ("scanf_s", "(...) marbles_scan(stdin, 0, __VA_ARGS__)"),
    ("fscanf_s", "(file, ...) marbles_scan(file, 0, __VA_ARGS__)"),
    ("sscanf_s", "(...) marbles_scan(0, __VA_ARGS__)"),
    ("printf_s", " printf"),
    // In C++ the size of an array may be left out.
    ("gets_s", "(line, ...) marbles_gets(line, (__VA_ARGS__ + 0) ? (__VA_ARGS__ + 0) : sizeof(line))"),
    ("strcpy_s", "(to, ...) __builtin_strcpy(to, (__VA_ARGS__))"),
    ("memcpy_s", "(to, room, from, size) __builtin_memcpy(to, from, size)"),
    ("fopen_s", "(file, ...) (!(*(file) = fopen(__VA_ARGS__)))"),
    ("freopen_s", "(file, ...) (!(*(file) = freopen(__VA_ARGS__)))"),
    ("__int64", " long long"),
    ("_tmain", " main"),
];

/// Each header, and what stands in for it.
const HEADERS: [(&str, &str); 4] = [
    ("stdafx.h", "#include <stdio.h>\n#include <tchar.h>\n"),
    ("pch.h", ""),
    ("tchar.h", "#define _TCHAR char\n"),
    ("conio.h", "#define _getch() 0\n#define getch() 0\n"),
];

/// Makes the text build, and warns of what a judge would refuse.
pub(super) fn adapt(adapted: &mut Adapted) {
    let (code, files) = (bare(&adapted.text), &mut adapted.files);
    // Each thing that it uses, and where.
    let mut uses = Vec::new();
    let mut macros = String::new();
    for (name, definition) in NAMES {
        let is_letter = |it: char| it.is_alphanumeric() || it == '_';
        let mut places = code.match_indices(name).map(|(at, _)| at).filter(|&at| {
            !code[..at].ends_with(is_letter) && !code[at + name.len()..].starts_with(is_letter)
        });
        let is_defined = |at: usize| {
            let line = code[..at].rsplit('\n').next().unwrap_or_default();
            pattern!(r"(\bdefine|\btypedef.*)\s+$").is_match(line)
                || name.ends_with("_s") && pattern!(r"\b(int|void)\s+$").is_match(line)
        };
        if !places.clone().any(is_defined)
            && let Some(at) = places.next()
        {
            macros += &format!("#undef {name}\n#define {name}{definition}\n");
            uses.push((name, at));
        }
    }
    for found in pattern!(r#"#[ \t]*include[ \t]*["<]([\w.]+)"#).captures_iter(&adapted.text) {
        let at = found.get(0).map_or(0, |it| it.start());
        let known = HEADERS
            .iter()
            .find(|it| found[1].eq_ignore_ascii_case(it.0));
        if let Some(&(name, text)) = known.filter(|_| code[at..].starts_with('#')) {
            // Windows takes `StdAfx.h` too.
            files.push((format!("fallback/{}", &found[1]), text.to_owned()));
            files.push(("fallback/tchar.h".to_owned(), HEADERS[2].1.to_owned()));
            uses.push((name, at));
        }
    }
    let void_main = pattern!(r"\bvoid\s+(main)\s*\(\s*(void\s*)?(\))?").captures(&code);
    if let Some(found) = void_main.filter(|_| !pattern!(r"\bint\s+main\b").is_match(&code)) {
        let name = found.get(1).map_or(0..0, |it| it.range());
        uses.push(("void main", name.start));
        // It stays a function of its own, so that `return;` is still right in it.
        let arguments = found.get(3).map_or("count, words", |_| "");
        adapted.text.replace_range(name, "maiN");
        adapted.text +=
            &format!("\nint main(int count, char **words) {{ maiN({arguments}); return 0; }}\n");
    }

    // Under a test for the compiler or the judge, they are likely to be used only at home.
    let is_guarded = pattern!(r"#\s*if.*(_MSC_VER|WIN32|ONLINE_JUDGE|BOJ)").is_match(&code);
    if !uses.is_empty() && !is_guarded {
        uses.sort_by_key(|&(_, at)| at);
        let lines = uses.iter().map(|&(name, at)| (name, line_at(&code, at)));
        let uses = lines.collect();
        adapted.warning = Some(Warning::VisualStudio { uses });
    }
    if !macros.is_empty() {
        files.push((HEADER.to_owned(), FUNCTIONS.to_owned() + &macros));
        adapted.later_flags.extend(["-include", HEADER]);
    }
}
