//! When a hazard that spreads from many sources arrives at each cell.

mod open;
mod source;
mod walled;

pub use self::source::Source;
use self::walled::{NEVER, Outbreak};
use super::arena::Arena;
use super::error::Error;
use super::packed::{PackedCells, asking, write_tiles};
use crate::grid::{Cell, Layout, Size, Tiles, Word};

/// When a hazard arrives at each cell, if it moves one step per unit of time from each source.
///
/// A cell may be listed as a source more than once, and there may be no source at all.
///
/// ```
/// use gridtide_core::{Cell, Size, Source, Spread};
///
/// const SIZE: Size = Size::new(3, 4);
/// let map = [b".#..", b".#.#", b"...#"];
/// let is_wall = |cell: Cell| map[cell.row][cell.col] == b'#';
/// let fire = [Source::new(Cell::new(0, 0), 10)];
///
/// let mut memory = [0; Spread::words(SIZE, 1)];
/// let spread = Spread::new(SIZE, is_wall, &fire, &mut memory)?;
/// assert_eq!(spread.arrival(Cell::new(0, 2)), Some(16));
/// assert_eq!(spread.arrival(Cell::new(0, 1)), None);
///
/// let mut memory = [0; Spread::words_without_walls(SIZE)];
/// let spread = Spread::without_walls(SIZE, fire, &mut memory)?;
/// assert_eq!(spread.arrival(Cell::new(0, 2)), Some(12));
/// # Ok::<(), gridtide_core::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Spread<'m> {
    layout: Layout,
    arrivals: Timetable<'m>,
}

#[derive(Clone, Copy)]
enum Timetable<'m> {
    Never,
    /// The first source's time, and how much later the hazard is at each cell, row after row.
    SinceFirst(u32, &'m [u16]),
    /// In the order of [`Tiles::index`].
    Absolute(&'m [u32]),
}

impl<'m> Spread<'m> {
    /// What [`Spread::new`] needs: 4 bytes and about 3 bits a cell, and 8 bytes a source.
    pub const fn words(size: Size, sources: usize) -> usize {
        walled::words(Layout::new(size), sources)
    }

    /// The memory that [`Spread::without_walls`] needs: 2 bytes a cell.
    pub const fn words_without_walls(size: Size) -> usize {
        open::words(Layout::new(size))
    }

    /// Spreads a hazard that has to go around walls.
    ///
    /// Takes O(cells + sources × log sources) time, however late the sources start.
    ///
    /// # Errors
    ///
    /// [`Error::BlockedStart`] for a source in a wall, [`Error::OutsideGrid`], [`Error::TooLarge`]
    /// and [`Error::NotEnoughMemory`].
    pub fn new(
        size: Size,
        is_wall: impl FnMut(Cell) -> bool,
        sources: &[Source],
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        Arena::for_grid(size, memory, Self::words(size, sources.len()))?;
        Self::from_sources(size, is_wall, sources.iter().copied(), memory)
    }

    /// As [`Spread::new`], for sources that are not in a slice. It goes through them once.
    ///
    /// # Errors
    ///
    /// Those of [`Spread::new`]. If the memory runs out before an iterator of unknown length does,
    /// the error counts only the sources that were seen.
    pub fn from_sources(
        size: Size,
        is_wall: impl FnMut(Cell) -> bool,
        sources: impl IntoIterator<Item = Source>,
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        let (layout, arena) = Arena::for_grid(size, memory, Self::words(size, 0))?;
        let times = Outbreak::new(layout, arena, asking(is_wall)).in_turn(sources.into_iter())?;
        Ok(Self { layout, arrivals: Timetable::Absolute(times) })
    }

    /// As [`Spread::from_sources`], for walls that are packed already.
    ///
    /// # Errors
    ///
    /// Those of [`Spread::from_sources`], and [`Error::OutsideGrid`] for a set of another size.
    pub fn from_packed(
        size: Size,
        walls: impl PackedCells<'m>,
        sources: impl IntoIterator<Item = Source>,
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        let (layout, arena) = Arena::for_grid(size, memory, Self::words(size, 0))?;
        walls.check(size)?;
        let pack = |tiles, plane: &mut [Word]| write_tiles(walls, tiles, plane, &[]);
        let times = Outbreak::new(layout, arena, pack).in_turn(sources.into_iter())?;
        Ok(Self { layout, arrivals: Timetable::Absolute(times) })
    }

    /// As [`Spread::new`], where each cell that passes `is_source` breaks out at time 0.
    ///
    /// However many those are, it takes O(cells) time and `Spread::words(size, 0)` of memory.
    ///
    /// # Errors
    ///
    /// Those of [`Spread::new`].
    pub fn from_cells(
        size: Size,
        is_wall: impl FnMut(Cell) -> bool,
        is_source: impl FnMut(Cell) -> bool,
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        let (layout, arena) = Arena::for_grid(size, memory, Self::words(size, 0))?;
        let times = Outbreak::new(layout, arena, asking(is_wall)).at_once(is_source)?;
        Ok(Self { layout, arrivals: Timetable::Absolute(times) })
    }

    /// Spreads a hazard that nothing stops, in less time and half the memory.
    ///
    /// Takes O(cells + sources) time. It goes through `sources` twice and does not store them.
    ///
    /// # Errors
    ///
    /// [`Error::UnrepeatableSources`] if a clone of the iterator yields other sources, as when
    /// clones share state; [`Error::OutsideGrid`], [`Error::TooLarge`] and
    /// [`Error::NotEnoughMemory`].
    pub fn without_walls(
        size: Size,
        sources: impl IntoIterator<Item = Source, IntoIter: Clone>,
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        let (layout, arena) = Arena::for_grid(size, memory, Self::words_without_walls(size))?;
        let delays = open::spread(layout, sources.into_iter(), arena)?;
        let since_first = |(first, delays)| Timetable::SinceFirst(first, delays);
        Ok(Self { layout, arrivals: delays.map_or(Timetable::Never, since_first) })
    }

    /// When the hazard covers `cell`, or `None` if it never does or the cell is not on the grid.
    ///
    /// Takes O(1) time.
    pub fn arrival(&self, cell: Cell) -> Option<u32> {
        let time = self.layout.size().contains(cell).then(|| self.arrival_or_never(cell));
        time.filter(|&time| time != NEVER)
    }

    pub(super) const fn size(&self) -> Size {
        self.layout.size()
    }

    pub(super) const fn has_walls(&self) -> bool {
        matches!(self.arrivals, Timetable::Absolute(_))
    }

    /// Whether a walker who is at `cell` at `time` is there strictly before the hazard.
    #[inline]
    pub(super) fn is_safe(&self, cell: Cell, time: u32) -> bool {
        time < self.arrival_or_never(cell)
    }

    #[inline]
    fn arrival_or_never(&self, cell: Cell) -> u32 {
        match self.arrivals {
            Timetable::Never => NEVER,
            Timetable::SinceFirst(first, delays) => {
                first + u32::from(delays[self.layout.index(cell)])
            }
            Timetable::Absolute(times) => times[Tiles::new(self.size()).index(cell)],
        }
    }
}

debug_shows!(Spread, size: layout.size());
