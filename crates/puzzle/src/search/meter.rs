//! Keeps a search inside its budget.

use std::time::Instant;

use crate::{Budget, Resource};

/// What the system allocator may add to each block that it hands out.
const BYTES_PER_ALLOCATION: usize = 32;

/// Makes every allocation of a search, and keeps its time.
///
/// A request that the budget or the system refuses is an error, never an abort.
pub(crate) struct Meter {
    bytes_left: usize,
    deadline: Option<Instant>,
}

impl Meter {
    pub fn new(budget: &Budget) -> Self {
        Self {
            bytes_left: budget.memory,
            deadline: budget
                .time
                .and_then(|time| Instant::now().checked_add(time)),
        }
    }

    pub fn check_time(&self) -> Result<(), Resource> {
        match self.deadline {
            Some(deadline) if Instant::now() >= deadline => Err(Resource::Time),
            _ => Ok(()),
        }
    }

    /// An empty vector with room for that many items, which the caller must not outgrow.
    pub fn with_capacity<T>(&mut self, capacity: usize) -> Result<Vec<T>, Resource> {
        let bytes_left = self.bytes_left.checked_sub(bytes::<T>(capacity));
        let bytes_left = bytes_left.ok_or(Resource::Memory)?;
        let mut items = Vec::new();
        items
            .try_reserve_exact(capacity)
            .map_err(|_| Resource::Memory)?;
        self.bytes_left = bytes_left;
        Ok(items)
    }

    pub fn filled<T: Clone>(&mut self, len: usize, value: T) -> Result<Vec<T>, Resource> {
        let mut items = self.with_capacity(len)?;
        #[cfg(target_os = "linux")]
        super::pages::prefer_huge(items.spare_capacity_mut());
        items.resize(len, value);
        Ok(items)
    }

    /// Pushes an item. While a full vector moves, both its old and its new room are counted.
    #[inline]
    pub fn push<T>(&mut self, items: &mut Vec<T>, item: T) -> Result<(), Resource> {
        if items.len() == items.capacity() {
            self.grow(items)?;
        }
        items.push(item);
        Ok(())
    }

    #[cold]
    fn grow<T>(&mut self, items: &mut Vec<T>) -> Result<(), Resource> {
        let mut larger = self.with_capacity((2 * items.len()).max(16))?;
        larger.append(items);
        self.free(std::mem::replace(items, larger));
        Ok(())
    }

    /// Gives back a vector that this meter made.
    pub fn free<T>(&mut self, items: Vec<T>) {
        self.bytes_left += bytes::<T>(items.capacity());
    }
}

fn bytes<T>(capacity: usize) -> usize {
    match capacity.saturating_mul(size_of::<T>()) {
        0 => 0,
        bytes => bytes.saturating_add(BYTES_PER_ALLOCATION),
    }
}
