//! Blocks, masks, and the steps on them that an instruction set brings.

impl Vectors for core::convert::Infallible {}

pub const BLOCK: usize = 64;
pub type Block = [u8; BLOCK];

/// A bit for each byte of a block. Bit 0 is the first byte's, so `<< 1` moves on by a byte.
pub type Mask = u64;

/// The eight bytes up to the end of a number.
pub type Tail = [u8; 8];

/// An instruction set. A value of it proves that the CPU has it.
///
/// Each step is defined here by plain code, which an instruction set replaces where it can.
pub trait Vectors: Copy {
    fn detect() -> Option<Self> {
        None
    }

    /// Runs `work`, and lets the compiler use the instructions in as much as is inlined.
    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    /// The bytes that equal `byte` once the bits of `ignored` are set in them.
    fn matching(self, block: &Block, byte: u8, ignored: u8) -> Mask {
        block.iter().rev().fold(0, |mask, other| mask << 1 | Mask::from(other | ignored == byte))
    }

    fn digits(self, block: &Block) -> Mask {
        block.iter().rev().fold(0, |mask, byte| mask << 1 | Mask::from(byte.is_ascii_digit()))
    }

    /// Closes up the `bits` that stand at `places`. No others are set.
    #[inline(always)]
    fn select(self, mut bits: Mask, places: Mask) -> u64 {
        let mut selected = 0;
        while bits != 0 {
            selected |= 1 << (places & before_first(bits)).count_ones();
            bits &= bits - 1;
        }
        selected
    }

    /// The number that each tail ends in. All its bytes are digits, or come before them in ASCII.
    fn convert(self, tails: [Tail; 8]) -> [u32; 8] {
        let push = |value, byte: u8| byte.checked_sub(b'0').map_or(0, |d| value * 10 + d as u32);
        tails.map(|tail| tail.into_iter().fold(0, push))
    }

    /// Starts to load the cache line of `value`, and does not wait for it.
    #[inline(always)]
    fn prefetch<T>(self, _value: &T) {}

    #[inline(always)]
    fn equal(self, block: &Block, byte: u8) -> Mask {
        self.matching(block, byte, 0)
    }

    #[inline(always)]
    fn gaps(self, block: &Block) -> Mask {
        self.equal(block, b' ') | self.equal(block, b'\t')
    }
}

/// The bytes before the first of `mask`: all of them if it is empty.
#[inline(always)]
pub const fn before_first(mask: Mask) -> Mask {
    mask.wrapping_sub(1) & !mask
}
