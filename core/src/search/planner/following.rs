//! What can be done with the path of the latest search.

use super::cost::{Moves, length};
use super::grid::GridView;
use super::setup::Planner;
use crate::grid::{Bearing, Cell, Word};
use crate::search::error::Error;
use crate::search::geometry::{Radius, Terrain, Waypoints};
use crate::search::path::Path;

impl<S: AsRef<[u8]>, M: AsMut<[Word]>> Planner<'_, S, M> {
    /// The path of the latest search: to its goal once that is found, and until then to the nearest
    /// cell yet, by the straight line. After [`Error::Unreachable`] that is the nearest of all that
    /// can be reached. It ends early where a new wall blocks it.
    ///
    /// It takes no more time than reading the path does. But where [`Planner::path`] found no way,
    /// the first call searches cell by cell, or gives just the start if there is no memory for that.
    pub fn path_so_far(&mut self) -> Path<'_> {
        self.path_and_map().0
    }

    /// The cost of [`Planner::path_so_far`], in the unit of [`Planner::STRAIGHT`]. No path on any
    /// grid comes near the end of a `u64`.
    pub fn path_cost(&mut self, mut penalty: impl FnMut(Cell) -> u8) -> u64 {
        let (base, path) = (u32::from(self.base.get()), self.path_so_far());
        let price =
            |(from, to)| length(Bearing::towards(from, to)) * (base + u32::from(penalty(to)));
        path.clone().zip(path.skip(1)).map(price).map(u64::from).sum()
    }

    /// The cells of [`Planner::path_so_far`] between which a robot can drive straight. `penalty` is
    /// that of the search, or `|_| 0`.
    ///
    /// The lines keep whatever radius the walls were inflated by, and cost no more than the path. With
    /// four moves they are the path itself, from turn to turn.
    ///
    /// ```
    /// # use gridtide_core::{Cell, Error, Moves, Planner, Size, Waypoints};
    /// # const SIZE: Size = Size::new(9, 30);
    /// # let mut memory = [0; Planner::words(SIZE)];
    /// let mut planner = Planner::new(SIZE, Moves::Eight, |_| false, &mut memory)?;
    /// let ends = [Cell::new(1, 1), Cell::new(7, 28)];
    /// planner.path(ends[0], ends[1])?;
    /// assert!(planner.waypoints(|_| 0, &mut [0; Waypoints::words(8)])?.eq(ends));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NotEnoughMemory`], if there are more than `memory` has [room](Waypoints::words) for.
    pub fn waypoints<'w>(
        &mut self,
        penalty: impl FnMut(Cell) -> u8,
        memory: &'w mut [Word],
    ) -> Result<Waypoints<'w>, Error> {
        const HALF_A_CELL: Radius = Radius::new(1, 2);
        let (base, (path, map)) = (self.base, self.path_and_map());
        let is_closed = |cell| !map.is_open(cell);
        let terrain = Terrain::new(is_closed, penalty).with_base_cost(base);
        match map.moves {
            Moves::Four => Waypoints::listed(Waypoints::turns(path), memory),
            Moves::Eight => {
                Waypoints::on(path, terrain.with_radius(HALF_A_CELL, map.size, is_closed), memory)
            }
        }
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

    fn path_and_map(&mut self) -> (Path<'_>, GridView<'_>) {
        let unfinished = self.unfinished.take();
        let (search, mut loan) = self.search_and_loan();
        if let Some(finish) = unfinished {
            finish(search, loan.lend());
        }
        let map = loan.map;
        (search.path_so_far(loan), map)
    }
}
