//! Writes all the cells of a grid.

use super::lines::Lines;
use crate::grid::{Cell, Size, WORD_BITS, Word};

/// Opens every cell but the `walls`, which gives a word of them from a cell on.
pub fn open_all_but(
    size: Size,
    [mut rows, mut columns]: [Lines<&mut [u8]>; 2],
    mut walls: impl FnMut(Cell) -> Word,
) {
    rows.close_all();
    for row in 0..size.rows {
        for col in (0..size.cols.div_ceil(WORD_BITS)).map(|word| word * WORD_BITS) {
            rows.open(row, col, !walls(Cell::new(row, col)), size.cols - col);
        }
    }
    copy_rows_to_columns(size, &rows, &mut columns);
}

/// Goes by blocks eight cells wide and a word high, which give a word for each column.
fn copy_rows_to_columns(size: Size, rows: &Lines<&mut [u8]>, columns: &mut Lines<&mut [u8]>) {
    columns.close_all();
    for top in (0..size.rows.div_ceil(WORD_BITS)).map(|word| word * WORD_BITS) {
        for left in (0..size.cols.div_ceil(8)).map(|byte| byte * 8) {
            let mut block = [0; 8];
            for row in 0..WORD_BITS.min(size.rows - top) {
                block[row % 8] |= Word::from(rows.byte(top + row, left)) << (row / 8 * 8);
            }
            transpose_bytes(&mut block);
            for (col, cells) in (left..size.cols).zip(block) {
                columns.open(col, top, cells, WORD_BITS);
            }
        }
    }
}

/// Transposes the square of bits that the first bytes of eight words make, and likewise that of
/// their second bytes, and so on. It swaps quarters of the squares, then quarters of those.
fn transpose_bytes(words: &mut [Word; 8]) {
    for (half, mask) in [(4, 0x0F), (2, 0x33), (1, 0x55)] {
        for word in (0..8).filter(|word| word & half == 0) {
            let (upper, lower) = (word % 8, (word + half) % 8);
            let differing = (words[upper] >> half ^ words[lower]) & (Word::MAX / 0xFF * mask);
            words[upper] ^= differing << half;
            words[lower] ^= differing;
        }
    }
}
