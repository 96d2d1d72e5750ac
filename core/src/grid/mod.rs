//! Sizes, cells, directions and bit-packed grids.

mod bits;
mod cell;
mod direction;
mod layout;
mod tiles;

pub use bits::Word;
pub(crate) use bits::{FIRST_CELL, LAST_CELL, WORD_BITS, fill, low_bits, ones};
pub use cell::{Cell, Size};
pub use direction::{Bearing, Direction};
pub(crate) use layout::Layout;
pub(crate) use tiles::{ByDirection, Tiles};
