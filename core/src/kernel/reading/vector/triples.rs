//! Reads lines of three numbers, as if they were one long line.
//!
//! That leaves only the place of the line ends to check. With the line ends and the numbers of a
//! block closed up in their order, every fourth must be a line end, and no other.
//!
//! ```text
//! text        /12 7 300/4 56 0/9 ...     / is a line end
//! line ends   1........1......
//! numbers     ..1.1...1.1..1.1           closed up: 1...1...
//! ```

use super::numbers::{BATCH, Batch, ends_of_numbers};
use crate::kernel::reading::numbers::Read;
use crate::kernel::vector::block::{Block, Mask, Vectors, before_first};

const EVERY_FOURTH: u64 = u64::MAX / 0xF;

pub fn read_triples(
    cpu: impl Vectors,
    (text, at): (&[u8], usize),
    most: usize,
    mut take: impl FnMut(&[[u16; 3]]) -> bool,
) -> Read {
    cpu.enable(
        #[inline(always)]
        || {
            let (mut batch, mut numbers) = (Batch::new(), [0; BATCH]);
            let mut read = Read { bytes: at, numbers: 0 };
            while let Some(more) = batch.read(
                cpu,
                (text, read.bytes),
                &mut numbers[..BATCH.min(most.saturating_mul(3) - read.numbers)],
                #[inline(always)]
                |block| ends_in_whole_lines(cpu, block),
            ) && take(numbers[..more.numbers].as_chunks().0)
            {
                read = Read { bytes: more.bytes, numbers: read.numbers + more.numbers };
            }
            read
        },
    )
}

/// The ends of the numbers up to the block's last line end, if each line there has three.
#[inline(always)]
fn ends_in_whole_lines(cpu: impl Vectors, block: &Block) -> Mask {
    let (digits, line_ends) = (cpu.digits(block), cpu.equal(block, b'\n'));
    let gaps = cpu.gaps(block) | line_ends | cpu.equal(block, b'\r') & (line_ends >> 1);
    let Some(last) = (line_ends & before_first(!(digits | gaps))).checked_ilog2() else { return 0 };
    let before_last = (1 << last) - 1;
    let ends = ends_of_numbers(digits, gaps) & (before_last << 1);
    let (line_ends, last_digits) = (line_ends & before_last, ends >> 1);
    let lines = line_ends.count_ones();
    // Among the last digits and the line ends, taken in order, every fourth must be a line end.
    let are_triples = ends.count_ones() == 3 * lines
        && cpu.select(line_ends, line_ends | last_digits)
            == EVERY_FOURTH & ((1 << (4 * lines)) - 1);
    if are_triples { ends } else { 0 }
}
