use std::hint::black_box;

use crate::Resource;
use crate::search::best_first::{BATCH, Log};
use crate::search::meter::Meter;

const FIRST_SLOTS: usize = 1 << 10;
/// A smaller set stays in the cache, so reading ahead gains nothing.
const SLOTS_IN_CACHE: usize = 1 << 16;

/// An exact set of equally wide keys: a log of the keys, and a hash table of places in it.
///
/// A slot is four bytes: a key's place, counted from 1, in as many low bits as the table's size
/// needs, and more of its hash in the others. So a probe seldom reads a key in vain, and the
/// table can be freed before a larger one is built from the log.
pub(super) struct KeySet {
    keys: Log<u64>,
    slots: Vec<u32>,
}

impl KeySet {
    pub const fn new() -> Self {
        Self {
            keys: Log::new(),
            slots: Vec::new(),
        }
    }

    /// Adds the first `width` words of each entry, which has one word more, and lists the
    /// entries whose keys are new.
    #[inline(always)]
    pub fn sift(
        &mut self,
        entries: &[u64],
        width: usize,
        fresh: &mut Vec<usize>,
        meter: &mut Meter,
    ) -> Result<(), Resource> {
        if self.keys.len() + BATCH > self.slots.len() / 2 {
            self.grow(width, meter)?;
        }
        let keys = entries.chunks_exact(width + 1).map(|entry| &entry[..width]);
        let mut hashes = [0; BATCH];
        self.fetch(keys.clone(), &mut hashes);
        self.fetch_keys(&hashes[..keys.len()], width);
        fresh.clear();
        for (index, (key, &hash)) in keys.zip(&hashes).enumerate() {
            if self.insert(key, hash, meter)? {
                fresh.push(index);
            }
        }
        Ok(())
    }

    /// Hashes the keys and reads their slots. No branch waits on these reads, so their cache
    /// misses overlap, and the probes that follow find the slots in the cache.
    #[inline(always)]
    fn fetch<'a>(&self, keys: impl Iterator<Item = &'a [u64]>, hashes: &mut [u64; BATCH]) {
        let mut read = 0;
        for (key, hash_of_key) in keys.zip(hashes) {
            *hash_of_key = hash(key);
            read ^= self.slots[self.locate(*hash_of_key).0];
        }
        black_box(read);
    }

    /// Likewise reads the keys that those slots name, where the hash in the slot agrees.
    #[inline(always)]
    fn fetch_keys(&self, hashes: &[u64], width: usize) {
        if self.slots.len() < SLOTS_IN_CACHE {
            return;
        }
        let mut places = [0; 2 * BATCH];
        let mut count = 0;
        for &hash in hashes {
            let (at, tag) = self.locate(hash);
            for at in [at, (at + 1) & (self.slots.len() - 1)] {
                let place = ((self.slots[at] ^ tag) as usize).wrapping_sub(1);
                places[count] = place;
                count += usize::from(place < self.keys.len());
            }
        }
        let keys = places[..count]
            .iter()
            .map(|&place| self.keys.get(place, width));
        black_box(keys.fold(0, |read, key| read ^ key[0] ^ key[width - 1]));
    }

    /// The first slot to probe, and the bits that the key's slot has above its place.
    #[inline(always)]
    fn locate(&self, hash: u64) -> (usize, u32) {
        let mask = self.slots.len() - 1;
        ((hash >> 32) as usize & mask, hash as u32 & !(mask as u32))
    }

    #[inline(always)]
    fn insert(&mut self, key: &[u64], hash: u64, meter: &mut Meter) -> Result<bool, Resource> {
        let mask = self.slots.len() - 1;
        let (mut at, tag) = self.locate(hash);
        while self.slots[at] != 0 {
            let place = (self.slots[at] ^ tag) as usize;
            if place <= mask && self.keys.get(place - 1, key.len()) == key {
                return Ok(false);
            }
            at = (at + 1) & mask;
        }
        self.keys.push(key, meter)?;
        self.slots[at] = tag | self.keys.len() as u32;
        Ok(true)
    }

    #[inline(always)]
    fn grow(&mut self, width: usize, meter: &mut Meter) -> Result<(), Resource> {
        // A small table grows faster, since its bytes cost less than rebuilding it.
        let factor = if self.slots.len() < SLOTS_IN_CACHE {
            4
        } else {
            2
        };
        let len = (factor * self.slots.len()).max(FIRST_SLOTS);
        meter.free(std::mem::take(&mut self.slots));
        self.slots = meter.filled(len, 0)?;
        let mut hashes = [0; BATCH];
        let mut place = 0;
        for block in self.keys.blocks() {
            meter.check_time()?;
            for keys in block.chunks(BATCH * width) {
                self.fetch(keys.chunks_exact(width), &mut hashes);
                for &hash in &hashes[..keys.len() / width] {
                    let (mut at, tag) = self.locate(hash);
                    while self.slots[at] != 0 {
                        at = (at + 1) & (len - 1);
                    }
                    place += 1;
                    self.slots[at] = tag | place;
                }
            }
        }
        Ok(())
    }
}

/// Multiplies each word in and folds the product, so that every bit reaches both halves.
#[inline(always)]
fn hash(key: &[u64]) -> u64 {
    key.iter().fold(0x243f_6a88_85a3_08d3, |hash, word| {
        let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    })
}
