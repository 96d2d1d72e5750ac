//! The questions that a planner answers at once.

use super::cells::{Aim, CellRoom, Field};
use super::cost::Estimate;
use super::grid::GridView;
use super::query::{Loan, Query};
use super::rectangle::Rectangle;
use super::search::Search;
use super::setup::Planner;
use crate::grid::{Cell, Word};
use crate::search::error::Error;
use crate::search::path::Path;

impl<S: AsRef<[u8]>, M: AsMut<[Word]>> Planner<'_, S, M> {
    /// A shortest path from `start` to `goal`. It jumps from corner to corner, so it is much faster
    /// than [`Planner::weighted_path`] with no penalties, and needs far less memory.
    ///
    /// # Errors
    ///
    /// [`Error::Unreachable`], also for a goal that is a wall; [`Error::BeyondLimit`],
    /// [`Error::BlockedStart`] and [`Error::OutsideGrid`]. With less than [`Planner::words_on`],
    /// [`Error::NotEnoughMemory`].
    pub fn path(&mut self, start: Cell, goal: Cell) -> Result<Path<'_>, Error> {
        self.begin(start, goal)?;
        let is_walled = self.is_wall(goal);
        let (search, loan) = self.search_and_loan();
        let verdict = if is_walled {
            search.close(Err(Error::Unreachable))
        } else {
            search.finish_unweighted(loan)
        };
        if verdict == Err(Error::Unreachable) {
            self.unfinished = Some(find_the_nearest_cell);
        }
        verdict.map(|()| self.path_so_far())
    }

    /// A cheapest path from `start` to `goal`. `penalty` is asked only about open cells.
    ///
    /// If the goal is a wall, it finds the cheapest way to the nearest cell instead, which
    /// [`Planner::path_so_far`] then gives.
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
        self.begin(start, goal)?;
        let (search, mut loan) = self.search_and_loan();
        search.query.near_enough = gap_to_open_ground(&loan.map, goal);
        match search.finish(loan.lend(), &mut Aim::new(penalty)) {
            Ok(()) | Err(Error::BeyondLimit) if search.query.near_enough > 0 => {
                search.close(Err(Error::Unreachable))
            }
            verdict => verdict,
        }?;
        Ok(search.path_so_far(loan))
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
        let (search, mut loan) = self.search_and_loan();
        search.finish(loan.lend(), &mut Aim { penalty, is_goal })?;
        Ok((last, search.path_so_far(loan)))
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
    /// [`Error::BlockedStart`], [`Error::OutsideGrid`] and [`Error::NotEnoughMemory`].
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
        let (search, loan) = self.search_and_loan();
        match search.finish(loan, &mut Aim { penalty, is_goal }) {
            Err(Error::BeyondLimit | Error::Unreachable) => Ok(()),
            outcome => outcome,
        }
    }

    /// Leads every cell to the goal that is cheapest to reach from there, in one search. That serves
    /// any number of a game's units.
    ///
    /// Goals that are walls are left out. With a [cost limit](Planner::set_cost_limit), the field
    /// reaches only the cells that are within it.
    ///
    /// ```
    /// # use gridtide_core::{Cell, Error, Moves, Planner, Size};
    /// # const SIZE: Size = Size::new(1, 9);
    /// # let mut memory = [0; Planner::words(SIZE)];
    /// let mut planner = Planner::new(SIZE, Moves::Four, |_| false, &mut memory)?;
    /// let field = planner.field([Cell::new(0, 0), Cell::new(0, 8)], |_| 0)?;
    /// assert_eq!(field.next(Cell::new(0, 6)), Some(Cell::new(0, 7)));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::OutsideGrid`] and [`Error::NotEnoughMemory`].
    pub fn field(
        &mut self,
        goals: impl IntoIterator<Item = Cell>,
        penalty: impl FnMut(Cell) -> u8,
    ) -> Result<Field<'_>, Error> {
        let nowhere = Cell::new(0, 0);
        let query = self.new_query(nowhere, Estimate::none(nowhere));
        let (search, mut loan) = self.search_and_loan();
        search.spread(loan.lend(), query, goals.into_iter(), penalty)?;
        Ok(Field::new(loan.map.size, loan.memory))
    }

    /// The latest [field](Planner::field) once more, until another search takes its place. It knows
    /// nothing of walls that have changed since.
    pub fn latest_field(&self) -> Option<Field<'_>>
    where
        M: AsRef<[Word]>,
    {
        self.search.has_field().then(|| Field::new(self.size(), self.memory().as_ref()))
    }

    fn new_query(&mut self, start: Cell, estimate: Estimate) -> Query {
        self.unfinished = None;
        Query { start, estimate, near_enough: 0, base: self.base, limit: self.limit }
    }

    pub(super) fn begin_with(&mut self, start: Cell, estimate: Estimate) -> Result<(), Error> {
        let query = self.new_query(start, estimate);
        self.search.begin(query);
        if Error::unless_inside(self.size(), &[start, estimate.goal]).is_err() {
            return Err(self.search.refuse(Error::OutsideGrid));
        }
        if self.is_wall(start) { Err(self.search.refuse(Error::BlockedStart)) } else { Ok(()) }
    }
}

/// Repeats a search that failed, cell by cell, to learn which is nearest to its goal.
fn find_the_nearest_cell(search: &mut Search, loan: Loan<'_>) {
    if loan.memory.len() >= CellRoom::least_words(loan.map.size) {
        let near_enough = gap_to_open_ground(&loan.map, search.query.estimate.goal);
        search.begin(Query { near_enough, limit: u64::MAX, ..search.query });
        _ = search.finish_without_corners(loan);
        _ = search.close(Err(Error::Unreachable));
    }
}

/// A [gap](Estimate::gap) that no open cell is nearer to `goal` than. A search that gets as near can
/// stop there. Up to a distance, it is exactly that of the nearest open cell.
fn gap_to_open_ground(map: &GridView<'_>, goal: Cell) -> u32 {
    const FARTHEST: usize = 128;
    let (estimate, mut reach) = (Estimate::none(goal), 0);
    loop {
        let first = Cell::new(goal.row.saturating_sub(reach), goal.col.saturating_sub(reach));
        let square = Rectangle::between(first, Cell::new(goal.row + reach, goal.col + reach));
        let open = square.cells().filter(|&cell| map.size.contains(cell) && map.is_open(cell));
        let beyond_the_square = ((reach + 1) * (reach + 1)) as u32;
        let least = open.map(|cell| estimate.gap(cell)).fold(beyond_the_square, u32::min);
        if least < beyond_the_square || reach >= FARTHEST {
            return least;
        }
        reach = 2 * reach + 1;
    }
}
