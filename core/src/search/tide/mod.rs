//! A hazard that starts from all its sources at once: a breadth-first search with many starts.

mod race;

pub use self::race::Exit;
use self::race::Race;
use super::arena::Arena;
use super::breadth_first;
use super::error::Error;
use super::map::Map;
use super::packed::PackedCells;
use super::path::{Path, Reached, back};
use super::wave::{Levels, Wave};
use crate::grid::{Cell, Size, Tiles, Word};

/// How far a [`Tide`] gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Extent {
    /// The cell that is covered last, or the first such in reading order. `None` without sources.
    pub last: Option<Reached>,
    /// Whether only walls are left in the end.
    pub covers_all: bool,
}

/// A hazard that is at all its sources at time 0, and spreads one step at a time around walls.
///
/// Unlike a [`Spread`](crate::Spread) it keeps no arrival times, and so needs a quarter of the
/// memory. Each question spreads it anew, in O(cells) time on any map.
///
/// ```
/// use gridtide_core::{Cell, Exit, Size, Tide};
///
/// const SIZE: Size = Size::new(2, 6);
/// let map = [b"*..#..", b"......"];
/// let is = |symbol: u8| move |cell: Cell| map[cell.row][cell.col] == symbol;
///
/// let mut memory = [0; Tide::words_with_path(SIZE)];
/// let mut tide = Tide::new(SIZE, is(b'#'), is(b'*'), &mut memory)?;
/// let last = tide.extent().last.unwrap();
/// assert_eq!((last.cell, last.time), (Cell::new(0, 5), 7));
///
/// let (steps, path) = tide.race_path(Cell::new(0, 2), Exit::Refuge(Cell::new(0, 4)))?;
/// assert_eq!((steps, path.len()), (4, 5));
/// # Ok::<(), gridtide_core::Error>(())
/// ```
pub struct Tide<'m> {
    map: Map<'m>,
    sources: &'m [Word],
    wave: Wave<'m>,
    /// Room for the walker of a race.
    spare: Arena<'m>,
}

impl<'m> Tide<'m> {
    /// The memory that the questions without a path need: about 8 bits a cell.
    pub const fn words(size: Size) -> usize {
        Map::words(size) + Tiles::new(size).words() + Wave::words(size) + Race::words(size)
    }

    /// The memory that those with a path need, which is no more.
    pub const fn words_with_path(size: Size) -> usize {
        Self::words(size)
    }

    /// Stores the grid. A wall is never a source.
    ///
    /// # Errors
    ///
    /// [`Error::NotEnoughMemory`] with less than [`Tide::words`], and [`Error::TooLarge`].
    pub fn new(
        size: Size,
        mut is_wall: impl FnMut(Cell) -> bool,
        mut is_source: impl FnMut(Cell) -> bool,
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        let (_, mut arena) = Arena::for_grid(size, memory, Self::words(size))?;
        let sources = arena.cleared(Tiles::new(size).words());
        let map = Map::new(size, &mut arena, |tiles, walls| {
            tiles.pack([walls, sources], |cell| {
                if is_wall(cell) { [true, false] } else { [false, is_source(cell)] }
            });
        });
        Ok(Self::with_map(map, sources, arena))
    }

    /// As [`Tide::new`], for walls and sources that are packed already.
    ///
    /// # Errors
    ///
    /// Those of [`Tide::new`], and [`Error::OutsideGrid`] for a set of another size.
    pub fn from_packed(
        size: Size,
        walls: impl PackedCells<'m>,
        sources: impl PackedCells<'m>,
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        let (_, mut arena) = Arena::for_grid(size, memory, Self::words(size))?;
        walls.check(size).and(sources.check(size))?;
        let map = Map::from_packed(size, &mut arena, walls);
        let sources = map.open_among(sources, &mut arena);
        Ok(Self::with_map(map, sources, arena))
    }

    fn with_map(map: Map<'m>, sources: &'m [Word], mut spare: Arena<'m>) -> Self {
        Self { wave: Wave::new(map.tiles().words(), &mut spare), map, sources, spare }
    }

    /// How far the hazard gets, and when.
    pub fn extent(&mut self) -> Extent {
        self.break_out();
        let (Self { map, wave, .. }, mut last) = (self, None::<Reached>);
        let (tiles, times) = (map.tiles(), &mut { Levels::ALL });
        breadth_first::flood_map(
            (map, wave),
            times,
            #[cfg_attr(not(target_os = "none"), inline(always))]
            |map, word, bits, &mut Levels { current: time, .. }| {
                map.label(word, bits, 0);
                // This is not the last level if it leads on within the tile.
                if Tiles::within([bits; 4]) & map.unvisited(word) == 0 {
                    let rival = last.filter(|last| last.time == time).map(|last| last.cell);
                    let first = tiles.cells_in(word, bits).take(1).chain(rival).min();
                    last = first.map(|cell| Reached { cell, time });
                }
                bits
            },
        );
        Extent { last, covers_all: (0..tiles.words()).all(|word| map.unvisited(word) == 0) }
    }

    /// The path by which the hazard comes to `cell`, from a nearest source.
    ///
    /// # Errors
    ///
    /// [`Error::Unreachable`] and [`Error::OutsideGrid`].
    pub fn path_to(&mut self, cell: Cell) -> Result<Path<'_>, Error> {
        let Self { map, sources, wave, .. } = self;
        let tiles = map.tiles();
        map.reset_everywhere();
        let is_source = |cell| tiles.get(sources, cell);
        let source =
            match breadth_first::nearest((map, wave), (cell, u32::MAX), |_, _| true, is_source) {
                Err(Error::BlockedStart) => Err(Error::Unreachable),
                found => found,
            }?;
        // The search went against the hazard, so the way back from its end is the way forward.
        let steps = back::steps_back(map, back::half_the_time, source);
        let directions = (0..).zip(steps.map(|(_, direction)| direction.opposite()));
        Ok(Path::write(wave, (source.cell, source.time), directions))
    }

    /// The fewest steps from `start` to `exit`, for a walker who sets out at time 0 and must be at
    /// each cell strictly before the hazard.
    ///
    /// # Errors
    ///
    /// [`Error::Unreachable`], [`Error::BlockedStart`] and [`Error::OutsideGrid`].
    pub fn race(&mut self, start: Cell, exit: Exit) -> Result<u32, Error> {
        Ok(self.last_cell_before(exit, start)?.map_or(0, |last| last.time + 1))
    }

    /// Those steps, and the walker's path. It ends in the refuge, or on the border.
    ///
    /// # Errors
    ///
    /// Those of [`Tide::race`].
    pub fn race_path(&mut self, start: Cell, exit: Exit) -> Result<(u32, Path<'_>), Error> {
        let Some(last) = self.last_cell_before(exit, start)? else {
            return Ok((0, Path::write(&mut self.wave, (start, 0), [].into_iter())));
        };
        let step_in = exit.step_in_from(last.cell).map(|direction| (last, direction));
        let steps = back::steps_back(&self.map, back::half_the_time, last).chain(step_in);
        let length = last.time + u32::from(step_in.is_some());
        Ok((last.time + 1, back::write(&mut self.wave, (start, length), steps)))
    }

    /// Where the walker is one step from `exit`, or `None` if it starts in the refuge.
    fn last_cell_before(&mut self, exit: Exit, start: Cell) -> Result<Option<Reached>, Error> {
        let tiles = self.map.tiles();
        Error::unless_inside(tiles.size(), &[start, exit.refuge().unwrap_or(start)])?;
        if exit == Exit::Refuge(start) {
            return Ok(None);
        }
        if self.map.is_wall(start) || tiles.get(self.sources, start) {
            return Err(Error::BlockedStart);
        }
        self.break_out();
        Race { map: &mut self.map, hazard: &mut self.wave }
            .run(start, exit, self.spare.lend())
            .map(Some)
    }

    /// Forgets the last question, and puts the wave at the sources.
    fn break_out(&mut self) {
        self.map.reset_everywhere();
        self.wave.clear();
        self.sources.iter().enumerate().for_each(|(word, &bits)| self.wave.now().add(word, bits));
    }
}

debug_shows!(Tide, size: map.tiles().size());
