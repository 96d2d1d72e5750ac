//! The steps on 64-bit ARM: a block is four vectors, and sums of neighbours fold them into a mask.
//!
//! `unsafe` here only calls what needs NEON, and this file is compiled only for CPUs that have it.

use core::arch::aarch64::{
    uint8x16_t, uint16x8_t, uint32x4_t, vandq_u8, vceqq_u8, vcltq_u8, vdupq_n_u8, vdupq_n_u64,
    vmulq_u8, vmulq_u16, vmulq_u32, vorrq_u8, vpaddlq_u8, vpaddlq_u16, vpaddq_u8, vpaddq_u32,
    vqsubq_u8, vrev64q_u8, vsubq_u8, vsubq_u64,
};
use core::arch::asm;

use bytemuck::cast;

use super::block::{Block, Mask, Tail, Vectors};

#[derive(Clone, Copy, Debug)]
pub struct Neon(());

impl Vectors for Neon {
    fn detect() -> Option<Self> {
        Some(Self(()))
    }

    #[inline(always)]
    fn matching(self, block: &Block, byte: u8, ignored: u8) -> Mask {
        // SAFETY: the target has NEON.
        unsafe { matching(block, byte, ignored) }
    }

    #[inline(always)]
    fn digits(self, block: &Block) -> Mask {
        // SAFETY: the target has NEON.
        unsafe { digits(block) }
    }

    #[inline(always)]
    fn convert(self, tails: [Tail; 8]) -> [u32; 8] {
        // SAFETY: the target has NEON.
        unsafe { convert(tails) }
    }

    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        // SAFETY: every 64-bit ARM CPU has the instruction, and it changes no memory.
        unsafe {
            asm!("prfm pldl1keep, [{}]", in(reg) value, options(readonly, nostack, preserves_flags))
        }
    }
}

#[inline]
#[target_feature(enable = "neon")]
fn matching(block: &Block, byte: u8, ignored: u8) -> Mask {
    mask(block, |bytes| vceqq_u8(vorrq_u8(bytes, vdupq_n_u8(ignored)), vdupq_n_u8(byte)))
}

#[inline]
#[target_feature(enable = "neon")]
fn digits(block: &Block) -> Mask {
    mask(block, |bytes| vcltq_u8(vsubq_u8(bytes, vdupq_n_u8(b'0')), vdupq_n_u8(10)))
}

/// As in the portable code, products join digits into pairs, pairs into fours, and fours into the
/// whole.
#[inline]
#[target_feature(enable = "neon")]
fn convert(tails: [Tail; 8]) -> [u32; 8] {
    let halves = |tails: uint8x16_t| -> uint32x4_t {
        // Each tail is turned round, so that its number's last digit is its lowest byte.
        let tails = vrev64q_u8(tails);
        // Less 1, the mask of the bytes that are no digits is full up to the first of them, and
        // beyond it only where there are more such. Those all become 0 anyway.
        let kept = vsubq_u64(cast(vcltq_u8(tails, vdupq_n_u8(b'0'))), vdupq_n_u64(1));
        let digits = vandq_u8(cast(kept), vqsubq_u8(tails, vdupq_n_u8(b'0')));
        let pairs: uint16x8_t = vpaddlq_u8(vmulq_u8(digits, cast([[1_u8, 10]; 8])));
        let fours = vpaddlq_u16(vmulq_u16(pairs, cast([[1_u16, 100]; 4])));
        vmulq_u32(fours, cast([[1_u32, 10_000]; 2]))
    };
    let [a, b, c, d]: [uint8x16_t; 4] = cast(tails);
    cast([vpaddq_u32(halves(a), halves(b)), vpaddq_u32(halves(c), halves(d))])
}

/// Each byte that passes keeps the bit of its place among eight. Three rounds of adding
/// neighbours then bring each eight together.
#[inline]
#[target_feature(enable = "neon")]
fn mask(block: &Block, test: impl Fn(uint8x16_t) -> uint8x16_t) -> Mask {
    let bits = |bytes| vandq_u8(test(bytes), cast([[1_u8, 2, 4, 8, 16, 32, 64, 128]; 2]));
    let [a, b, c, d]: [uint8x16_t; 4] = cast(*block);
    let fours = vpaddq_u8(vpaddq_u8(bits(a), bits(b)), vpaddq_u8(bits(c), bits(d)));
    cast::<_, [Mask; 2]>(vpaddq_u8(fours, fours))[0]
}
