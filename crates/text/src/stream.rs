//! Input that is too long to hold, or is still being typed.

use std::io::{self, Chain, Cursor, Read, Take};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// The longest byte order mark.
const HEAD_BYTES: u64 = 3;

type Rejoined<R> = Chain<Cursor<Vec<u8>>, Take<R>>;

/// Input that can be split at ASCII line endings, for [`decode`](crate::decode) to take a line at
/// a time. Marked UTF-16 becomes UTF-8, and everything else passes untouched.
pub struct Stream<R> {
    unread: Option<R>,
    opened: Option<DecodeReaderBytes<Rejoined<R>, Vec<u8>>>,
    utf16: Option<&'static Encoding>,
}

impl<R: Read> Stream<R> {
    /// Reads nothing yet.
    pub fn new(input: R) -> Self {
        Self {
            unread: Some(input),
            opened: None,
            utf16: None,
        }
    }

    /// Whether the input has turned out to be UTF-16.
    pub fn is_utf16(&self) -> bool {
        self.utf16.is_some()
    }
}

impl<R: Read> Read for Stream<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(input) = self.unread.take() {
            let (mut head, mut rest) = (Vec::new(), input.take(HEAD_BYTES));
            rest.read_to_end(&mut head)?;
            // A terminal that has ended once would wait if it were read again.
            let has_ended = rest.limit() > 0;
            rest.set_limit(if has_ended { 0 } else { u64::MAX });
            self.utf16 = (Encoding::for_bom(&head).map(|it| it.0)).filter(|&it| it != UTF_8);
            let mut decoder = DecodeReaderBytesBuilder::new();
            decoder.encoding(self.utf16).bom_sniffing(false);
            self.opened = Some(decoder.build(Cursor::new(head).chain(rest)));
        }
        let failed = || io::Error::other("the start of the input could not be read");
        self.opened.as_mut().ok_or_else(failed)?.read(buffer)
    }
}
