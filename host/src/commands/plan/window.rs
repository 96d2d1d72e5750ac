//! A rectangle of a map's cells. A saved map is often a small building in a vast unknown.

use gridtide_core::{Cell, Size};

#[derive(Clone, Copy)]
pub struct MapWindow {
    /// The top left cell.
    pub first: Cell,
    /// The bottom right cell.
    pub last: Cell,
}

impl MapWindow {
    pub const fn whole(map: Size) -> Self {
        Self { first: Cell::new(0, 0), last: Cell::new(map.rows - 1, map.cols - 1) }
    }

    pub const fn at(cell: Cell) -> Self {
        Self { first: cell, last: cell }
    }

    /// The least window that also holds `cell`.
    pub fn including(self, Cell { row, col }: Cell) -> Self {
        Self {
            first: Cell::new(self.first.row.min(row), self.first.col.min(col)),
            last: Cell::new(self.last.row.max(row), self.last.col.max(col)),
        }
    }

    /// With so many cells more on each side, as far as they are on the `map`.
    pub fn widened(self, margin: usize, map: Size) -> Self {
        let (Self { first, last }, end) = (self, Self::whole(map).last);
        Self {
            first: Cell::new(first.row.saturating_sub(margin), first.col.saturating_sub(margin)),
            last: Cell::new((last.row + margin).min(end.row), (last.col + margin).min(end.col)),
        }
    }

    /// The least window around those of its cells that `matter`, if any do.
    pub fn narrowed(self, matters: impl Fn(Cell) -> bool) -> Option<Self> {
        let (rows, cols) = (self.first.row..self.last.row + 1, self.first.col..self.last.col + 1);
        let in_row = |&row: &usize| cols.clone().any(|col| matters(Cell::new(row, col)));
        let (top, bottom) = (rows.clone().find(in_row)?, rows.rev().find(in_row)?);
        let in_col = |&col: &usize| (top..=bottom).any(|row| matters(Cell::new(row, col)));
        let (left, right) = (cols.clone().find(in_col)?, cols.rev().find(in_col)?);
        Some(Self { first: Cell::new(top, left), last: Cell::new(bottom, right) })
    }

    pub const fn size(self) -> Size {
        Size::new(self.last.row - self.first.row + 1, self.last.col - self.first.col + 1)
    }

    /// A cell of the map, counted from the window's top left. One beyond the window is not within
    /// its size.
    pub const fn to_local(self, cell: Cell) -> Cell {
        Cell::new(cell.row.wrapping_sub(self.first.row), cell.col.wrapping_sub(self.first.col))
    }

    pub const fn to_map(self, local: Cell) -> Cell {
        Cell::new(self.first.row + local.row, self.first.col + local.col)
    }
}
