//! Reads a line's numbers in two stages, so that no number waits for the length of the one before.
//!
//! First a mask of each 64 bytes shows where numbers end, and the eight bytes up to each end are
//! copied out. Then those *tails* are converted eight at a time.

use core::arch::x86_64::{
    __m256i, _mm256_and_si256, _mm256_andnot_si256, _mm256_cmpgt_epi8, _mm256_madd_epi16,
    _mm256_maddubs_epi16, _mm256_or_si256, _mm256_packus_epi32, _mm256_permute4x64_epi64,
    _mm256_set1_epi16, _mm256_set1_epi32, _mm256_srli_epi64,
};

use super::{each, equal, mask};
use crate::kernel::numbers::{self as portable, MOST_DIGITS, Read};

const TAIL: usize = 8;
const BLOCK: usize = 64;
/// The most numbers that end in one block.
const PER_BLOCK: usize = BLOCK / 2;
/// Enough that the first tails have been stored by the time they are loaded as vectors.
const BATCH: usize = 4 * PER_BLOCK;

/// As [`portable::read`], which takes the first and last few numbers and anything unusual.
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
pub fn read(text: &[u8], numbers: &mut [u16]) -> Read {
    // The first tail must not begin before the text does.
    let lead = numbers.len().min(TAIL / 2 + 1);
    let mut read = portable::read(text, &mut numbers[..lead], Read::default());
    let mut tails = [[0; TAIL]; BATCH + 8];
    let mut values = [0_u32; BATCH + 8];
    while read.bytes >= TAIL {
        let room = &mut numbers[read.numbers..];
        let (bytes, count) = gather(text, read.bytes, room.len(), &mut tails);
        let groups = tails.as_chunks().0.iter().zip(values.as_chunks_mut().0);
        groups.take(count.div_ceil(8)).for_each(|(&tails, values)| *values = convert(tails));
        if count == 0 || values[..count].iter().fold(0, |all, value| all | value) > u16::MAX.into()
        {
            break;
        }
        room.iter_mut().zip(&values[..count]).for_each(|(number, &value)| *number = value as u16);
        read = Read { bytes, numbers: read.numbers + count };
    }
    portable::read(text, numbers, read)
}

/// Copies out the tails of up to `most` numbers from `at` on, where a number has just ended.
/// Returns where the last of them ends, and how many they are.
#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn gather(text: &[u8], mut at: usize, most: usize, tails: &mut [[u8; TAIL]]) -> (usize, usize) {
    let mut count = 0;
    while let Some(slots) = tails[count..BATCH].first_chunk_mut::<PER_BLOCK>()
        && let Some(window) = text[at - TAIL..].first_chunk::<{ TAIL + BLOCK }>()
        && let Some(block) = window.last_chunk()
    {
        let digits = mask(block, |bytes| are_digits(bytes));
        let gaps = mask(block, |bytes| _mm256_or_si256(equal(bytes, b' '), equal(bytes, b'\t')));
        let too_long = (1..=MOST_DIGITS).fold(digits, |run, shift| run & digits << shift);
        let stops = !(digits | gaps) | too_long;
        let mut ends = gaps & (digits << 1) & stops.wrapping_sub(1) & !stops;
        let found = ends.count_ones() as usize;
        if found == 0 || count + found > most {
            break;
        }
        (at, count) = (at + ends.ilog2() as usize, count + found);
        // Copying too many is cheaper than a loop whose length cannot be predicted.
        for slots in slots.as_chunks_mut::<{ PER_BLOCK / 2 }>().0 {
            for slot in slots {
                slot.copy_from_slice(&window[ends.trailing_zeros() as usize..][..TAIL]);
                ends &= ends.wrapping_sub(1);
            }
            if ends == 0 {
                break;
            }
        }
    }
    (at, count)
}

/// The number that each tail ends in. As in the portable code, products join digits into pairs,
/// pairs into fours, and fours into the whole.
#[inline]
#[target_feature(enable = "avx2")]
fn convert(tails: [[u8; TAIL]; 8]) -> [u32; 8] {
    let fours = |tails: __m256i| {
        // Only spaces and tabs come between the digits. From the last of them back, all is dropped.
        let mut dropped = _mm256_cmpgt_epi8(each(b'0'), tails);
        dropped = _mm256_or_si256(dropped, _mm256_srli_epi64::<8>(dropped));
        dropped = _mm256_or_si256(dropped, _mm256_srli_epi64::<16>(dropped));
        dropped = _mm256_or_si256(dropped, _mm256_srli_epi64::<32>(dropped));
        let digits = _mm256_andnot_si256(dropped, _mm256_and_si256(tails, each(0x0F)));
        let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
        _mm256_madd_epi16(pairs, _mm256_set1_epi32(1 << 16 | 100))
    };
    let [low, high]: [__m256i; 2] = bytemuck::cast(tails);
    let fours = _mm256_packus_epi32(fours(low), fours(high));
    let wholes = _mm256_madd_epi16(fours, _mm256_set1_epi32(1 << 16 | 10_000));
    // Packing works on each half of a vector, and has swapped the two middle quarters.
    bytemuck::cast(_mm256_permute4x64_epi64::<0b11_01_10_00>(wholes))
}

/// The comparisons are signed, so bytes beyond ASCII fall below the digits.
#[inline]
#[target_feature(enable = "avx2")]
fn are_digits(bytes: __m256i) -> __m256i {
    let above = _mm256_cmpgt_epi8(bytes, each(b'0' - 1));
    _mm256_and_si256(above, _mm256_cmpgt_epi8(each(b'9' + 1), bytes))
}
