//! The exact Euclidean distance transform, a row at a time.
//!
//! Each column knows its nearest cell of the set, above or below the row. Along the row, the squared
//! distance to that cell is a parabola, and the answer is the lowest of all columns' parabolas. Two
//! of them cross once, so one pass with a stack finds which is lowest where (Felzenszwalb and
//! Huttenlocher, "Distance Transforms of Sampled Functions").

use super::cell_set::CellSet;
use crate::grid::{Cell, Size, Word};
use crate::search::{Arena, Error, words_for};

/// In place of a row, where a column has no such cell.
const NO_ROW: u16 = u16::MAX;

/// A parabola of the lower envelope: its column, the rows to that column's nearest cell, and the
/// first column at which it is the lowest.
type Parabola = [u16; 3];

impl CellSet<()> {
    /// The working memory of [`CellSet::squared_distances`]: 14 bytes a column.
    pub const fn distances_words(size: Size) -> usize {
        let halves = words_for::<u16>(size.cols.saturating_mul(5));
        halves.saturating_add(words_for::<u32>(size.cols))
    }
}

impl<W: AsRef<[Word]>> CellSet<W> {
    /// Gives `take` each row's number, from the top, and for each of its cells the square of the
    /// distance to the nearest cell of this set. That is `u32::MAX` if the set is empty.
    ///
    /// The caller keeps as much as it needs, such as a penalty for [`Planner`](crate::Planner) that
    /// keeps a path away from walls. The time is O(cells).
    ///
    /// ```
    /// # use gridtide_core::{CellSet, Error, Size};
    /// const SIZE: Size = Size::new(2, 4);
    /// let walls = CellSet::new(SIZE, [0b0001, 0])?;
    /// let mut penalties = [[0_u8; 4]; 2];
    /// walls.squared_distances(&mut [0; CellSet::distances_words(SIZE)], |row, distances| {
    ///     for (penalty, &squared) in penalties[row].iter_mut().zip(distances) {
    ///         *penalty = 9_u32.saturating_sub(squared) as u8;
    ///     }
    /// })?;
    /// assert_eq!(penalties, [[9, 8, 5, 0], [8, 7, 4, 0]]);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NotEnoughMemory`] with less than [`CellSet::distances_words`].
    pub fn squared_distances(
        &self,
        memory: &mut [Word],
        mut take: impl FnMut(usize, &[u32]),
    ) -> Result<(), Error> {
        let size = self.size();
        let mut arena = Arena::new(memory, CellSet::distances_words(size))?;
        let (columns, stack) = arena.take::<u16>(5 * size.cols).split_at_mut(2 * size.cols);
        let (columns, stack) = (columns.as_chunks_mut::<2>().0, stack.as_chunks_mut().0);
        let distances = arena.take::<u32>(size.cols);
        for (col, column) in columns.iter_mut().enumerate() {
            *column = [NO_ROW, self.first_below(Cell::new(0, col))];
        }
        for row in 0..size.rows {
            let rises = columns.iter_mut().enumerate().map(|(col, [above, below])| {
                if usize::from(*below) < row {
                    (*above, *below) = (*below, self.first_below(Cell::new(row, col)));
                }
                (row as u16).abs_diff(*above).min((row as u16).abs_diff(*below))
            });
            let mut unfilled = &mut *distances;
            for &[col, rise, first] in lower_envelope(rises, stack).iter().rev() {
                let (left, lowest) = unfilled.split_at_mut(first.into());
                for (at, squared) in (first..).zip(lowest) {
                    *squared = u32::from(at.abs_diff(col)).pow(2) + u32::from(rise).pow(2);
                }
                unfilled = left;
            }
            unfilled.fill(u32::MAX);
            take(row, distances);
        }
        Ok(())
    }

    /// The row of the first cell of the set from `cell` down.
    fn first_below(&self, cell: Cell) -> u16 {
        let is_inside = |&row: &usize| self.contains(Cell::new(row, cell.col));
        (cell.row..self.size().rows).find(is_inside).map_or(NO_ROW, |row| row as u16)
    }
}

/// The parabolas that are the lowest somewhere, from left to right. `stack` has room for them all.
fn lower_envelope(rises: impl Iterator<Item = u16>, stack: &mut [Parabola]) -> &[Parabola] {
    // What a parabola has at column 0. With sides up to `Size::MAX_SIDE` it is below 2³¹.
    let at_zero = |col: u16, rise: u16| i32::from(col).pow(2) + i32::from(rise).pow(2);
    let mut count = 0;
    // `NO_ROW` is farther from every row than any other row is.
    for (col, rise) in (0..).zip(rises).filter(|&(_, rise)| usize::from(rise) < Size::MAX_SIDE) {
        let mut first = 0;
        while let Some(&[top_col, top_rise, top_first]) = stack[..count].last() {
            // The new parabola is the lower one at each column beyond `lead / slope`.
            let lead = at_zero(col, rise) - at_zero(top_col, top_rise);
            let slope = 2 * i32::from(col - top_col);
            if lead >= slope * i32::from(top_first) {
                first = (lead / slope + 1) as usize;
                break;
            }
            count -= 1;
        }
        if first < stack.len() {
            stack[count] = [col, rise, first as u16];
            count += 1;
        }
    }
    &stack[..count]
}
