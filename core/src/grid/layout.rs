//! Where each cell of a bit-packed grid lives.
//!
//! A *plane* is a slice of words with one bit a cell. The grid is cut into upright *strips*, each
//! one word wide, and a strip's words lie together from top to bottom. So shifting a plane is a
//! long loop over each strip, and the rows around a cell share its cache line.
//!
//! A guard word stands before and after each strip. Guards, and the bits beyond the last column,
//! are always zero: a step off the grid meets a closed cell and needs no test of its own.

use core::ops::Range;

use super::bits::{WORD_BITS, Word, low_bits, ones};
use super::cell::{Cell, Size};

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    size: Size,
}

impl Layout {
    /// Sides are cut to [`Size::MAX_SIDE`], so that no count derived from a layout overflows.
    pub const fn new(size: Size) -> Self {
        const fn cut(side: usize) -> usize {
            if side < Size::MAX_SIDE { side } else { Size::MAX_SIDE }
        }
        Self { size: Size::new(cut(size.rows), cut(size.cols)) }
    }

    pub const fn size(self) -> Size {
        self.size
    }

    pub const fn cells(self) -> usize {
        self.size.rows * self.size.cols
    }

    pub const fn strips(self) -> usize {
        self.size.cols.div_ceil(WORD_BITS)
    }

    /// How far apart the words are that lie side by side on the grid.
    pub const fn stride(self) -> usize {
        self.size.rows + 1
    }

    /// The length of a plane.
    pub const fn words(self) -> usize {
        self.strips() * self.stride() + 1
    }

    /// The words of `strip`, without guards.
    pub const fn strip(self, strip: usize) -> Range<usize> {
        strip * self.stride() + 1..(strip + 1) * self.stride()
    }

    /// The bits of `strip` that are cells.
    pub const fn strip_mask(self, strip: usize) -> Word {
        low_bits(self.size.cols - strip * WORD_BITS)
    }

    /// The word that holds `cell`, and its bit there.
    pub const fn locate(self, cell: Cell) -> (usize, Word) {
        (cell.col / WORD_BITS * self.stride() + cell.row + 1, 1 << (cell.col % WORD_BITS))
    }

    /// The place of `cell` in an array that has one entry a cell, row after row.
    pub const fn index(self, cell: Cell) -> usize {
        cell.row * self.size.cols + cell.col
    }

    pub const fn get(self, plane: &[Word], cell: Cell) -> bool {
        let (word, bit) = self.locate(cell);
        plane[word] & bit != 0
    }

    pub const fn set(self, plane: &mut [Word], cell: Cell) {
        let (word, bit) = self.locate(cell);
        plane[word] |= bit;
    }

    /// The cells of `plane`, in reading order.
    pub fn cells_in(self, plane: &[Word]) -> impl Iterator<Item = Cell> + Clone {
        let in_row = move |row| {
            (0..self.strips()).flat_map(move |strip| {
                let cols = ones(plane[self.strip(strip).start + row]);
                cols.map(move |col| Cell::new(row, strip * WORD_BITS + col))
            })
        };
        (0..self.size.rows).flat_map(in_row)
    }

    pub fn clear_guards(self, plane: &mut [Word]) {
        plane.iter_mut().step_by(self.stride()).for_each(|guard| *guard = 0);
    }

    /// Writes every word of `plane` from its index. Bits that are not cells are left out.
    pub fn write_words(self, plane: &mut [Word], mut bits_of: impl FnMut(usize) -> Word) {
        self.clear_guards(plane);
        for strip in 0..self.strips() {
            for word in self.strip(strip) {
                plane[word] = bits_of(word) & self.strip_mask(strip);
            }
        }
    }

    /// Sorts every cell, in reading order, into the planes that `planes_of` names for it.
    pub fn write_cells<const N: usize>(
        self,
        mut planes: [&mut [Word]; N],
        mut planes_of: impl FnMut(Cell) -> [bool; N],
    ) {
        planes.iter_mut().for_each(|plane| self.clear_guards(plane));
        for row in 0..self.size.rows {
            for left in (0..self.size.cols).step_by(WORD_BITS) {
                let mut words = [0; N];
                for place in 0..WORD_BITS.min(self.size.cols - left) {
                    let belongs = planes_of(Cell::new(row, left + place));
                    (0..N).for_each(|plane| words[plane] |= Word::from(belongs[plane]) << place);
                }
                let word = self.locate(Cell::new(row, left)).0;
                (0..N).for_each(|plane| planes[plane][word] = words[plane]);
            }
        }
    }

    /// The cells of `word` that have a neighbour in `plane`. The word is not a guard.
    pub fn beside(self, plane: &[Word], word: usize) -> Word {
        let across = |word: usize| plane.get(word).copied().unwrap_or(0);
        let from_left = across(word.wrapping_sub(self.stride())) >> (WORD_BITS - 1);
        let from_right = across(word + self.stride()) << (WORD_BITS - 1);
        let within = plane[word] << 1 | plane[word] >> 1;
        plane[word - 1] | plane[word + 1] | within | from_left | from_right
    }
}
