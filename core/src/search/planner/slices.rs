//! A search in slices of bounded time, and a robot that follows its path.

use super::cells::Aim;
use super::cost::Estimate;
use super::setup::Planner;
use crate::grid::{Cell, Word};
use crate::search::error::Error;

impl<S: AsRef<[u8]>, M: AsMut<[Word]>> Planner<'_, S, M> {
    /// Begins a search, to be done in slices by [`Planner::advance`] or
    /// [`Planner::advance_unweighted`]. Takes O(1) time.
    ///
    /// The goal may be a wall, since that may change.
    ///
    /// # Errors
    ///
    /// [`Error::BlockedStart`] and [`Error::OutsideGrid`].
    pub fn begin(&mut self, start: Cell, goal: Cell) -> Result<(), Error> {
        self.begin_with(start, Estimate::new(goal, self.moves))
    }

    /// Does a slice of [`Planner::weighted_path`], and says whether the path is found. `work` is about
    /// the number of cells to settle; clearing up and tracing count against it too.
    ///
    /// Walls may change between slices. The result holds for the map as it is when it is given: the
    /// path can be walked, though it may not be the cheapest, and each error is true. The search
    /// begins again if a wall blocks the path, or if it reaches its cost limit after a cell that it
    /// had seen has changed. That goes for later calls too, so any result can be followed by `false`.
    ///
    /// # Errors
    ///
    /// Those of [`Planner::path`]. Before any search, [`Error::Unreachable`].
    pub fn advance(&mut self, work: u32, penalty: impl FnMut(Cell) -> u8) -> Result<bool, Error> {
        let (search, loan) = self.search_and_loan();
        search.advance(loan, work, &mut Aim::new(penalty))
    }

    /// As [`Planner::advance`], for a slice of [`Planner::path`]. It needs as little memory as that
    /// does, and [`Planner::path_so_far`] may be just the start until the path is found.
    ///
    /// With too little memory to go cell by cell, a failure is given only once a search has run from
    /// its beginning to its end on a map that held still.
    ///
    /// # Errors
    ///
    /// Those of [`Planner::advance`].
    pub fn advance_unweighted(&mut self, work: u32) -> Result<bool, Error> {
        let (search, loan) = self.search_and_loan();
        search.advance_unweighted(loan, work)
    }

    /// Moves the start one step along the path that has been found, and gives that cell. Takes O(1)
    /// time. Walls that are built behind it no longer matter, and a search that has to begin again
    /// does so from there.
    ///
    /// There is no step before the path is found, at the goal, or into a new wall.
    ///
    /// ```
    /// # use gridtide_core::{Cell, Error, Moves, Planner, Size};
    /// # const SIZE: Size = Size::new(1, 3);
    /// # let mut memory = [0; Planner::words(SIZE)];
    /// let mut planner = Planner::new(SIZE, Moves::Four, |_| false, &mut memory)?;
    /// planner.begin(Cell::new(0, 0), Cell::new(0, 2))?;
    /// while !planner.advance_unweighted(8)? {}
    /// assert_eq!(planner.step(), Some(Cell::new(0, 1)));
    ///
    /// planner.set_wall(Cell::new(0, 0), true)?;
    /// assert_eq!(planner.advance_unweighted(8), Ok(true));
    /// assert_eq!(planner.step(), Some(Cell::new(0, 2)));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn step(&mut self) -> Option<Cell> {
        let (search, loan) = self.search_and_loan();
        search.step(loan)
    }
}
