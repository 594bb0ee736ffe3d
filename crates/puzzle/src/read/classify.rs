//! Decides what a line of input holds: a size, a row, several of those, a note, or text.

use super::line::{Kind, Line, split_comment};
use super::numbers::{self, labelled_answer, likely_size};
use super::spelling::{is_all_wall, is_heading, is_mark, is_row, is_space, is_tags};
use super::wrapping::{Run, Words, is_quote};

/// Appends the line's parts, of which there is at least one.
pub(super) fn classify(number: usize, text: &str, parts: &mut impl Extend<Line>) {
    let mut line = Line::plain(number, text);
    let (content, comment) = split_comment(text);
    line.note = comment.and_then(|comment| {
        let bare = comment.trim_matches(is_space).parse().ok();
        bare.or_else(|| labelled_answer(comment))
    });
    // A zero that opens a line numbers its row, as no hole lies in the border.
    let is_marks = is_row(&line.cells)
        && line.cells.iter().all(is_mark)
        && !content.trim_start_matches(is_space).starts_with('0');
    if let Some((rows, cols)) = numbers::size(content) {
        line.kind = Kind::Size(rows, cols);
    } else if is_marks && line.cells.len() == content.trim_matches(is_space).len() {
        line.kind = Kind::Row;
    } else if line.cells.is_empty() && comment.is_none() {
        line.kind = Kind::Blank;
    } else {
        return parts.extend(unusual(line, is_marks, text));
    }
    parts.extend([line]);
}

/// Any line but a clean size line, a clean row or an empty one.
fn unusual(mut line: Line, is_marks: bool, text: &str) -> Vec<Line> {
    let content = split_comment(text).0;
    if is_tags(content) && labelled_answer(content).is_none() && likely_size(content).is_none() {
        return vec![line];
    }
    let is_plain_row = is_row(&line.cells) && !is_heading(content);
    let mut words = Words::new(content);
    let mut rows = words.rows();
    if rows.is_empty() && !is_plain_row {
        words = Words::new(text);
        rows = words.rows();
    }
    let whole = words.text(0..words.len());
    if is_marks && !is_wrapped_in_marks(&rows) {
        line.kind = Kind::Row;
        return vec![line];
    }
    // Three walls that open a line may be a heading's mark.
    let may_be_remark = match &rows[..] {
        [] => true,
        [row] => row.cells == ['#'; 3] && row.places[0] == 0,
        _ => false,
    };
    if may_be_remark && let Some(answer) = labelled_answer(&whole) {
        (line.kind, line.note) = (Kind::Comment, Some(answer));
    } else if may_be_remark && let Some(size) = likely_size(&whole) {
        line.kind = Kind::LikelySize(size);
        line.wrapping = Some(punctuation(whole.split(char::is_alphanumeric).next()));
    } else if !rows.is_empty() {
        return wrapped_rows(&line, &words, rows);
    } else if is_plain_row {
        line.kind = Kind::Row;
    } else if line.cells.is_empty() {
        line.kind = Kind::Comment;
    } else if let Some(run) = words.between_walls().filter(|_| !is_heading(content)) {
        line = line.part(Kind::Text, run, String::new());
    }
    vec![line]
}

/// A line of marks and spaces is one row, unless it is a row behind a `#` comment mark, or a
/// board whose line breaks became spaces.
fn is_wrapped_in_marks(rows: &[Run]) -> bool {
    let is_closed_word =
        |row: &Run| matches!(row.cells[..], ['#', .., '#']) && row.span().len() <= row.cells.len();
    rows.iter().all(is_closed_word)
        && match rows {
            [_] => true,
            [top, rest @ ..] if rest.len() > 1 => {
                is_all_wall(&top.cells) && rest.iter().any(|row| !is_all_wall(&row.cells))
            }
            _ => false,
        }
}

/// Each row as a line of its own, behind any size that is stated before it.
fn wrapped_rows(line: &Line, words: &Words, mut rows: Vec<Run>) -> Vec<Line> {
    let between = |pair: &[Run]| words.text(pair[0].span().end..pair[1].span().start);
    if !rows.windows(2).all(|pair| is_line_break(&between(pair))) {
        rows = words.between_walls().into_iter().collect();
    }
    let (mut parts, mut end) = (Vec::new(), 0);
    for row in rows {
        let before = words.text(end..row.span().start);
        if let Some(size) = likely_size(&before) {
            let place = Run {
                cells: Vec::new(),
                places: vec![end],
            };
            parts.push(line.part(Kind::LikelySize(size), place, String::new()));
        }
        end = row.span().end;
        parts.push(line.part(Kind::Row, row, punctuation(Some(&before))));
    }
    if let Some(last) = parts.last_mut() {
        last.note = (line.note).or_else(|| labelled_answer(&words.text(end..words.len())));
    }
    parts
}

/// Words or an arrow between two rows tell of something else, such as a board before and after.
fn is_line_break(between: &str) -> bool {
    between.contains(is_quote)
        || likely_size(between).is_some()
        || !between.contains(|at: char| at.is_alphabetic() || ">→⇒".contains(at))
}

/// What the rows of one board have in common, though their numbers and indents differ.
fn punctuation(text: Option<&str>) -> String {
    let is_kept = |&at: &char| at != ' ' && !at.is_alphanumeric();
    text.unwrap_or_default().chars().filter(is_kept).collect()
}
