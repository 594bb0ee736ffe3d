//! Reading the parts that a value is to be made of.

use crate::{Parsed, Step};

/// `a, b, c`.
pub fn listed(parts: &[(Step, String)]) -> String {
    Vec::from_iter(parts.iter().map(|it| it.1.as_str())).join(", ")
}

/// Each field's name and value, if they are all fields.
pub fn fields(parts: &[(Step, String)]) -> Option<Vec<(&str, &str)>> {
    let fields = parts.iter().map(|(step, value)| match step {
        Step::Field(name) => Some((name.as_str(), value.as_str())),
        _ => None,
    });
    fields.collect()
}

/// The name of the program's own class with these fields, and the arguments that make one.
pub fn constructed<'a>(
    parsed: &'a Parsed,
    parts: &[(Step, String)],
    nothing: &str,
) -> Option<(&'a str, String)> {
    let fields = fields(parts)?;
    let record = parsed.record_with(&Vec::from_iter(fields.iter().map(|it| it.0)))?;
    Some((record.name, record.arguments(&fields, nothing)))
}
