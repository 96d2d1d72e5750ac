//! Grids that own their memory, and ways to go over them.

mod packed;
mod pattern;
mod random;
mod table;
mod trail;

use gridtide_core::{Cell, Direction, Size};
pub use packed::Packed;
pub use pattern::Pattern;
pub use random::{PERCENT, Random};
pub use table::Table;
pub use trail::Trail;

/// Every cell of a grid, in reading order.
pub fn cells(size: Size) -> impl Iterator<Item = Cell> + Clone {
    (0..size.rows).flat_map(move |row| (0..size.cols).map(move |col| Cell::new(row, col)))
}

pub const fn is_on_border(cell: Cell, size: Size) -> bool {
    cell.row == 0 || cell.col == 0 || cell.row + 1 == size.rows || cell.col + 1 == size.cols
}

/// The top left and the bottom right.
pub const fn corners(size: Size) -> [Cell; 2] {
    [Cell::new(0, 0), Cell::new(size.rows - 1, size.cols - 1)]
}

/// The four cells around one, in the order of [`Direction::VERTICAL_FIRST`], in which opposites
/// are pairs. Cells off the top or the left are on no grid.
pub fn around(cell: Cell) -> [Cell; 4] {
    Direction::VERTICAL_FIRST.map(|direction| direction.step(cell))
}
