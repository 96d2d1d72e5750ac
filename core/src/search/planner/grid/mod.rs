//! A map that its owner keeps, and that planners borrow.
//!
//! `layout` says where its bytes lie, `lines` and `scan` read them, and `view` is what a search sees.

mod fill;
mod layout;
mod lines;
mod scan;
mod view;

use core::fmt;

use self::layout::{HEADER, planes};
use self::lines::Lines;
pub use self::scan::Stop;
pub use self::view::GridView;
use super::bytes::as_values;
use super::cost::Moves;
use crate::grid::{Cell, Layout, Size, WORD_BITS, Word};
use crate::search::error::Error;

/// The walls of a map in two bits a cell, which any number of [planners](crate::Planner::on) can
/// borrow, on any threads.
///
/// The bytes `S` are yours: an array, a `Vec`, or a slice, which may lie in flash at any address.
/// They are the same on every target, so a desktop can write what firmware reads.
///
/// ```
/// use gridtide_core::{Cell, Error, Grid, Moves, Planner, Size};
///
/// const SIZE: Size = Size::new(300, 400);
/// let is_wall = |cell: Cell| cell.col == 200 && cell.row > 0;
/// let saved = Grid::new(SIZE, is_wall, vec![0; Grid::bytes(SIZE)])?;
///
/// let grid = Grid::from_bytes(saved.as_bytes())?;
/// let mut memory = [0; 128];
/// let mut planner = Planner::on(&grid, Moves::Eight, &mut memory)?;
/// assert_eq!(planner.path(Cell::new(100, 0), Cell::new(100, 399))?.len(), 400);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Grid<S> {
    size: Size,
    storage: S,
}

impl Grid<()> {
    /// What the bytes of every grid begin with.
    pub const MARK: [u8; 8] = layout::MARK;

    /// The bytes of a grid of `size`.
    pub const fn bytes(size: Size) -> usize {
        layout::bytes(Layout::new(size).size())
    }
}

impl<S> Grid<S> {
    /// The size of the grid.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Gives the bytes back to their owner.
    pub fn into_storage(self) -> S {
        self.storage
    }
}

impl<S: AsRef<[u8]>> Grid<S> {
    /// The grid that `storage` begins with, as [`Grid::as_bytes`] gave it. Takes O(1) time.
    ///
    /// The cells are not read, so damage to them goes unnoticed. It can make a search wrong, but
    /// cannot make it panic, hang or leave the grid.
    ///
    /// # Errors
    ///
    /// [`Error::NotAGrid`] and [`Error::NewerGrid`].
    pub fn from_bytes(storage: S) -> Result<Self, Error> {
        Ok(Self { size: layout::read_header(storage.as_ref())?, storage })
    }

    /// The bytes to save: [`Grid::bytes`] of them.
    pub fn as_bytes(&self) -> &[u8] {
        debug_assert!(self.storage.as_ref().len() >= layout::bytes(self.size));
        self.storage.as_ref().get(..layout::bytes(self.size)).unwrap_or_default()
    }

    /// Whether `cell` is a wall, or is not on the grid.
    #[inline]
    pub fn is_wall(&self, cell: Cell) -> bool {
        let bytes = self.storage.as_ref().get(HEADER..).unwrap_or_default();
        let rows = Lines::new(bytes, self.size.cols);
        !self.size.contains(cell) || !rows.is_open(cell.row, cell.col)
    }

    pub(super) fn view(&self, moves: Moves) -> GridView<'_> {
        GridView::new(self.size, moves, planes(self.size, self.storage.as_ref()))
    }

    pub(super) fn shared(&self) -> Grid<GridBytes<'_>> {
        Grid { size: self.size, storage: GridBytes(Access::Shared(self.storage.as_ref())) }
    }
}

impl<S: AsMut<[u8]>> Grid<S> {
    /// Writes a grid to `storage`, which may hold anything to begin with.
    ///
    /// # Errors
    ///
    /// [`Error::NotEnoughMemory`] with less than [`Grid::bytes`], and [`Error::TooLarge`].
    pub fn new(size: Size, is_wall: impl FnMut(Cell) -> bool, storage: S) -> Result<Self, Error> {
        Self::from_words(size, word_by_word(size, is_wall), storage)
    }

    /// As [`Grid::new`], from a map that is packed already.
    ///
    /// `walls` gives [`Word::BITS`] cells of a row, from a cell whose column is a multiple of that.
    /// Bit 0 is the leftmost, a set bit is a wall, and bits beyond the last column are ignored.
    ///
    /// # Errors
    ///
    /// Those of [`Grid::new`].
    pub fn from_words(
        size: Size,
        walls: impl FnMut(Cell) -> Word,
        mut storage: S,
    ) -> Result<Self, Error> {
        layout::write_header(size, storage.as_mut())?;
        let mut grid = Self { size, storage };
        grid.replace_walls(walls);
        Ok(grid)
    }

    /// Builds a wall at `cell`, or removes one.
    ///
    /// # Errors
    ///
    /// [`Error::OutsideGrid`].
    pub fn set_wall(&mut self, cell: Cell, wall: bool) -> Result<(), Error> {
        self.change(cell, wall).map(|_| ())
    }

    /// As [`Grid::set_wall`], and says whether the cell was otherwise before.
    pub(super) fn change(&mut self, cell: Cell, wall: bool) -> Result<bool, Error> {
        Error::unless_inside(self.size, &[cell])?;
        // A sensor mostly repeats itself, so that case comes first.
        let cells = self.storage.as_mut().get(HEADER..).ok_or(Error::SharedGrid)?;
        if Lines::new(cells, self.size.cols).is_open(cell.row, cell.col) != wall {
            return Ok(false);
        }
        let [mut rows, mut columns] =
            layout::planes_mut(self.size, self.storage.as_mut()).ok_or(Error::SharedGrid)?;
        rows.toggle(cell.row, cell.col);
        columns.toggle(cell.col, cell.row);
        Ok(true)
    }

    pub(super) fn replace_walls(&mut self, walls: impl FnMut(Cell) -> Word) {
        if let Some(planes) = layout::planes_mut(self.size, self.storage.as_mut()) {
            fill::open_all_but(self.size, planes, walls);
        }
    }
}

/// Asks `is_wall` about a word of cells at a time.
pub fn word_by_word(size: Size, mut is_wall: impl FnMut(Cell) -> bool) -> impl FnMut(Cell) -> Word {
    move |Cell { row, col }| {
        let bit = |place| Word::from(is_wall(Cell::new(row, col + place))) << place;
        (0..WORD_BITS.min(size.cols - col)).map(bit).sum()
    }
}

impl<S> fmt::Debug for Grid<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Grid").field("size", &self.size).finish_non_exhaustive()
    }
}

/// The bytes of a borrowing [`Planner`](crate::Planner)'s grid: a part of its memory, or those of a
/// grid that it shares.
pub struct GridBytes<'m>(Access<'m>);

enum Access<'m> {
    Own(&'m mut [u8]),
    Shared(&'m [u8]),
}

impl<'m> GridBytes<'m> {
    pub(super) fn own(memory: &'m mut [Word]) -> Self {
        Self(Access::Own(as_values(memory)))
    }
}

impl AsRef<[u8]> for GridBytes<'_> {
    #[inline]
    fn as_ref(&self) -> &[u8] {
        match &self.0 {
            Access::Own(bytes) => bytes,
            Access::Shared(bytes) => bytes,
        }
    }
}

/// A shared grid has no bytes that may be written.
impl AsMut<[u8]> for GridBytes<'_> {
    #[inline]
    fn as_mut(&mut self) -> &mut [u8] {
        match &mut self.0 {
            Access::Own(bytes) => bytes,
            Access::Shared(_) => &mut [],
        }
    }
}

impl fmt::Debug for GridBytes<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GridBytes").finish_non_exhaustive()
    }
}
