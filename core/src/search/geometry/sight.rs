//! The cells that a straight line touches.

use core::cmp::Ordering;

use crate::grid::Cell;

/// How a line meets a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Touch {
    Through,
    Corner,
}

/// Whether the straight line between the centres of two cells touches no wall, not even at a corner.
/// So a diagonal step is in sight exactly if the planner may take it.
///
/// `is_wall` is asked about both ends and the cells on the line, until one is a wall.
///
/// ```
/// use gridtide_core::{Cell, in_sight};
///
/// let map = [b"..#.", b"....", b"...."];
/// let is_wall = |cell: Cell| map[cell.row][cell.col] == b'#';
/// assert!(in_sight(Cell::new(0, 0), Cell::new(2, 3), is_wall));
/// assert!(!in_sight(Cell::new(0, 1), Cell::new(2, 3), is_wall));
/// ```
pub fn in_sight(from: Cell, to: Cell, mut is_wall: impl FnMut(Cell) -> bool) -> bool {
    all_on_line(from, to, |cell, _| !is_wall(cell))
}

/// Whether each cell that the line touches passes `test`.
pub fn all_on_line(from: Cell, to: Cell, mut test: impl FnMut(Cell, Touch) -> bool) -> bool {
    let (rise, run) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    let nearer = |at: usize, goal: usize| if at < goal { at + 1 } else { at - 1 };
    // How far along the line the next row begins, and the next column. In these units the whole line
    // is `2 * rise * run` long, and it starts half a cell from both.
    let (mut next_row, mut next_col) = (run as u64, rise as u64);
    let (row_pitch, col_pitch) = (next_row.saturating_mul(2), next_col.saturating_mul(2));
    let mut cell = from;
    while test(cell, Touch::Through) {
        let first = match (cell.row == to.row, cell.col == to.col) {
            (true, true) => return true,
            (true, false) => Ordering::Greater,
            (false, true) => Ordering::Less,
            (false, false) => next_row.cmp(&next_col),
        };
        let before = cell;
        if first.is_le() {
            (cell.row, next_row) = (nearer(cell.row, to.row), next_row.saturating_add(row_pitch));
        }
        if first.is_ge() {
            (cell.col, next_col) = (nearer(cell.col, to.col), next_col.saturating_add(col_pitch));
        }
        let beside = [Cell::new(before.row, cell.col), Cell::new(cell.row, before.col)];
        if first.is_eq() && !beside.into_iter().all(|cell| test(cell, Touch::Corner)) {
            return false;
        }
    }
    false
}
