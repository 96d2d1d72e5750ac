//! The least rectangle that holds some cells.

use crate::grid::{Cell, Size};

#[derive(Clone, Copy)]
pub struct Rectangle {
    /// The top left cell and the bottom right one.
    pub first: Cell,
    pub last: Cell,
}

impl Rectangle {
    pub const EMPTY: Self =
        Self { first: Cell::new(Size::MAX_SIDE, Size::MAX_SIDE), last: Cell::new(0, 0) };

    pub fn between(one: Cell, other: Cell) -> Self {
        let mut rectangle = Self { first: one, last: one };
        rectangle.cover(other);
        rectangle
    }

    /// Grows it to hold `cell`.
    #[inline(always)]
    pub fn cover(&mut self, cell: Cell) {
        self.first = Cell::new(self.first.row.min(cell.row), self.first.col.min(cell.col));
        self.last = Cell::new(self.last.row.max(cell.row), self.last.col.max(cell.col));
    }

    pub const fn contains(self, Cell { row, col }: Cell) -> bool {
        let Self { first, last } = self;
        first.row <= row && row <= last.row && first.col <= col && col <= last.col
    }

    /// The number of its cells. It is not empty.
    pub const fn area(self) -> usize {
        (self.last.row + 1 - self.first.row) * (self.last.col + 1 - self.first.col)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Self { first, last } = self;
        let in_row = move |row| (first.col..last.col + 1).map(move |col| Cell::new(row, col));
        (first.row..last.row + 1).flat_map(in_row)
    }
}
