//! Input that is too long to hold, or is still being typed.

use std::io::{self, Chain, Cursor, Read, Take};
use std::mem;

use encoding_rs::Encoding;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// The length of UTF-16's byte order mark.
const HEAD_BYTES: u64 = 2;

/// Input that can be split at ASCII line endings, for [`decode`](crate::decode) to take a line at
/// a time. Marked UTF-16 becomes UTF-8, and everything else passes untouched.
pub struct Stream<R>(State<R>);

type Rejoined<R> = Chain<Cursor<Vec<u8>>, Take<R>>;

enum State<R> {
    Unread(R),
    Untouched(Rejoined<R>),
    Utf16(Box<DecodeReaderBytes<Rejoined<R>, Vec<u8>>>),
    Failed,
}

impl<R: Read> Stream<R> {
    /// Reads nothing yet.
    pub fn new(input: R) -> Self {
        Self(State::Unread(input))
    }

    /// Whether the input has turned out to be UTF-16.
    pub fn is_utf16(&self) -> bool {
        matches!(self.0, State::Utf16(_))
    }
}

impl<R: Read> Read for Stream<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match &mut self.0 {
            State::Untouched(input) => input.read(buffer),
            State::Utf16(input) => input.read(buffer),
            State::Failed => Err(io::Error::other("the start of the input could not be read")),
            State::Unread(_) => {
                if let State::Unread(input) = mem::replace(&mut self.0, State::Failed) {
                    self.0 = open(input)?;
                }
                self.read(buffer)
            }
        }
    }
}

fn open<R: Read>(input: R) -> io::Result<State<R>> {
    let (mut head, mut rest) = (Vec::new(), input.take(HEAD_BYTES));
    rest.read_to_end(&mut head)?;
    // A terminal that has ended once would wait if it were read again.
    let has_ended = rest.limit() > 0;
    rest.set_limit(if has_ended { 0 } else { u64::MAX });
    let utf16 = Encoding::for_bom(&head).map(|it| it.0);
    let input = Cursor::new(head).chain(rest);
    Ok(match utf16 {
        None => State::Untouched(input),
        Some(_) => State::Utf16(Box::new(
            DecodeReaderBytesBuilder::new().encoding(utf16).build(input),
        )),
    })
}
