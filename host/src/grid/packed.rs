//! A grid of small numbers, in as few bits as they need.

use gridtide_core::{Cell, Size};

use crate::plumbing::room;
use crate::plumbing::trouble::Result;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packed {
    size: Size,
    /// For each cell. It is a power of two, so no cell lies across two words.
    bits: usize,
    words: Vec<u64>,
}

impl Packed {
    /// A grid of zeros, with room in each cell for numbers up to `greatest`.
    pub fn new(size: Size, greatest: u16) -> Result<Self> {
        let bits = (greatest.max(1).ilog2() as usize + 1).next_power_of_two();
        Ok(Self {
            size,
            bits,
            words: room::filled(0, (size.rows * size.cols * bits).div_ceil(64))?,
        })
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, cell: Cell) -> u16 {
        let (word, shift) = self.locate(cell);
        (self.words[word] >> shift & self.mask()) as u16
    }

    pub fn set(&mut self, cell: Cell, value: u16) {
        debug_assert!(u64::from(value) <= self.mask());
        let (word, shift) = self.locate(cell);
        self.words[word] = self.words[word] & !(self.mask() << shift) | u64::from(value) << shift;
    }

    /// Sets every cell, in reading order.
    pub fn fill(&mut self, mut value: impl FnMut(Cell) -> u16) {
        super::cells(self.size).for_each(|cell| self.set(cell, value(cell)));
    }

    /// Sets the cells of the rectangle that has these two corners.
    pub fn paint(&mut self, one: Cell, other: Cell, value: u16) {
        for row in one.row.min(other.row)..=one.row.max(other.row) {
            for col in one.col.min(other.col)..=one.col.max(other.col) {
                self.set(Cell::new(row, col), value);
            }
        }
    }

    const fn mask(&self) -> u64 {
        (1 << self.bits) - 1
    }

    const fn locate(&self, cell: Cell) -> (usize, usize) {
        debug_assert!(self.size.contains(cell));
        let bit = (cell.row * self.size.cols + cell.col) * self.bits;
        (bit / 64, bit % 64)
    }
}
