//! The fewest steps for a walker who may go through one wall.
//!
//! The textbook search has two copies of the map, for before the wall and after it, and a step
//! into a wall leads from the first copy to the second. This one does the same by Hadlock's
//! algorithm, a level of the first copy and then that level of the second.
//!
//! ```text
//! map          before       after
//! S . # . G    0 1 . . .    0 1 2 3 4      steps
//! ```
//!
//! 1. **A cell that is visited before the wall is visited after it too.** Whoever comes there
//!    later, and has used up the wall, can do no better.
//! 2. **A wall is entered only if the second copy has an unvisited cell beside it.**

use core::fmt;

use super::arena::Arena;
use super::error::Error;
use super::hadlock::{Compass, detours, manhattan};
use super::map::Map;
use super::path::{Path, Reached, back};
use super::shortest::Shortest;
use super::wave::{Levels, Wave};
use super::zero_one::{self, Steps, nothing_barred};
use crate::grid::{Cell, Size, Tiles, Word};

/// The fewest steps between two cells, if the way may lead through one wall.
///
/// That wall is neither the start nor the goal. Each question takes O(cells) time on any map.
///
/// ```
/// use gridtide_core::{Breach, Cell, Size};
///
/// const SIZE: Size = Size::new(2, 6);
/// let map = [b".#.##.", b"...#.."];
/// let (start, goal) = (Cell::new(0, 0), Cell::new(0, 5));
///
/// let mut memory = [0; Breach::words_with_path(SIZE)];
/// let mut breach = Breach::new(SIZE, |cell| map[cell.row][cell.col] == b'#', &mut memory)?;
/// assert_eq!(breach.steps(start, goal)?, 7);
/// assert!(breach.path(start, goal)?.any(|cell| cell == Cell::new(1, 3)));
/// # Ok::<(), gridtide_core::Error>(())
/// ```
pub struct Breach<'m> {
    before: Shortest<'m>,
    after: Map<'m>,
    after_wave: Wave<'m>,
}

impl<'m> Breach<'m> {
    /// The memory that [`Breach::steps`] needs: about 8 bits a cell.
    pub const fn words(size: Size) -> usize {
        2 * Shortest::words(size)
    }

    /// The memory that [`Breach::path`] needs, which is no more.
    pub const fn words_with_path(size: Size) -> usize {
        Self::words(size)
    }

    /// Stores the grid.
    ///
    /// # Errors
    ///
    /// [`Error::NotEnoughMemory`] with less than [`Breach::words`], and [`Error::TooLarge`].
    pub fn new(
        size: Size,
        is_wall: impl FnMut(Cell) -> bool,
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        let (_, mut arena) = Arena::for_grid(size, memory, Self::words(size))?;
        Ok(Self::on(Map::from_fn(size, &mut arena, is_wall), arena))
    }

    pub(crate) fn on(map: Map<'m>, mut arena: Arena<'m>) -> Self {
        let after = Map::new(map.tiles().size(), &mut arena, |_, walls| {
            walls.iter_mut().enumerate().for_each(|(word, walls)| *walls = map.walls(word));
        });
        let after_wave = Wave::new(map.tiles().words(), &mut arena);
        Self { before: Shortest::on(map, arena), after, after_wave }
    }

    /// The fewest steps from `start` to `goal`.
    ///
    /// # Errors
    ///
    /// [`Error::Unreachable`], [`Error::BlockedStart`] and [`Error::OutsideGrid`].
    pub fn steps(&mut self, start: Cell, goal: Cell) -> Result<u32, Error> {
        let Self { before: Shortest { map: before, wave, .. }, after, after_wave } = self;
        let (tiles, mut level) = (before.tiles(), 0);
        before.check_ends([start, goal])?;
        before.reset();
        after.reset();
        wave.restart(tiles.locate(start));
        after_wave.clear();
        let compass = Compass::new(tiles, goal);
        loop {
            let mut enter_walls = |word, bits| {
                after.visit(word, bits & after.unvisited(word), level);
                offer_walls((after, after_wave), &compass, word, bits);
            };
            let mut goes_on = search_level((before, wave), &compass, level, goal, &mut enter_walls);
            goes_on |= search_level((after, after_wave), &compass, level, goal, &mut |_, _| ());
            if after.is_visited(goal) {
                return Ok(manhattan(start, goal) + 2 * level);
            }
            if !goes_on {
                return Err(Error::Unreachable);
            }
            level += 1;
        }
    }

    /// A path with that many steps.
    ///
    /// # Errors
    ///
    /// Those of [`Breach::steps`].
    pub fn path(&mut self, start: Cell, goal: Cell) -> Result<Path<'_>, Error> {
        let end = Reached { cell: goal, time: self.steps(start, goal)? };
        let Self { before, after, after_wave } = self;
        // Walls have no labels, so these steps lead back to the start or to the cell after the wall.
        let tail = || back::steps_back(after, detours([start, goal]), end);
        let joint = tail().last().map_or(end, |(from, _)| from);
        // A shortest path to that cell enters it from one neighbour, and has no use for the others.
        let tiles = after.tiles();
        let walls = joint.cell.neighbours(tiles.size()).filter(|&cell| after.is_wall(cell));
        walls.clone().for_each(|wall| before.map.set_walls(tiles.locate(wall), false));
        let steps = before.steps(start, joint.cell);
        debug_assert_eq!(steps, Ok(joint.time));
        let head = back::steps_back(&before.map, detours([start, joint.cell]), joint);
        let path = back::write(after_wave, (start, end.time), tail().chain(head));
        walls.for_each(|wall| before.map.set_walls(tiles.locate(wall), true));
        Ok(path)
    }
}

/// Visits one level of one copy, and says whether cells are left for the next.
#[cfg_attr(not(target_os = "none"), inline(always))]
fn search_level(
    copy: (&mut Map<'_>, &mut Wave<'_>),
    compass: &Compass,
    level: u32,
    goal: Cell,
    visit: &mut dyn FnMut(usize, Word),
) -> bool {
    let steps = |word| Steps::free_from(compass.towards(word));
    let levels = (&mut Levels::only(level), Some(goal));
    zero_one::search(copy, levels, steps, nothing_barred, |word, bits, _| visit(word, bits))
}

/// Offers to the second copy the walls that are one step from `bits`, each at its level.
#[inline]
fn offer_walls((map, wave): (&Map<'_>, &mut Wave<'_>), compass: &Compass, word: usize, bits: Word) {
    let (tiles, [now, next]) = (map.tiles(), wave.frontiers());
    let towards = compass.towards(word);
    let mut offer = |word, walls: Word, free: Word| {
        let useful = walls & tiles.beside(word, |word| map.unvisited(word));
        if useful != 0 {
            // The map takes padding for wall, but no one may go through it.
            let useful = useful & tiles.cells_of(word);
            now.add(word, useful & free);
            next.add(word, useful & !free);
        }
    };
    let free = Tiles::movers(bits, towards);
    offer(word, Tiles::within([bits; 4]) & map.walls(word), Tiles::within(free));
    let walls = |word| if word < tiles.words() { map.walls(word) } else { 0 };
    tiles.across_edges(word, [bits; 4], walls, |direction, word, walls| {
        offer(word, walls, Tiles::wrap(free[direction as usize], direction));
    });
}

impl fmt::Debug for Breach<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Breach").field("size", &self.after.tiles().size()).finish_non_exhaustive()
    }
}
