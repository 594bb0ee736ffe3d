//! AVX2 and AVX-512, each behind a token that proves the processor has it.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

/// Exists only where AVX2, BMI1, BMI2 and POPCNT do.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    /// Runs the work, compiled for these features as far as it is inlined.
    #[inline(always)]
    pub fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` proves that the processor has the features.
        unsafe { enabled(work) }
    }

    /// One bit for each of the 64 bytes: whether it is the mark.
    #[inline(always)]
    pub fn cells_marked(self, rows: &[u64; 8], mark: u8) -> u64 {
        // SAFETY: `self` proves AVX2, and the two loads cover exactly the 64 bytes of `rows`.
        unsafe {
            let top = _mm256_loadu_si256(rows.as_ptr().cast());
            let bottom = _mm256_loadu_si256(rows.as_ptr().add(4).cast());
            let mark = _mm256_set1_epi8(mark as i8);
            let (top, bottom) = (
                _mm256_movemask_epi8(_mm256_cmpeq_epi8(top, mark)),
                _mm256_movemask_epi8(_mm256_cmpeq_epi8(bottom, mark)),
            );
            u64::from(top as u32) | u64::from(bottom as u32) << 32
        }
    }
}

/// Exists only where AVX-512 does too, with its instructions for bytes.
#[derive(Clone, Copy)]
pub(crate) struct Avx512(Avx2);

impl Avx512 {
    pub fn detect() -> Option<Self> {
        // Processors without VBMI2 slow down when they use wide vectors.
        let present = is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vbmi2");
        Avx2::detect().filter(|_| present).map(Self)
    }

    pub fn avx2(self) -> Avx2 {
        self.0
    }

    /// As [`Avx2::enable`].
    #[inline(always)]
    pub fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512bw,avx512vl,avx512vbmi,bmi1,bmi2,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` proves that the processor has the features.
        unsafe { enabled(work) }
    }

    /// For each mark, one bit for each of the 64 places: whether the text has the mark there.
    #[inline(always)]
    pub fn places_marked<const N: usize>(
        self,
        text: &[u8; 128],
        places: &[u8; 64],
        marks: [u8; N],
    ) -> [u64; N] {
        // SAFETY: `self` proves the features, and the loads cover exactly the two arrays.
        unsafe {
            let [low, high] = [0, 64].map(|at| text.as_ptr().add(at).cast());
            let places = _mm512_loadu_si512(places.as_ptr().cast());
            let picked =
                _mm512_permutex2var_epi8(_mm512_loadu_si512(low), places, _mm512_loadu_si512(high));
            let mut sets = [0; N];
            for (set, mark) in sets.iter_mut().zip(marks) {
                *set = _mm512_cmpeq_epi8_mask(picked, _mm512_set1_epi8(mark as i8));
            }
            sets
        }
    }
}
