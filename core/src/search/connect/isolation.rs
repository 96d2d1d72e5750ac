//! How far a cell is from all other open ground.

use crate::grid::{Cell, Layout, WORD_BITS, Word, low_bits};

/// The distance from `cell` to the nearest other cell of `open`, or `most` if that is less.
pub fn isolation(layout: Layout, open: &[Word], cell: Cell, most: usize) -> usize {
    let own_strip = cell.col / WORD_BITS;
    let mut nearest = most;
    for strip in (own_strip..layout.strips()).chain((0..own_strip).rev()) {
        let (words, first_col) = (&open[layout.strip(strip)], strip * WORD_BITS);
        let left_of_cell = low_bits(cell.col.saturating_sub(first_col));
        let gap = cell.col.abs_diff(cell.col.clamp(first_col, first_col + WORD_BITS - 1));
        // Outwards from the cell's row, for as long as something nearer could turn up.
        let mut down = 0;
        while down + gap < nearest && down < words.len() {
            for row in [cell.row.wrapping_sub(down), cell.row + down] {
                let own = if (strip, down) == (own_strip, 0) { layout.locate(cell).1 } else { 0 };
                let bits = words.get(row).map_or(0, |bits| bits & !own);
                if bits == 0 {
                    continue;
                }
                let (left, right) = (bits & left_of_cell, bits & !left_of_cell);
                let places = [left.checked_ilog2(), (right != 0).then(|| right.trailing_zeros())];
                for place in places.into_iter().flatten() {
                    nearest = nearest.min(down + cell.col.abs_diff(first_col + place as usize));
                }
            }
            down += 1;
        }
    }
    nearest
}
