//! The radius of a round robot, and the cells and lines that it rules out.

use crate::grid::{Cell, Size};

/// The bits of a radius that count parts of a cell.
const FRACTION: u32 = 16;

/// The radius of a round robot, measured from its centre to the nearest point of a wall's square.
///
/// A wall closes each cell whose centre is less than the radius from it. No point of a
/// [`Planner`](crate::Planner)'s path over the other cells is nearer than that to a wall.
///
/// ```
/// use gridtide_core::Radius;
///
/// // A robot of 90 mm, on cells of 50 mm.
/// const RADIUS: Radius = Radius::new(90, 50);
/// assert_eq!([0, 1, 2, 3].map(|rows| RADIUS.reach(rows)), [Some(2), Some(2), Some(1), None]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Radius(u32);

impl Radius {
    /// A point, for which a wall closes only its own cell.
    pub const ZERO: Self = Self(0);

    /// A radius of `length` where a cell's side is `cell`, both in any one unit.
    ///
    /// It is rounded up to a 65,536th of a cell. One that is longer than any grid, as with a `cell`
    /// of 0, closes every cell of a map that has a wall.
    pub const fn new(length: u32, cell: u32) -> Self {
        let parts = match cell {
            0 => u64::MAX,
            _ => ((length as u64) << FRACTION).div_ceil(cell as u64),
        };
        Self(if parts > u32::MAX as u64 { u32::MAX } else { parts as u32 })
    }

    /// How many columns a wall closes on each side of its own, in the row that is `rows` above or
    /// below it. `None` if it closes nothing there, nor in any row beyond.
    ///
    /// The shape is the same with rows and columns swapped, so `reach(0)` is also the last such row.
    pub const fn reach(self, rows: usize) -> Option<usize> {
        // In half cells, a wall's square is `2n - 1` from the centre of a cell that is `n` away.
        let rise = (rows as u64).saturating_mul(2).saturating_sub(1);
        match self.most_squared_halves(1).checked_sub(rise.saturating_mul(rise)) {
            Some(rest) => Some(rest.isqrt().div_ceil(2) as usize),
            None => None,
        }
    }

    /// The greatest whole number below `factor` times the square of the radius in half cells, or 0.
    const fn most_squared_halves(self, factor: u64) -> u64 {
        let scaled = (self.0 as u128 * self.0 as u128).saturating_mul(factor as u128);
        let most = scaled.saturating_sub(1) >> (2 * FRACTION - 2);
        if most > u64::MAX as u128 { u64::MAX } else { most as u64 }
    }

    /// Whether the line between two cells keeps this radius from every wall, given that it touches
    /// no cell that the radius closes. The time is O(length), whatever the radius.
    pub(super) fn clears(
        self,
        [from, to]: [Cell; 2],
        size: Size,
        mut is_wall: impl FnMut(Cell) -> bool,
    ) -> bool {
        let mut is_clear = |cell| !(size.contains(cell) && is_wall(cell));
        // Along a row or a column, a line is nearest to each wall at the centre of some cell.
        self == Self::ZERO
            || from.row == to.row
            || from.col == to.col
            || self.grazed(from, to).chain(self.grazed(to, from)).all(&mut is_clear)
    }

    /// The cells on one side of a slanted line that have a corner just within the radius of it.
    /// Swapping the ends gives the other side.
    ///
    /// A wall any nearer would have closed a cell that the line touches. That leaves a strip so thin
    /// that it has one cell for each step along the line's longer axis.
    fn grazed(self, from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
        let (down, right) = (to.row as i64 - from.row as i64, to.col as i64 - from.col as i64);
        // Mirrored so that the line starts at 0,0 and climbs by `rise` in a longer `run`.
        let (rise, run) = (down.abs().min(right.abs()), down.abs().max(right.abs()));
        let unmirror = move |x: i64, y: i64| {
            let (rows, cols) = if down.abs() > right.abs() { (x, y) } else { (y, x) };
            let moved = |at: usize, by: i64| at.wrapping_add_signed(by as isize);
            Cell::new(moved(from.row, rows * down.signum()), moved(from.col, cols * right.signum()))
        };
        // A point `x, y` in half cells is within the radius if `y * run - x * rise <= width`.
        let squared_length = rise * rise + run * run;
        let width = self.most_squared_halves(squared_length as u64).isqrt() as i64;
        // Above a climbing line, the strip begins to the left of the start.
        let first = -(width * rise / (2 * squared_length).max(1)) - 2;
        (first..first + run + 4).filter_map(move |x| {
            // The corner that is nearest to the line is the lower right one.
            let y = (width + (2 * x + 1) * rise + run).checked_div_euclid(2 * run)?;
            let along = (2 * x + 1) * run + (2 * y - 1) * rise;
            // Beyond the ends, a wall is nearest to an end, and those are open cells.
            (0 < along && along < 2 * squared_length).then(|| unmirror(x, y))
        })
    }
}
