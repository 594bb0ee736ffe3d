//! Edits as spans of the user's own text.

use std::ops::Range;

/// New text for one span of a source.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Change {
    /// Empty only where whole statements are put into a list of statements.
    pub bytes: Range<usize>,
    pub text: String,
    /// Whether it declares a variable, which the rest of its function may use.
    pub declares: bool,
}

impl Change {
    pub fn new(bytes: Range<usize>, text: impl Into<String>) -> Self {
        Self {
            bytes,
            text: text.into(),
            declares: false,
        }
    }

    pub fn declaring(self) -> Self {
        let declares = true;
        Self { declares, ..self }
    }

    /// Whether the two cannot both be made.
    pub fn overlaps(&self, other: &Self) -> bool {
        self == other || self.bytes.start < other.bytes.end && other.bytes.start < self.bytes.end
    }

    /// Whether it changes something inside `span`. What is put in at either end is outside.
    pub(crate) fn is_within(&self, span: &Range<usize>) -> bool {
        let Range { start, end } = self.bytes;
        span.start <= start && end <= span.end && start < span.end && span.start < end
    }
}

/// The kinds of edit that make sense in any program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rewrite {
    /// Another comparison, or `and` for `or`.
    Comparison,
    SelfComparison,
    /// Another number or truth value.
    Constant,
    /// A similar name, or a similar element.
    Name,
    /// Two arguments, or two tables, change places.
    Exchange,
    /// Plus for minus, or the reverse.
    Sign,
    /// A test loses a part, or gains one.
    Condition,
    /// Another of `break`, `continue` and `return`.
    Jump,
    MissingJump,
    Move,
    Removal,
    /// A statement is copied from nearby, perhaps with its names mirrored.
    Copy,
    /// A statement takes the place of one that does nothing.
    Blank,
    ArraySize,
    /// A sign or a bracket that was missing, or one too many.
    Punctuation,
    /// A name that exists takes the place of one that does not.
    Spelling,
    /// An `#include` or an `import`.
    Import,
    /// A type, an exception or a result that the compiler asks for.
    Declaration,
}

/// The changes in order, without any that lies inside an earlier one.
fn in_order<'c>(changes: impl IntoIterator<Item = &'c Change>) -> Vec<&'c Change> {
    let mut changes: Vec<_> = changes.into_iter().collect();
    changes.sort_by_key(|it| (it.bytes.start, !it.bytes.is_empty(), !it.bytes.end));
    let mut done = 0;
    changes.retain(|it| {
        let is_free = done <= it.bytes.start;
        done = done.max(it.bytes.end);
        is_free
    });
    changes
}

/// One span of the text, with the changes made.
pub(crate) fn apply_within<'c>(
    text: &str,
    span: Range<usize>,
    changes: impl IntoIterator<Item = &'c Change>,
) -> String {
    let (mut edited, mut done) = (String::new(), span.start);
    for change in in_order(changes) {
        edited += &text[done..change.bytes.start];
        edited += &change.text;
        done = change.bytes.end;
    }
    edited + &text[done..span.end]
}

/// The changes in order, as a person would make them: a line that is emptied goes whole.
pub fn tidy(text: &str, changes: &[Change]) -> Vec<Change> {
    let mut tidied: Vec<_> = in_order(changes).into_iter().cloned().collect();
    for index in 0..tidied.len() {
        let Range { start, end } = tidied[index].bytes;
        let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let line_end = text[end..].find('\n').map_or(text.len(), |at| end + at + 1);
        let is_alone = (index == 0 || tidied[index - 1].bytes.end <= line_start)
            && (tidied.get(index + 1)).is_none_or(|next| next.bytes.start >= line_end);
        let is_blank = |span: Range<usize>| text[span].trim().is_empty();
        if tidied[index].text.is_empty()
            && is_alone
            && is_blank(line_start..start)
            && is_blank(end..line_end)
        {
            tidied[index].bytes = line_start..line_end;
        }
    }
    tidied
}

pub fn apply(text: &str, changes: &[Change]) -> String {
    apply_within(text, 0..text.len(), &tidy(text, changes))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_emptied_line_goes_and_a_comment_stays() {
        let text = "a;\n  b;\n  c; // why\n";
        let changes = [Change::new(10..12, ""), Change::new(5..7, "")];
        assert_eq!(apply(text, &changes), "a;\n   // why\n");
    }

    #[test]
    fn a_statement_can_be_put_before_one_that_changes() {
        let (before, instead) = (Change::new(0..0, "x; "), Change::new(0..2, "b;"));
        assert!(!before.overlaps(&instead) && instead.overlaps(&Change::new(1..1, "y")));
        assert_eq!(apply("a;", &[instead, before]), "x; b;");
    }
}
