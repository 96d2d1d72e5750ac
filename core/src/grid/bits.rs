//! A word as a piece of a row: bit 0 is its leftmost cell.

use core::iter;

/// The unit of memory. Every job says how many words it needs, and borrows them from the caller.
///
/// The words may hold anything to begin with, and hold nothing of use afterwards.
pub type Word = usize;

pub const WORD_BITS: usize = Word::BITS as usize;

pub const FIRST_CELL: Word = 1;
pub const LAST_CELL: Word = 1 << (WORD_BITS - 1);

/// A word whose first `count` cells are set, or all of them if it has no more.
pub const fn low_bits(count: usize) -> Word {
    if count >= WORD_BITS { Word::MAX } else { (1 << count) - 1 }
}

/// The places of the set bits, from left to right.
pub fn ones(mut bits: Word) -> impl Iterator<Item = usize> + Clone {
    iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

/// The cells of `open` reached by walking right from `seeds`, which must be open.
///
/// Adding a seed to a run of ones sends a carry to the end of the run, flipping what it passes.
#[inline(always)]
const fn fill_right(seeds: Word, open: Word) -> Word {
    (open.wrapping_add(seeds) ^ open) & open | seeds
}

/// The cells of `open` reached by walking left from `seeds`, which must be open.
///
/// No carry runs that way, so the stride doubles: `open` keeps the cells that begin a run of
/// `stride` open cells, which is where a jump of that length may land.
#[inline(always)]
const fn fill_left(mut seeds: Word, mut open: Word) -> Word {
    let mut stride = 1;
    while stride < WORD_BITS {
        seeds |= open & (seeds >> stride);
        open &= open >> stride;
        stride *= 2;
    }
    seeds
}

/// The runs of `open` that hold one of `seeds`, which must be open.
#[inline(always)]
pub const fn fill(seeds: Word, open: Word) -> Word {
    // Where maps are hard, runs are short, and one step to the left is all there is.
    let near = fill_right(seeds, open) | open & (seeds >> 1);
    if open & (near >> 1) & !near == 0 { near } else { fill_left(near, open) }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn fill_is_repeated_stepping([a, b, c, d, e]: [Word; 5]) {
            let open = a | b | c;
            let seeds = open & d & e & d.rotate_left(7);
            let stepped = (0..WORD_BITS).fold(seeds, |s, _| s | (s << 1 | s >> 1) & open);
            prop_assert_eq!(fill(seeds, open), stepped);
        }
    }
}
