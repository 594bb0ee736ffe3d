//! Reading boards from text, as people really paste and save it.

mod clean;
mod error;
mod grid;
mod line;
mod lines;
mod source;

use std::io::Read;
use std::str::FromStr;

pub use error::{Cause, Liberty, ReadError};
use grid::Header;
use line::{Kind, Line};
use lines::Lines;

use crate::{Batch, Board};

/// A board, with what stood around it in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The board.
    pub board: Board,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The number in a `//7` comment on, after or just before it.
    pub note: Option<i64>,
    /// Whether its hole was typed as the digit `0`.
    pub zero_hole: bool,
}

/// Streams boards from any input, in under a megabyte plus the board being read.
///
/// It accepts the usual encodings and line endings, loose spacing, lower case, a missing size
/// line, and text between boards. It ends after the first error; an input with no board is one.
///
/// ```
/// use marbles_puzzle::Reader;
///
/// let pasted = "Example 1\r\n  # # # # #\r\n  # b 0 r #\r\n  # # # # #  //1\r\n";
/// let entry = Reader::new(pasted.as_bytes()).next().unwrap()?;
/// assert_eq!(entry.board.to_string(), "3 5\n#####\n#BOR#\n#####\n");
/// assert_eq!((entry.line, entry.note, entry.zero_hole), (2, Some(1), true));
/// # Ok::<(), marbles_puzzle::ReadError>(())
/// ```
pub struct Reader<R> {
    lines: Lines<R>,
    shapes: clean::Shapes,
    interactive: bool,
    has_read_board: bool,
    has_failed: bool,
    /// A note that belongs to the board after it.
    leading_note: Option<i64>,
}

impl<R: Read> Reader<R> {
    /// A tolerant reader. It has its own buffer.
    pub fn new(input: R) -> Self {
        Self {
            lines: Lines::new(input),
            shapes: clean::Shapes::default(),
            interactive: false,
            has_read_board: false,
            has_failed: false,
            leading_note: None,
        }
    }

    /// Accepts only contest boards in the exact contest format, one straight after another.
    #[must_use]
    pub fn strict(mut self, strict: bool) -> Self {
        self.lines.strict = strict;
        self
    }

    /// For a person at a terminal: gives a board as soon as its last row is typed, without
    /// first checking that no row is left over. An empty line ends a board with no size line.
    #[must_use]
    pub fn interactive(self, interactive: bool) -> Self {
        Self {
            interactive,
            ..self
        }
    }

    /// Fills the batch with the cleanly written contest boards that come next and are already
    /// in the buffer. It never waits and never fails: whatever it leaves, `next` reads.
    pub fn read_clean(&mut self, batch: &mut Batch) {
        batch.boards.clear();
        if !self.has_failed && self.leading_note.is_none() {
            let text = self.lines.source().buffered();
            let passed = self.shapes.scan(text, self.lines.strict, &mut batch.boards);
            self.lines.skip(passed.bytes, passed.lines);
        }
    }

    /// How many bytes have been read ahead, or `None` once it is known that no board is left.
    pub fn read_ahead(&self) -> Option<usize> {
        let source = self.lines.source();
        (!self.has_failed && !source.is_drained()).then(|| source.buffered().len())
    }

    fn entry(&mut self) -> Result<Option<Entry>, ReadError> {
        let Some(opening) = self.find_board()? else {
            return Ok(None);
        };
        let not_strict = |liberty| opening.error_at_cell(0, Cause::NotStrict(liberty));
        let (board, rows) = match opening.kind {
            Kind::Size(rows, cols) => {
                let header = Header {
                    line: opening.clone(),
                    size: (rows, cols),
                };
                let rows = self.rows_under(&header)?;
                (grid::sized(&header, &rows)?, rows)
            }
            _ if self.lines.strict => return Err(not_strict(Liberty::NoSizeLine)),
            _ => {
                let rows = self.rows_from(opening.clone())?;
                (grid::unsized_board(&rows)?, rows)
            }
        };
        if self.lines.strict && !board.is_contest() {
            return Err(not_strict(Liberty::NotContest));
        }
        let own_note = rows
            .iter()
            .rev()
            .chain([&opening])
            .find_map(|line| line.note);
        let note = match own_note.or(self.leading_note.take()) {
            None if !self.interactive => self.note_after(rows[rows.len() - 1].number),
            note => note,
        };
        let zero_hole = rows[board.hole().row()].typed(board.hole().col()).1 == Some('0');
        self.has_read_board = true;
        Ok(Some(Entry {
            board,
            line: opening.number,
            note,
            zero_hole,
        }))
    }

    /// Passes text, and takes the size line or row that opens the next board.
    fn find_board(&mut self) -> Result<Option<Line>, ReadError> {
        let mut nothing = Cause::Empty;
        while let Some(line) = self.lines.next_if(|_| true)? {
            match line.kind {
                Kind::Size(..) | Kind::Row => return Ok(Some(line)),
                Kind::Blank => continue,
                Kind::Comment if !self.interactive => self.leading_note = line.note,
                Kind::Comment | Kind::Text => self.leading_note = None,
            }
            nothing = Cause::NoBoard;
        }
        if self.has_read_board {
            Ok(None)
        } else {
            Err(ReadError::at_line(1, nothing))
        }
    }

    /// The rows after a size line: as many as it states, and any left over.
    fn rows_under(&mut self, header: &Header) -> Result<Vec<Line>, ReadError> {
        let (height, width) = header.size;
        Board::check_size(height, width)
            .map_err(|error| header.line.error_at_cell(0, Cause::Board(error)))?;
        let mut rows = Vec::with_capacity(height);
        while rows.len() < height {
            let is_row = |line: &Line| line.kind == Kind::Row || line.is_broken_row(width);
            let is_skipped = |line: &Line| match line.kind {
                Kind::Blank | Kind::Comment => true,
                Kind::Text => rows.is_empty(),
                _ => false,
            };
            match self
                .lines
                .next_if(|line| is_row(line) || is_skipped(line))?
            {
                Some(line) if is_row(&line) => rows.push(line),
                Some(_) => {}
                None => break,
            }
        }
        if !self.interactive {
            self.take_left_over(&mut rows);
        }
        Ok(rows)
    }

    /// Looks past blank lines and comments for rows that the size line did not count.
    /// A line that cannot be read is the next board's error, not this one's.
    fn take_left_over(&mut self, rows: &mut Vec<Line>) {
        let is_inside = |line: &Line| {
            matches!(line.kind, Kind::Row | Kind::Blank)
                || line.kind == Kind::Comment && line.note.is_none()
        };
        while rows
            .last()
            .is_some_and(|last| rows.len().max(last.cells.len()) <= Board::MAX_SIDE)
            && let Ok(Some(line)) = self.lines.next_if(is_inside)
        {
            if line.kind == Kind::Row {
                rows.push(line);
            }
        }
    }

    /// The rows of a board with no size line, up to the first that makes it too large.
    fn rows_from(&mut self, first: Line) -> Result<Vec<Line>, ReadError> {
        let width = first.cells.len();
        let mut rows = vec![first];
        while let Some(last) = rows.last()
            && rows.len().max(last.cells.len()) <= Board::MAX_SIDE
        {
            let is_closed = rows.len() >= Board::MIN_SIDE && last.is_all_wall();
            let blank_ends_it = self.interactive && is_closed;
            let belongs = |line: &Line| match line.kind {
                Kind::Row => true,
                Kind::Blank => !blank_ends_it,
                Kind::Comment => !is_closed,
                _ => !is_closed && line.is_broken_row(width),
            };
            match self.lines.next_if(belongs)? {
                Some(line) if matches!(line.kind, Kind::Blank | Kind::Comment) => {}
                Some(line) => rows.push(line),
                None => break,
            }
        }
        Ok(rows)
    }

    /// Takes a note that follows a board, unless it stands apart from that board and touches the next.
    fn note_after(&mut self, last_row: usize) -> Option<i64> {
        let comment = self
            .lines
            .next_if(|line| line.kind == Kind::Comment)
            .ok()??;
        let opens_board = |line: &Line| matches!(line.kind, Kind::Size(..) | Kind::Row);
        if comment.number > last_row + 1
            && self
                .lines
                .peek()
                .is_ok_and(|next| next.is_some_and(opens_board))
        {
            self.leading_note = comment.note;
            return None;
        }
        comment.note
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        let entry = self.entry();
        self.has_failed = entry.is_err();
        entry.transpose()
    }
}

/// Reads exactly one board, as tolerantly as [`Reader`] does.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut reader = Reader::new(text.as_bytes());
        let first = reader.entry()?.ok_or(ReadError::at_line(1, Cause::Empty))?;
        match reader.find_board()? {
            Some(opening) => Err(opening.error_at_cell(0, Cause::SecondBoard)),
            None => Ok(first.board),
        }
    }
}
