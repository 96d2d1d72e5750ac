//! A planner's memory, map and settings.

use core::fmt;
use core::num::NonZeroU8;

use super::cost::{self, Moves};
use super::search::Search;
use crate::grid::{Cell, Layout, Size, WORD_BITS, Word};
use crate::search::arena::Arena;
use crate::search::error::Error;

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
    pub(super) search: Search<'m>,
    pub(super) base: NonZeroU8,
    pub(super) limit: u64,
    /// What [`Planner::path_so_far`] must do first, after a search that has not seen every cell that
    /// it could reach. It is a pointer so that only programs with such a search link it.
    pub(super) unfinished: Option<fn(&mut Search<'_>)>,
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
        Self { search, base: NonZeroU8::MIN, limit: u64::MAX, unfinished: None }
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
        self.base = base;
    }

    /// Makes later searches give up with [`Error::BeyondLimit`] rather than look at paths that cost
    /// more than `limit`. That bounds their time on any map. `None`, as at first, is no limit.
    pub fn set_cost_limit(&mut self, limit: Option<u64>) {
        self.limit = limit.unwrap_or(u64::MAX);
    }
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
