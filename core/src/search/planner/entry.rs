//! What waits in the queue, in eight bytes.
//!
//! Keys never fall, and those in the queue are close together. So an entry keeps only the low bits
//! of its key, and entries are compared by the sign of their difference.

use bytemuck::{Pod, Zeroable};

use crate::grid::{Bearing, Cell};

pub const HEADING_BITS: u32 = 3;

/// Something to visit, and the heading with which it is reached.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Entry {
    /// The low bits of the key, and then the heading.
    pub rank: u32,
    /// A [packed](pack) cell, or what else the search makes of it.
    pub item: u32,
}

impl Entry {
    #[inline(always)]
    pub const fn new(item: u32, heading: Bearing) -> Self {
        Self { rank: heading.eighths() as u32, item }
    }

    #[inline(always)]
    pub const fn heading(self) -> Bearing {
        Bearing::new(self.rank as u8)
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

/// A cell of a grid in 32 bits.
#[inline(always)]
pub const fn pack(cell: Cell) -> u32 {
    (cell.row as u32) << 16 | cell.col as u32
}

#[inline(always)]
pub const fn unpack(place: u32) -> Cell {
    Cell::new((place >> 16) as usize, place as u16 as usize)
}

/// A number whose high bits depend on all the bits of `place`: Knuth's multiplicative hash.
#[inline(always)]
pub const fn scramble(place: u32) -> u32 {
    place.wrapping_mul(0x9E37_79B1)
}
