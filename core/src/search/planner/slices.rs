//! A search in slices of bounded time.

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
}
