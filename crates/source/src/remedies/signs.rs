//! One sign or bracket put in, or taken out, near an error of syntax.

use marbles_program::pattern;

use crate::{Change, Kind, Node, Parsed};

/// A closing bracket is tried at so many places of its line.
const MOST_PLACES: usize = 3;

/// The likeliest first. A compiler names the line that is wrong, or the next one with code.
pub fn changes(parsed: &Parsed, line: u32, column: Option<usize>, error: &str) -> Vec<Change> {
    let words = parsed.root().words();
    let lines = Vec::from_iter(words.chunk_by(|a, b| a.span().line == b.span().line));
    let named = lines.partition_point(|it| it[0].span().line <= line);
    let near = Vec::from_iter(lines[..named].iter().rev().take(2).copied());
    let pointed = near.first().zip(column).and_then(|(words, column)| {
        words
            .iter()
            .position(|it| it.line_before().chars().count() + 1 >= column)
            .map(|at| &words[at.saturating_sub(1)..=at])
    });
    let mut changes = Vec::from_iter(near.iter().flat_map(|it| brackets(it)));
    // The compiler's place for a bracket comes after ours, as it may compile and mean something else.
    let expected = pattern!(r"[‘']([)\]])[’']")
        .captures(error)
        .filter(|_| error.contains("expected"));
    changes.extend(
        pointed
            .zip(expected)
            .map(|(words, sign)| words[0].followed_by(&sign[1])),
    );
    changes.extend(brace(&lines));
    changes.extend(endings(parsed, &near));
    for sign in pointed.unwrap_or_default().iter().rev() {
        let others: &[&str] = match sign.text() {
            "," => &[";", ".", ""],
            "." | ";" => &[",", ""],
            ":" => &[";"],
            _ if sign.is(Kind::Name) || sign.is(Kind::Literal) => &[],
            _ => &[""],
        };
        changes.extend(others.iter().map(|&it| sign.replaced(it)));
    }
    // Two values with nothing between them.
    if let Some([before, _]) = pointed {
        changes.extend([";", ","].map(|it| before.followed_by(it)));
    }
    changes
}

fn endings(parsed: &Parsed, lines: &[&[Node]]) -> Vec<Change> {
    let sign = parsed.grammar.remedies.punctuation;
    let is_open = |it: &&Node| !it.text().ends_with([';', '{', ':', ',']) && !sign.is_empty();
    let mut open = Vec::from_iter(lines.iter().filter_map(|it| it.last()).filter(is_open));
    // A brace needs one only after a struct or a list.
    open.sort_by_key(|it| it.text() == "}" && !it.is_in(Kind::Members));
    Vec::from_iter(open.iter().map(|it| it.followed_by(sign)))
}

/// For a line that has one round or square bracket too many, of either kind.
fn brackets(line: &[Node]) -> Vec<Change> {
    let mut changes = Vec::new();
    for (open, close) in [("(", ")"), ("[", "]")] {
        let all = |sign| line.iter().filter(move |it| it.text() == sign);
        if all(close).count() == all(open).count() + 1 {
            changes.extend(all(close).rev().take(MOST_PLACES).map(|it| it.replaced("")));
        } else if all(open).count() == all(close).count() + 1 {
            let ends_value = |it: &&Node| {
                it.text()
                    .ends_with(|it: char| it.is_alphanumeric() || "()[]'\"+-".contains(it))
            };
            let mut places = Vec::from_iter(
                line.windows(2)
                    .filter(|it| it[1].text().len() < 3 && !it[1].is(Kind::Name))
                    .map(|it| &it[0]),
            );
            places.extend(line.last());
            places.retain(ends_value);
            if open == "[" {
                // An index is short, so it ends soon after the bracket that is left open.
                let mut depth = Vec::new();
                for word in line {
                    match word.text() {
                        "[" => depth.push(word.start()),
                        "]" => drop(depth.pop()),
                        _ => {}
                    }
                }
                places.retain(|it| depth.first().is_some_and(|&open| it.start() > open));
                places.reverse();
            }
            changes.extend(
                places
                    .iter()
                    .rev()
                    .take(MOST_PLACES)
                    .map(|it| it.followed_by(close)),
            );
        }
    }
    changes
}

/// Where the indentation shows that a closing brace is missing, or is one too many.
fn brace(lines: &[&[Node]]) -> Option<Change> {
    let count = |sign| {
        lines
            .iter()
            .copied()
            .flatten()
            .filter(|it| it.text() == sign)
            .count()
    };
    let (opened, closed) = (count("{"), count("}"));
    let mut open = Vec::<&str>::new();
    let mut last: Option<Node> = None;
    for line in lines.iter().filter(|_| opened.abs_diff(closed) == 1) {
        let (indent, closes) = (line[0].indent(), line[0].text() == "}");
        match open.last() {
            Some(&own)
                if opened > closed
                    && (indent.len() < own.len() || indent == own && !closes)
                    && !line[0].text().starts_with('#') =>
            {
                return Some(last?.followed_by(&format!("\n{own}}}")));
            }
            own if closed > opened && closes && own.is_none_or(|it| it.len() < indent.len()) => {
                return Some(line[0].replaced(""));
            }
            _ => {}
        }
        for word in line.iter() {
            match word.text() {
                "{" => open.push(indent),
                "}" => drop(open.pop()),
                _ => {}
            }
        }
        last = line.last().copied();
    }
    (opened == closed + 1).then(|| last.map(|it| it.followed_by("\n}")))?
}
