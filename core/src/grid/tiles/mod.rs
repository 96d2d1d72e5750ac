//! A second way to pack a grid: each word is a tile, eight cells wide.
//!
//! The front of a breadth-first search runs diagonally, so it crosses a piece of a row in one cell
//! but a tile in several. And a corridor stays in one tile for a few steps whichever way it runs.
//!
//! ```text
//!  bits of a tile          tiles of a grid that is 20 cells wide
//!  0  1  2 ..  7           +--------+--------+----....+
//!  8  9 10 .. 15           |   0    |   1    |   2    |
//! 16 17 18 .. 23           +--------+--------+----....+
//!  :                       |   3    |   4    |   5    |
//! ```
//!
//! A row of tiles is a *band*. Its last column is always *padding*, which is no cell. A search
//! takes padding for a wall, so a step off either side of the grid needs no test of its own.

mod pack;
mod steps;
mod table;

use core::num::NonZeroU32;
use core::ops::Range;

use super::bits::{WORD_BITS, Word, low_bits, ones};
use super::cell::{Cell, Size};
use super::layout::Layout;

const COLS: usize = 8;
const ROWS: usize = WORD_BITS / COLS;
const LEFT_COLUMN: Word = Word::MAX / low_bits(COLS);

/// Cells of one tile for each direction, in the order of `Direction::ALL`.
pub type ByDirection = [Word; 4];

#[derive(Clone, Copy, Debug)]
pub struct Tiles {
    strips: Layout,
    /// The number of tiles side by side.
    across: NonZeroU32,
}

impl Tiles {
    pub const fn new(size: Size) -> Self {
        let strips = Layout::new(size);
        Self { strips, across: NonZeroU32::MIN.saturating_add((strips.size().cols / COLS) as u32) }
    }

    pub const fn layout(self) -> Layout {
        self.strips
    }

    pub const fn size(self) -> Size {
        self.strips.size()
    }

    #[inline(always)]
    const fn across(self) -> usize {
        self.across.get() as usize
    }

    /// The length of a plane.
    pub const fn words(self) -> usize {
        self.across() * self.size().rows.div_ceil(ROWS)
    }

    /// The tile that holds `cell`: how many tiles are above it, and how many to its left.
    #[inline(always)]
    pub const fn tile_of(cell: Cell) -> (usize, usize) {
        (cell.row / ROWS, cell.col / COLS)
    }

    /// The same for the tile in `word`.
    #[inline(always)]
    pub fn position(self, word: usize) -> (usize, usize) {
        // A 32-bit division is several times faster, and every plane is short enough for it.
        let band = (word as u32 / self.across) as usize;
        (band, word - band * self.across())
    }

    /// The rows and the columns of the cells in `word`.
    #[inline(always)]
    pub fn span(self, word: usize) -> [Range<usize>; 2] {
        let ((band, place), Size { rows, cols }) = (self.position(word), self.size());
        [band * ROWS..rows.min((band + 1) * ROWS), place * COLS..cols.min((place + 1) * COLS)]
    }

    /// The bits of `word` that are not padding.
    #[inline]
    pub fn cells_of(self, word: usize) -> Word {
        let [rows, cols] = self.span(word);
        low_bits(rows.len() * COLS) & (low_bits(cols.len()) * LEFT_COLUMN)
    }

    #[inline(always)]
    pub const fn bit_of(cell: Cell) -> Word {
        1 << (cell.row % ROWS * COLS + cell.col % COLS)
    }

    /// The word that holds `cell`, and its bit there.
    #[inline(always)]
    pub const fn locate(self, cell: Cell) -> (usize, Word) {
        let (band, place) = Self::tile_of(cell);
        (band * self.across() + place, Self::bit_of(cell))
    }

    #[inline]
    pub const fn get(self, plane: &[Word], cell: Cell) -> bool {
        let (word, bit) = self.locate(cell);
        plane[word] & bit != 0
    }

    /// The cells that `bits` stand for in `word`, in reading order.
    #[inline(always)]
    pub fn cells_in(self, word: usize, bits: Word) -> impl Iterator<Item = Cell> {
        let (band, place) = self.position(word);
        ones(bits).map(move |bit| Cell::new(band * ROWS + bit / COLS, place * COLS + bit % COLS))
    }

    /// Those of the `bits` of `word` whose cells pass `test`.
    #[inline(always)]
    pub fn filter(self, word: usize, bits: Word, test: impl Fn(Cell) -> bool) -> Word {
        self.cells_in(word, bits).filter(|&cell| test(cell)).map(Self::bit_of).sum()
    }

    /// The cells of any tile whose row and column add up to a number as odd or even as `sum`.
    pub const fn chessboard(sum: usize) -> Word {
        let even = Word::MAX / 0xFFFF * 0xAA55;
        if sum.is_multiple_of(2) { even } else { !even }
    }

    /// Reports the padding: the words that have any, with its bits there.
    pub fn padding(self, mut report: impl FnMut(usize, Word)) {
        let Size { rows, cols } = self.size();
        for band in 1..=rows.div_ceil(ROWS) {
            report(band * self.across() - 1, !(low_bits(cols % COLS) * LEFT_COLUMN));
        }
        for word in rows / ROWS * self.across()..self.words() {
            report(word, !low_bits(rows % ROWS * COLS));
        }
    }
}
