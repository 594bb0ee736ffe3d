//! One statement of a wrong step, with its values.

use marbles_program::Layout;
use marbles_source::Value;
use marbles_trace::Replayed;
use serde::{Serialize, Serializer};

/// A longer expression is cut short in `text`.
const MOST_CHARACTERS: usize = 60;

#[derive(Serialize)]
pub struct ReplayView {
    pub line: u32,
    /// From the program's own expression to its value.
    #[serde(serialize_with = "as_object")]
    values: Vec<(String, Value)>,
    /// The same, on one line.
    pub text: String,
}

impl ReplayView {
    pub fn new(Replayed { line, values }: &Replayed, layout: &Layout) -> Self {
        let told = |(expression, value): &(String, Value)| {
            let expression = match expression.char_indices().nth(MOST_CHARACTERS) {
                Some((cut, _)) => &format!("{}...", &expression[..cut]),
                None => expression,
            };
            match value {
                Value::Number(number) => format!("{expression} = {number}"),
                Value::Letter(letter) => format!("{expression} = '{letter}'"),
                Value::Truth(truth) => format!("{expression} -> {truth}"),
            }
        };
        Self {
            line: layout.place(*line).line,
            values: values.clone(),
            text: Vec::from_iter(values.iter().map(told)).join(", "),
        }
    }
}

fn as_object<S: Serializer>(values: &[(String, Value)], serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    #[serde(untagged)]
    enum Plain {
        Number(i64),
        Letter(char),
        Truth(bool),
    }
    serializer.collect_map(values.iter().map(|(expression, value)| {
        let value = match *value {
            Value::Number(it) => Plain::Number(it),
            Value::Letter(it) => Plain::Letter(it),
            Value::Truth(it) => Plain::Truth(it),
        };
        (expression, value)
    }))
}
