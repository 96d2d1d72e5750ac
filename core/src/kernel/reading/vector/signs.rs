//! Packs a block of the numbers -1, 0 and 1 at once.
//!
//! Each number has one digit, so the masks say all there is to know at the digits' places. Closing
//! those places up gives the cells.
//!
//! ```text
//! text       0 -1 1 0
//! digits     1..1.1.1
//! negative   ...1....   closed up: .1..
//! positive   .....1..              ..1.
//! ```

use crate::grid::Word;
use crate::kernel::reading::numbers::Read;
use crate::kernel::reading::row::RowWriter;
use crate::kernel::vector::block::{Block, Mask, Vectors, before_first};

/// Takes the blocks that hold no more than `most` numbers, and leaves the rest.
pub fn pack_signs(
    cpu: impl Vectors,
    text: &[u8],
    most: usize,
    rows: &mut [RowWriter<'_>; 2],
) -> Read {
    cpu.enable(
        #[inline(always)]
        || {
            let mut read = Read::default();
            while let Some(block) = text[read.bytes..].first_chunk() {
                let Signs { digits, negative, positive } = Signs::of(cpu, block);
                let count = digits.count_ones() as usize;
                if count == 0 || read.numbers + count > most {
                    break;
                }
                rows[0].append_across(!cpu.select(negative, digits) as Word, count);
                rows[1].append_across(cpu.select(positive, digits) as Word, count);
                read.bytes += digits.ilog2() as usize + 1;
                read.numbers += count;
            }
            read
        },
    )
}

/// The digits of the numbers that a block begins with.
struct Signs {
    digits: Mask,
    negative: Mask,
    positive: Mask,
}

impl Signs {
    #[inline(always)]
    fn of(cpu: impl Vectors, block: &Block) -> Self {
        let (ones, minuses) = (cpu.equal(block, b'1'), cpu.equal(block, b'-'));
        let (digits, gaps) = (ones | cpu.equal(block, b'0'), cpu.gaps(block));
        // A digit needs a gap after it, and a minus needs a 1.
        let sound = gaps | digits & (gaps >> 1) | minuses & (ones >> 1);
        let digits = digits & before_first(!sound);
        let negative = digits & (minuses << 1);
        Self { digits, negative, positive: digits & ones & !negative }
    }
}
