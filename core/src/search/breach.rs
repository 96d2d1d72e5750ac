//! The fewest steps for a walker who may go through one wall.
//!
//! The textbook search has two copies of the map, for before the wall and after it, and a step
//! into a wall leads from the first copy to the second. Here each copy is searched by Hadlock's
//! algorithm, and the first hands the walls that it touches to the second, each at its level.
//!
//! ```text
//! map          before       after
//! S . # . G    0 1 . . .    4 3 2 3 4      steps
//! ```
//!
//! 1. **A wall is handed on only if the second copy has an unvisited cell beside it.**
//! 2. **The second copy lags behind until there is such a wall**, and only then catches up. So
//!    along a corridor each search runs for many levels on end, which is much quicker than taking
//!    turns.

use super::arena::Arena;
use super::error::Error;
use super::hadlock::{Compass, detours, manhattan};
use super::map::Map;
use super::packed::PackedCells;
use super::path::{Path, Reached, back};
use super::shortest::Shortest;
use super::wave::{Levels, Wave};
use super::zero_one::{self, Goal};
use crate::grid::{ByDirection, Cell, Direction, Size, Tiles, Word};

/// The fewest steps between two cells, if the path may lead through one wall.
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
/// let mut memory = [0; Breach::words(SIZE)];
/// let mut breach = Breach::new(SIZE, |cell| map[cell.row][cell.col] == b'#', &mut memory)?;
/// assert_eq!(breach.steps(start, goal)?, 7);
/// assert!(breach.path(start, goal)?.any(|cell| cell == Cell::new(1, 3)));
/// # Ok::<(), gridtide_core::Error>(())
/// ```
pub struct Breach<'m> {
    before: Shortest<'m>,
    after: Shortest<'m>,
}

impl<'m> Breach<'m> {
    /// The memory that every question needs, paths included: about 8 bits a cell.
    pub const fn words(size: Size) -> usize {
        2 * Shortest::words(size)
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
        Ok(Self::with_map(Map::from_fn(size, &mut arena, is_wall), arena))
    }

    /// As [`Breach::new`], for walls that are packed already.
    ///
    /// # Errors
    ///
    /// Those of [`Breach::new`], and [`Error::OutsideGrid`] for a set of another size.
    pub fn from_packed(
        size: Size,
        walls: impl PackedCells<'m>,
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        let (_, mut arena) = Arena::for_grid(size, memory, Self::words(size))?;
        walls.check(size)?;
        Ok(Self::with_map(Map::from_packed(size, &mut arena, walls), arena))
    }

    fn with_map(map: Map<'m>, mut arena: Arena<'m>) -> Self {
        let after = Map::new(map.tiles().size(), &mut arena, |_, walls| {
            walls.iter_mut().enumerate().for_each(|(word, walls)| *walls = map.walls(word));
        });
        let after = Shortest::with_map(after, arena.split_off_end(Wave::words(map.tiles().size())));
        Self { before: Shortest::with_map(map, arena), after }
    }

    /// The fewest steps from `start` to `goal`.
    ///
    /// # Errors
    ///
    /// [`Error::Unreachable`], [`Error::BlockedStart`] and [`Error::OutsideGrid`].
    pub fn steps(&mut self, start: Cell, goal: Cell) -> Result<u32, Error> {
        let Self { before: Shortest { map, wave, .. }, after } = self;
        map.check_ends([start, goal])?;
        map.reset();
        wave.restart(map.tiles().locate(start));
        after.map.reset();
        after.wave.clear();
        let (compass, mut levels) = (Compass::new(map.tiles(), goal), Levels::ALL);
        let mut after = After { search: after, compass, goal, level: 0, goal_level: None };
        zero_one::shared_search(
            (map, wave),
            &compass,
            &mut levels,
            Goal::at(goal),
            #[cfg_attr(not(target_os = "none"), inline(always))]
            |word, bits, levels| after.take_walls_beside(word, bits, levels),
        );
        let without_wall = map.is_visited(goal).then_some(levels.current);
        after.catch_up(without_wall.unwrap_or(u32::MAX));
        let detours = after.goal_level.or(without_wall).ok_or(Error::Unreachable)?;
        Ok(manhattan(start, goal) + 2 * detours)
    }

    /// A path with that many steps.
    ///
    /// # Errors
    ///
    /// Those of [`Breach::steps`].
    pub fn path(&mut self, start: Cell, goal: Cell) -> Result<Path<'_>, Error> {
        let end = Reached { cell: goal, time: self.steps(start, goal)? };
        let Self { before, after: Shortest { map: after, wave, .. } } = self;
        // Walls have no labels, so these steps end at the cell after the wall, if there is one.
        let most = if after.is_visited(goal) { usize::MAX } else { 0 };
        let tail = || back::steps_back(after, detours([start, goal]), end).take(most);
        let joint = tail().last().map_or(end, |(from, _)| from);
        // A shortest path to that cell enters it from one neighbour, and has no use for the others.
        let tiles = after.tiles();
        let walls = joint.cell.neighbours(tiles.size()).filter(|&cell| after.is_wall(cell));
        walls.clone().for_each(|wall| before.map.set_walls(tiles.locate(wall), false));
        let steps = before.steps(start, joint.cell);
        debug_assert_eq!(steps, Ok(joint.time));
        let head = back::steps_back(&before.map, detours([start, joint.cell]), joint);
        let path = back::write(wave, (start, end.time), tail().chain(head));
        walls.for_each(|wall| before.map.set_walls(tiles.locate(wall), true));
        Ok(path)
    }
}

/// The search of the second copy.
struct After<'a, 'm> {
    search: &'a mut Shortest<'m>,
    compass: Compass,
    goal: Cell,
    /// The first level that it has not visited.
    level: u32,
    goal_level: Option<u32>,
}

impl After<'_, '_> {
    /// Visits all levels before `level`, unless it has met the goal.
    fn catch_up(&mut self, level: u32) {
        if self.level < level && self.goal_level.is_none() {
            let levels = Levels { current: self.level, last: level - 1 };
            (self.level, self.goal_level) = (level, self.search.go_on(levels, self.goal, false));
        }
    }

    /// Takes the walls that are one step from the `bits` which the first copy visits in `word`.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn take_walls_beside(&mut self, word: usize, bits: Word, levels: &mut Levels) {
        let (map, mut beyond_edges) = (&self.search.map, [0; 4]);
        let tiles = map.tiles();
        let useful = |word, walls| tiles.beside(word, walls, |word| map.unvisited(word));
        let within = useful(word, Tiles::within([bits; 4]) & map.walls(word));
        Direction::each(
            #[inline(always)]
            |side| {
                let (beyond, leaving) = (tiles.next_word(word, side), Tiles::wrap(bits, side));
                if leaving != 0 && beyond < tiles.words() {
                    beyond_edges[side as usize] = useful(beyond, leaving & map.walls(beyond));
                }
            },
        );
        if within != 0 || beyond_edges.iter().any(|&walls| walls != 0) {
            self.catch_up(levels.current);
            self.offer(word, bits, beyond_edges, within);
            if self.goal_level.is_some() {
                levels.stop();
            }
        }
    }

    /// Offers the walls in the tile on each side of `word`, and those `within` it.
    fn offer(&mut self, word: usize, bits: Word, beyond_edges: ByDirection, within: Word) {
        let (tiles, [now, next]) = (self.search.map.tiles(), self.search.wave.frontiers());
        let free = Tiles::movers(bits, self.compass.towards(word));
        let mut add = |word, walls: Word, free: Word| {
            // The map takes padding for wall, but no one may go through it.
            let walls = walls & tiles.cells_of(word);
            now.add(word, walls & free);
            next.add(word, walls & !free);
        };
        for &side in &Direction::VERTICAL_FIRST {
            let (walls, free) = (beyond_edges[side as usize], free[side as usize]);
            if walls != 0 {
                add(tiles.next_word(word, side), walls, Tiles::wrap(free, side));
            }
        }
        if within != 0 {
            add(word, within, Tiles::within(free));
        }
    }
}

debug_shows!(Breach, size: after.map.tiles().size());
