//! The settled cells, in four bits each. They form a tree, whose root is the start.
//!
//! | Nibble | The cell is |
//! | --- | --- |
//! | 0 | not settled |
//! | 8 + heading | settled, and was entered with that heading |
//! | 4 + turn | settled and on the [trail](super::trail), which turns there by -3 to 3 eighths |
//!
//! No costs are kept. A cell's cost is known as it leaves the queue, and is not needed again.

use crate::grid::{Bearing, Cell, Size};
use crate::search::arena::{Arena, words_for};
use crate::search::path::{Path, STRAIGHT_ON};
use crate::search::planner::bytes::three_lines;
use crate::search::planner::rectangle::Rectangle;
use crate::search::planner::ring::Ring;

const ENTERED: u8 = 8;

/// So many bytes are wiped for one unit of work.
const BYTES_PER_WORK: usize = 256;

/// Rows of nibbles, with a border that is never settled.
#[derive(Clone, Copy)]
pub struct Nibbles<B> {
    bytes: B,
    /// The bytes from one row to the next.
    pitch: u16,
}

pub type Tree<'m> = Nibbles<&'m mut [u8]>;

/// What a nibble says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Unsettled,
    Entered(Bearing),
    OnTrail,
}

/// The parts of the tree's memory that may not be zero.
#[derive(Clone, Copy)]
pub struct Litter {
    /// So many bytes at its start, which have served some other end.
    pub bytes: usize,
    pub cells: Rectangle,
}

impl Litter {
    pub const EVERYWHERE: Self = Self { bytes: usize::MAX, cells: Rectangle::EMPTY };
}

impl<B: AsRef<[u8]>> Nibbles<B> {
    pub const fn new(size: Size, bytes: B) -> Self {
        Self { bytes, pitch: (size.cols / 2 + 1) as u16 }
    }

    /// A cell of the border may have wrapped coordinates.
    #[inline(always)]
    const fn index(&self, cell: Cell) -> usize {
        (cell.row.wrapping_add(1) * self.pitch as usize * 2 + 2).wrapping_add(cell.col)
    }

    #[inline(always)]
    fn get(&self, cell: Cell) -> u8 {
        let (bytes, index) = (self.bytes.as_ref(), self.index(cell));
        debug_assert!(index / 2 < bytes.len(), "the cell is on the grid or its border");
        bytes.get(index / 2).map_or(0, |byte| byte >> (index % 2 * 4) & 15)
    }

    #[inline(always)]
    pub fn mark(&self, cell: Cell) -> Mark {
        match self.get(cell) {
            0 => Mark::Unsettled,
            1..ENTERED => Mark::OnTrail,
            nibble => Mark::Entered(Bearing::new(nibble)),
        }
    }
}

impl<'m> Nibbles<&'m [u8]> {
    /// So many `cells` of the trail, from one that it enters with `heading`.
    pub fn path(self, first: Cell, heading: Bearing, cells: usize) -> Path<'m> {
        let nibbles = self.bytes.get(self.index(Cell::new(0, 0)) / 2..).unwrap_or_default();
        Path::from_turns(nibbles, 2 * usize::from(self.pitch), first, heading, cells)
    }
}

impl<'m> Tree<'m> {
    const fn length(size: Size) -> usize {
        (size.rows + 2) * (size.cols / 2 + 1) + 2
    }

    pub const fn words(size: Size) -> usize {
        words_for::<u8>(Self::length(size))
    }

    pub fn take(size: Size, arena: &mut Arena<'m>) -> Self {
        Self::new(size, arena.take(Self::length(size)))
    }

    pub const fn nibbles(&self) -> Nibbles<&[u8]> {
        Nibbles { bytes: self.bytes, pitch: self.pitch }
    }

    pub const fn into_nibbles(self) -> Nibbles<&'m [u8]> {
        Nibbles { bytes: self.bytes, pitch: self.pitch }
    }

    #[inline(always)]
    fn set(&mut self, cell: Cell, nibble: u8) {
        let index = self.index(cell);
        debug_assert!(index / 2 < self.bytes.len(), "the cell is on the grid");
        if let Some(byte) = self.bytes.get_mut(index / 2) {
            *byte = *byte & 0xF0 >> (index % 2 * 4) | nibble << (index % 2 * 4);
        }
    }

    #[inline(always)]
    pub fn is_settled(&self, cell: Cell) -> bool {
        self.mark(cell) != Mark::Unsettled
    }

    #[inline(always)]
    pub fn is_on_trail(&self, cell: Cell) -> bool {
        self.mark(cell) == Mark::OnTrail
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
        let [above, level, below] = three_lines(self.bytes, index / 2, self.pitch);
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

    #[inline(always)]
    pub fn set_entry(&mut self, cell: Cell, heading: Bearing) {
        self.set(cell, ENTERED + heading.eighths());
    }

    /// The heading with which `cell` was entered.
    #[inline(always)]
    pub fn entry(&self, cell: Cell) -> Bearing {
        debug_assert!(matches!(self.mark(cell), Mark::Entered(_)));
        Bearing::new(self.get(cell))
    }

    /// Settles `cell` as no other cell's child: a trail of one cell.
    pub fn set_root(&mut self, cell: Cell) {
        self.set(cell, STRAIGHT_ON);
    }

    /// Puts `cell` on the trail. A path never turns right round, so seven nibbles are enough.
    #[inline(always)]
    pub fn set_turn(&mut self, cell: Cell, entry: Bearing, exit: Bearing) {
        debug_assert!(exit != entry.opposite());
        self.set(cell, (8 + STRAIGHT_ON + exit.eighths() - entry.eighths()) % 8);
    }

    /// The heading with which the trail leaves `cell`.
    #[inline(always)]
    pub fn exit(&self, cell: Cell, entry: Bearing) -> Bearing {
        debug_assert!(self.is_on_trail(cell));
        entry.turned(self.get(cell) as i8 - STRAIGHT_ON as i8)
    }

    /// Clears `litter` away until `work` is used up. Says whether none is left.
    pub fn wipe(&mut self, litter: &mut Litter, work: &mut u32) -> bool {
        let end = litter.bytes.min(self.bytes.len());
        litter.bytes = end.saturating_sub((*work as usize).saturating_mul(BYTES_PER_WORK));
        *work -= (end - litter.bytes).div_ceil(BYTES_PER_WORK) as u32;
        self.bytes.get_mut(litter.bytes..end).unwrap_or_default().fill(0);

        let Rectangle { first, last } = &mut litter.cells;
        while first.row <= last.row {
            if *work == 0 {
                return false;
            }
            let row_end = Cell::new(first.row, last.col);
            let bytes = self.index(*first) / 2..self.index(row_end) / 2 + 1;
            debug_assert!(bytes.end <= self.bytes.len());
            *work = work.saturating_sub(1 + (bytes.len() / BYTES_PER_WORK) as u32);
            self.bytes.get_mut(bytes).unwrap_or_default().fill(0);
            first.row += 1;
        }
        litter.cells = Rectangle::EMPTY;
        litter.bytes == 0
    }
}
