//! A cell of a grid in 32 bits.

use crate::grid::Cell;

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
