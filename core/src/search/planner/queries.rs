//! The questions that a planner answers.

use core::num::NonZeroU8;

use super::cost::{Estimate, divide, length};
use super::heading::Heading;
use super::jumps::Jumps;
use super::search::{Query, Search};
use super::setup::Planner;
use super::steps::{Steps, to_the_goal};
use crate::grid::Cell;
use crate::search::error::Error;
use crate::search::path::Path;

impl Planner<'_> {
    /// A shortest path from `start` to `goal`. It jumps from corner to corner, so it is much faster
    /// than [`Planner::weighted_path`] with no penalties.
    ///
    /// # Errors
    ///
    /// [`Error::Unreachable`], also for a goal that is a wall; [`Error::BeyondLimit`],
    /// [`Error::BlockedStart`] and [`Error::OutsideGrid`].
    pub fn path(&mut self, start: Cell, goal: Cell) -> Result<Path<'_>, Error> {
        self.begin_unless_walled(start, goal)?;
        // Without penalties, the base cost only scales every cost.
        self.search.query.base = 1;
        if self.base > NonZeroU8::MIN {
            self.search.query.limit = divide(self.limit, self.base);
        }
        let verdict = self.search.finish(&mut Jumps);
        if verdict == Err(Error::Unreachable) {
            self.unfinished = Some(visit_every_cell);
        }
        verdict.map(|()| self.search.path())
    }

    /// A cheapest path from `start` to `goal`. `penalty` is asked only about open cells.
    ///
    /// # Errors
    ///
    /// Those of [`Planner::path`].
    pub fn weighted_path(
        &mut self,
        start: Cell,
        goal: Cell,
        penalty: impl FnMut(Cell) -> u8,
    ) -> Result<Path<'_>, Error> {
        self.begin_unless_walled(start, goal)?;
        self.search.finish(&mut to_the_goal(penalty))?;
        Ok(self.search.path())
    }

    /// The goal that is cheapest to reach, and a path to it. `is_goal` is asked about each cell once,
    /// the cheapest first.
    ///
    /// # Errors
    ///
    /// Those of [`Planner::path`].
    pub fn path_to_nearest(
        &mut self,
        start: Cell,
        mut is_goal: impl FnMut(Cell) -> bool,
        penalty: impl FnMut(Cell) -> u8,
    ) -> Result<(Cell, Path<'_>), Error> {
        self.begin_with(start, Estimate::none(start))?;
        let mut last = start;
        let is_goal = Some(|cell, _| {
            last = cell;
            is_goal(cell)
        });
        self.search.finish(&mut Steps { penalty, is_goal })?;
        Ok((last, self.search.path()))
    }

    /// Tells `visit` every cell that can be reached for at most `limit`, and its cost, the cheapest
    /// first. That is a unit's range in a game.
    ///
    /// ```
    /// # use gridtide_core::{Cell, Error, Moves, Planner, Size};
    /// # const SIZE: Size = Size::new(9, 9);
    /// # let mut memory = [0; Planner::words(SIZE)];
    /// let mut planner = Planner::new(SIZE, Moves::Four, |_| false, &mut memory)?;
    /// let mut cells = 0;
    /// planner.range(Cell::new(4, 4), 2 * Planner::STRAIGHT, |_| 0, |_cell, _cost| cells += 1)?;
    /// assert_eq!(cells, 1 + 4 + 8);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::BlockedStart`] and [`Error::OutsideGrid`].
    pub fn range(
        &mut self,
        start: Cell,
        limit: u64,
        penalty: impl FnMut(Cell) -> u8,
        mut visit: impl FnMut(Cell, u64),
    ) -> Result<(), Error> {
        self.begin_with(start, Estimate::none(start))?;
        self.search.query.limit = limit;
        let is_goal = Some(|cell, cost| {
            visit(cell, cost);
            false
        });
        // With no goal, it ends at the limit or for want of cells.
        _ = self.search.finish(&mut Steps { penalty, is_goal });
        Ok(())
    }

    /// Begins the search of [`Planner::weighted_path`], to be done in slices. Takes O(1) time.
    ///
    /// The goal may be a wall, since that may change.
    ///
    /// # Errors
    ///
    /// [`Error::BlockedStart`] and [`Error::OutsideGrid`].
    pub fn begin(&mut self, start: Cell, goal: Cell) -> Result<(), Error> {
        self.begin_with(start, Estimate::new(goal, self.search.map.moves))
    }

    /// Does a slice of the search, and says whether the path is found. `work` is about the number of
    /// cells to settle; clearing up and tracing count against it too.
    ///
    /// Walls may change between slices. The result holds for the map as it is when it is given: the
    /// path can be walked, though it may not be the cheapest, and no path exists after
    /// [`Error::Unreachable`]. Only a wall that blocks the path makes the search begin again. That
    /// goes for later calls too, so `true` can be followed by `false`.
    ///
    /// # Errors
    ///
    /// Those of [`Planner::path`]. Before any search, [`Error::Unreachable`].
    pub fn advance(&mut self, work: u32, penalty: impl FnMut(Cell) -> u8) -> Result<bool, Error> {
        self.search.advance(work, &mut to_the_goal(penalty))
    }

    /// The path of the latest search: to its goal once that is found, and until then to the nearest
    /// cell yet, by the straight line. After [`Error::Unreachable`] that is the nearest of all that
    /// can be reached. It ends early where a new wall blocks it.
    ///
    /// Takes time in proportion to its length. But where [`Planner::path`] found no way, or the goal
    /// of [`Planner::weighted_path`] was a wall, the first call visits all that can be reached.
    pub fn path_so_far(&mut self) -> Path<'_> {
        if let Some(finish) = self.unfinished.take() {
            finish(&mut self.search);
        }
        self.search.path_so_far()
    }

    /// The cost of [`Planner::path_so_far`], in the unit of [`Planner::STRAIGHT`]. No path on any
    /// grid comes near the end of a `u64`.
    pub fn path_cost(&mut self, mut penalty: impl FnMut(Cell) -> u8) -> u64 {
        let (base, path) = (u32::from(self.base.get()), self.path_so_far());
        let price =
            |(from, to)| length(Heading::towards(from, to)) * (base + u32::from(penalty(to)));
        path.clone().zip(path.skip(1)).map(price).map(u64::from).sum()
    }

    fn begin_with(&mut self, start: Cell, estimate: Estimate) -> Result<(), Error> {
        self.unfinished = None;
        self.search.begin(Query {
            start,
            estimate,
            base: self.base.get().into(),
            limit: self.limit,
        });
        if Error::unless_inside(self.size(), &[start, estimate.goal]).is_err() {
            return Err(self.search.refuse(Error::OutsideGrid));
        }
        if self.is_wall(start) { Err(self.search.refuse(Error::BlockedStart)) } else { Ok(()) }
    }

    fn begin_unless_walled(&mut self, start: Cell, goal: Cell) -> Result<(), Error> {
        self.begin(start, goal)?;
        if self.is_wall(goal) {
            self.unfinished = Some(visit_every_cell);
            return Err(self.search.refuse(Error::Unreachable));
        }
        Ok(())
    }
}

/// Repeats a search that failed, cell by cell, to learn which is nearest to its goal.
fn visit_every_cell(search: &mut Search<'_>) {
    search.begin(Query { limit: u64::MAX, ..search.query });
    _ = search.finish(&mut to_the_goal(|_| 0));
}
