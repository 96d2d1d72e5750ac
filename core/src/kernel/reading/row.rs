//! Appends cells to a row of a plane.

use crate::grid::{WORD_BITS, Word, low_bits};

/// Appends cells to a row whose words lie `stride` apart.
pub struct RowWriter<'a> {
    pub words: &'a mut [Word],
    pub stride: usize,
    pub col: usize,
}

impl RowWriter<'_> {
    /// How many more cells the current word takes.
    pub const fn room(&self) -> usize {
        WORD_BITS - self.col % WORD_BITS
    }

    /// Appends the first `count` of `bits`: at least one, and no more than there is room for.
    #[inline(always)]
    pub fn append(&mut self, bits: Word, count: usize) {
        debug_assert!((1..=self.room()).contains(&count));
        let (word, place) = (self.col / WORD_BITS * self.stride, self.col % WORD_BITS);
        // A word is not read before its first cell is written, so memory needs no clearing.
        let earlier = if place == 0 { 0 } else { self.words[word] };
        self.words[word] = earlier | (bits & low_bits(count)) << place;
        self.col += count;
    }

    /// As [`RowWriter::append`], for up to a word of cells, which may run on into the next word.
    #[inline(always)]
    pub fn append_across(&mut self, bits: Word, count: usize) {
        let here = count.min(self.room());
        self.append(bits, here);
        if here < count {
            self.append(bits >> here, count - here);
        }
    }
}
