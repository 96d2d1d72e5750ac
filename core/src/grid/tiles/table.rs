//! An array with one entry a cell, in which the entries of a tile lie together.
//!
//! Stored row after row, a tile would be scattered over as many pages as it has rows. So each row
//! of tiles is stored column after column, which needs no padding.
//!
//! ```text
//! 0  3  6  9     a grid of 5 by 4, if a tile had three rows
//! 1  4  7 10
//! 2  5  8 11
//! 12 14 16 18
//! 13 15 17 19
//! ```

use super::{COLS, ROWS, Tiles};
use crate::grid::bits::Word;
use crate::grid::cell::Cell;

impl Tiles {
    /// The place of `cell` in the array.
    #[inline(always)]
    pub fn index(self, cell: Cell) -> usize {
        let top = cell.row / ROWS * ROWS;
        top * self.size().cols + cell.col * self.height_from(top) + cell.row % ROWS
    }

    /// Sets the entries for the `bits` of `word`, of which there is at least one.
    #[inline(always)]
    pub fn fill(self, table: &mut [u32], word: usize, mut bits: Word, value: u32) {
        let (band, place) = self.position(word);
        let first = self.index(Cell::new(band * ROWS, place * COLS));
        let (height, last): (_, Word) = (self.height_from(band * ROWS), 1 << bits.ilog2());
        let mut set_next = || {
            let bit = (bits | last).trailing_zeros() as usize;
            table[first + bit % COLS * height + bit / COLS] = value;
            bits &= bits.wrapping_sub(1);
            bits
        };
        // Setting the last entry again is cheaper than a loop whose length cannot be predicted.
        let mut left = set_next();
        while left != 0 {
            [.., left] = [set_next(), set_next(), set_next(), set_next()];
        }
    }

    /// The rows of the tiles that begin at row `top`.
    #[inline(always)]
    fn height_from(self, top: usize) -> usize {
        ROWS.min(self.size().rows - top)
    }
}
