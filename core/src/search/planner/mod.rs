//! Cheapest paths with diagonals and penalties, at once or in slices.

mod cost;
mod heading;
mod jumps;
mod lines;
mod map;
mod queue;
mod search;
mod steps;
mod tour;
mod trail;
mod tree;

use core::fmt;
use core::num::NonZeroU8;

pub use self::cost::Moves;
use self::cost::{Estimate, length};
use self::heading::Heading;
use self::jumps::Jumps;
use self::search::{Query, Search};
use self::steps::{Steps, to_the_goal};
use super::arena::Arena;
use super::error::Error;
use super::path::Path;
use crate::grid::{Cell, Layout, Size, WORD_BITS, Word};

/// The search for robots and games: cheapest paths with diagonals and penalties, at once or in
/// slices, on a map whose walls may change.
///
/// A step costs its length, 1 or √2, times one more than the penalty of the cell that it enters.
/// The penalties stay with you, behind a closure that may be asked about a cell several times.
///
/// ```
/// use gridtide_core::{Cell, Error, Moves, Planner, Size};
///
/// const SIZE: Size = Size::new(3, 5);
/// let map = [b".....", b".~~~.", b".###."];
/// let is = |symbol: u8| move |cell: Cell| map[cell.row][cell.col] == symbol;
/// let (start, goal) = (Cell::new(2, 0), Cell::new(2, 4));
///
/// let mut memory = [0; Planner::words(SIZE)];
/// let mut planner = Planner::new(SIZE, Moves::Eight, is(b'#'), &mut memory)?;
/// assert!(planner.path(start, goal)?.any(is(b'~')));
///
/// let mud = |cell| 5 * u8::from(is(b'~')(cell));
/// assert!(!planner.weighted_path(start, goal, mud)?.any(is(b'~')));
///
/// planner.begin(start, goal)?;
/// while !planner.advance(4, mud)? {
///     // Sense, steer, or draw a frame.
/// }
/// assert_eq!(planner.path_so_far().len(), 7);
/// # Ok::<(), Error>(())
/// ```
pub struct Planner<'m> {
    search: Search<'m>,
    base: u8,
    limit: u64,
    /// What [`Planner::path_so_far`] must do first, after a search that has not seen every cell that
    /// it could reach. It is a pointer so that only programs with such a search link it.
    unfinished: Option<fn(&mut Search<'_>)>,
}

impl<'m> Planner<'m> {
    /// The cost of a straight step without a penalty. All costs are whole numbers in this unit.
    pub const STRAIGHT: u64 = cost::STRAIGHT as u64;

    /// The cost of a diagonal step without a penalty: √2 straight ones, to one part in 3,900,000.
    pub const DIAGONAL: u64 = cost::DIAGONAL as u64;

    /// The memory that every question needs, paths included: 8 bits a cell at 512×512, and under 9
    /// at 200×200. Any more goes to the queue.
    pub const fn words(size: Size) -> usize {
        let size = Layout::new(size).size();
        Search::words(size, size.rows * size.cols / 42 + size.rows + size.cols + 1)
    }

    /// The memory that [`Planner::compact`] needs: a little over 6 bits a cell.
    pub const fn compact_words(size: Size) -> usize {
        Search::words(Layout::new(size).size(), 1)
    }

    /// Stores the grid.
    ///
    /// # Errors
    ///
    /// [`Error::NotEnoughMemory`] with less than [`Planner::words`], and [`Error::TooLarge`].
    pub fn new(
        size: Size,
        moves: Moves,
        is_wall: impl FnMut(Cell) -> bool,
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        Self::from_words(size, moves, packed(size, is_wall), memory)
    }

    /// As [`Planner::new`], from a map that is packed already.
    ///
    /// `walls` gives [`Word::BITS`] cells of a row, from a cell whose column is a multiple of that.
    /// Bit 0 is the leftmost, a set bit is a wall, and bits beyond the last column are ignored.
    ///
    /// # Errors
    ///
    /// Those of [`Planner::new`].
    pub fn from_words(
        size: Size,
        moves: Moves,
        walls: impl FnMut(Cell) -> Word,
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        Ok(Self::load(size, moves, walls, Arena::for_grid(size, memory, Self::words(size))?.1))
    }

    /// As [`Planner::new`], where there is no room for [`Planner::words`].
    ///
    /// The queue gets 8 bytes an entry of what is beyond [`Planner::compact_words`]. A short one
    /// gives paths of the same cost, but is refilled more often: with one entry, a search takes time
    /// in the square of the cells that it visits.
    ///
    /// # Errors
    ///
    /// [`Error::NotEnoughMemory`] and [`Error::TooLarge`].
    pub fn compact(
        size: Size,
        moves: Moves,
        is_wall: impl FnMut(Cell) -> bool,
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        let (_, arena) = Arena::for_grid(size, memory, Self::compact_words(size))?;
        Ok(Self::load(size, moves, packed(size, is_wall), arena))
    }

    fn load(size: Size, moves: Moves, walls: impl FnMut(Cell) -> Word, arena: Arena<'m>) -> Self {
        let mut search = Search::new(size, moves, arena);
        search.map.open_all_but(walls);
        Self { search, base: 1, limit: u64::MAX, unfinished: None }
    }

    /// The size of the grid.
    pub const fn size(&self) -> Size {
        self.search.map.size
    }

    /// Whether `cell` is a wall, or is not on the grid.
    pub fn is_wall(&self, cell: Cell) -> bool {
        !self.size().contains(cell) || !self.search.map.is_open(cell)
    }

    /// Builds a wall at `cell`, or removes one, even between the slices of a search.
    ///
    /// It takes O(1) time, but for a new wall in a bend of the path of a search in slices: that
    /// path is then read once.
    ///
    /// # Errors
    ///
    /// [`Error::OutsideGrid`].
    pub fn set_wall(&mut self, cell: Cell, wall: bool) -> Result<(), Error> {
        Error::unless_inside(self.size(), &[cell])?;
        self.search.set_wall(cell, wall);
        Ok(())
    }

    /// Removes every wall. A search in slices begins again.
    pub fn clear(&mut self) {
        self.search.map.open_all_but(|_| 0);
        self.search.start_afresh();
    }

    /// Makes a step of later searches cost its length times `base` plus the penalty, so that a
    /// penalty can be a small fraction of a step. At first it is 1.
    pub const fn set_base_cost(&mut self, base: NonZeroU8) {
        self.base = base.get();
    }

    /// Makes later searches give up with [`Error::BeyondLimit`] rather than look at paths that cost
    /// more than `limit`. That bounds their time on any map. `None`, as at first, is no limit.
    pub fn set_cost_limit(&mut self, limit: Option<u64>) {
        self.limit = limit.unwrap_or(u64::MAX);
    }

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
        self.search.query.limit /= u64::from(self.base);
        let verdict = self.search.finish(&mut Jumps::new(self.search.map.moves));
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
        let (base, path) = (u32::from(self.base), self.path_so_far());
        let price =
            |(from, to)| length(Heading::between(from, to)) * (base + u32::from(penalty(to)));
        path.clone().zip(path.skip(1)).map(price).map(u64::from).sum()
    }

    fn begin_with(&mut self, start: Cell, estimate: Estimate) -> Result<(), Error> {
        self.unfinished = None;
        self.search.begin(Query { start, estimate, base: self.base.into(), limit: self.limit });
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

/// Asks `is_wall` about a word of cells at a time.
fn packed(size: Size, mut is_wall: impl FnMut(Cell) -> bool) -> impl FnMut(Cell) -> Word {
    move |Cell { row, col }| {
        let bit = |place| Word::from(is_wall(Cell::new(row, col + place))) << place;
        (0..WORD_BITS.min(size.cols - col)).map(bit).sum()
    }
}

impl fmt::Debug for Planner<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, moves) = (self.size(), self.search.map.moves);
        f.debug_struct("Planner")
            .field("size", &size)
            .field("moves", &moves)
            .finish_non_exhaustive()
    }
}
