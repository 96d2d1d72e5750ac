//! The kernels with AVX2: 64 bytes of text become a mask of 64 bits.
//!
//! `unsafe` here only enters functions that need AVX2, BMI and POPCNT, and holding an [`Avx2`] proves that
//! the CPU has them.

mod numbers;

use core::arch::x86_64::{
    __m256i, _mm256_cmpeq_epi8, _mm256_movemask_epi8, _mm256_or_si256, _mm256_set1_epi8,
};
use core::ops::Range;

use super::cells::{self, Cells, LOWER_CASE, RowWriter};
use super::numbers::Read;
use crate::grid::{Layout, WORD_BITS, Word};

cpufeatures::new!(cpu, "avx2", "bmi1", "bmi2", "popcnt");

#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        cpu::get().then_some(Self(()))
    }

    pub fn pack_cells(self, text: &[u8], letter: u8, most: usize, row: RowWriter<'_>) -> usize {
        // SAFETY: `self` exists only if the CPU has the features.
        unsafe { pack_cells(text, letter, most, row) }
    }

    pub fn read_numbers(self, text: &[u8], numbers: &mut [u16]) -> Read {
        // SAFETY: `self` exists only if the CPU has the features.
        unsafe { numbers::read(text, numbers) }
    }

    pub fn melt(
        self,
        layout: Layout,
        from: &[Word],
        to: &mut [Word],
        days: usize,
        strips: Range<usize>,
    ) {
        // SAFETY: `self` exists only if the CPU has the features.
        unsafe { melt(layout, from, to, days, strips) }
    }
}

/// The portable loop is already shaped for vectors. Compiling it here lets it use the wide ones.
#[target_feature(enable = "avx2,bmi1,bmi2")]
fn melt(layout: Layout, from: &[Word], to: &mut [Word], days: usize, strips: Range<usize>) {
    super::melt::melt(layout, from, to, days, strips);
}

#[target_feature(enable = "avx2,bmi1,bmi2")]
fn pack_cells(text: &[u8], letter: u8, most: usize, row: RowWriter<'_>) -> usize {
    cells::pack(text, most, row, |text| {
        let Some(block) = text.first_chunk() else { return cells::classify(text, letter) };
        let dots = mask(block, |bytes| equal(bytes, b'.'));
        let letters = mask(block, |bytes| equal(_mm256_or_si256(bytes, each(LOWER_CASE)), letter));
        let count = ((dots | letters).trailing_ones() as usize).min(WORD_BITS);
        Cells { dots: dots as Word, count }
    })
}

/// A bit for each byte of `block` that passes `test`.
#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2")]
fn mask(block: &[u8; 64], test: impl Fn(__m256i) -> __m256i) -> u64 {
    let [low, high]: [__m256i; 2] = bytemuck::cast(*block);
    let half = |bytes| u64::from(_mm256_movemask_epi8(test(bytes)) as u32);
    half(low) | half(high) << 32
}

#[inline]
#[target_feature(enable = "avx2")]
fn each(byte: u8) -> __m256i {
    _mm256_set1_epi8(byte as i8)
}

#[inline]
#[target_feature(enable = "avx2")]
fn equal(bytes: __m256i, byte: u8) -> __m256i {
    _mm256_cmpeq_epi8(bytes, each(byte))
}
