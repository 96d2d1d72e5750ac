//! A planner's memory, map and settings.

use core::fmt;
use core::marker::PhantomData;
use core::num::NonZeroU8;

use super::cells::CellRoom;
use super::corners::CornerSearch;
use super::cost::{self, Moves};
use super::grid::{Grid, GridBytes, word_by_word};
use super::query::Loan;
use super::search::Search;
use crate::grid::{Cell, Layout, Size, Word};
use crate::search::arena::{Arena, words_for};
use crate::search::error::Error;

/// The search for robots and games: cheapest paths with diagonals and penalties, at once or in
/// slices, on a map whose walls may change.
///
/// A step costs its length, 1 or √2, times one more than the penalty of the cell that it enters.
/// The penalties stay with you, behind a closure that may be asked about a cell several times.
///
/// | The map is | Make it with |
/// | --- | --- |
/// | copied into the memory that you lend | [`Planner::new`] |
/// | a [`Grid`] that it borrows, perhaps from flash | [`Planner::on`] |
/// | a [`Grid`] that it owns, with its memory | [`Planner::owning`] |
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
pub struct Planner<'m, S = GridBytes<'m>, M = &'m mut [Word]> {
    grid: Grid<S>,
    memory: M,
    pub(super) moves: Moves,
    pub(super) base: NonZeroU8,
    pub(super) limit: u64,
    pub(super) search: Search,
    /// What [`Planner::path_so_far`] must do first, after a search that has not seen every cell that
    /// it could reach. It is a pointer so that only programs with such a search link it.
    pub(super) unfinished: Option<fn(&mut Search, Loan<'_>)>,
    lifetime: PhantomData<&'m ()>,
}

impl<'m> Planner<'m> {
    /// The cost of a straight step without a penalty. All costs are whole numbers in this unit.
    pub const STRAIGHT: u64 = cost::STRAIGHT as u64;

    /// The cost of a diagonal step without a penalty: √2 straight ones, to one part in 3,900,000.
    pub const DIAGONAL: u64 = cost::DIAGONAL as u64;

    /// The memory that [`Planner::new`] needs for its map and for every question, paths included: 8
    /// bits a cell at 512×512, and under 9 at 200×200. Any more goes to the search.
    pub const fn words(size: Size) -> usize {
        Self::grid_words(size) + Self::words_on(size)
    }

    /// The memory with which a planner on a [`Grid`] cannot run out: under 6 bits a cell at 512×512.
    pub const fn words_on(size: Size) -> usize {
        CellRoom::words(Layout::new(size).size())
    }

    /// The memory that [`Planner::compact`] needs: a little over 6 bits a cell.
    pub const fn compact_words(size: Size) -> usize {
        Self::grid_words(size) + CellRoom::least_words(Layout::new(size).size())
    }

    const fn grid_words(size: Size) -> usize {
        words_for::<u8>(Grid::bytes(size))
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
        Self::from_words(size, moves, word_by_word(size, is_wall), memory)
    }

    /// As [`Planner::new`], from a map that is packed already, as for [`Grid::from_words`].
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
        Self::load(size, moves, walls, memory, Self::words(size))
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
        Self::load(size, moves, word_by_word(size, is_wall), memory, Self::compact_words(size))
    }

    fn load(
        size: Size,
        moves: Moves,
        walls: impl FnMut(Cell) -> Word,
        memory: &'m mut [Word],
        needed: usize,
    ) -> Result<Self, Error> {
        let (_, mut arena) = Arena::for_grid(size, memory, needed)?;
        let grid =
            Grid::from_words(size, walls, GridBytes::own(arena.take(Self::grid_words(size))))?;
        Planner::assemble(grid, moves, arena.take_rest())
    }

    /// A planner on a grid that others may borrow too. Takes O(1) time.
    ///
    /// With [`Planner::words_on`] it cannot run out of memory. With less it still has
    /// [`Planner::path`], which needs about 16 bytes for each corner of a wall that it meets. Whatever
    /// does not fit gives [`Error::NotEnoughMemory`], and never a wrong result.
    ///
    /// # Errors
    ///
    /// [`Error::NotEnoughMemory`] if no search at all would fit. 256 bytes are enough for that.
    pub fn on(
        grid: &'m Grid<impl AsRef<[u8]>>,
        moves: Moves,
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        Planner::assemble(grid.shared(), moves, memory)
    }
}

impl<S: AsRef<[u8]>, M: AsMut<[Word]>> Planner<'static, S, M> {
    /// As [`Planner::on`], but the planner keeps the grid and the memory. So a struct can hold it, and
    /// it may be moved between the slices of a search.
    ///
    /// It can change the walls if the grid's bytes can be written. To share a grid between such
    /// planners, give each a clone of a `Grid<Arc<[u8]>>` or of a `Grid<&'static [u8]>`.
    ///
    /// ```
    /// use gridtide_core::{Cell, Error, Grid, Moves, Planner, Size, Word};
    ///
    /// struct Level {
    ///     planner: Planner<'static, Vec<u8>, Vec<Word>>,
    /// }
    ///
    /// let size = Size::new(20, 30);
    /// let grid = Grid::new(size, |_| false, vec![0; Grid::bytes(size)])?;
    /// let planner = Planner::owning(grid, Moves::Four, vec![0; Planner::words_on(size)])?;
    /// let mut level = Level { planner };
    /// level.planner.set_wall(Cell::new(0, 1), true)?;
    /// assert_eq!(level.planner.path(Cell::new(0, 0), Cell::new(0, 2))?.len(), 5);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Planner::on`].
    pub fn owning(grid: Grid<S>, moves: Moves, memory: M) -> Result<Self, Error> {
        Self::assemble(grid, moves, memory)
    }
}

impl<S: AsRef<[u8]>, M: AsMut<[Word]>> Planner<'_, S, M> {
    fn assemble(grid: Grid<S>, moves: Moves, mut memory: M) -> Result<Self, Error> {
        Arena::new(
            memory.as_mut(),
            CellRoom::least_words(grid.size()).min(CornerSearch::LEAST_WORDS),
        )?;
        let (base, limit, search) = (NonZeroU8::MIN, u64::MAX, Search::IDLE);
        Ok(Self {
            grid,
            memory,
            moves,
            base,
            limit,
            search,
            unfinished: None,
            lifetime: PhantomData,
        })
    }

    #[inline(always)]
    pub(super) fn search_and_loan(&mut self) -> (&mut Search, Loan<'_>) {
        (&mut self.search, Loan { map: self.grid.view(self.moves), memory: self.memory.as_mut() })
    }

    /// Whether `cell` is a wall, or is not on the grid.
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.grid.is_wall(cell)
    }
}

impl<S: AsRef<[u8]> + AsMut<[u8]>, M: AsMut<[Word]>> Planner<'_, S, M> {
    /// Builds a wall at `cell`, or removes one, even between the slices of a search.
    ///
    /// It takes O(1) time, except that a search in slices may have to read its path once to see
    /// whether a new wall blocks it.
    ///
    /// # Errors
    ///
    /// [`Error::OutsideGrid`], and [`Error::SharedGrid`] after [`Planner::on`].
    pub fn set_wall(&mut self, cell: Cell, wall: bool) -> Result<(), Error> {
        if self.grid.change(cell, wall)? {
            let (search, loan) = self.search_and_loan();
            search.notice(loan, cell, wall);
        }
        Ok(())
    }

    /// Removes every wall, unless the grid is [only borrowed](Planner::on). A search in slices begins
    /// again.
    pub fn clear(&mut self) {
        self.grid.replace_walls(|_| 0);
        self.search.start_afresh();
    }
}

impl<S, M> Planner<'_, S, M> {
    /// The size of the grid.
    pub const fn size(&self) -> Size {
        self.grid.size()
    }

    /// The map as it is now.
    pub const fn grid(&self) -> &Grid<S> {
        &self.grid
    }

    pub(super) const fn memory(&self) -> &M {
        &self.memory
    }

    /// Makes a step of later searches cost its length times `base` plus the penalty, so that a
    /// penalty can be a small fraction of a step. At first it is 1.
    pub const fn set_base_cost(&mut self, base: NonZeroU8) {
        self.base = base;
    }

    /// Makes later searches give up with [`Error::BeyondLimit`] rather than look at paths that cost
    /// more than `limit`. That bounds their time on any map. `None`, as at first, is no limit.
    pub fn set_cost_limit(&mut self, limit: Option<u64>) {
        self.limit = limit.unwrap_or(u64::MAX);
    }
}

impl<S, M> fmt::Debug for Planner<'_, S, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Planner")
            .field("size", &self.size())
            .field("moves", &self.moves)
            .finish_non_exhaustive()
    }
}
