//! Reads what the sanitizers and the standard library's assertions print.

use super::{Finding, FindingKind};

/// The findings in a sanitized run of `source`, in the order they arose.
pub fn findings_in(stderr: &str, source: &str) -> Vec<Finding> {
    let mut findings: Vec<Finding> = Vec::new();
    let mut rest = stderr;
    while !rest.is_empty() {
        let (line, after) = rest.split_once('\n').unwrap_or((rest, ""));
        rest = after;
        let found = undefined_behaviour(line)
            .or_else(|| bad_address(line, after))
            .or_else(|| failed_assertion(line, after));
        let Some(mut finding) = found else { continue };
        if only_marks_an_end(&finding, source) {
            finding.kind = FindingKind::Other;
        }
        if finding.kind == FindingKind::InvalidAccess {
            let code = line_of(&finding, source).unwrap_or_default();
            finding.cause = super::cause::of(&finding.message, after, code);
        }
        // Both sanitizers may report one access.
        if !findings
            .iter()
            .any(|known| (known.kind, known.line) == (finding.kind, finding.line))
        {
            findings.push(finding);
        }
    }
    findings
}

/// `main.cpp:7:14: runtime error: index 10 out of bounds for type 'int [10]'`
fn undefined_behaviour(line: &str) -> Option<Finding> {
    let (place, message) = line.split_once(": runtime error: ")?;
    pattern!(r":\d+(:\d+)?$").find(place)?;
    let is_access =
        pattern!(r"out of bounds for type|(load of|store to|access within) (null|.* insufficient)")
            .is_match(message);
    Some(finding(is_access, users_line(place), message))
}

/// `==1==ERROR: AddressSanitizer: heap-buffer-overflow on address …`, and then a stack trace.
fn bad_address(line: &str, after: &str) -> Option<Finding> {
    let name = pattern!(r"==ERROR: AddressSanitizer: (?:attempting )?([\w-]+)")
        .captures(line)?
        .get(1)?
        .as_str();
    let is_access = match name {
        "SEGV" | "BUS" | "unknown-crash" | "double-free" | "negative-size-param" => true,
        "FPE" | "free" => false,
        _ if pattern!(r"buffer-(over|under)flow|container-overflow|use-after-").is_match(name) => {
            true
        }
        _ if name.ends_with("-param-overlap") => false,
        // Out of stack or memory, an abort, or a sanitizer that could not start.
        _ => return None,
    };
    Some(finding(is_access, line_in_trace(after), name))
}

/// libstdc++'s `…/stl_vector.h:1123: …: Assertion '__n < this->size()' failed.`, or libc++'s like of it.
/// The program's own `assert` is worded otherwise, and the plain build reports it.
fn failed_assertion(line: &str, after: &str) -> Option<Finding> {
    let found = pattern!(r"Assertion '.*' failed|[/\\]c\+\+[/\\].*(assertion .* failed.*)")
        .captures(line)?;
    let message = found.get(1).or(found.get(0))?.as_str();
    let is_access = pattern!(r"size\(\)|empty\(\)|_Nm|out.of.bounds").is_match(message);
    Some(finding(is_access, line_in_trace(after), message))
}

fn finding(is_access: bool, line: Option<u32>, message: &str) -> Finding {
    let kind = if is_access {
        FindingKind::InvalidAccess
    } else {
        FindingKind::Other
    };
    Finding::new(kind, line, message.trim().to_owned())
}

/// The innermost of the user's frames, in the first stack trace.
fn line_in_trace(text: &str) -> Option<u32> {
    let is_frame = |line: &&str| pattern!(r"^\s+#\d+ ").is_match(line);
    text.lines()
        .skip_while(|line| !is_frame(line))
        .take_while(is_frame)
        .find_map(users_line)
}

fn users_line(place: &str) -> Option<u32> {
    pattern!(r"main\.c(?:pp)?:(\d+)(?::\d+)?$").captures(place)?[1]
        .parse()
        .ok()
}

fn line_of<'a>(finding: &Finding, source: &'a str) -> Option<&'a str> {
    source.lines().nth((finding.line? as usize).checked_sub(1)?)
}

/// `fill(&seen[0][0], &seen[10][0], 0)` and `sort(&v[0], &v[n])` index past the end and touch
/// nothing there. A range that really overruns is still caught as a bad address.
fn only_marks_an_end(finding: &Finding, source: &str) -> bool {
    let line = line_of(finding, source);
    pattern!(r"out of bounds|size\(\)").is_match(&finding.message)
        && line.is_some_and(|line| {
            pattern!(r"\b(fill|copy|sort|reverse|accumulate|count|find|m(in|ax)_element)\s*\(\s*(&\s*\w+\[[^,]*,\s*&|\w+\[0\]\s*,)\s*\w+\[").is_match(line)
        })
}
