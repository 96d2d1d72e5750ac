//! What a walker can reach ahead of a spreading hazard.
//!
//! The hazard never retreats, so arriving early is always best, and a cell that is unsafe at its
//! earliest time is as good as a wall. That leaves a breadth-first search from the start, which is
//! how the nearest goal is found.
//!
//! To visit all that can be reached, the order does not matter, and Hadlock's algorithm is run
//! outwards: steps away from the start are the free ones, so open ground goes a whole tile at a
//! time. A cell's time is its distance from the start, and two more for each level.

use core::ops::Range;

use super::arena::Arena;
use super::breadth_first;
use super::error::Error;
use super::hadlock::{Compass, manhattan};
use super::map::Map;
use super::packed::PackedCells;
use super::path::straight::Onward;
use super::path::{Path, Reached, back};
use super::spread::Spread;
use super::wave::{Levels, Wave};
use super::zero_one::{self, CostRules, StepCosts, Urgency};
use crate::grid::{Cell, Direction, Size, Tiles, Word};

/// What a walker can reach ahead of a [`Spread`], and when.
///
/// The walker is at the start at time 0, takes one step per unit of time, and must be at each cell
/// strictly before the hazard. Its walls need not be the hazard's.
///
/// A question takes time in proportion to what it visits, and O(cells) at worst.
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
/// let (exit, path) = escape.path_to_nearest(start, is(b'E'))?;
/// assert_eq!((exit.cell, exit.time, path.len()), (Cell::new(0, 6), 6, 7));
/// # Ok::<(), gridtide_core::Error>(())
/// ```
pub struct Escape<'m> {
    spread: Spread<'m>,
    map: Map<'m>,
    wave: Wave<'m>,
    /// Made from `spare` when [`Escape::path`] is first called.
    onward: Option<Onward<'m>>,
    spare: Arena<'m>,
}

impl<'m> Escape<'m> {
    /// The memory that all questions but [`Escape::path`] need: about 4 bits a cell.
    pub const fn words(size: Size) -> usize {
        Map::words(size) + Wave::words(size)
    }

    /// The memory that [`Escape::path`] needs: about 8 bits a cell.
    pub const fn words_with_path(size: Size) -> usize {
        Self::words(size) + Onward::words(size)
    }

    /// Prepares for a walker who flees from `spread` and cannot enter walls.
    ///
    /// # Errors
    ///
    /// [`Error::NotEnoughMemory`] with less than [`Escape::words`].
    pub fn new(
        spread: &Spread<'m>,
        is_wall: impl FnMut(Cell) -> bool,
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        let mut arena = Arena::new(memory, Self::words(spread.size()))?;
        Ok(Self::with_map(spread, Map::from_fn(spread.size(), &mut arena, is_wall), arena))
    }

    /// As [`Escape::new`], for walls that are packed already.
    ///
    /// # Errors
    ///
    /// Those of [`Escape::new`], and [`Error::OutsideGrid`] for a set of another size.
    pub fn from_packed(
        spread: &Spread<'m>,
        walls: impl PackedCells<'m>,
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        let mut arena = Arena::new(memory, Self::words(spread.size()))?;
        walls.check(spread.size())?;
        Ok(Self::with_map(spread, Map::from_packed(spread.size(), &mut arena, walls), arena))
    }

    fn with_map(spread: &Spread<'m>, map: Map<'m>, mut spare: Arena<'m>) -> Self {
        let wave = Wave::new(map.tiles().words(), &mut spare);
        Self { spread: *spread, map, wave, onward: None, spare }
    }

    /// Calls `visit` once for each cell that can be reached, the start included, in no set order.
    ///
    /// # Errors
    ///
    /// [`Error::BlockedStart`] and [`Error::OutsideGrid`].
    pub fn for_each(&mut self, start: Cell, mut visit: impl FnMut(Reached)) -> Result<(), Error> {
        self.check_start(start)?;
        let tiles = self.map.tiles();
        self.visit_all(start, |word, bits, level| {
            tiles.cells_in(word, bits).for_each(|cell| visit(reached(start, cell, level)));
        });
        Ok(())
    }

    /// The goal that can be reached soonest. Of several, it is the first in reading order.
    ///
    /// # Errors
    ///
    /// [`Error::Unreachable`], [`Error::BlockedStart`] and [`Error::OutsideGrid`].
    pub fn nearest(
        &mut self,
        start: Cell,
        is_goal: impl FnMut(Cell) -> bool,
    ) -> Result<Reached, Error> {
        self.check_start(start)?;
        let Self { spread, map, wave, .. } = self;
        let is_safe = |cell, time| spread.is_safe(cell, time);
        breadth_first::nearest((map, wave), (start, u32::MAX), is_safe, is_goal)
    }

    /// That goal and a quickest path to it, from a single search.
    ///
    /// # Errors
    ///
    /// Those of [`Escape::nearest`].
    pub fn path_to_nearest(
        &mut self,
        start: Cell,
        is_goal: impl FnMut(Cell) -> bool,
    ) -> Result<(Reached, Path<'_>), Error> {
        let goal = self.nearest(start, is_goal)?;
        let steps = back::steps_back(&self.map, back::half_the_time, goal);
        Ok((goal, back::write(&mut self.wave, (start, goal.time), steps)))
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
        self.best_below(start, score, |_| None)
    }

    /// As [`Escape::best`], by branch and bound: `ceiling` may give a score that no cell in some
    /// rows and columns exceeds, and a tile that cannot win is then not looked at.
    pub(crate) fn best_below<S: Ord>(
        &mut self,
        start: Cell,
        mut score: impl FnMut(Cell) -> S,
        ceiling: impl Fn(&[Range<usize>; 2]) -> Option<S>,
    ) -> Result<(S, Reached), Error> {
        self.check_start(start)?;
        let (tiles, mut best) = (self.map.tiles(), (score(start), reached(start, start, 0)));
        let beats = |score: &S, reached: Reached, (best, rival): &(S, Reached)| {
            score
                .cmp(best)
                .then((rival.time, rival.cell).cmp(&(reached.time, reached.cell)))
                .is_gt()
        };
        self.visit_all(start, |word, bits, level| {
            let may_win = || {
                let span @ [rows, cols] = &tiles.span(word);
                let nearest = |at: usize, span: &Range<_>| at.max(span.start).min(span.end - 1);
                let nearest = Cell::new(nearest(start.row, rows), nearest(start.col, cols));
                ceiling(span).is_none_or(|it| beats(&it, reached(start, nearest, level), &best))
            };
            if is_few(bits) || may_win() {
                for cell in tiles.cells_in(word, bits) {
                    let score = score(cell);
                    if score >= best.0 && beats(&score, reached(start, cell, level), &best) {
                        best = (score, reached(start, cell, level));
                    }
                }
            }
        });
        Ok(best)
    }

    /// A quickest path from `start` to `goal` that stays ahead of the hazard, with few turns.
    ///
    /// # Errors
    ///
    /// [`Error::NotEnoughMemory`] with less than [`Escape::words_with_path`],
    /// [`Error::Unreachable`], [`Error::BlockedStart`] and [`Error::OutsideGrid`].
    pub fn path(&mut self, start: Cell, goal: Cell) -> Result<Path<'_>, Error> {
        let tiles = self.map.tiles();
        if self.onward.is_none() {
            self.spare.require_unused(Onward::words(tiles.size()))?;
        }
        Error::unless_inside(tiles.size(), &[goal])?;
        let arrival = self.nearest(start, |cell| cell == goal)?.time;
        let Self { spread, map, wave, onward, spare } = self;
        let onward = onward.get_or_insert_with(|| Onward::new(tiles, spare));
        onward.trace((map, wave), [start, goal], &|word, bits, _, steps_to_go| {
            let Some(time) = arrival.checked_sub(steps_to_go) else { return 0 };
            let in_time = |cell| manhattan(start, cell) <= time && spread.is_safe(cell, time);
            tiles.filter(word, bits, in_time)
        })
    }

    /// Reports all that can be reached from `start`, which is not blocked, with its level.
    fn visit_all(&mut self, start: Cell, mut visit: impl FnMut(usize, Word, u32)) {
        let Self { spread, map, wave, .. } = self;
        let tiles = map.tiles();
        let rules = Outwards { spread: *spread, tiles, start, compass: Compass::new(tiles, start) };
        map.reset();
        wave.restart(tiles.locate(start));
        zero_one::shared_search(
            (map, wave),
            &rules,
            &mut { Levels::ALL },
            None,
            |word, bits, levels| {
                visit(word, bits, levels.current);
            },
        );
    }

    fn check_start(&self, start: Cell) -> Result<(), Error> {
        self.map.check_ends([start; 2])?;
        if self.spread.is_safe(start, 0) { Ok(()) } else { Err(Error::BlockedStart) }
    }
}

struct Outwards<'m> {
    spread: Spread<'m>,
    tiles: Tiles,
    start: Cell,
    compass: Compass,
}

impl CostRules for Outwards<'_> {
    #[inline(always)]
    fn steps(&self, word: usize) -> StepCosts {
        StepCosts::free_from(self.compass.towards(word).map(|inwards| !inwards))
    }

    #[inline(always)]
    fn barred(&self, word: usize, bits: Word, level: u32) -> Word {
        let is_safe = |cell| self.spread.is_safe(cell, reached(self.start, cell, level).time);
        // Without walls, the hazard is at most a step later at one cell than at the next. So a
        // walker who is ahead of it at a corner of the tile has been so all the way out there.
        let corners_are_safe = || {
            let [rows, cols] = self.tiles.span(word).map(|span| [span.start, span.end - 1]);
            rows.iter().all(|&row| cols.iter().all(|&col| is_safe(Cell::new(row, col))))
        };
        let is_all_safe = !is_few(bits) && !self.spread.has_walls() && corners_are_safe();
        if is_all_safe { 0 } else { bits ^ self.tiles.filter(word, bits, is_safe) }
    }

    /// Band by band, which reads the hazard's times in the order in which they are stored.
    #[inline(always)]
    fn urgency(&self, _word: usize, direction: Direction) -> Urgency {
        if direction.is_vertical() { Urgency::Last } else { Urgency::Soon }
    }
}

#[inline(always)]
const fn reached(start: Cell, cell: Cell, level: u32) -> Reached {
    Reached { cell, time: manhattan(start, cell) + 2 * level }
}

/// Whether asking about each of these cells is quicker than asking about their whole tile.
#[inline(always)]
const fn is_few(bits: Word) -> bool {
    const MOST: u32 = 8;
    bits.count_ones() <= MOST
}

debug_shows!(Escape, spread: spread);
