//! The settled cells, in four bits each. They form a tree, whose root is the start.
//!
//! | Nibble | The cell is |
//! | --- | --- |
//! | 0 | not settled |
//! | 8 + heading | settled, and was entered with that heading |
//! | 4 + turn | settled and on the [trail](super::trail), which turns there by -3 to 3 eighths |
//!
//! No costs are kept. A cell's cost is known as it leaves the queue, and is not needed again.

use super::bytes::three_lines;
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
    /// The bytes from one row to the next.
    pitch: u16,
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
        Self { nibbles, pitch: (size.cols / 2 + 1) as u16, first: Self::FAR, last: Cell::new(0, 0) }
    }

    /// A cell of the border may have wrapped coordinates.
    #[inline(always)]
    const fn index(&self, cell: Cell) -> usize {
        (cell.row.wrapping_add(1) * self.pitch as usize * 2 + 2).wrapping_add(cell.col)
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
        self.differing(cell, [0; 3])
    }

    /// The children of `cell` that are not on the trail.
    #[inline(always)]
    pub fn children(&self, cell: Cell) -> Ring {
        // In each place, the nibble of a cell that was entered from the middle.
        Ring::ALL.without(self.differing(cell, [0x98F, 0xA0E, 0xBCD]))
    }

    /// The neighbours whose nibbles differ from those of a `pattern` of three rows.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn differing(&self, cell: Cell, pattern: [u32; 3]) -> Ring {
        let index = self.index(cell) - 1;
        let [above, level, below] = three_lines(self.nibbles, index / 2, self.pitch);
        let row = |bytes| u32::from(u16::from_le_bytes(bytes));
        // Each nibble is folded into its lowest bit, and then the three of a row are put together.
        let fold = |rows: u32, pattern: u32| {
            let nibbles = rows >> (index % 2 * 4) ^ pattern;
            let pairs = nibbles | nibbles >> 2;
            let apart = (pairs | pairs >> 1) & 0x0111_0111;
            apart | apart >> 3 | apart >> 6
        };
        let outer = fold(row(above) | row(below) << 16, pattern[0] | pattern[2] << 16);
        Ring::of_block([outer, fold(row(level), pattern[1]), outer >> 16])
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

    /// Settles a straight line of up to `steps` cells, backwards from its `end`. It stops at a cell
    /// that is settled already, and says whether there was one.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn graft(&mut self, end: Cell, heading: Heading, steps: usize) -> bool {
        let mut index = self.index(end);
        let stride = self.index(heading.opposite().step(end)).wrapping_sub(index);
        for _ in 0..steps {
            let shift = index % 2 * 4;
            match self.nibbles.get_mut(index / 2) {
                Some(byte) if *byte >> shift & 15 == 0 => {
                    *byte |= (ENTERED + heading.eighths()) << shift
                }
                _ => return true,
            }
            index = index.wrapping_add(stride);
        }
        false
    }

    /// The heading with which `cell` was entered. It is settled, and not on the trail.
    #[inline(always)]
    pub fn entry(&self, cell: Cell) -> Heading {
        Heading::new(self.get(cell))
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
        Path::from_turns(nibbles, 2 * usize::from(self.pitch), first, heading.eighths(), cells)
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
