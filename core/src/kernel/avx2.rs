//! The kernels with AVX2: 64 bytes of text become a mask of 64 bits.
//!
//! `unsafe` here only enters functions that need AVX2 and BMI, and holding an [`Avx2`] proves that
//! the CPU has them.

use core::arch::x86_64::{
    __m256i, _mm256_and_si256, _mm256_cmpeq_epi8, _mm256_cmpgt_epi8, _mm256_movemask_epi8,
    _mm256_or_si256, _mm256_set1_epi8,
};
use core::ops::Range;

use super::cells::{self, Cells, LOWER_CASE, RowWriter};
use super::numbers::{self, MOST_DIGITS, Read};
use crate::grid::{Layout, WORD_BITS, Word};

cpufeatures::new!(cpu, "avx2", "bmi1", "bmi2");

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
        unsafe { read_numbers(text, numbers) }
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

/// Finds the first and last digit of all the numbers in a block at once, so that converting one
/// number does not wait for the length of the one before.
#[target_feature(enable = "avx2,bmi1,bmi2")]
fn read_numbers(text: &[u8], numbers: &mut [u16]) -> Read {
    let mut read = Read::default();
    // A number may begin at the block's last byte, and is loaded as eight.
    'blocks: while let Some(window) = text[read.bytes..].first_chunk::<72>() {
        let Some(block) = window.first_chunk() else { break };
        let digits = mask(block, |bytes| between(bytes, b'0', b'9'));
        let gaps = mask(block, |bytes| _mm256_or_si256(equal(bytes, b' '), equal(bytes, b'\t')));
        let others = !(digits | gaps);
        let clean = others.wrapping_sub(1) & !others;
        let mut starts = digits & !(digits << 1);
        let mut ends = gaps & (digits << 1) & clean;
        if ends == 0 {
            break;
        }
        let block_start = read.bytes;
        while ends != 0 {
            let (start, end) = (starts.trailing_zeros() as usize % 64, ends.trailing_zeros());
            let length = end as usize - start;
            let (Some(slot), Some(&bytes), 1..=MOST_DIGITS) =
                (numbers.get_mut(read.numbers), window[start..].first_chunk(), length)
            else {
                break 'blocks;
            };
            let value = numbers::value(u64::from_le_bytes(bytes), length);
            let Ok(number) = u16::try_from(value) else { break 'blocks };
            *slot = number;
            read = Read { bytes: block_start + end as usize, numbers: read.numbers + 1 };
            (starts, ends) = (starts & (starts - 1), ends & (ends - 1));
        }
    }
    numbers::read(text, numbers, read)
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

/// The comparisons are signed, so bytes beyond ASCII fall below every range of ASCII.
#[inline]
#[target_feature(enable = "avx2")]
fn between(bytes: __m256i, low: u8, high: u8) -> __m256i {
    let above = _mm256_cmpgt_epi8(bytes, each(low - 1));
    _mm256_and_si256(above, _mm256_cmpgt_epi8(each(high + 1), bytes))
}
