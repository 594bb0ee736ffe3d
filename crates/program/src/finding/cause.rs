//! What kind of invalid access a report describes.

use super::AccessCause;

/// `message` is the finding's, `after` is what was printed after it, and `code` is its line.
pub(super) fn of(message: &str, after: &str, code: &str) -> Option<AccessCause> {
    if let Some(index) = pattern!(r"^index (-?)(\d+) out of bounds").captures(message) {
        // An unsigned index that went below 0 is shown as a huge one.
        let is_negative =
            !index[1].is_empty() || index[2].parse::<u64>().is_ok_and(|it| it >> 31 > 0);
        return Some(side(is_negative));
    }
    let report = after.split("SUMMARY:").next().unwrap_or(after);
    Some(match message {
        "SEGV" if uses_an_unopened_file(report, code) => AccessCause::UnopenedFile,
        "SEGV" | "BUS" => AccessCause::BadPointer,
        "container-overflow" => AccessCause::PastTheEnd,
        _ if message.contains("null pointer") => AccessCause::BadPointer,
        _ if pattern!("use-after-|double-free").is_match(message) => AccessCause::Dangling,
        _ if pattern!(r"empty\(\)|on an empty").is_match(message) => AccessCause::EmptyContainer,
        _ if pattern!("(?i)assertion").is_match(message) => AccessCause::OutsideContainer,
        _ => return nearest_side(report),
    })
}

fn side(is_before: bool) -> AccessCause {
    match is_before {
        true => AccessCause::NegativeIndex,
        false => AccessCause::PastTheEnd,
    }
}

/// An address between two objects is described from both, and belongs to the nearer.
fn nearest_side(report: &str) -> Option<AccessCause> {
    if let Some(local) = pattern!(r"(under|over)flows this variable").captures(report) {
        return Some(side(&local[1] == "under"));
    }
    let places = pattern!(r"is located (\d+) bytes (to the left of|before|to the right of|after) ");
    let places = places.captures_iter(report).filter_map(|place| {
        let is_before = matches!(&place[2], "to the left of" | "before");
        Some((place[1].parse::<u64>().ok()?, is_before))
    });
    places.min().map(|(_, is_before)| side(is_before))
}

/// A null `FILE *` is read from. `fscanf` without `&` fails at the same address, but in a write.
fn uses_an_unopened_file(report: &str, code: &str) -> bool {
    report.contains("zero page")
        && report.contains("caused by a READ")
        && pattern!(r"\bf(printf|scanf|gets|getc|puts|putc|read|write|close|eof|seek)\s*\(")
            .is_match(code)
        && !pattern!(r"\bstd(in|out|err)\b").is_match(code)
}
