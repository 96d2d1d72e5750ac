//! The steps on x86-64: a block is two vectors, and one instruction makes a mask of each.
//!
//! `unsafe` here calls what needs AVX2, BMI and POPCNT, and holding an [`Avx2`] proves that the CPU
//! has them.

use core::arch::asm;
use core::arch::x86_64::{
    __m256i, _MM_HINT_T0, _mm_prefetch, _mm256_and_si256, _mm256_cmpeq_epi8, _mm256_cmpgt_epi8,
    _mm256_madd_epi16, _mm256_maddubs_epi16, _mm256_movemask_epi8, _mm256_or_si256,
    _mm256_packus_epi32, _mm256_permute4x64_epi64, _mm256_set1_epi8, _mm256_set1_epi16,
    _mm256_set1_epi32, _mm256_set1_epi64x, _mm256_shuffle_epi8, _mm256_sub_epi64, _mm256_subs_epu8,
    _pext_u64,
};

use super::block::{Block, Mask, Tail, Vectors};

cpufeatures::new!(cpu, "avx2", "bmi1", "bmi2", "popcnt");

#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Vectors for Avx2 {
    fn detect() -> Option<Self> {
        cpu::get().then_some(Self(()))
    }

    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: `self` exists only if the CPU has the features.
        unsafe { enable(work) }
    }

    #[inline(always)]
    fn matching(self, block: &Block, byte: u8, ignored: u8) -> Mask {
        // SAFETY: `self` exists only if the CPU has the features.
        unsafe { matching(block, byte, ignored) }
    }

    #[inline(always)]
    fn digits(self, block: &Block) -> Mask {
        // SAFETY: `self` exists only if the CPU has the features.
        unsafe { digits(block) }
    }

    #[inline(always)]
    fn select(self, bits: Mask, places: Mask) -> u64 {
        // AMD's CPUs before Zen 3 take a few cycles for each place, so it is worth asking first.
        // SAFETY: `self` exists only if the CPU has the features.
        if bits == 0 { 0 } else { unsafe { _pext_u64(bits, places) } }
    }

    #[inline(always)]
    fn convert(self, tails: [Tail; 8]) -> [u32; 8] {
        // SAFETY: `self` exists only if the CPU has the features.
        unsafe { convert(tails) }
    }

    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        // SAFETY: every x86-64 CPU has the instruction, and it changes no memory.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(core::ptr::from_ref(value).cast()) }
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn enable<R>(work: impl FnOnce() -> R) -> R {
    work()
}

#[inline]
#[target_feature(enable = "avx2")]
fn matching(block: &Block, byte: u8, ignored: u8) -> Mask {
    mask(block, |bytes| _mm256_cmpeq_epi8(_mm256_or_si256(bytes, each(ignored)), each(byte)))
}

/// The comparisons are signed, so bytes beyond ASCII fall below the digits.
#[inline]
#[target_feature(enable = "avx2")]
fn digits(block: &Block) -> Mask {
    opaque(mask(block, |bytes| {
        let above = _mm256_cmpgt_epi8(bytes, each(b'0' - 1));
        _mm256_and_si256(above, _mm256_cmpgt_epi8(each(b'9' + 1), bytes))
    }))
}

/// Hides that `mask` came from a vector. The compiler would otherwise move arithmetic on it back
/// into vectors, one bit at a time.
#[inline(always)]
fn opaque(mut mask: Mask) -> Mask {
    // SAFETY: there is no instruction in it.
    unsafe { asm!("/* {} */", inout(reg) mask, options(pure, nomem, nostack, preserves_flags)) };
    mask
}

/// As in the portable code, products join digits into pairs, pairs into fours, and fours into the
/// whole.
#[inline]
#[target_feature(enable = "avx2")]
fn convert(tails: [Tail; 8]) -> [u32; 8] {
    const TURNED_ROUND: [[u8; 16]; 2] = [[7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8]; 2];
    let fours = |tails: __m256i| {
        // Each tail is turned round, so that its number's last digit is its lowest byte.
        let tails = _mm256_shuffle_epi8(tails, bytemuck::cast(TURNED_ROUND));
        // Less 1, the mask of the bytes that are no digits is full up to the first of them, and
        // beyond it only where there are more such. Those all become 0 anyway.
        let kept = _mm256_sub_epi64(_mm256_cmpgt_epi8(each(b'0'), tails), _mm256_set1_epi64x(1));
        let digits = _mm256_and_si256(kept, _mm256_subs_epu8(tails, each(b'0')));
        let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 << 8 | 1));
        _mm256_madd_epi16(pairs, _mm256_set1_epi32(100 << 16 | 1))
    };
    let [low, high]: [__m256i; 2] = bytemuck::cast(tails);
    let fours = _mm256_packus_epi32(fours(low), fours(high));
    let wholes = _mm256_madd_epi16(fours, _mm256_set1_epi32(10_000 << 16 | 1));
    // Packing works on each half of a vector, and has swapped the two middle quarters.
    bytemuck::cast(_mm256_permute4x64_epi64::<0b11_01_10_00>(wholes))
}

#[inline]
#[target_feature(enable = "avx2")]
fn mask(block: &Block, test: impl Fn(__m256i) -> __m256i) -> Mask {
    let [low, high]: [__m256i; 2] = bytemuck::cast(*block);
    let half = |bytes| Mask::from(_mm256_movemask_epi8(test(bytes)) as u32);
    half(low) | half(high) << 32
}

#[inline]
#[target_feature(enable = "avx2")]
fn each(byte: u8) -> __m256i {
    _mm256_set1_epi8(byte as i8)
}
