//! Bytes in, lines out: buffering, byte-order marks, UTF-16 and the three line endings.

use std::io::{self, Read};

use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE};

pub(super) const MAX_LINE: usize = 64 << 10;

/// The first read is small, because a lone board should not pay for pages it never uses.
const FIRST_READ: usize = 4 << 10;
const FULL_READ: usize = 256 << 10;

/// A line's bytes, without its ending. One that is over [`MAX_LINE`] is cut short somewhere past that.
pub(super) struct RawLine<'a> {
    pub bytes: &'a [u8],
    pub ends_in_lf: bool,
    /// What to consume to pass it.
    pub length: usize,
}

pub(super) struct Source<R> {
    input: R,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    started: bool,
    ended: bool,
    utf16: Option<Decoder>,
    /// Whether the input began with a byte-order mark, or is UTF-16.
    pub is_encoded: bool,
}

impl<R: Read> Source<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            buffer: vec![0; FIRST_READ],
            start: 0,
            end: 0,
            started: false,
            ended: false,
            utf16: None,
            is_encoded: false,
        }
    }

    /// What has been read and not yet consumed.
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    pub fn consume(&mut self, length: usize) {
        self.start += length;
    }

    /// Whether the end of the input has been seen, and all before it consumed.
    pub fn is_drained(&self) -> bool {
        self.ended && self.start == self.end
    }

    /// The next line, which stays unconsumed.
    pub fn peek_line(&mut self) -> io::Result<Option<RawLine<'_>>> {
        if !self.started {
            self.started = true;
            self.detect_encoding()?;
        }
        let mut searched = 0;
        let (text, ending) = loop {
            let rest = self.buffered();
            let text = memchr::memchr2(b'\n', b'\r', &rest[searched..])
                .map_or(rest.len(), |found| searched + found);
            match rest[text..] {
                [b'\r', b'\n', ..] => break (text, 2),
                [b'\n', ..] | [b'\r', _, ..] => break (text, 1),
                _ if self.is_drained() => return Ok(None),
                _ if self.ended || text > MAX_LINE => break (text, rest.len() - text),
                _ => searched = text,
            }
            self.fill()?;
        };
        let rest = self.buffered();
        let ends_in_lf = rest.get(text) == Some(&b'\n');
        Ok(Some(RawLine {
            bytes: &rest[..text],
            ends_in_lf,
            length: text + ending,
        }))
    }

    fn detect_encoding(&mut self) -> io::Result<()> {
        while self.end < 4 && !self.ended && !self.buffered().ends_with(b"\n") {
            self.fill()?;
        }
        let detected = Encoding::for_bom(self.buffered()).or(match self.buffered() {
            [1..128, 0, 1..128, 0, ..] => Some((UTF_16LE, 0)),
            [0, 1..128, 0, 1..128, ..] => Some((UTF_16BE, 0)),
            _ => None,
        });
        let Some((encoding, mark_length)) = detected else {
            return Ok(());
        };
        self.is_encoded = true;
        self.consume(mark_length);
        if encoding != UTF_8 {
            self.utf16 = Some(encoding.new_decoder_without_bom_handling());
            self.transcode_from(self.start);
        }
        Ok(())
    }

    /// Reads once, after what is still unconsumed.
    fn fill(&mut self) -> io::Result<()> {
        let was_full = self.end == self.buffer.len();
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        if was_full && self.buffer.len() < FULL_READ {
            self.buffer.resize(FULL_READ, 0);
        }
        let room = self.buffer.len().min(FULL_READ);
        let count = loop {
            match self.input.read(&mut self.buffer[self.end..room]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.ended = count == 0;
        self.end += count;
        self.transcode_from(self.end - count);
        Ok(())
    }

    /// Turns the buffer's tail from UTF-16 into UTF-8, if the input is UTF-16.
    fn transcode_from(&mut self, from: usize) {
        let Some(decoder) = &mut self.utf16 else {
            return;
        };
        let units = self.buffer[from..self.end].to_vec();
        let most = from
            + decoder
                .max_utf8_buffer_length(units.len())
                .expect("a buffer's worth");
        self.buffer.resize(self.buffer.len().max(most), 0);
        let (_, _, written, _) =
            decoder.decode_to_utf8(&units, &mut self.buffer[from..], self.ended);
        self.end = from + written;
    }
}
