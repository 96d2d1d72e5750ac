//! A path on the line: four bits a step, and the low bits of a byte first.
//!
//! Of a step's bits, the upper two are its change of row plus 1, and the lower two its change of
//! column plus 1.

use crate::grid::{Bearing, Cell};

/// The most bytes of a path in one reply. Even if all are escaped, it fits in a console's outbox.
pub const LONGEST_PART: usize = 96;

/// Writes the steps between `cells`, or as many as there is room for, and gives their number.
pub fn write(cells: &mut dyn Iterator<Item = Cell>, bytes: &mut [u8]) -> usize {
    let (Some(mut here), mut count) = (cells.next(), 0) else { return 0 };
    while let Some((byte, next)) = bytes.get_mut(count / 2).zip(cells.next()) {
        let [down, right] = Bearing::towards(here, next).offset();
        let code = ((down + 1) << 2 | (right + 1)) as u8;
        *byte = if count % 2 == 0 { code } else { *byte | code << 4 };
        (here, count) = (next, count + 1);
    }
    count
}

/// The steps in `bytes`, each as its change of row and of column.
pub fn read(bytes: &[u8]) -> impl Iterator<Item = [isize; 2]> {
    let codes = bytes.iter().flat_map(|byte| [byte & 0xF, byte >> 4]);
    codes.map(|code| [code >> 2, code & 0b11].map(|change| isize::from(change) - 1))
}
