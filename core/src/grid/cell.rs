//! Sizes and cells.

use super::direction::Direction;

/// How large a grid is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Size {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub cols: usize,
}

impl Size {
    /// The longest side of a grid that the searches take. It keeps every distance within 16 bits.
    pub const MAX_SIDE: usize = 32_000;

    /// A grid of `rows` by `cols` cells.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    /// Whether `cell` is on the grid.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }
}

/// A place on a grid. Rows and columns count from 0.
///
/// Cells are ordered as text is read: by row, then by column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Cell {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub col: usize,
}

impl Cell {
    /// The cell at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The number of steps to `other` when nothing is in the way.
    pub const fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row).saturating_add(self.col.abs_diff(other.col))
    }

    /// The cells of a grid of `size` that are one step away: up to four.
    pub fn neighbours(self, size: Size) -> impl Iterator<Item = Self> + Clone {
        Direction::VERTICAL_FIRST
            .into_iter()
            .map(move |direction| direction.step(self))
            .filter(move |&cell| size.contains(cell))
    }
}
