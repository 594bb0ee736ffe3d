//! AVX2, behind a token that proves the processor has it.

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

    /// One bit for each of the 64 bytes: whether it is one of the marks.
    #[inline(always)]
    pub fn cells_marked(self, rows: &[u64; 8], marks: &[u8]) -> u64 {
        // SAFETY: `self` proves AVX2, and the two loads cover exactly the 64 bytes of `rows`.
        unsafe {
            let top = _mm256_loadu_si256(rows.as_ptr().cast());
            let bottom = _mm256_loadu_si256(rows.as_ptr().add(4).cast());
            let (mut in_top, mut in_bottom) = (_mm256_setzero_si256(), _mm256_setzero_si256());
            for &mark in marks {
                let mark = _mm256_set1_epi8(mark as i8);
                in_top = _mm256_or_si256(in_top, _mm256_cmpeq_epi8(top, mark));
                in_bottom = _mm256_or_si256(in_bottom, _mm256_cmpeq_epi8(bottom, mark));
            }
            let (top, bottom) = (
                _mm256_movemask_epi8(in_top),
                _mm256_movemask_epi8(in_bottom),
            );
            u64::from(top as u32) | u64::from(bottom as u32) << 32
        }
    }
}
