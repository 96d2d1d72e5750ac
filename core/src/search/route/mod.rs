//! The cheapest way between two cells under two ranked costs.
//!
//! One 0-1 search for each rank. The first goes out from the goal and counts major tolls. The
//! second goes from the start and counts minor tolls, but takes only the steps that the first has
//! shown to waste no major toll.

mod levels;
mod zero_one;

use core::fmt;

use self::levels::MajorLevels;
use self::zero_one::Terrain;
use super::frontier::Wave;
use super::{Arena, Error, Path, words_for};
use crate::grid::{Cell, Layout, Size, Step, Word};

/// What it costs to pass through a cell, for [`Route`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Toll {
    /// Nothing.
    Free,
    /// One of the cost that breaks ties.
    Minor,
    /// One of the cost that matters most.
    Major,
    /// One of each.
    Both,
    /// The cell cannot be entered.
    Wall,
}

/// The tolls along a way. Costs compare by `major`, and then by `minor`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Cost {
    /// The number of cells with a major toll.
    pub major: u32,
    /// The number of cells with a minor toll.
    pub minor: u32,
}

/// The way with the fewest major tolls, and of those the one with the fewest minor tolls.
///
/// Every cell of a way counts, the start and the goal too. Each question is a search of its own,
/// and takes O(cells) time on any map.
///
/// ```
/// use gridtide_core::{Cell, Cost, Route, Size, Toll};
///
/// const SIZE: Size = Size::new(3, 3);
/// let map = [b".!.", b"~#~", b"..."];
/// let toll = |cell: Cell| match map[cell.row][cell.col] {
///     b'!' => Toll::Major,
///     b'~' => Toll::Minor,
///     b'#' => Toll::Wall,
///     _ => Toll::Free,
/// };
///
/// let mut memory = [0; Route::words_with_path(SIZE)];
/// let mut route = Route::new(SIZE, toll, &mut memory)?;
/// let (cost, path) = route.path(Cell::new(0, 0), Cell::new(0, 2))?;
/// assert_eq!(cost, Cost { major: 0, minor: 2 });
/// assert_eq!(path.len(), 7);
/// # Ok::<(), gridtide_core::Error>(())
/// ```
pub struct Route<'m> {
    layout: Layout,
    floor: &'m [Word],
    major: &'m [Word],
    minor: &'m [Word],
    scratch: Arena<'m>,
}

impl<'m> Route<'m> {
    /// The memory that [`Route::cost`] needs: about 10 bits a cell.
    pub const fn words(size: Size) -> usize {
        let layout = Layout::new(size);
        4 * layout.words() + MajorLevels::words(layout) + Wave::words(layout)
    }

    /// The memory that [`Route::path`] needs: 4 bytes and about 14 bits a cell.
    pub const fn words_with_path(size: Size) -> usize {
        let layout = Layout::new(size);
        let levels = MajorLevels::words(layout) + words_for::<u32>(layout.cells());
        4 * layout.words() + levels + Path::words(layout)
    }

    /// Stores the grid.
    ///
    /// # Errors
    ///
    /// [`Error::NotEnoughMemory`] with less than [`Route::words`], and [`Error::TooLarge`].
    pub fn new(
        size: Size,
        mut toll: impl FnMut(Cell) -> Toll,
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        Self::from_planes(size, memory, |layout, planes| {
            layout.write_cells(planes, |cell| {
                let toll = toll(cell);
                let pays = |one: Toll| toll == one || toll == Toll::Both;
                [toll != Toll::Wall, pays(Toll::Major), pays(Toll::Minor)]
            });
        })
    }

    /// As [`Route::new`], where `write` fills in the cells that are not walls, those with a major
    /// toll and those with a minor toll.
    pub(crate) fn from_planes(
        size: Size,
        memory: &'m mut [Word],
        write: impl FnOnce(Layout, [&mut [Word]; 3]),
    ) -> Result<Self, Error> {
        let (layout, mut scratch) = Arena::for_grid(size, memory, Self::words(size))?;
        let [floor, major, minor] = [(); 3].map(|()| scratch.plane(layout));
        write(layout, [floor, major, minor]);
        Ok(Self { layout, floor, major, minor, scratch })
    }

    /// The cost of the cheapest way from `start` to `goal`.
    ///
    /// # Errors
    ///
    /// [`Error::Unreachable`], [`Error::BlockedStart`] and [`Error::OutsideGrid`].
    pub fn cost(&mut self, start: Cell, goal: Cell) -> Result<Cost, Error> {
        self.lend().search(start, goal, None).map(|(cost, _)| cost)
    }

    /// That cost, and a shortest way that has it.
    ///
    /// # Errors
    ///
    /// [`Error::NotEnoughMemory`] with less than [`Route::words_with_path`], and those of
    /// [`Route::cost`].
    pub fn path(&mut self, start: Cell, goal: Cell) -> Result<(Cost, Path<'_>), Error> {
        self.lend().into_path(start, goal)
    }

    pub(crate) fn into_path(mut self, start: Cell, goal: Cell) -> Result<(Cost, Path<'m>), Error> {
        let Self { layout, minor, .. } = self;
        self.scratch.require(Self::words_with_path(layout.size()))?;
        let minors: &mut [u32] = self.scratch.take(layout.cells());
        minors.fill(u32::MAX);
        let (cost, majors) = self.search(start, goal, Some(minors))?;
        let unseen = self.scratch.plane(layout);
        unseen.copy_from_slice(self.floor);
        let path = Path::trace(layout, [start, goal], unseen, self.scratch, &|from, to, _| {
            let before = minors[layout.index(to)].checked_sub(layout.get(minor, to).into());
            before == Some(minors[layout.index(from)]) && majors.wastes_nothing(layout, from, to)
        })?;
        Ok((cost, path))
    }

    /// Runs both searches. `minors` gets the minor cost of each cell that the second reaches.
    fn search(
        &mut self,
        start: Cell,
        goal: Cell,
        mut minors: Option<&mut [u32]>,
    ) -> Result<(Cost, MajorLevels<'m>), Error> {
        let Self { layout, floor, major, minor, .. } = *self;
        Error::unless_inside(layout.size(), &[start, goal])?;
        if !layout.get(floor, start) {
            return Err(Error::BlockedStart);
        }
        let mut majors = MajorLevels::new(layout, major, &mut self.scratch);
        let mut scratch = self.scratch.lend();
        let unseen = scratch.plane(layout);

        unseen.copy_from_slice(floor);
        let anywhere = |_, _: Step| Word::MAX;
        let terrain = Terrain { layout, tolls: major, stops: major, allowed: anywhere };
        let major_cost =
            terrain.search([goal, start], unseen, scratch.lend(), |word, bits, level| {
                majors.record(word, bits, level);
            })?;

        // Only what the first search has visited has a level.
        unseen.iter_mut().zip(floor).for_each(|(unseen, floor)| *unseen ^= floor);
        let thrifty = |word, step| majors.thrifty(word, step);
        let terrain = Terrain { layout, tolls: minor, stops: major, allowed: thrifty };
        let minor_cost = terrain.search([start, goal], unseen, scratch, |word, bits, level| {
            if let Some(minors) = &mut minors {
                layout.cells_of(word, bits).for_each(|cell| minors[layout.index(cell)] = level);
            }
        })?;
        Ok((Cost { major: major_cost, minor: minor_cost }, majors))
    }

    const fn lend(&mut self) -> Route<'_> {
        Route { scratch: self.scratch.lend(), ..*self }
    }
}

impl fmt::Debug for Route<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Route").field("size", &self.layout.size()).finish_non_exhaustive()
    }
}
