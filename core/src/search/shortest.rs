//! The fewest steps between cells, around walls, many times on one map: by Hadlock's algorithm to
//! one goal, and by breadth-first search to the nearest of many.

use super::arena::Arena;
use super::breadth_first;
use super::error::Error;
use super::hadlock::{Compass, detours, manhattan};
use super::map::Map;
use super::packed::PackedCells;
use super::path::{Path, Reached, back, straight};
use super::wave::{Levels, Wave};
use super::zero_one::{self, Goal};
use crate::grid::{Cell, Direction, Size, Word};

/// The fewest steps between cells, on a map whose walls may change between queries.
///
/// A query takes time in proportion to what it visits, however large the map is, and O(cells) at
/// worst. The same query on the same map always gives a path of the same length. Which of several
/// such paths it gives may differ between targets.
///
/// ```
/// use gridtide_core::{Cell, Error, Shortest, Size};
///
/// const SIZE: Size = Size::new(3, 4);
/// let map = [b".#..", b".#..", b"...."];
/// let (start, goal) = (Cell::new(0, 0), Cell::new(0, 2));
///
/// let mut memory = [0; Shortest::words(SIZE)];
/// let mut search = Shortest::new(SIZE, |cell| map[cell.row][cell.col] == b'#', &mut memory)?;
/// assert_eq!(search.path(start, goal)?.len(), 7);
///
/// search.set_wall(Cell::new(2, 1), true)?;
/// assert_eq!(search.path(start, goal).err(), Some(Error::Unreachable));
/// # Ok::<(), Error>(())
/// ```
pub struct Shortest<'m> {
    pub(super) map: Map<'m>,
    pub(super) wave: Wave<'m>,
    step_limit: u32,
}

impl<'m> Shortest<'m> {
    /// The memory that every question needs, paths included: about 4 bits a cell.
    pub const fn words(size: Size) -> usize {
        Map::words(size) + Wave::words(size)
    }

    /// Stores the grid.
    ///
    /// # Errors
    ///
    /// [`Error::NotEnoughMemory`] with less than [`Shortest::words`], and [`Error::TooLarge`].
    pub fn new(
        size: Size,
        is_wall: impl FnMut(Cell) -> bool,
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        let (_, mut arena) = Arena::for_grid(size, memory, Self::words(size))?;
        Ok(Self::with_map(Map::from_fn(size, &mut arena, is_wall), arena))
    }

    /// As [`Shortest::new`], for walls that are packed already.
    ///
    /// # Errors
    ///
    /// Those of [`Shortest::new`], and [`Error::OutsideGrid`] for a set of another size.
    pub fn from_packed(
        size: Size,
        walls: impl PackedCells<'m>,
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        let (_, mut arena) = Arena::for_grid(size, memory, Self::words(size))?;
        walls.check(size)?;
        Ok(Self::with_map(Map::from_packed(size, &mut arena, walls), arena))
    }

    pub(super) fn with_map(map: Map<'m>, mut arena: Arena<'m>) -> Self {
        Self { wave: Wave::new(map.tiles().words(), &mut arena), map, step_limit: u32::MAX }
    }

    /// Builds a wall at `cell`, or removes one. Takes O(1) time.
    ///
    /// # Errors
    ///
    /// [`Error::OutsideGrid`].
    pub fn set_wall(&mut self, cell: Cell, wall: bool) -> Result<(), Error> {
        Error::unless_inside(self.map.tiles().size(), &[cell])?;
        self.map.set_walls(self.map.tiles().locate(cell), wall);
        Ok(())
    }

    /// Whether `cell` is a wall. A cell that is not on the grid counts as one. Takes O(1) time.
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.map.is_wall(cell)
    }

    /// Removes every wall. The step limit stays as it is.
    pub fn clear(&mut self) {
        self.map.remove_all_walls();
    }

    /// Makes later queries give up with [`Error::BeyondLimit`] rather than go more than `steps`
    /// from their start. That bounds their time on any map. `None`, as at first, is no limit.
    ///
    /// ```
    /// # use gridtide_core::{Cell, Error, Shortest, Size};
    /// # const SIZE: Size = Size::new(1, 9);
    /// # let mut memory = [0; Shortest::words(SIZE)];
    /// let mut search = Shortest::new(SIZE, |_| false, &mut memory)?;
    /// search.set_step_limit(Some(3));
    /// assert_eq!(search.path(Cell::new(0, 0), Cell::new(0, 3))?.len(), 4);
    /// assert_eq!(search.path(Cell::new(0, 0), Cell::new(0, 4)).err(), Some(Error::BeyondLimit));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn set_step_limit(&mut self, steps: Option<u32>) {
        self.step_limit = steps.unwrap_or(u32::MAX);
    }

    /// A shortest path from `start` to `goal`.
    ///
    /// # Errors
    ///
    /// [`Error::Unreachable`], also for a goal that is a wall; [`Error::BeyondLimit`],
    /// [`Error::BlockedStart`] and [`Error::OutsideGrid`].
    pub fn path(&mut self, start: Cell, goal: Cell) -> Result<Path<'_>, Error> {
        let end = Reached { cell: goal, time: self.steps(start, goal)? };
        let steps = back::steps_back(&self.map, detours([start, goal]), end);
        Ok(back::write(&mut self.wave, (start, end.time), steps))
    }

    /// The nearest goal, and a shortest path to it. Of several, it is the first in reading order.
    ///
    /// `is_goal` is asked only about cells that are no farther than that goal.
    ///
    /// ```
    /// # use gridtide_core::{Cell, Error, Shortest, Size};
    /// # const SIZE: Size = Size::new(2, 6);
    /// # let mut memory = [0; Shortest::words(SIZE)];
    /// let map = [b"$#...$", b"......"];
    /// let is = |symbol: u8| move |cell: Cell| map[cell.row][cell.col] == symbol;
    /// let mut search = Shortest::new(SIZE, is(b'#'), &mut memory)?;
    /// let (coin, path) = search.path_to_nearest(Cell::new(0, 2), is(b'$'))?;
    /// assert_eq!((coin.cell, coin.time, path.len()), (Cell::new(0, 5), 3, 4));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Shortest::path`].
    pub fn path_to_nearest(
        &mut self,
        start: Cell,
        is_goal: impl FnMut(Cell) -> bool,
    ) -> Result<(Reached, Path<'_>), Error> {
        let Self { map, wave, step_limit } = self;
        let goal = breadth_first::nearest((map, wave), (start, *step_limit), |_, _| true, is_goal)?;
        let steps = back::steps_back(map, back::half_the_time, goal);
        Ok((goal, back::write(wave, (start, goal.time), steps)))
    }

    /// As [`Shortest::path`], for the path that keeps straight on for as long as it can.
    pub(super) fn straight_path(&mut self, start: Cell, goal: Cell) -> Result<Path<'_>, Error> {
        // A search from the goal that finishes its last level has labelled every shortest path.
        let steps = self.search([goal, start], true)?;
        let (map, level) = (&self.map, detours([goal, start]));
        Ok(straight::write(
            &mut self.wave,
            (start, steps),
            |cell, direction: Direction, steps_left| {
                let next = direction.step(cell);
                map.has_label(next, || level(next, steps_left - 1))
            },
        ))
    }

    pub(crate) fn steps(&mut self, start: Cell, goal: Cell) -> Result<u32, Error> {
        self.search([start, goal], false)
    }

    fn search(&mut self, [start, goal]: [Cell; 2], finishes_level: bool) -> Result<u32, Error> {
        self.map.check_ends([start, goal])?;
        let straight = manhattan(start, goal);
        let spare_steps = self.step_limit.checked_sub(straight).ok_or(Error::BeyondLimit)?;
        self.map.reset();
        self.wave.restart(self.map.tiles().locate(start));
        let detours =
            self.go_on(Levels { current: 0, last: spare_steps / 2 }, goal, finishes_level);
        detours.map(|detours| straight + 2 * detours).ok_or_else(|| self.wave.give_up(&self.map))
    }

    /// Searches `levels` from what the wave holds, and returns that of `goal` if it is among them.
    pub(super) fn go_on(
        &mut self,
        mut levels: Levels,
        goal: Cell,
        finishes_level: bool,
    ) -> Option<u32> {
        let Self { map, wave, .. } = self;
        let compass = Compass::new(map.tiles(), goal);
        zero_one::search(
            (map, wave),
            &compass,
            &mut levels,
            Some(Goal { cell: goal, finishes_level }),
            |_, _, _| (),
        );
        map.is_visited(goal).then_some(levels.current)
    }
}

debug_shows!(Shortest, size: map.tiles().size());
