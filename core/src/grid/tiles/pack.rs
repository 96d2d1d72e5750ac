//! Fills planes of tiles from a caller's closure, or from words in strips.

use super::{COLS, ROWS, Tiles};
use crate::grid::bits::Word;
use crate::grid::cell::{Cell, Size};

/// How many cells a closure is asked about in one loop. A long loop can be vectorised, but its
/// results take a byte of stack each.
const BATCH: usize = if cfg!(any(unix, windows)) { 1024 } else { COLS };

impl Tiles {
    /// Adds every cell, in reading order, to those of `planes` that `planes_of` names for it.
    /// Padding may be added too.
    #[inline]
    pub fn pack<const N: usize>(
        self,
        planes: [&mut [Word]; N],
        mut planes_of: impl FnMut(Cell) -> [bool; N],
    ) {
        let (Size { rows, cols }, mut flags) = (self.size(), [0u8; BATCH]);
        let mut flags_of = |cell| -> u8 {
            let belongs = planes_of(cell);
            (0..N).map(|plane| u8::from(belongs[plane]) << plane).sum()
        };
        for row in 0..rows {
            for left in (0..cols).step_by(BATCH) {
                let count = BATCH.min(cols - left);
                // With the first call outside the loop, the compiler knows that what the closure
                // reads is there, and may load it once. Only then can it vectorise.
                flags[0] = flags_of(Cell::new(row, left));
                for (place, flags) in flags[1..].iter_mut().take(count - 1).enumerate() {
                    *flags = flags_of(Cell::new(row, left + 1 + place));
                }
                let any = flags[..count].iter().fold(0, |any, flags| any | flags);
                let first = self.locate(Cell::new(row, left)).0;
                for plane in (0..N).filter(|plane| any >> plane & 1 != 0) {
                    let tiles = planes[plane].iter_mut().skip(first).take(count.div_ceil(COLS));
                    for (tile, &flags) in tiles.zip(flags.as_chunks().0) {
                        *tile |= bit_of_each(flags, plane) << (row % ROWS * COLS);
                    }
                }
            }
        }
    }

    /// Writes to `plane` the cells that `word_at` gives for each row of each upright strip.
    #[inline(always)]
    pub fn repack(self, plane: &mut [Word], word_at: impl Fn(usize, usize) -> Word) {
        for strip in 0..self.strips.strips() {
            let mask = self.strips.strip_mask(strip);
            for (band, top) in plane.chunks_mut(self.across()).zip((0..).step_by(ROWS)) {
                let mut rows = [0; ROWS];
                // A loop of a fixed length is unrolled, and then the rows stay in registers.
                for (word, row) in rows.iter_mut().zip(top..) {
                    if row < self.size().rows {
                        *word = word_at(row, strip) & mask;
                    }
                }
                let tiles = band.iter_mut().skip(strip * ROWS);
                tiles.zip(transposed(rows)).for_each(|(tile, bits)| *tile = bits);
            }
        }
    }
}

/// Turns rows into the tiles that lie across them: byte `j` of word `i` becomes byte `i` of word
/// `j`. It swaps two opposite quarters of that square of bytes, then two within each quarter, and
/// so on.
#[inline(always)]
fn transposed(mut words: [Word; ROWS]) -> [Word; ROWS] {
    for half in (0..ROWS.ilog2()).rev().map(|power| 1 << power) {
        let first_halves = Word::MAX / ((1 << (half * COLS)) + 1);
        for upper in (0..ROWS).filter(|row| row & half == 0) {
            let differing = (words[upper] >> (half * COLS) ^ words[upper + half]) & first_halves;
            words[upper] ^= differing << (half * COLS);
            words[upper + half] ^= differing;
        }
    }
    words
}

/// Bit `bit` of each byte, as eight bits. The product moves that of byte `i` to bit `56 + i`.
#[inline(always)]
const fn bit_of_each(bytes: [u8; COLS], bit: usize) -> Word {
    let bits = u64::from_le_bytes(bytes) >> bit & 0x0101_0101_0101_0101;
    (bits.wrapping_mul(0x0102_0408_1020_4080) >> 56) as Word
}

#[cfg(test)]
mod tests {
    use std::vec;

    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn repacking_keeps_each_cell_and_adds_no_padding(
            (rows, cols) in (1..20_usize, 1..140_usize),
            bits: u64,
            wanted: bool,
        ) {
            let tiles = Tiles::new(Size::new(rows, cols));
            let is_set = |cell: Cell| bits >> ((cell.row * 11 + cell.col) % 61) & 1 != 0;
            let mut strips = vec![0; tiles.layout().words()];
            tiles.layout().write_cells([&mut strips], |cell| [is_set(cell)]);
            let mut plane = vec![0; tiles.words()];
            let flip = if wanted { 0 } else { Word::MAX };
            tiles.repack(&mut plane, |row, strip| strips[tiles.layout().strip(strip)][row] ^ flip);
            for (word, &found) in plane.iter().enumerate() {
                let is_wanted = |cell| is_set(cell) == wanted;
                prop_assert_eq!(found, tiles.filter(word, tiles.cells_of(word), is_wanted));
            }
        }
    }
}
