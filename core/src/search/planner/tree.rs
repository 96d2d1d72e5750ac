//! The settled cells, in four bits each. They form a tree, whose root is the start.
//!
//! | Nibble | The cell is |
//! | --- | --- |
//! | 0 | not settled |
//! | 8 + heading | settled, and was entered with that heading |
//! | 4 + turn | settled and on the [trail](super::trail), which turns there by -3 to 3 eighths |
//!
//! No costs are kept. A cell's cost is known as it leaves the queue, and is not needed again.

use super::heading::{Heading, Ring};
use crate::grid::{Cell, Size};
use crate::search::arena::{Arena, words_for};
use crate::search::path::Path;

const ENTERED: u8 = 8;
const STRAIGHT_ON: u8 = 4;

/// So many bytes are wiped for one unit of work.
const BYTES_PER_WORK: usize = 256;

pub struct Tree<'m> {
    /// Rows of nibbles, with a border that is never settled.
    nibbles: &'m mut [u8],
    /// The nibbles from one row to the next: an even number.
    pitch: usize,
    /// Opposite corners of a rectangle that holds every settled cell.
    first: Cell,
    last: Cell,
}

impl<'m> Tree<'m> {
    const FAR: Cell = Cell::new(Size::MAX_SIDE, Size::MAX_SIDE);

    const fn bytes(size: Size) -> usize {
        (size.rows + 2) * (size.cols / 2 + 1) + 2
    }

    pub const fn words(size: Size) -> usize {
        words_for::<u8>(Self::bytes(size))
    }

    pub fn new(size: Size, arena: &mut Arena<'m>) -> Self {
        let nibbles = arena.take(Self::bytes(size));
        nibbles.fill(0);
        Self { nibbles, pitch: size.cols / 2 * 2 + 2, first: Self::FAR, last: Cell::new(0, 0) }
    }

    /// A cell of the border may have wrapped coordinates.
    #[inline(always)]
    const fn index(&self, cell: Cell) -> usize {
        (cell.row.wrapping_add(1) * self.pitch + 2).wrapping_add(cell.col)
    }

    #[inline(always)]
    fn get(&self, cell: Cell) -> u8 {
        let index = self.index(cell);
        self.nibbles.get(index / 2).map_or(0, |byte| byte >> (index % 2 * 4) & 15)
    }

    #[inline(always)]
    fn set(&mut self, cell: Cell, nibble: u8) {
        let index = self.index(cell);
        if let Some(byte) = self.nibbles.get_mut(index / 2) {
            *byte = *byte & 0xF0 >> (index % 2 * 4) | nibble << (index % 2 * 4);
        }
    }

    #[inline(always)]
    pub fn is_settled(&self, cell: Cell) -> bool {
        self.get(cell) != 0
    }

    /// The settled neighbours of `cell`.
    #[inline(always)]
    pub fn around(&self, cell: Cell) -> Ring {
        let index = self.index(cell) - 1;
        let row = |index: usize| {
            let Some(&[low, high]) = self.nibbles.get(index / 2..index / 2 + 2) else { return 0 };
            let nibbles = u32::from(u16::from_le_bytes([low, high])) >> (index % 2 * 4);
            let any = nibbles | nibbles >> 2;
            // The product gathers bits 0, 4 and 8 in bits 6, 7 and 8.
            (((any | any >> 1) & 0x111) * 0b100_1001) >> 6
        };
        Ring::of_block([row(index - self.pitch), row(index), row(index + self.pitch)])
    }

    /// Makes sure that [`Tree::wipe`] reaches `cell`, and all between it and other such cells.
    #[inline(always)]
    pub fn cover(&mut self, cell: Cell) {
        self.first = Cell::new(self.first.row.min(cell.row), self.first.col.min(cell.col));
        self.last = Cell::new(self.last.row.max(cell.row), self.last.col.max(cell.col));
    }

    #[inline(always)]
    pub fn set_entry(&mut self, cell: Cell, heading: Heading) {
        self.set(cell, ENTERED + heading.eighths());
    }

    /// The heading with which `cell` was entered. It is settled, and not on the trail.
    #[inline(always)]
    pub fn entry(&self, cell: Cell) -> Heading {
        Heading::new(self.get(cell))
    }

    /// Whether a step from `cell` leads to a child of it that is not on the trail.
    #[inline(always)]
    pub fn has_child(&self, cell: Cell, heading: Heading) -> bool {
        self.get(heading.step(cell)) == ENTERED + heading.eighths()
    }

    /// Puts `cell` on the trail. A path never turns right round, so seven nibbles are enough.
    #[inline(always)]
    pub fn set_turn(&mut self, cell: Cell, entry: Heading, exit: Heading) {
        self.set(cell, (8 + STRAIGHT_ON + exit.eighths() - entry.eighths()) % 8);
    }

    #[inline(always)]
    pub fn is_on_trail(&self, cell: Cell) -> bool {
        (1..ENTERED).contains(&self.get(cell))
    }

    /// The heading with which the trail leaves `cell`.
    #[inline(always)]
    pub fn exit(&self, cell: Cell, entry: Heading) -> Heading {
        entry.turned(self.get(cell) as i8 - STRAIGHT_ON as i8)
    }

    /// So many `cells` of the trail, from one that it enters with `heading`.
    pub fn path(&self, first: Cell, heading: Heading, cells: usize) -> Path<'_> {
        let nibbles = self.nibbles.get(self.index(Cell::new(0, 0)) / 2..).unwrap_or_default();
        Path::from_turns(nibbles, self.pitch, first, heading.eighths(), cells)
    }

    /// Unsettles cells, a row at a time, until `work` is used up. Says whether none is left.
    pub fn wipe(&mut self, work: &mut u32) -> bool {
        while self.first.row <= self.last.row {
            if *work == 0 {
                return false;
            }
            let row_end = Cell::new(self.first.row, self.last.col);
            let bytes = self.index(self.first) / 2..self.index(row_end) / 2 + 1;
            *work = work.saturating_sub(1 + (bytes.len() / BYTES_PER_WORK) as u32);
            self.nibbles.get_mut(bytes).unwrap_or_default().fill(0);
            self.first.row += 1;
        }
        (self.first, self.last) = (Self::FAR, Cell::new(0, 0));
        true
    }
}
