//! Cells that are packed already, which a search takes in place of a closure.

use super::arena::Arena;
use super::error::Error;
use super::geometry::CellSet;
use crate::grid::{Cell, Layout, Size, Tiles, Word};

/// A set of cells in one bit each: a `&`[`CellSet`], or [`NoCells`].
///
/// Where a search's `new` asks a closure about each cell, its `from_packed` takes one of these and
/// reads a word at a time. The set is free again as soon as the search is made. `'m` is how long
/// the search has its memory.
///
/// ```
/// use gridtide_core::{Cell, CellSet, Cost, NoCells, Route, Shortest, Size};
///
/// const SIZE: Size = Size::new(3, 4);
/// let rocks = CellSet::new(SIZE, [0b0010, 0b0010, 0b0000])?;
/// let (start, goal) = (Cell::new(0, 0), Cell::new(0, 2));
///
/// let mut memory = [0; Route::words(SIZE)];
/// let mut around = Shortest::from_packed(SIZE, &rocks, &mut memory)?;
/// assert_eq!(around.path(start, goal)?.len(), 7);
///
/// let mut over = Route::from_packed(SIZE, NoCells, &rocks, NoCells, &mut memory)?;
/// assert_eq!(over.cost(start, Cell::new(0, 1))?, Cost { major: 1, minor: 0 });
/// # Ok::<(), gridtide_core::Error>(())
/// ```
pub trait PackedCells<'m>: Copy {
    /// Whether the type alone says that there are no cells, so that no code is needed for them.
    #[doc(hidden)]
    const IS_NONE: bool = false;

    /// Refuses a set that was made for a grid of another size.
    #[doc(hidden)]
    fn check(self, _size: Size) -> Result<(), Error> {
        Ok(())
    }

    /// The cells of one row in one upright strip. Bits beyond the last column mean nothing.
    ///
    /// `memory` is the start of the search's memory. A search packs its cells into the end of that
    /// before it writes anywhere else, so a puzzle's map may lie at the start and need no other.
    #[doc(hidden)]
    fn word(self, layout: Layout, row: usize, strip: usize, memory: &[Word]) -> Word;

    /// The cells as a plane in strips, if they lie that way already and will stay.
    #[doc(hidden)]
    fn as_plane(self) -> Option<&'m [Word]> {
        None
    }
}

impl<W: AsRef<[Word]>> PackedCells<'_> for &CellSet<W> {
    fn check(self, size: Size) -> Result<(), Error> {
        if self.size() == size { Ok(()) } else { Err(Error::OutsideGrid) }
    }

    #[inline]
    fn word(self, _: Layout, row: usize, strip: usize, _: &[Word]) -> Word {
        self.row(row)[strip]
    }
}

/// The empty set on a grid of any size, for a search that has no walls, sources or tolls.
#[derive(Clone, Copy, Debug)]
pub struct NoCells;

impl PackedCells<'_> for NoCells {
    const IS_NONE: bool = true;

    fn word(self, _: Layout, _: usize, _: usize, _: &[Word]) -> Word {
        0
    }
}

/// One of several planes in strips that lie end to end, as those of a puzzle's map do.
#[derive(Clone, Copy)]
pub struct MapPlane<'m> {
    /// `None` if they lie at the start of the search's memory.
    planes: Option<&'m [Word]>,
    number: u8,
    is_inverted: bool,
}

impl<'m> MapPlane<'m> {
    pub const fn new(planes: Option<&'m [Word]>, number: u8) -> Self {
        Self { planes, number, is_inverted: false }
    }

    /// All the other cells.
    pub const fn inverted(self) -> Self {
        Self { is_inverted: !self.is_inverted, ..self }
    }
}

impl<'m> PackedCells<'m> for MapPlane<'m> {
    #[inline]
    fn word(self, layout: Layout, row: usize, strip: usize, memory: &[Word]) -> Word {
        let plane = usize::from(self.number) * layout.words();
        let word = self.planes.unwrap_or(memory)[plane + layout.strip(strip).start + row];
        if self.is_inverted { !word } else { word }
    }

    fn as_plane(self) -> Option<&'m [Word]> {
        self.planes.filter(|_| self.number == 0 && !self.is_inverted)
    }
}

/// What adds the cells that pass `test` to an empty plane of tiles.
#[inline(always)]
pub fn asking(mut test: impl FnMut(Cell) -> bool) -> impl FnOnce(Tiles, &mut [Word]) {
    move |tiles, plane| tiles.pack([plane], |cell| [test(cell)])
}

/// Writes `cells` to an empty plane of `tiles`.
#[inline(never)]
pub fn write_tiles<'m, C: PackedCells<'m>>(
    cells: C,
    tiles: Tiles,
    plane: &mut [Word],
    memory: &[Word],
) {
    if !C::IS_NONE {
        tiles.repack(plane, |row, strip| cells.word(tiles.layout(), row, strip, memory));
    }
}

/// `cells` as a plane in strips, in the end of `arena`.
pub fn copy_in_strips<'m>(
    cells: impl PackedCells<'m>,
    layout: Layout,
    arena: &mut Arena<'m>,
) -> &'m mut [Word] {
    let plane = arena.split_off_end(layout.words()).cleared(layout.words());
    for strip in 0..layout.strips() {
        for (row, word) in plane[layout.strip(strip)].iter_mut().enumerate() {
            *word = cells.word(layout, row, strip, arena.unused()) & layout.strip_mask(strip);
        }
    }
    plane
}
