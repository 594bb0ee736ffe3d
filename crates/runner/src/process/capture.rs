use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::Stdio;

use crate::Output;
use marbles_program::MEBIBYTE;

/// How much of each end of a long stream is kept.
const END_BYTES: u64 = 32 * 1024;

/// The size at which a stream with no limit loses its middle.
const TRIM_BYTES: u64 = 16 * MEBIBYTE;

/// The file that takes one of a process's output streams.
pub(super) struct Capture {
    writer: File,
    reader: File,
    /// Where the part that has not been read begins.
    start: u64,
    trimmed_bytes: u64,
    trimmed_tail: Vec<u8>,
}

impl Capture {
    pub(super) fn create(path: &Path) -> io::Result<Self> {
        Ok(Self {
            writer: File::create(path)?,
            reader: File::open(path)?,
            start: 0,
            trimmed_bytes: 0,
            trimmed_tail: Vec::new(),
        })
    }

    pub(super) fn stdio(&self) -> io::Result<Stdio> {
        self.writer.try_clone().map(Stdio::from)
    }

    pub(super) fn len(&self) -> io::Result<u64> {
        Ok(self.reader.metadata()?.len().saturating_sub(self.start))
    }

    /// Keeps a flood from filling the disk. The writer shares this handle's position, so it
    /// carries on from the end of the head.
    pub(super) fn trim(&mut self) -> io::Result<()> {
        let len = self.len()?;
        if len > TRIM_BYTES {
            // The writer may be about to end, so what it has just written may be the tail.
            self.trimmed_tail = self.read_at(len - END_BYTES, END_BYTES)?;
            self.writer.seek(SeekFrom::Start(self.start + END_BYTES))?;
            self.writer.set_len(self.start + END_BYTES)?;
            self.trimmed_bytes += len - END_BYTES;
        }
        Ok(())
    }

    /// What has been written since the last read.
    pub(super) fn read(&mut self) -> io::Result<Output> {
        let len = self.len()?;
        let output = self.ends(len)?;
        (self.start, self.trimmed_bytes) = (self.start + len, 0);
        self.trimmed_tail.clear();
        Ok(output)
    }

    fn ends(&self, len: u64) -> io::Result<Output> {
        let total = len + self.trimmed_bytes;
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        if total <= 2 * END_BYTES {
            let whole = text(&self.read_at(0, len)?);
            return Ok(Output::new(whole, 0, String::new()));
        }
        let head = self.read_at(0, END_BYTES)?;
        let (mut tail, start) = (self.trimmed_tail.clone(), len.saturating_sub(END_BYTES));
        tail.extend(self.read_at(start.max(END_BYTES), END_BYTES)?);
        let tail = &tail[tail.len().saturating_sub(END_BYTES as usize)..];
        Ok(Output::new(text(&head), total - 2 * END_BYTES, text(tail)))
    }

    fn read_at(&self, start: u64, len: u64) -> io::Result<Vec<u8>> {
        let (mut file, mut bytes) = (&self.reader, Vec::with_capacity(len as usize));
        file.seek(SeekFrom::Start(self.start + start))?;
        file.take(len).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn trimming_keeps_both_ends_and_the_count() {
        let folder = tempfile::tempdir().unwrap();
        let mut capture = Capture::create(&folder.path().join("stream")).unwrap();
        let mut writer = capture.writer.try_clone().unwrap();
        write!(writer, "first{}before", "x".repeat(TRIM_BYTES as usize)).unwrap();
        capture.trim().unwrap();
        assert_eq!(capture.len().unwrap(), END_BYTES);
        write!(writer, "after").unwrap();

        let output = capture.read().unwrap();
        assert!(output.head.starts_with("firstx") && output.tail.ends_with("xbeforeafter"));
        let kept = (output.head.len() + output.tail.len()) as u64;
        assert_eq!(kept + output.omitted_bytes, TRIM_BYTES + 16);
    }
}
