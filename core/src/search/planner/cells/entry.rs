//! What waits in the queue, in eight bytes.
//!
//! Keys never fall, and those in the queue are close together. So an entry keeps only the low bits
//! of its key, and entries are compared by the sign of their difference.

use bytemuck::{Pod, Zeroable};

use crate::grid::{Bearing, Cell};
use crate::search::planner::place::{pack, unpack};

pub const HEADING_BITS: u32 = 3;

/// A cell to settle, and the heading with which it is reached.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct QueueEntry {
    /// The low bits of the key, and then the heading.
    pub rank: u32,
    pub place: u32,
}

impl QueueEntry {
    #[inline(always)]
    pub const fn new(cell: Cell, heading: Bearing) -> Self {
        Self { rank: heading.eighths() as u32, place: pack(cell) }
    }

    /// For an entry that is [new](QueueEntry::new).
    #[inline(always)]
    pub const fn with_key(self, key: u64) -> Self {
        Self { rank: (key as u32) << HEADING_BITS | self.rank, ..self }
    }

    #[inline(always)]
    pub const fn cell(self) -> Cell {
        unpack(self.place)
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
