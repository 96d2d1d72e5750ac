//! The first day on which two cells of a stored grid are joined, as open ground grows.
//!
//! It is a binary search on the day, with a flood fill for each day that is tried. `bisect` chooses
//! the days, `growth` makes each day's ground and `flood` tests it, with the help of `thinning`. `nearby` first puts the
//! question to a small part of the grid, which is often enough.

mod bisect;
mod corridor;
mod distance;
mod flood;
mod growth;
mod nearby;
mod scan;
mod seeds;
mod thinning;

pub(crate) use self::bisect::Bisection;
pub(crate) use self::growth::Growth;
use super::arena::Arena;
use super::error::Error;
use super::map::Map;
use super::packed::{MapPlane, PackedCells, copy_in_strips};
use super::path::Path;
use super::shortest::Shortest;
use crate::grid::{Cell, Layout, Size, Word};

/// The cells that are open on day 0, and the walls.
const STORED_PLANES: usize = 2;

/// What a cell is on day 0, for [`Connect`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Ground {
    /// Can be crossed.
    Open,
    /// Opens the day after one of its neighbours does.
    Closed,
    /// Never opens.
    Wall,
}

/// The first day on which open ground joins two cells, if it grows by one step each day.
///
/// The two cells are ground like any other: if one is closed, it has to open first. For a grid too
/// large to store, see [`RowConnect`](crate::RowConnect).
///
/// A question tries O(log day) days, each in time near-linear in the cells on any map. Where the
/// ground around the two cells settles it, [`Connect::first_day`] looks no farther.
///
/// ```
/// use gridtide_core::{Cell, Connect, Ground, Size};
///
/// const SIZE: Size = Size::new(2, 5);
/// let map = [b".x#x.", b"xxxxx"];
/// let ground = |cell: Cell| match map[cell.row][cell.col] {
///     b'.' => Ground::Open,
///     b'x' => Ground::Closed,
///     _ => Ground::Wall,
/// };
///
/// let mut memory = [0; Connect::words_with_path(SIZE)];
/// let mut connect = Connect::new(SIZE, ground, &mut memory)?;
/// let (west, east) = (Cell::new(0, 0), Cell::new(0, 4));
/// assert_eq!(connect.first_day(west, east)?, 3);
/// let (day, path) = connect.path(west, east)?;
/// assert_eq!((day, path.len()), (3, 7));
/// # Ok::<(), gridtide_core::Error>(())
/// ```
pub struct Connect<'m> {
    layout: Layout,
    open: &'m [Word],
    growth: Growth<'m>,
    scratch: Arena<'m>,
}

impl<'m> Connect<'m> {
    /// The memory that [`Connect::first_day`] needs: about 6 bits a cell.
    pub const fn words(size: Size) -> usize {
        let layout = Layout::new(size);
        // The bisection works on a copy of the open cells.
        (STORED_PLANES + 1) * layout.words() + Bisection::words(layout)
    }

    /// The memory that [`Connect::path`] needs: about 8 bits a cell.
    pub const fn words_with_path(size: Size) -> usize {
        let layout = Layout::new(size);
        // The bisection's two planes stay while the path is traced in one of them.
        let tracing = (STORED_PLANES + 2) * layout.words() + Shortest::words(size);
        if tracing > Self::words(size) { tracing } else { Self::words(size) }
    }

    /// Stores the grid.
    ///
    /// # Errors
    ///
    /// [`Error::NotEnoughMemory`] with less than [`Connect::words`], and [`Error::TooLarge`].
    pub fn new(
        size: Size,
        mut ground: impl FnMut(Cell) -> Ground,
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        let (layout, mut scratch) = Arena::for_grid(size, memory, Self::words(size))?;
        let (open, walls) = (scratch.plane(layout), scratch.plane(layout));
        layout.write_cells([open, walls], |cell| {
            let ground = ground(cell);
            [ground == Ground::Open, ground == Ground::Wall]
        });
        Ok(Self { layout, open, growth: Growth::with(walls), scratch })
    }

    /// As [`Connect::new`], for open cells and walls that are packed already. All other cells
    /// are closed, and one that is in both sets is a wall.
    ///
    /// # Errors
    ///
    /// Those of [`Connect::new`], and [`Error::OutsideGrid`] for a set of another size.
    pub fn from_packed<Walls: PackedCells<'m>>(
        size: Size,
        open: impl PackedCells<'m>,
        walls: Walls,
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        // A puzzle's lake lies in strips already, and a board has no room for a copy.
        let borrowed = open.as_plane().filter(|_| Walls::IS_NONE);
        let spared = if borrowed.is_some() { STORED_PLANES * Layout::new(size).words() } else { 0 };
        let (layout, mut scratch) = Arena::for_grid(size, memory, Self::words(size) - spared)?;
        open.check(size).and(walls.check(size))?;
        if let Some(open) = borrowed {
            return Ok(Self { layout, open, growth: Growth::FREE, scratch });
        }
        let open = copy_in_strips(open, layout, &mut scratch);
        let walls = copy_in_strips(walls, layout, &mut scratch);
        open.iter_mut().zip(&*walls).for_each(|(open, walls)| *open &= !walls);
        let growth = if Walls::IS_NONE { Growth::FREE } else { Growth::with(walls) };
        Ok(Self { layout, open, growth, scratch })
    }

    /// The first day on which `start` and `goal` are joined: 0 if they already are.
    ///
    /// # Errors
    ///
    /// [`Error::Unreachable`] if they never are, [`Error::BlockedStart`] and
    /// [`Error::OutsideGrid`].
    pub fn first_day(&mut self, start: Cell, goal: Cell) -> Result<u32, Error> {
        let ends = self.check([start, goal])?;
        nearby::first_day(self.layout, self.open, self.growth, ends, self.scratch.lend())
            .unwrap_or_else(|| self.bisection().first_day(ends))
    }

    /// That first day, and a shortest path over the ground that is open by then.
    ///
    /// # Errors
    ///
    /// [`Error::NotEnoughMemory`] with less than [`Connect::words_with_path`], and those of
    /// [`Connect::first_day`].
    pub fn path(&mut self, start: Cell, goal: Cell) -> Result<(u32, Path<'_>), Error> {
        let size = self.layout.size();
        self.scratch.require_unused(Self::words_with_path(size) - 2 * self.layout.words())?;
        let ends = self.check([start, goal])?;
        let day = self.bisection().first_day(ends)?;
        let (open, mut arena) = self.bisection().into_open_on(day);
        let map = Map::from_packed(size, &mut arena, MapPlane::new(Some(open), 0).inverted());
        let path = Shortest::with_map(map, arena).straight_path(start, goal)?.detach();
        Ok((day, path.attach(self.scratch.unused())))
    }

    fn check(&self, ends @ [start, _]: [Cell; 2]) -> Result<[Cell; 2], Error> {
        Error::unless_inside(self.layout.size(), &ends)?;
        let is_blocked = self.growth.walls.is_some_and(|walls| self.layout.get(walls, start));
        if is_blocked { Err(Error::BlockedStart) } else { Ok(ends) }
    }

    fn bisection(&mut self) -> Bisection<'_> {
        let mut scratch = self.scratch.lend();
        let open = scratch.plane(self.layout);
        open.copy_from_slice(self.open);
        Bisection::new(self.layout, self.growth, open, scratch)
    }
}

debug_shows!(Connect, size: layout.size());
