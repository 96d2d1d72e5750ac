//! Obstacles that come and go, and the cells that a robot's radius closes around them.

use core::fmt;
use core::ops::Range;

use super::cell_set::CellSet;
use super::radius::Radius;
use crate::grid::{Cell, Size, WORD_BITS, Word, low_bits};
use crate::search::{Arena, Error, words_for};

/// What a sensor has seen, in a bit a cell. As obstacles come and go, it keeps the walls of a map
/// [inflated](CellSet::inflate_into) by a robot's radius, one small disc at a time.
///
/// ```
/// use gridtide_core::{Cell, Error, Moves, Obstacles, Planner, Radius, Size};
///
/// const SIZE: Size = Size::new(20, 20);
/// let mut obstacles = Obstacles::new(SIZE, Radius::new(90, 50), [0; Obstacles::words(SIZE)])?;
/// let mut memory = [0; Planner::words(SIZE)];
/// let mut planner = Planner::new(SIZE, Moves::Eight, |_| false, &mut memory)?;
///
/// for (col, is_there) in [(5, true), (8, true), (5, false)] {
///     obstacles.set(Cell::new(9, col), is_there, |cell, wall| planner.set_wall(cell, wall))?;
/// }
/// assert!(!planner.is_wall(Cell::new(9, 5)) && planner.is_wall(Cell::new(9, 6)));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct Obstacles<W> {
    size: Size,
    /// The rows of a disc's lower half, with its middle one, or as many as the grid has.
    half_height: usize,
    /// The obstacles as a [`CellSet`], and then the [reach](Radius::reach) of each of those rows.
    words: W,
}

impl Obstacles<()> {
    /// The memory for a grid of `size`, whatever the radius: a bit a cell, and two bytes a row.
    pub const fn words(size: Size) -> usize {
        CellSet::words(size).saturating_add(words_for::<u16>(size.rows))
    }
}

impl<W: AsRef<[Word]> + AsMut<[Word]>> Obstacles<W> {
    /// No obstacles. The `words` may hold anything to begin with.
    ///
    /// # Errors
    ///
    /// [`Error::NotEnoughMemory`] with less than [`Obstacles::words`], and [`Error::TooLarge`].
    pub fn new(size: Size, radius: Radius, mut words: W) -> Result<Self, Error> {
        let (_, mut arena) = Arena::for_grid(size, words.as_mut(), Obstacles::words(size))?;
        arena.cleared(CellSet::words(size));
        let half_height = size.rows.min(radius.reach(0).map_or(0, |rows| rows + 1));
        for (rise, reach) in arena.take::<u16>(half_height).iter_mut().enumerate() {
            *reach = radius.reach(rise).unwrap_or(0).min(size.cols) as u16;
        }
        Ok(Self { size, half_height, words })
    }

    /// Whether there is an obstacle at `cell`.
    pub fn contains(&self, cell: Cell) -> bool {
        CellSet::new(self.size, self.words.as_ref()).is_ok_and(|cells| cells.contains(cell))
    }

    /// Adds an obstacle or removes one. If that is news, it tells `set_wall` of each cell within the
    /// radius whether any obstacle now closes it. The time grows with the square of the radius.
    ///
    /// On a map that has walls of its own, keep those: `set_wall(cell, wall || fixed.is_wall(cell))`.
    ///
    /// # Errors
    ///
    /// [`Error::OutsideGrid`], and the first that `set_wall` gives.
    pub fn set(
        &mut self,
        cell: Cell,
        is_there: bool,
        mut set_wall: impl FnMut(Cell, bool) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let size = self.size;
        let mut arena = Arena::new(self.words.as_mut(), Obstacles::words(size))?;
        let mut cells = CellSet::new(size, arena.take(CellSet::words(size)))?;
        let reaches = arena.take::<u16>(self.half_height);
        let was_there = cells.contains(cell);
        cells.set(cell, is_there)?;
        if was_there == is_there {
            return Ok(());
        }
        for (row, reach) in disc(cell.row, reaches, size) {
            let mut cols = widened(cell.col..cell.col + 1, reach, size);
            while !cols.is_empty() {
                let part = cols.start..cols.end.min(cols.start + WORD_BITS);
                let closed =
                    if is_there { Word::MAX } else { closed_in(&cells, row, &part, reaches) };
                for col in part.clone() {
                    set_wall(Cell::new(row, col), closed >> (col - part.start) & 1 != 0)?;
                }
                cols.start = part.end;
            }
        }
        Ok(())
    }
}

/// The rows of a disc around the `middle` one that are on the grid, each with its reach.
fn disc(middle: usize, reaches: &[u16], size: Size) -> impl Iterator<Item = (usize, usize)> {
    let rows = (middle + 1).saturating_sub(reaches.len())..size.rows.min(middle + reaches.len());
    rows.filter_map(move |row| Some((row, usize::from(*reaches.get(row.abs_diff(middle))?))))
}

fn widened(cols: Range<usize>, reach: usize, size: Size) -> Range<usize> {
    cols.start.saturating_sub(reach)..size.cols.min(cols.end + reach)
}

/// A bit for each of up to a word of `cols` in `row`, which is set if an obstacle closes that cell.
fn closed_in(
    obstacles: &CellSet<&mut [Word]>,
    row: usize,
    cols: &Range<usize>,
    reaches: &[u16],
) -> Word {
    let (size, mut closed) = (obstacles.size(), 0);
    let before = |col: usize| low_bits(col.saturating_sub(cols.start));
    for (source, reach) in disc(row, reaches, size) {
        each_run(obstacles.row(source), widened(cols.clone(), reach, size), |run| {
            let covered = widened(run, reach, size);
            closed |= before(covered.end) & !before(covered.start);
        });
    }
    closed
}

/// Tells `visit` the runs of set bits in a `row` that lie within `cols`. It cuts them at each word.
fn each_run(row: &[Word], cols: Range<usize>, mut visit: impl FnMut(Range<usize>)) {
    for index in cols.start / WORD_BITS..cols.end.div_ceil(WORD_BITS) {
        let left = index * WORD_BITS;
        let within = low_bits(cols.end - left) & !low_bits(cols.start.saturating_sub(left));
        let mut bits = row.get(index).map_or(0, |word| word & within);
        while bits != 0 {
            let start = bits.trailing_zeros() as usize;
            let end = start + (bits >> start).trailing_ones() as usize;
            visit(left + start..left + end);
            bits &= !low_bits(end);
        }
    }
}

impl<W> fmt::Debug for Obstacles<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Obstacles").field("size", &self.size).finish_non_exhaustive()
    }
}
