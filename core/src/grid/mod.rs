//! Sizes, cells and bit-packed grids.

mod bits;
mod cell;
mod layout;
mod tiles;

pub use bits::Word;
pub(crate) use bits::{FIRST_CELL, LAST_CELL, WORD_BITS, fill, low_bits, ones};
pub(crate) use cell::Direction;
pub use cell::{Cell, Size};
pub(crate) use layout::Layout;
pub(crate) use tiles::{ByDirection, Tiles};
