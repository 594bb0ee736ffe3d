//! A `long` has 64 bits at a judge, and 32 on Windows and in WebAssembly.

use crate::{Code, Syntax};

pub(super) fn with_wide_longs(text: &str) -> String {
    let code = Code::new(text, Syntax::Slashes);
    let types = pattern!(
        r"\b((long|double)\s+((un)?signed\s+|int\s+)*)?long\b(\s+((un)?signed\s+|int\s+)*(long|double)\b)?"
    );
    let alone = types
        .find_iter(&code.bare)
        .filter(|it| it.as_str() == "long");
    let numbers = pattern!(r"[^\w.](\d+|0[xX][[:xdigit:]]+)[uU]?[lL]\b").find_iter(&code.bare);
    let formats = code.literals.iter().flat_map(|range| {
        let found = pattern!(r"%[-+ 0-9]*l[diux]").find_iter(&text[range.clone()]);
        found.map(|it| (range.start + it.end() - 1, "l"))
    });
    let mut insertions: Vec<_> = (alone.map(|it| (it.end(), " long")))
        .chain(numbers.map(|it| (it.end(), &code.bare[it.end() - 1..it.end()])))
        .chain(formats)
        .collect();
    insertions.sort_unstable();
    let mut widened = text.to_owned();
    for (at, more) in insertions.into_iter().rev() {
        widened.insert_str(at, more);
    }
    widened
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_long_that_stands_alone_is_widened() {
        assert_eq!(
            with_wide_longs("unsigned long a = 1L << 40; printf(\"%ld long\", a);"),
            "unsigned long long a = 1LL << 40; printf(\"%lld long\", a);"
        );
        for wide in [
            "long long a = 1LL;",
            "long double b = 1.5L;",
            "long unsigned long c, x1L; // long",
        ] {
            assert_eq!(with_wide_longs(wide), wide);
        }
    }
}
