use crate::Resource;
use crate::search::meter::Meter;

const RECORDS_PER_BLOCK: usize = 1 << 10;

/// A list of equally wide records that only grows. It adds a block at a time, so unlike a
/// vector it never moves and never holds much more than it uses.
pub(crate) struct Log<T> {
    blocks: Vec<Vec<T>>,
    len: usize,
}

impl<T: Copy> Log<T> {
    pub const fn new() -> Self {
        Self {
            blocks: Vec::new(),
            len: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn push(&mut self, record: &[T], meter: &mut Meter) -> Result<(), Resource> {
        if self.len.is_multiple_of(RECORDS_PER_BLOCK) {
            self.add_block(record.len(), meter)?;
        }
        self.blocks[self.len / RECORDS_PER_BLOCK].extend_from_slice(record);
        self.len += 1;
        Ok(())
    }

    #[cold]
    fn add_block(&mut self, width: usize, meter: &mut Meter) -> Result<(), Resource> {
        let block = meter.with_capacity(RECORDS_PER_BLOCK * width)?;
        meter.push(&mut self.blocks, block)
    }

    /// The caller gives the width, since it often knows it at compile time.
    #[inline(always)]
    pub fn get(&self, index: usize, width: usize) -> &[T] {
        &self.blocks[index / RECORDS_PER_BLOCK][index % RECORDS_PER_BLOCK * width..][..width]
    }

    /// All the records, in order, in runs of whole records.
    pub fn blocks(&self) -> &[Vec<T>] {
        &self.blocks
    }
}
