//! Which straight lines may replace a stretch of a path.

use core::fmt;
use core::num::NonZeroU8;

use super::radius::Radius;
use super::sight::{all_on_line, line_shares};
use crate::grid::{Cell, Size};

/// The lengths of steps. 99 / 70 is a little over √2, so a diagonal stretch is never taken for
/// cheaper than its own line. With numbers this small, the cost of every line fits in 32 bits.
const STRAIGHT: u32 = 70;
const DIAGONAL: u32 = 99;

/// What a path was planned on, so that its [`Waypoints`](crate::Waypoints) give none of it away.
///
/// A line between waypoints touches no closed cell, keeps the radius from every wall, and costs no
/// more than the stretch of the path that it replaces. A line or a stretch costs its length in each
/// cell, times the base cost plus that cell's penalty.
///
/// ```
/// use gridtide_core::{Cell, CellSet, Error, Moves, Planner, Radius, Size, Terrain, Waypoints};
///
/// const SIZE: Size = Size::new(9, 12);
/// const RADIUS: Radius = Radius::new(90, 50);
/// let mut walls = CellSet::new(SIZE, [0; CellSet::words(SIZE)])?;
/// walls.set(Cell::new(3, 6), true)?;
/// let mut closed = CellSet::new(SIZE, [0; CellSet::words(SIZE)])?;
/// walls.inflate_into(&mut closed, RADIUS, &mut [0; CellSet::grow_words(SIZE)])?;
/// let carpet = |cell: Cell| if cell.row == 0 { 3 } else { 0 };
///
/// let mut memory = [0; Planner::words(SIZE)];
/// let mut planner = Planner::new(SIZE, Moves::Eight, |cell| closed.contains(cell), &mut memory)?;
/// let path = planner.weighted_path(Cell::new(3, 0), Cell::new(3, 11), carpet)?;
///
/// let terrain = Terrain::new(|cell| closed.contains(cell), carpet)
///     .with_radius(RADIUS, SIZE, |cell| walls.contains(cell));
/// let mut memory = [0; Waypoints::words(8)];
/// assert!(Waypoints::on(path, terrain, &mut memory)?.all(|cell| cell.row >= 3));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct Terrain<C, P, W = fn(Cell) -> bool> {
    is_closed: C,
    penalty: P,
    base: NonZeroU8,
    radius: Radius,
    size: Size,
    is_wall: W,
}

impl<C: FnMut(Cell) -> bool, P: FnMut(Cell) -> u8> Terrain<C, P> {
    /// The cells that the search could not enter, and its penalties, or `|_| 0` if it had none.
    /// `penalty` is asked only about open cells.
    pub fn new(is_closed: C, penalty: P) -> Self {
        let (base, radius, size) = (NonZeroU8::MIN, Radius::ZERO, Size::new(0, 0));
        Self { is_closed, penalty, base, radius, size, is_wall: |_| false }
    }
}

impl<C: FnMut(Cell) -> bool, P: FnMut(Cell) -> u8, W: FnMut(Cell) -> bool> Terrain<C, P, W> {
    /// For closed cells that include the walls [inflated](crate::CellSet::inflate_into) by `radius`.
    /// `is_wall` tells the walls as they were before, and is asked only about cells within `size`.
    ///
    /// Where only the inflated map is at hand, give its closed cells as the walls, with a radius of
    /// half a cell. That keeps whatever radius it was inflated by, with a few more waypoints.
    pub fn with_radius<V: FnMut(Cell) -> bool>(
        self,
        radius: Radius,
        size: Size,
        is_wall: V,
    ) -> Terrain<C, P, V> {
        let Self { is_closed, penalty, base, .. } = self;
        Terrain { is_closed, penalty, base, radius, size, is_wall }
    }

    /// For a search with a [base cost](crate::Planner::set_base_cost) other than 1.
    #[must_use]
    pub fn with_base_cost(self, base: NonZeroU8) -> Self {
        Self { base, ..self }
    }

    /// Twice the cost of a step between neighbours, which lies half in each of them.
    pub(super) fn step_cost(&mut self, from: Cell, to: Cell) -> u32 {
        let length = if from.row == to.row || from.col == to.col { STRAIGHT } else { DIAGONAL };
        length * (self.weight(from) + self.weight(to))
    }

    /// Whether a line may replace a stretch whose steps cost `stretch`.
    pub(super) fn allows(&mut self, from: Cell, to: Cell, stretch: u32) -> bool {
        let mut weights = 0;
        let is_in_sight = all_on_line(from, to, |cell, share| {
            let is_open = !(self.is_closed)(cell);
            if is_open {
                weights += share * u64::from(self.weight(cell));
            }
            is_open
        });
        // The line costs its length times `weights / shares`. Squares spare the root and the division.
        let square = |value: u64| u128::from(value) * u128::from(value);
        let (rise, run) = (from.row.abs_diff(to.row) as u64, from.col.abs_diff(to.col) as u64);
        let line = (square(rise) + square(run)) * square(2 * u64::from(STRAIGHT) * weights);
        is_in_sight
            && line <= square(u64::from(stretch) * line_shares(from, to))
            && self.radius.clears([from, to], self.size, &mut self.is_wall)
    }

    fn weight(&mut self, cell: Cell) -> u32 {
        u32::from(self.base.get()) + u32::from((self.penalty)(cell))
    }
}

impl<C, P, W> fmt::Debug for Terrain<C, P, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut terrain = f.debug_struct("Terrain");
        terrain.field("base", &self.base).field("radius", &self.radius).finish_non_exhaustive()
    }
}
