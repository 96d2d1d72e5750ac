//! A set of cells in one bit each.

use core::fmt;

use crate::grid::{Cell, Size, WORD_BITS, Word, low_bits};
use crate::search::Error;

/// A set of cells, such as a map's walls, in one bit a cell.
///
/// The words `W` are the caller's: an array, a `Vec`, or a slice, which may lie in flash. They hold
/// row after row, and each row begins with a new word, whose lowest bit is the leftmost cell. Bits
/// beyond the last column mean nothing.
///
/// ```
/// use gridtide_core::{Cell, CellSet, Error, Size};
///
/// const SIZE: Size = Size::new(2, 4);
/// let mut walls = CellSet::new(SIZE, [0; CellSet::words(SIZE)])?;
/// walls.set_row(0, b".##.", |symbol| symbol == b'#')?;
/// walls.set(Cell::new(1, 3), true)?;
/// assert!(walls.contains(Cell::new(0, 1)) && !walls.contains(Cell::new(1, 1)));
/// assert_eq!(walls.row(1), [0b1000]);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct CellSet<W> {
    size: Size,
    words: W,
}

impl CellSet<()> {
    /// The memory of a set on a grid of `size`.
    pub const fn words(size: Size) -> usize {
        size.cols.div_ceil(WORD_BITS).saturating_mul(size.rows)
    }
}

impl<W: AsRef<[Word]>> CellSet<W> {
    /// The set that `words` hold already. It is empty if they are zero.
    ///
    /// # Errors
    ///
    /// [`Error::NotEnoughMemory`] with less than [`CellSet::words`], and [`Error::TooLarge`].
    pub fn new(size: Size, words: W) -> Result<Self, Error> {
        let (needed, available) = (CellSet::words(size), words.as_ref().len());
        if size.rows.max(size.cols) > Size::MAX_SIDE {
            Err(Error::TooLarge)
        } else if available < needed {
            Err(Error::NotEnoughMemory { needed, available })
        } else {
            Ok(Self { size, words })
        }
    }

    /// The size of the grid.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Whether `cell` is in the set. A cell off the grid is not.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.size.contains(cell) && {
            let word = self.words.as_ref().get(cell.row * self.stride() + cell.col / WORD_BITS);
            word.is_some_and(|word| word >> (cell.col % WORD_BITS) & 1 != 0)
        }
    }

    /// The words of one row. There are none for a row off the grid.
    #[inline]
    pub fn row(&self, row: usize) -> &[Word] {
        if row >= self.size.rows {
            return &[];
        }
        self.words.as_ref().get(row * self.stride()..(row + 1) * self.stride()).unwrap_or_default()
    }

    /// The cell outside the set that is nearest to `cell` by the straight line, and the square of
    /// its distance. Of several, it is the first in reading order. There is none if the set is
    /// full, or if `cell` is off the grid.
    ///
    /// It looks only at rows that are no farther than the result, a word at a time.
    ///
    /// ```
    /// # use gridtide_core::{Cell, CellSet, Error, Size};
    /// let closed = CellSet::new(Size::new(2, 4), [0b1111, 0b0111])?;
    /// assert_eq!(closed.nearest_outside(Cell::new(0, 1)), Some((Cell::new(1, 3), 5)));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn nearest_outside(&self, cell: Cell) -> Option<(Cell, u32)> {
        if !self.size.contains(cell) {
            return None;
        }
        let mut best: Option<(usize, Cell)> = None;
        for rise in 0..self.size.rows {
            if best.is_some_and(|(squared, _)| squared < rise * rise) {
                break;
            }
            for row in [cell.row.wrapping_sub(rise), cell.row + rise] {
                let sides =
                    [self.last_outside(row, cell.col), self.first_from(row, cell.col, false)];
                let found = sides
                    .into_iter()
                    .flatten()
                    .map(|col| (rise * rise + col.abs_diff(cell.col).pow(2), Cell::new(row, col)));
                best = found.chain(best).min();
            }
        }
        best.map(|(squared, cell)| (cell, squared as u32))
    }

    /// The first column from `col` on whose cell in `row` is in the set, or is not.
    #[inline]
    pub(super) fn first_from(&self, row: usize, col: usize, is_inside: bool) -> Option<usize> {
        let (words, flip) = (self.row(row), if is_inside { 0 } else { Word::MAX });
        let mut index = col / WORD_BITS;
        let mut bits = (words.get(index)? ^ flip) & !low_bits(col % WORD_BITS);
        while bits == 0 {
            index += 1;
            bits = words.get(index)? ^ flip;
        }
        Some(index * WORD_BITS + bits.trailing_zeros() as usize).filter(|&col| col < self.size.cols)
    }

    /// The last column before `col` whose cell in `row` is not in the set.
    fn last_outside(&self, row: usize, col: usize) -> Option<usize> {
        let words = self.row(row).iter().enumerate().take(col / WORD_BITS + 1);
        words.rev().find_map(|(index, word)| {
            let bits = !word & low_bits(col - index * WORD_BITS);
            Some(index * WORD_BITS + bits.checked_ilog2()? as usize)
        })
    }

    const fn stride(&self) -> usize {
        self.size.cols.div_ceil(WORD_BITS)
    }
}

impl<W: AsRef<[Word]> + AsMut<[Word]>> CellSet<W> {
    /// Puts `cell` into the set, or takes it out.
    ///
    /// # Errors
    ///
    /// [`Error::OutsideGrid`].
    pub fn set(&mut self, cell: Cell, is_inside: bool) -> Result<(), Error> {
        Error::unless_inside(self.size, &[cell])?;
        let word =
            self.row_mut(cell.row).get_mut(cell.col / WORD_BITS).ok_or(Error::OutsideGrid)?;
        let place = cell.col % WORD_BITS;
        *word = *word & !(1 << place) | Word::from(is_inside) << place;
        Ok(())
    }

    /// Replaces a row with the cells whose value passes `is_inside`, as from a row of pixels. With a
    /// plain comparison that is many times faster than a call of [`CellSet::set`] for each.
    ///
    /// # Errors
    ///
    /// [`Error::OutsideGrid`], and [`Error::WrongRowLength`] unless there is a value for each column.
    pub fn set_row<T: Copy>(
        &mut self,
        row: usize,
        values: &[T],
        is_inside: impl Fn(T) -> bool,
    ) -> Result<(), Error> {
        if row >= self.size.rows {
            return Err(Error::OutsideGrid);
        }
        if values.len() != self.size.cols {
            return Err(Error::WrongRowLength);
        }
        self.merge_row(row, values, is_inside, |_, new| new);
        Ok(())
    }

    /// Packs `values` into words, and stores what `merge` makes of each old word and the new one.
    #[inline]
    pub(super) fn merge_row<T: Copy>(
        &mut self,
        row: usize,
        values: &[T],
        is_inside: impl Fn(T) -> bool,
        merge: impl Fn(Word, Word) -> Word,
    ) {
        // With chunks of a fixed length, the compiler makes the comparisons in vectors.
        let (words, (whole, rest)) = (self.row_mut(row), values.as_chunks::<WORD_BITS>());
        for (word, values) in words.iter_mut().zip(whole) {
            *word = merge(*word, pack(values, &is_inside));
        }
        if let Some(last) = words.get_mut(whole.len()) {
            *last = merge(*last, pack(rest, &is_inside));
        }
    }

    fn row_mut(&mut self, row: usize) -> &mut [Word] {
        let stride = self.stride();
        self.words.as_mut().get_mut(row * stride..(row + 1) * stride).unwrap_or_default()
    }
}

/// A bit for each of up to a word's worth of values.
#[inline(always)]
fn pack<T: Copy>(values: &[T], test: impl Fn(T) -> bool) -> Word {
    const BYTES: usize = size_of::<Word>();
    /// Multiplying by this moves the lowest bit of each byte to its place in the top `BYTES` bits.
    const GATHER: Word = if BYTES == 8 { 0x0102_0408_1020_4080_u64 } else { 0x1020_4080 } as Word;
    let mut flags = [0; WORD_BITS];
    flags.iter_mut().zip(values).for_each(|(flag, &value)| *flag = u8::from(test(value)));
    flags.as_chunks::<BYTES>().0.iter().enumerate().fold(0, |word, (group, &flags)| {
        let bits = Word::from_le_bytes(flags).wrapping_mul(GATHER) >> (WORD_BITS - BYTES);
        word | bits << (group * BYTES)
    })
}

impl<W> fmt::Debug for CellSet<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CellSet").field("size", &self.size).finish_non_exhaustive()
    }
}
