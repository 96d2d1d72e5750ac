//! The walls, kept by rows and again by columns, so that both can be scanned a word at a time.

use super::cost::Moves;
use super::heading::{Heading, Ring};
use super::lines::{Lines, Stop};
use crate::grid::{Cell, Size, WORD_BITS, Word};
use crate::search::arena::Arena;

pub struct Map<'m> {
    pub size: Size,
    pub moves: Moves,
    rows: Lines<'m>,
    columns: Lines<'m>,
}

impl<'m> Map<'m> {
    pub const fn words(Size { rows, cols }: Size) -> usize {
        Lines::words(rows, cols) + Lines::words(cols, rows)
    }

    /// All cells are walls.
    pub fn new(size: Size, moves: Moves, arena: &mut Arena<'m>) -> Self {
        let rows = Lines::new(size.rows, size.cols, arena);
        Self { size, moves, rows, columns: Lines::new(size.cols, size.rows, arena) }
    }

    /// Opens every cell but the `walls`, which gives a word of them from a cell on.
    pub fn open_all_but(&mut self, mut walls: impl FnMut(Cell) -> Word) {
        let Size { rows, cols } = self.size;
        for row in 0..rows {
            for col in (0..cols.div_ceil(WORD_BITS)).map(|word| word * WORD_BITS) {
                self.rows.open(row, col, !walls(Cell::new(row, col)), cols - col);
            }
        }
        self.copy_rows_to_columns();
    }

    /// Goes by blocks eight cells wide and a word high, which give a word for each column.
    fn copy_rows_to_columns(&mut self) {
        let Size { rows, cols } = self.size;
        for top in (0..rows.div_ceil(WORD_BITS)).map(|word| word * WORD_BITS) {
            for left in (0..cols.div_ceil(8)).map(|byte| byte * 8) {
                let mut block = [0; 8];
                for row in 0..WORD_BITS.min(rows - top) {
                    block[row % 8] |= Word::from(self.rows.byte(top + row, left)) << (row / 8 * 8);
                }
                transpose_bytes(&mut block);
                for (col, cells) in (left..cols).zip(block) {
                    self.columns.open(col, top, cells, WORD_BITS);
                }
            }
        }
    }

    #[inline(always)]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.rows.is_open(cell.row, cell.col)
    }

    /// Turns a wall into an open cell, or the reverse.
    pub fn toggle(&mut self, cell: Cell) {
        self.rows.toggle(cell.row, cell.col);
        self.columns.toggle(cell.col, cell.row);
    }

    /// The open neighbours of `cell`.
    #[inline(always)]
    pub fn around(&self, cell: Cell) -> Ring {
        Ring::of_block(self.rows.block(cell.row, cell.col))
    }

    /// The steps that may be taken from a cell with these `open` neighbours.
    #[inline(always)]
    pub const fn exits(&self, open: Ring) -> Ring {
        match self.moves {
            Moves::Four => open.and(Ring::STRAIGHT),
            Moves::Eight => open.and(Ring(Ring::STRAIGHT.0 | open.enclosed_diagonals().0)),
        }
    }

    /// Whether a step into `cell` finds it open, and also the cells that it passes between.
    #[inline]
    pub fn may_enter(&self, cell: Cell, heading: Heading) -> bool {
        self.is_open(cell)
            && (!heading.is_diagonal()
                || self.around(cell).enclosed_diagonals().has(heading.opposite()))
    }

    /// The first wall or corner beyond `cell`, along a straight `heading`.
    #[inline(always)]
    pub fn scan(&self, Cell { row, col }: Cell, heading: Heading) -> Stop {
        match heading.eighths() / 2 {
            0 => self.columns.scan_back(col, row),
            1 => self.rows.scan_forward(row, col),
            2 => self.columns.scan_forward(col, row),
            _ => self.rows.scan_back(row, col),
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
