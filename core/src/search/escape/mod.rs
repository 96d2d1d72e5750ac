//! What a walker can reach ahead of a spreading hazard.

mod hadlock;

use core::fmt;
use core::ops::Range;

use self::hadlock::Stretch;
use super::frontier::Wave;
use super::{Arena, Error, Path, Spread};
use crate::grid::{Cell, Layout, Size, Word};

/// A cell that the walker can reach, and the earliest time at which it can be there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Reached {
    /// The cell.
    pub cell: Cell,
    /// The number of steps from the start.
    pub time: u32,
}

/// What a walker can reach ahead of a [`Spread`], and when.
///
/// The walker is at the start at time 0, takes one step per unit of time, and must be at each cell
/// strictly before the hazard. Its walls need not be the hazard's.
///
/// Each question is a search of its own, and takes O(cells) time on any map.
///
/// ```
/// use gridtide_core::{Cell, Escape, Size, Source, Spread};
///
/// const SIZE: Size = Size::new(2, 7);
/// let map = [b"E..#..E", b"......."];
/// let is = |symbol: u8| move |cell: Cell| map[cell.row][cell.col] == symbol;
///
/// let mut memory = [0; Spread::words(SIZE, 1)];
/// let fire = Spread::new(SIZE, is(b'#'), &[Source::new(Cell::new(1, 0), 1)], &mut memory)?;
///
/// let mut memory = [0; Escape::words_with_path(SIZE)];
/// let mut escape = Escape::new(&fire, is(b'#'), &mut memory)?;
/// let start = Cell::new(0, 2);
/// // The fire gets to the nearer exit just as the walker would.
/// let exit = escape.nearest(start, is(b'E'))?;
/// assert_eq!((exit.cell, exit.time), (Cell::new(0, 6), 6));
/// assert_eq!(escape.path(start, exit.cell)?.len(), 7);
/// # Ok::<(), gridtide_core::Error>(())
/// ```
pub struct Escape<'m> {
    spread: Spread<'m>,
    walls: &'m [Word],
    scratch: Arena<'m>,
}

impl<'m> Escape<'m> {
    /// The memory that every question but [`Escape::path`] needs: about 6 bits a cell.
    pub const fn words(size: Size) -> usize {
        let layout = Layout::new(size);
        2 * layout.words() + Wave::words(layout)
    }

    /// The memory that [`Escape::path`] needs: about 10 bits a cell.
    pub const fn words_with_path(size: Size) -> usize {
        let layout = Layout::new(size);
        2 * layout.words() + Path::words(layout)
    }

    /// Prepares for a walker who flees from `spread` and cannot enter walls.
    ///
    /// # Errors
    ///
    /// [`Error::NotEnoughMemory`] with less than [`Escape::words`].
    pub fn new(
        spread: &Spread<'m>,
        mut is_wall: impl FnMut(Cell) -> bool,
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        let layout = spread.layout();
        let mut scratch = Arena::new(memory, Self::words(layout.size()))?;
        let walls = scratch.plane(layout);
        layout.write_cells([walls], |cell| [is_wall(cell)]);
        Ok(Self::on_plane(spread, walls, scratch))
    }

    /// As [`Escape::new`], with the walls already packed. That saves a plane of `scratch`.
    pub(crate) const fn on_plane(
        spread: &Spread<'m>,
        walls: &'m [Word],
        scratch: Arena<'m>,
    ) -> Self {
        Self { spread: *spread, walls, scratch }
    }

    /// Calls `visit` once for each cell that can be reached, the start included, in no set order.
    ///
    /// # Errors
    ///
    /// [`Error::BlockedStart`] and [`Error::OutsideGrid`].
    pub fn for_each(&mut self, start: Cell, mut visit: impl FnMut(Reached)) -> Result<(), Error> {
        self.search(start, |stretch| stretch.cells().for_each(&mut visit))
    }

    /// The goal that can be reached soonest. Of several, it is the first in reading order.
    ///
    /// # Errors
    ///
    /// [`Error::Unreachable`], [`Error::BlockedStart`] and [`Error::OutsideGrid`].
    pub fn nearest(
        &mut self,
        start: Cell,
        mut is_goal: impl FnMut(Cell) -> bool,
    ) -> Result<Reached, Error> {
        let (found, goal) = self.best(start, &mut is_goal)?;
        if found { Ok(goal) } else { Err(Error::Unreachable) }
    }

    /// The highest score among the cells that can be reached, the start included, and the cell
    /// with that score that can be reached soonest. Of several, it is the first in reading order.
    ///
    /// # Errors
    ///
    /// [`Error::BlockedStart`] and [`Error::OutsideGrid`].
    pub fn best<S: Ord>(
        &mut self,
        start: Cell,
        score: impl FnMut(Cell) -> S,
    ) -> Result<(S, Reached), Error> {
        self.best_with_sieve(start, score, |_, _, _| true)
    }

    /// As [`Escape::best`], for a caller who can tell at a glance whether any of some columns of a
    /// row scores as much as the best so far.
    pub(crate) fn best_with_sieve<S: Ord>(
        &mut self,
        start: Cell,
        mut score: impl FnMut(Cell) -> S,
        may_match: impl Fn(usize, Range<usize>, &S) -> bool,
    ) -> Result<(S, Reached), Error> {
        self.check_start(start)?;
        let mut best = (score(start), Reached { cell: start, time: 0 });
        let order = |reached: Reached| (reached.time, reached.cell);
        self.search(start, |stretch| {
            if may_match(stretch.row, stretch.cols.clone(), &best.0) {
                for reached in stretch.cells() {
                    let score = score(reached.cell);
                    if score >= best.0 && (score > best.0 || order(reached) < order(best.1)) {
                        best = (score, reached);
                    }
                }
            }
        })?;
        Ok(best)
    }

    /// A quickest way from `start` to `goal` that stays ahead of the hazard.
    ///
    /// # Errors
    ///
    /// [`Error::NotEnoughMemory`] with less than [`Escape::words_with_path`],
    /// [`Error::Unreachable`], [`Error::BlockedStart`] and [`Error::OutsideGrid`].
    pub fn path(&mut self, start: Cell, goal: Cell) -> Result<Path<'_>, Error> {
        let size = self.spread.layout().size();
        self.scratch.require(Self::words_with_path(size))?;
        Error::unless_inside(size, &[goal])?;
        let goal = self.nearest(start, |cell| cell == goal)?;
        self.lend().into_path(start, goal)
    }

    /// The way to a cell that a search from `start` has reached. The memory is known to suffice.
    pub(crate) fn into_path(mut self, start: Cell, goal: Reached) -> Result<Path<'m>, Error> {
        let unseen = self.floor();
        let spread = self.spread;
        Path::trace(spread.layout(), [start, goal.cell], unseen, self.scratch, &|cell, _, steps| {
            goal.time.checked_sub(steps as u32).is_some_and(|time| spread.is_safe(cell, time))
        })
    }

    fn search(&mut self, start: Cell, visit: impl FnMut(Stretch)) -> Result<(), Error> {
        self.check_start(start)?;
        let mut escape = self.lend();
        let unseen = escape.floor();
        let wave = Wave::new(escape.spread.layout(), &mut escape.scratch);
        hadlock::search(&escape.spread, start, unseen, wave, visit);
        Ok(())
    }

    fn check_start(&self, start: Cell) -> Result<(), Error> {
        let layout = self.spread.layout();
        Error::unless_inside(layout.size(), &[start])?;
        let blocked = layout.get(self.walls, start) || !self.spread.is_safe(start, 0);
        if blocked { Err(Error::BlockedStart) } else { Ok(()) }
    }

    /// Takes a plane from the scratch memory, and marks in it the cells that are not walls.
    fn floor(&mut self) -> &'m mut [Word] {
        let layout = self.spread.layout();
        let floor = self.scratch.plane(layout);
        layout.write_words(floor, |word| !self.walls[word]);
        floor
    }

    const fn lend(&mut self) -> Escape<'_> {
        Escape { spread: self.spread, walls: self.walls, scratch: self.scratch.lend() }
    }
}

impl fmt::Debug for Escape<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Escape").field("spread", &self.spread).finish_non_exhaustive()
    }
}
