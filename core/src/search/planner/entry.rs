//! What waits in the queue, in eight bytes.
//!
//! Keys never fall, and those in the queue are close together. So an entry keeps only the low bits
//! of its key, and entries are compared by the sign of their difference.

use bytemuck::{Pod, Zeroable};

use super::heading::Heading;
use crate::grid::Cell;

pub const HEADING_BITS: u32 = 3;

/// A way into a cell.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Entry {
    /// The low bits of the key, and then the heading.
    pub rank: u32,
    /// Fifteen bits each of the row and the column, and two of a tag.
    pub place: u32,
}

impl Entry {
    #[inline(always)]
    pub const fn new(cell: Cell, heading: Heading, tag: u8) -> Self {
        let place = (cell.row as u32) << 17 | (cell.col as u32) << 2 | tag as u32;
        Self { rank: heading.eighths() as u32, place }
    }

    #[inline(always)]
    pub const fn cell(self) -> Cell {
        Cell::new(self.place as usize >> 17, self.place as usize >> 2 & 0x7FFF)
    }

    #[inline(always)]
    pub const fn heading(self) -> Heading {
        Heading::new(self.rank as u8)
    }

    #[inline(always)]
    pub const fn tag(self) -> u8 {
        self.place as u8 & 3
    }

    #[inline(always)]
    pub const fn precedes(self, other: Self) -> bool {
        is_below(self.rank, other.rank)
    }

    #[inline(always)]
    pub const fn has_lower_key(self, other: Self) -> bool {
        is_below(self.rank, other.rank >> HEADING_BITS << HEADING_BITS)
    }
}

#[inline(always)]
pub const fn is_below(rank: u32, other: u32) -> bool {
    (rank.wrapping_sub(other) as i32) < 0
}
