//! Grows a set by a radius, in a time that does not depend on the radius.
//!
//! The plain way stamps a disc on each cell of the set. Two things make that linear:
//!
//! 1. Of a row's cells, the one nearest to a column covers the most of that column. So a row covers
//!    one stretch of each column, whose length is the disc's height that far from its middle.
//! 2. Going down the rows, a column need only remember how far down it is covered. A second sweep,
//!    going up, adds the upper halves of the discs.

use core::ops::Range;

use super::cell_set::CellSet;
use super::radius::Radius;
use crate::grid::{Size, Word};
use crate::search::{Arena, Error, words_for};

impl CellSet<()> {
    /// The working memory of [`CellSet::inflate_into`] and [`CellSet::grow_into`]: 4 bytes a column.
    pub const fn grow_words(size: Size) -> usize {
        words_for::<u16>(size.cols).saturating_mul(2)
    }
}

impl<W: AsRef<[Word]>> CellSet<W> {
    /// Adds to `closed` each cell whose centre is less than `radius` from the square of a cell of
    /// this set. On walls that are inflated by its radius, a round robot can be planned for as a
    /// point. The time is O(cells), whatever the radius.
    ///
    /// ```
    /// # use gridtide_core::{CellSet, Error, Radius, Size};
    /// const SIZE: Size = Size::new(3, 6);
    /// let walls = CellSet::new(SIZE, [0b000100, 0, 0])?;
    /// let mut closed = CellSet::new(SIZE, [0; CellSet::words(SIZE)])?;
    /// walls.inflate_into(&mut closed, Radius::new(90, 50), &mut [0; CellSet::grow_words(SIZE)])?;
    /// assert_eq!([0, 1, 2].map(|row| closed.row(row)[0]), [0b011111, 0b011111, 0b001110]);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`CellSet::grow_into`].
    pub fn inflate_into(
        &self,
        closed: &mut CellSet<impl AsRef<[Word]> + AsMut<[Word]>>,
        radius: Radius,
        memory: &mut [Word],
    ) -> Result<(), Error> {
        self.stamp_into(closed, |aside| radius.reach(aside), memory)
    }

    /// Adds to `grown` each cell whose centre is within a distance of the centre of a cell of this
    /// set, as for the range of a tower. A robot's body needs [`CellSet::inflate_into`].
    ///
    /// The distance is given as its square, rounded down, so 1.5 cells is 2. The time is O(cells).
    ///
    /// ```
    /// # use gridtide_core::{CellSet, Error, Size};
    /// const SIZE: Size = Size::new(3, 6);
    /// let walls = CellSet::new(SIZE, [0b000100, 0, 0])?;
    /// let mut closed = CellSet::new(SIZE, [0; CellSet::words(SIZE)])?;
    /// walls.grow_into(&mut closed, 2 * 2, &mut [0; CellSet::grow_words(SIZE)])?;
    /// assert_eq!([0, 1, 2].map(|row| closed.row(row)[0]), [0b011111, 0b001110, 0b000100]);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NotEnoughMemory`] with less than [`CellSet::grow_words`], and [`Error::OutsideGrid`]
    /// if the two sets differ in size.
    pub fn grow_into(
        &self,
        grown: &mut CellSet<impl AsRef<[Word]> + AsMut<[Word]>>,
        squared_radius: u32,
        memory: &mut [Word],
    ) -> Result<(), Error> {
        let reach = |aside: usize| (squared_radius as usize).checked_sub(aside * aside);
        self.stamp_into(grown, |aside| reach(aside).map(usize::isqrt), memory)
    }

    /// Adds a disc around each cell. `reach` says how far it goes up and down, at each distance from
    /// its middle column.
    fn stamp_into(
        &self,
        grown: &mut CellSet<impl AsRef<[Word]> + AsMut<[Word]>>,
        reach: impl Fn(usize) -> Option<usize>,
        memory: &mut [Word],
    ) -> Result<(), Error> {
        let size = self.size();
        if grown.size() != size {
            return Err(Error::OutsideGrid);
        }
        let mut arena = Arena::new(memory, CellSet::grow_words(size))?;
        let covered = arena.take::<u16>(size.cols);
        let heights = arena.take::<u16>(size.cols.min(reach(0).map_or(0, |aside| aside + 1)));
        for (aside, height) in heights.iter_mut().enumerate() {
            *height = reach(aside).map_or(0, |rows| size.rows.min(rows + 1)) as u16;
        }
        for is_upward in [false, true] {
            covered.fill(0);
            // From this step on nothing is covered, and a row needs no packing.
            let mut bare_from = 0;
            for step in 0..size.rows {
                let row = if is_upward { size.rows - 1 - step } else { step };
                let step = step as u16;
                bare_from = self.cover(row, step, heights, covered).unwrap_or(bare_from);
                if step < bare_from {
                    grown.merge_row(row, covered, |until| until > step, |old, new| old | new);
                }
            }
        }
        Ok(())
    }

    /// Stamps the half discs of the cells in `row`, which the sweep reaches at `step`.
    ///
    /// `heights` has the rows that a half disc covers, by the distance from its middle. `covered` has
    /// the first step at which each column is no longer covered. Gives the latest such step, unless
    /// the row is empty.
    fn cover(&self, row: usize, step: u16, heights: &[u16], covered: &mut [u16]) -> Option<u16> {
        let (&middle, flank) = heights.split_first()?;
        let extend = |(until, &height): (&mut u16, &u16)| *until = (*until).max(step + height);
        let (mut next, mut from) = (Some(self.run_from(row, 0)?), 0);
        while let Some(run) = next {
            next = self.run_from(row, run.end);
            // Each run has the nearer half of the gap beside it, so no column is visited twice.
            let to = next.as_ref().map_or(covered.len(), |next| (run.end + next.start) / 2);
            covered[from..run.start].iter_mut().rev().zip(flank).for_each(extend);
            covered[run.end..to].iter_mut().zip(flank).for_each(extend);
            covered[run].fill(step + middle);
            from = to;
        }
        Some(step + middle)
    }

    /// The first unbroken run of cells in `row` from `col` on.
    fn run_from(&self, row: usize, col: usize) -> Option<Range<usize>> {
        let start = self.first_from(row, col, true)?;
        Some(start..self.first_from(row, start, false).unwrap_or(self.size().cols))
    }
}
