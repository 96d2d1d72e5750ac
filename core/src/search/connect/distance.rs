//! How far a cell is from all other open ground.

use crate::grid::{Cell, Layout, WORD_BITS, Word, low_bits};

/// The distance from `cell` to the nearest other cell of `open`, or `most` if that is less.
///
/// It looks outwards from the cell, in each strip for as long as something nearer could turn up.
pub fn distance_to_open(layout: Layout, open: &[Word], cell: Cell, most: usize) -> usize {
    let (own_strip, own_bit) = (cell.col / WORD_BITS, layout.locate(cell).1);
    let mut nearest = most;
    for strip in (own_strip..layout.strips()).chain((0..own_strip).rev()) {
        let (words, first_col) = (&open[layout.strip(strip)], strip * WORD_BITS);
        let to_strip = cell.col.abs_diff(cell.col.clamp(first_col, first_col + WORD_BITS - 1));
        let mut rows_apart = 0;
        while rows_apart + to_strip < nearest && rows_apart < words.len() {
            let own = if (strip, rows_apart) == (own_strip, 0) { own_bit } else { 0 };
            let others = |row: usize| words.get(row).map_or(0, |bits| bits & !own);
            let bits = others(cell.row.wrapping_sub(rows_apart)) | others(cell.row + rows_apart);
            if bits != 0 {
                nearest = nearest.min(rows_apart + cols_apart(cell.col, first_col, bits));
            }
            rows_apart += 1;
        }
    }
    nearest
}

/// From `col` to the nearest of `bits`, a word that begins at `first_col` and is not empty.
fn cols_apart(col: usize, first_col: usize, bits: Word) -> usize {
    let left_of_col = low_bits(col.saturating_sub(first_col));
    let (left, right) = (bits & left_of_col, bits & !left_of_col);
    let to = |place: u32| col.abs_diff(first_col + place as usize);
    let to_right = if right == 0 { usize::MAX } else { to(right.trailing_zeros()) };
    left.checked_ilog2().map_or(to_right, |place| to(place).min(to_right))
}
