//! Reads a line's numbers in two stages, so that no number waits for the length of the one before.
//!
//! First the masks of each block show where numbers end, and the eight bytes up to each end are
//! copied out. Then those *tails* are converted eight at a time.
//!
//! ```text
//! text    ... 12 9031 7 ...
//! ends          ^    ^ ^
//! tails   "????? 12"  " 12 9031"  "2 9031 7"
//! ```

use crate::kernel::reading::numbers::{self as portable, MOST_DIGITS, Read};
use crate::kernel::vector::block::{BLOCK, Block, Mask, Tail, Vectors, before_first};

const TAIL: usize = size_of::<Tail>();
/// The most numbers that end in one block.
const PER_BLOCK: usize = BLOCK / 2;
/// Enough that the first tails have been stored by the time they are loaded as vectors.
pub const BATCH: usize = 4 * PER_BLOCK;

/// A block, after the bytes that a tail of it may reach back to.
type DigitWindow = [u8; TAIL + BLOCK];

/// As [`portable::read`], to which it leaves the last few numbers and anything unusual.
pub fn read_numbers(cpu: impl Vectors, text: &[u8], numbers: &mut [u16]) -> Read {
    cpu.enable(
        #[inline(always)]
        || {
            // The first tail must not begin before the text does.
            let lead = numbers.len().min(TAIL / 2 + 1);
            let mut read = portable::read(text, &mut numbers[..lead], Read::default());
            let mut batch = Batch::new();
            while let Some(more) = batch.read(
                cpu,
                (text, read.bytes),
                &mut numbers[read.numbers..],
                #[inline(always)]
                |block| ends_of_numbers(cpu.digits(block), cpu.gaps(block)),
            ) {
                read = Read { bytes: more.bytes, numbers: read.numbers + more.numbers };
            }
            read
        },
    )
}

/// Room for the two stages.
pub struct Batch {
    tails: [Tail; BATCH],
    values: [u32; BATCH],
}

impl Batch {
    #[inline(always)]
    pub const fn new() -> Self {
        Self { tails: [[0; TAIL]; BATCH], values: [0; BATCH] }
    }

    /// Reads some `numbers` from `at` on, where one has just ended, and says where the last ends.
    /// `find_ends` gives the bytes of a block that follow a number which is to be taken.
    #[inline(always)]
    pub fn read(
        &mut self,
        cpu: impl Vectors,
        (text, mut at): (&[u8], usize),
        numbers: &mut [u16],
        find_ends: impl Fn(&Block) -> Mask,
    ) -> Option<Read> {
        let mut count = 0;
        let mut next = window_with_ends(text, at, &find_ends);
        while let Some((window, ends)) = next
            && let Some(slots) = self.tails[count..].first_chunk_mut()
            && count + ends.count_ones() as usize <= numbers.len()
        {
            (at, count) = (at + ends.ilog2() as usize, count + ends.count_ones() as usize);
            // Each step of this waits for the one before. The CPU copies the tails meanwhile.
            next = window_with_ends(text, at, &find_ends);
            copy_tails(window, ends, slots);
        }
        let has_read = count > 0 && self.convert(cpu, &mut numbers[..count]);
        has_read.then_some(Read { bytes: at, numbers: count })
    }

    /// Fills `numbers` from the first tails, and says whether they all fit 16 bits.
    #[inline(always)]
    fn convert(&mut self, cpu: impl Vectors, numbers: &mut [u16]) -> bool {
        let groups = self.tails.as_chunks().0.iter().zip(self.values.as_chunks_mut().0);
        for (&tails, values) in groups.take(numbers.len().div_ceil(8)) {
            *values = cpu.convert(tails);
        }
        let mut all = 0;
        for (number, value) in numbers.iter_mut().zip(&self.values) {
            (*number, all) = (*value as u16, all | value);
        }
        all <= u16::MAX.into()
    }
}

/// The window whose block begins at `at`, if a number ends in it, and where those end.
#[inline(always)]
fn window_with_ends<'a>(
    text: &'a [u8],
    at: usize,
    find_ends: &impl Fn(&Block) -> Mask,
) -> Option<(&'a DigitWindow, Mask)> {
    let window: &DigitWindow = text.get(at.checked_sub(TAIL)?..)?.first_chunk()?;
    let ends = (*find_ends)(window.last_chunk()?);
    (ends != 0).then_some((window, ends))
}

/// The gaps that follow a number, before the first stray byte or number that is too long.
#[inline(always)]
pub fn ends_of_numbers(digits: Mask, gaps: Mask) -> Mask {
    let too_long = (1..=MOST_DIGITS).fold(digits, |run, shift| run & digits << shift);
    gaps & (digits << 1) & before_first(!(digits | gaps) | too_long)
}

/// Copying too many is cheaper than a loop whose length cannot be predicted.
#[inline(always)]
fn copy_tails(window: &DigitWindow, mut ends: Mask, slots: &mut [Tail; PER_BLOCK]) {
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
