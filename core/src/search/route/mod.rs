//! The cheapest path between two cells under two ranked costs: a 0-1 search for each rank.
//!
//! The first search goes out from the goal and counts major tolls. The second goes from the start
//! and counts minor tolls, but takes only the *tight* steps: those that the first has shown to
//! waste no major toll. In both, a cell's toll is paid on the step out of it.

mod potentials;
mod tolls;
mod tracer;

use self::potentials::Potentials;
use self::tolls::count_tolls;
use self::tracer::Tracer;
use super::arena::Arena;
use super::error::Error;
use super::map::Map;
use super::packed::PackedCells;
use super::path::Path;
use super::wave::Wave;
use crate::grid::{Cell, Size, Tiles, Word};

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

/// The tolls along a path. Costs compare by `major`, and then by `minor`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Cost {
    /// The number of cells with a major toll.
    pub major: u32,
    /// The number of cells with a minor toll.
    pub minor: u32,
}

/// The path with the fewest major tolls, and of those the one with the fewest minor tolls.
///
/// Every cell of a path counts, the start and the goal too. A question takes time in proportion
/// to what it visits, and O(cells) at worst. Without tolls, [`Shortest`](crate::Shortest) is
/// faster.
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
    map: Map<'m>,
    wave: Wave<'m>,
    major: &'m [Word],
    /// `None` if no cell has a minor toll.
    minor: Option<&'m [Word]>,
    /// These two are made from `spare` when a question first needs them.
    potentials: Option<Potentials<'m>>,
    tracer: Option<Tracer<'m>>,
    spare: Arena<'m>,
}

impl<'m> Route<'m> {
    /// The memory that [`Route::cost`] needs: about 8 bits a cell.
    pub const fn words(size: Size) -> usize {
        Self::words_for_major_tolls(size) + Tiles::new(size).words() + Potentials::words(size)
    }

    /// The memory that [`Route::path`] needs: 4 bytes and about 13 bits a cell.
    pub const fn words_with_path(size: Size) -> usize {
        Self::words(size) + Tracer::words(size)
    }

    /// What [`Route::cost`] uses, the map included, if there is no plane of minor tolls.
    pub(crate) const fn words_for_major_tolls(size: Size) -> usize {
        Map::words(size) + Tiles::new(size).words() + Wave::words(size)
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
        let (_, mut arena) = Arena::for_grid(size, memory, Self::words(size))?;
        let [major, minor] = [(); 2].map(|()| arena.cleared(Tiles::new(size).words()));
        let map = Map::new(size, &mut arena, |tiles, walls| {
            tiles.pack([walls, major, minor], |cell| {
                let toll = toll(cell);
                let pays = |one: Toll| toll == one || toll == Toll::Both;
                [toll == Toll::Wall, pays(Toll::Major), pays(Toll::Minor)]
            });
        });
        Ok(Self::with_map(map, [major, minor], arena))
    }

    /// As [`Route::new`], for the walls and the cells with each toll, packed already. A cell may
    /// have both tolls, and those of a wall do not count.
    ///
    /// # Errors
    ///
    /// Those of [`Route::new`], and [`Error::OutsideGrid`] for a set of another size.
    pub fn from_packed<Minor: PackedCells<'m>>(
        size: Size,
        walls: impl PackedCells<'m>,
        major: impl PackedCells<'m>,
        minor: Minor,
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        let needed =
            if Minor::IS_NONE { Self::words_for_major_tolls(size) } else { Self::words(size) };
        let (_, mut arena) = Arena::for_grid(size, memory, needed)?;
        walls.check(size).and(major.check(size)).and(minor.check(size))?;
        let map = Map::from_packed(size, &mut arena, walls);
        let major = map.open_among(major, &mut arena);
        let minor = if Minor::IS_NONE { &[] } else { map.open_among(minor, &mut arena) };
        Ok(Self::with_map(map, [major, minor], arena))
    }

    /// The planes are those of the cells with each toll. The second may be empty.
    fn with_map(map: Map<'m>, [major, minor]: [&'m [Word]; 2], mut spare: Arena<'m>) -> Self {
        let wave = Wave::new(map.tiles().words(), &mut spare);
        Self { map, wave, major, minor: unless_empty(minor), potentials: None, tracer: None, spare }
    }

    /// Gives a minor toll to each cell that has no major one but a neighbour with one, other than
    /// the `exempt`. It is for a new search with no minor tolls, in [`Route::words`] of memory.
    /// Here the major tolls lie in tiles, which makes this much cheaper than before packing.
    #[cfg(feature = "puzzles")]
    pub(crate) fn put_minor_tolls_beside_major(&mut self, exempt: [Cell; 2]) {
        let (tiles, major) = (self.map.tiles(), self.major);
        let major_in = |word| major.get(word).map_or(0, |&bits| bits);
        let minor = self.spare.take(major.len());
        for (word, bits) in minor.iter_mut().enumerate() {
            *bits = tiles.beside(word, self.map.unvisited(word) & !major_in(word), major_in);
        }
        for (word, bit) in exempt.map(|cell| tiles.locate(cell)) {
            minor[word] &= !bit;
        }
        self.minor = unless_empty(minor);
    }

    /// The cost of the cheapest path from `start` to `goal`.
    ///
    /// # Errors
    ///
    /// [`Error::Unreachable`], [`Error::BlockedStart`] and [`Error::OutsideGrid`].
    pub fn cost(&mut self, start: Cell, goal: Cell) -> Result<Cost, Error> {
        self.map.check_ends([start, goal])?;
        // A cost is the same both ways, so a single search may as well go out from the start.
        self.search(if self.minor.is_some() { [start, goal] } else { [goal, start] }, false)
    }

    /// That cost, and a shortest path that has it.
    ///
    /// # Errors
    ///
    /// [`Error::NotEnoughMemory`] with less than [`Route::words_with_path`], and those of
    /// [`Route::cost`].
    pub fn path(&mut self, start: Cell, goal: Cell) -> Result<(Cost, Path<'_>), Error> {
        let tiles = self.map.tiles();
        if self.tracer.is_none() {
            let potentials =
                self.potentials.as_ref().map_or(Potentials::words(tiles.size()), |_| 0);
            self.spare.require_unused(potentials + Tracer::words(tiles.size()))?;
        }
        self.map.check_ends([start, goal])?;
        self.tracer.get_or_insert_with(|| Tracer::new(tiles, &mut self.spare)).clear();
        let cost = self.search([start, goal], true)?;
        let Self { map, wave, minor, potentials: Some(potentials), tracer: Some(tracer), .. } =
            self
        else {
            return Err(Error::Unreachable);
        };
        let before_goal = cost.minor - minor.map_or(0, |minor| tiles.get(minor, goal).into());
        Ok((cost, tracer.trace((map, wave), [start, goal], potentials, (*minor, before_goal))?))
    }

    /// Runs the searches between two open ends. If `tracing`, it leaves what the tracer needs.
    fn search(&mut self, [start, goal]: [Cell; 2], tracing: bool) -> Result<Cost, Error> {
        let Self { map, wave, major, minor, potentials, tracer, spare } = self;
        let tiles = map.tiles();
        let mut potentials = (tracing || minor.is_some())
            .then(|| potentials.get_or_insert_with(|| Potentials::new(tiles, major, spare)));
        potentials.iter_mut().for_each(|potentials| potentials.clear());
        let record = |word, bits, tolls| {
            potentials.iter_mut().for_each(|potentials| potentials.add(word, bits, tolls));
        };
        let at_start = count_tolls((map, wave), [goal, start], major, |_| [Word::MAX; 4], record)?;
        let mut cost = Cost { major: at_start + u32::from(tiles.get(major, start)), minor: 0 };
        let Some(potentials) = potentials else { return Ok(cost) };
        map.reset_and_report(|word, bits| potentials.add(word, bits, at_start.wrapping_neg()));
        let Some(minor) = minor else { return Ok(cost) };
        let mut tracer = tracer.as_mut().filter(|_| tracing);
        let record = |word, bits, tolls| {
            tracer.iter_mut().for_each(|tracer| tracer.record(word, bits, tolls));
        };
        cost.minor =
            count_tolls((map, wave), [start, goal], minor, potentials.tight_steps(), record)?
                + u32::from(tiles.get(minor, goal));
        Ok(cost)
    }
}

fn unless_empty(plane: &[Word]) -> Option<&[Word]> {
    plane.iter().any(|&bits| bits != 0).then_some(plane)
}

debug_shows!(Route, size: map.tiles().size());
